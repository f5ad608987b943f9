"""What Herald lacks where it was asked. An answer needs no permission, but the later posts do."""

import discord

from cogs.kit.reply import Interaction


def lacking(interaction: Interaction, *names: str) -> tuple[str, ...]:
    """Those of discord.py's permissions that are missing, by the names that Discord shows."""
    missing = (name for name in names if not getattr(interaction.app_permissions, name))
    return tuple(name.replace("_", " ").title().replace(" In ", " in ") for name in missing)


def lacking_to_post(interaction: Interaction) -> tuple[str, ...]:
    in_thread = isinstance(interaction.channel, discord.Thread)
    return lacking(interaction, "view_channel", "send_messages_in_threads" if in_thread else "send_messages")
