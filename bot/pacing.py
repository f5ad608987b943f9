"""Keeps Herald's posts under Discord's limit of 50 requests a second.

discord.py only waits once it has been refused, and Discord bans a bot for 10,000 refusals in 10 minutes.
"""

from typing import Any

from aiolimiter import AsyncLimiter
from discord.http import HTTPClient, Route

# What is left over is for signing in, and for discord.py's own retries.
PER_SECOND = 45
# A turn's post and its two hands go out together.
BURST = 3

_PACED = ("/channels/", "/users/@me/channels")


def pace(http: HTTPClient) -> None:
    """Answers to interactions are free of the limit, and do not come this way."""
    request, limiter = http.request, AsyncLimiter(BURST, BURST / PER_SECOND)

    async def paced(route: Route, **arguments: Any) -> Any:
        if route.path.startswith(_PACED):
            await limiter.acquire()
        return await request(route, **arguments)

    http.request = paced  # type: ignore[method-assign]
