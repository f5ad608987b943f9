"""The walk through Discord's developer portal, for a host who has no token yet."""

import asyncio
import sys
from contextlib import suppress
from getpass import getpass

import typer

from bot.errors import SetupError
from bot.settings import Settings, clean_token

STEPS = """\
Herald needs a bot of its own on Discord. Making one is free, and takes two minutes:

  1. Open https://discord.com/developers/applications and press New Application. Name it, and press Create.
  2. On the Installation page, tick User Install if /options and /roll should work outside your servers.
  3. On the Bot page, press Reset Token, and then Copy. Leave the privileged intents off."""


def ask_for_token(settings: Settings) -> None:
    """Get a token from the person at the terminal, and save it. With nobody there, fail with the steps."""
    cause = settings.why_no_token()
    if settings.misnamed:
        raise SetupError(cause)
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise SetupError(
            f"{cause}\n\n{STEPS}\n"
            f"  4. Put DISCORD_TOKEN=your-token in {settings.env_file} or the environment, "
            "and run herald again.\n\nTo try Herald without Discord, run: herald demo"
        )
    typer.echo(
        f"{cause}\n\n{STEPS}\n  4. Paste the token here, and press Enter. It stays hidden as you paste.\n"
    )
    typer.echo("To try Herald without Discord instead, press Ctrl-C and run: herald demo\n")
    settings.save_token(_accepted_token())
    typer.echo(f"Saved in {settings.env_file}, which only you can read.\n")


def _accepted_token() -> str:
    from bot.cli.login import Unreachable, identify

    while True:
        try:
            token = clean_token(getpass("Token: "))
        except (EOFError, KeyboardInterrupt):
            typer.echo()
            raise KeyboardInterrupt from None
        if not token:
            continue
        try:
            # The portal shows a token only once, so one that cannot be checked now is kept.
            with suppress(Unreachable):
                asyncio.run(identify(token, "your paste"))
        except SetupError as error:
            typer.echo(error)
        else:
            return token
