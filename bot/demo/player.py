"""Plays a hand on the simulated Discord through its components, as a person would."""

from typing import Any

import discord
import simcord
from simcord.components import walk_components

Message = discord.Message | simcord.ResponseMessage


def components(message: Message) -> list[dict[str, Any]]:
    """A message's buttons and selects, as Discord's JSON."""
    rows: list[Any] = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [each for each in walk_components(rows) if "custom_id" in each]


async def draft(player: simcord.MemberActor | simcord.UserHandle, hand: Message, plays: str) -> None:
    for select in components(hand):
        for option in select.get("options", ()):
            if option["value"] in plays.split():
                await player.select(hand, [option["value"]], custom_id=select["custom_id"])


async def play(
    player: simcord.MemberActor | simcord.UserHandle, hand: Message, choice: str
) -> simcord.InteractionResult:
    """Seal a choice that is written in the record's notation."""
    result: simcord.InteractionResult
    for button in components(hand):
        if button["custom_id"].endswith(f":{choice}"):
            result = await player.click(hand, custom_id=button["custom_id"])
            return result
    await draft(player, hand, choice)
    result = await player.click(hand, label="Commit")
    return result
