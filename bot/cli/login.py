"""Signing in to Discord, with each failure as one sentence."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.errors import SetupError

PORTAL = "https://discord.com/developers/applications"
PATIENCE = 30

NETWORK_ERRORS = (OSError, aiohttp.ClientError, discord.GatewayNotFound, discord.DiscordServerError)

# Herald has no voice, so the warnings about its libraries would only worry the host.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Unreachable(Exception):
    """Discord does not answer. Trying again later may be all that it takes."""

    def __init__(self, cause: BaseException) -> None:
        super().__init__(
            f"Herald cannot reach Discord ({in_brief(cause)}): check this machine's connection and try again."
        )


def in_brief(error: BaseException) -> str:
    if isinstance(error, discord.HTTPException | aiohttp.ClientResponseError):
        return f"the answer was HTTP {error.status}"
    if isinstance(error, TimeoutError):
        return "no answer in time"
    return " ".join(str(error).split())[:200] or type(error).__name__


@contextmanager
def explained(token: str, source: str) -> Iterator[None]:
    """Turn what discord.py raises into `SetupError` or `Unreachable`. `source` is where the token was."""
    fix = f"get a new one with Bot > Reset Token at {PORTAL}"
    if not re.fullmatch(r"[!-~]+", token):
        raise SetupError(
            f"The token from {source} has a space or a stray character: paste it again, or {fix}."
        )
    # The portal also shows an id, a public key and a client secret, and none of those has a dot.
    hint = "" if "." in token else ", which looks like an id, key or client secret"
    refused = SetupError(f"Discord refused the token from {source}{hint}: {fix}.")
    try:
        yield
    except discord.LoginFailure:
        raise refused from None
    except discord.ConnectionClosed as error:
        raise (refused if error.code == 4004 else Unreachable(error)) from None
    except discord.HTTPException as error:
        # A 400 is Herald's own mistake. The rest come from an outage, a proxy or a ban on this address.
        if error.status == 400:
            raise
        raise (refused if error.status == 401 else Unreachable(error)) from None
    except NETWORK_ERRORS as error:
        raise Unreachable(error) from None


async def identify(token: str, source: str) -> discord.AppInfo:
    """The application that owns the token. It opens no gateway session, so it disturbs no running Herald."""
    with explained(token, source):
        async with discord.Client(intents=discord.Intents(guilds=True)) as client, asyncio.timeout(PATIENCE):
            await client.login(token)
            assert client.application
            return client.application
