"""The demo in a browser, served on loopback."""

import asyncio
import webbrowser
from collections.abc import Callable

import discord

from bot.demo.stage import stage
from bot.render.joust import buttons

WELCOME = """**Welcome to Herald.** This is a simulated Discord, on your own machine.
- New to Joust? Press **Learn in one tilt**.
- Type `/joust challenge` and play both knights: switch the viewer, and press **My hand** for each.
- At a table of The Fantasy Trip, try `/options`, `/turn start` and `/roll`."""


async def serve(echo: Callable[[str], None]) -> None:
    async with stage() as demo:
        offer = discord.ui.View(timeout=None)
        offer.add_item(
            discord.ui.Button(
                label=buttons.LEARN.label, custom_id=buttons.LEARN.id, style=discord.ButtonStyle.success
            )
        )
        offer.stop()
        await demo.bot.get_partial_messageable(demo.channel.id).send(WELCOME, view=offer)
        viewers = [*demo.knights, demo.game_master]
        async with demo.env.preview(demo.channel, viewers=viewers, layout="channel") as page:
            echo(f"The demo is at {page.url}\nPress Ctrl-C to stop it. Nothing is kept.")
            await asyncio.to_thread(webbrowser.open, page.url)
            await page.wait_closed()
