"""A server's settings. With none made, it has the defaults."""

from collections.abc import Callable
from dataclasses import asdict

from bot.model.server import Pace, Server
from bot.store.database import Tx
from bot.store.people import ServerRow


def settings(tx: Tx, guild_id: int | None) -> Server:
    row = tx.get(ServerRow, guild_id) if guild_id else None
    if row is None:
        return Server()
    return Server(tuple(row.channels), row.threads, Pace(row.pace), row.tilts, row.option_list)


def change(tx: Tx, guild_id: int, edit: Callable[[Server], Server]) -> Server:
    changed = edit(settings(tx, guild_id))
    tx.merge(ServerRow(guild_id=guild_id, **asdict(changed)))
    return changed
