"""The controls that move a turn on. Each answers by updating the message that it is on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.model.table import Asker, Place, Table
from bot.render.screen import Screen
from bot.render.tft import board, panel
from bot.services.boards import play, tables
from bot.store.database import Tx
from cogs.kit.cog import Cog, on_click
from cogs.kit.reply import Interaction, Reply
from cogs.turn.asking import asker, pick, picks
from rules.tft.board import Phase
from rules.tft.situation import Weapon


class BoardControls(Cog):
    @on_click("turn:next")
    async def move_on(self, interaction: Interaction, table_id: int, beat: int) -> Reply:
        table = await self.step(play.move_on, asker(interaction, table_id, beat=beat))
        if table.board.phase is Phase.MOVEMENT:
            # The new turn gets a board of its own. This message stays as it was, without its controls.
            old = interaction.message
            assert old
            return Reply(
                Screen(old.content, embed=old.embeds[0].description if old.embeds else None), "replace_public"
            )
        return Reply(board.whole(table), "replace_public")

    @on_click("turn:back")
    async def back(self, interaction: Interaction, table_id: int, beat: int) -> Reply:
        return Reply(
            board.whole(await self.step(play.back, asker(interaction, table_id, beat=beat))), "replace_public"
        )

    @on_click("turn:done")
    async def done(self, interaction: Interaction, table_id: int, beat: int, place: Place) -> Reply:
        return await self.acted(asker(interaction, table_id, beat=beat), place, whole_run=False)

    @on_click("turn:all")
    async def all_done(self, interaction: Interaction, table_id: int, beat: int, place: Place) -> Reply:
        return await self.acted(asker(interaction, table_id, beat=beat), place, whole_run=True)

    @on_click("turn:engaged")
    async def engaged(self, interaction: Interaction, table_id: int, turn: int) -> Reply:
        ids = picks(interaction, int)
        table = await self.step(partial(play.mark_engaged, ids=ids), asker(interaction, table_id, turn))
        return Reply(board.whole(table), "replace_public")

    @on_click("turn:weapon")
    async def weapon(self, interaction: Interaction, table_id: int) -> Reply:
        figure_id, weapon = pick(interaction, _figure_and_weapon)
        who = asker(interaction, table_id)
        table = await self.db.run(play.situate, who, figure_id, lambda now: replace(now, weapon=weapon))
        return Reply(board.whole(table), "replace_public")

    async def acted(self, who: Asker, place: Place, whole_run: bool) -> Reply:
        table = await self.step(partial(play.done, whole_run=whole_run), who)
        now = table.board
        last = now[now.acted[-1]]
        if place is Place.PANEL:
            following = now.up if now.up and now.up.owner == who.member else last
            return Reply(panel.panel(table, following, who.member), "replace")
        if place is Place.BOARD:
            return Reply(board.whole(table), "replace_public")
        shared = now.waiting_for == last.owner
        return Reply(board.ping(table) if shared else board.past_ping(now, last.owner), "replace_public")

    async def step(self, service: Callable[[Tx, Asker], Table], who: Asker) -> Table:
        try:
            return await self.db.run(service, who)
        except tables.Late:
            # Usually a double click. But if an edit went astray, this is what gets the table going again.
            await self.db.run(tables.refresh, who)
            raise


def _figure_and_weapon(value: str) -> tuple[int, Weapon]:
    figure_id, weapon = value.split(",")
    return int(figure_id), Weapon(weapon)
