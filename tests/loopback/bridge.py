"""simcord's model of Discord, served over real HTTP and WebSocket on loopback.

It uses simcord's internals, which is one reason why that version is pinned. It has one server and one
shard, takes no uploads, and knows the global rate limit but none for single routes.
"""

import json
import random
import socket
import struct
import time
from collections import deque
from datetime import UTC, datetime
from types import SimpleNamespace

from aiohttp import web
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.http import router, routes  # noqa: F401 (importing `routes` registers them)
from simcord.interactions import base_payload

from tests.loopback import limits
from tests.loopback.faults import HOLD, RESET, Fault
from tests.loopback.gateway import Gateway
from tests.loopback.messages import Screens

TOKEN = "made-up.for.loopback-only"
# Discord says "a few minutes".
NONCE_SECONDS = 180
INVALID_FORM = 50035


class Bridge:
    def __init__(self, seed=0):
        # On the wall's clock, simcord's 3 s deadline is a real one.
        self.backend = Backend(clock=SimpleNamespace(now=lambda: datetime.now(UTC)))
        # simcord would keep every payload.
        self.backend.transcript = self.backend.http_requests = deque(maxlen=0)
        self.guild = self.backend.create_guild("The Lists")
        self.screens = Screens()
        self.gateway = Gateway(self.backend, TOKEN, self.screens.give_up)
        self.rng = random.Random(seed)
        # None lifts it.
        self.rate_limit = limits.RateLimit()
        self.faults = []
        # The lines of the requests that count towards the rate limit, and why any request was malformed.
        self.counted, self.malformed = [], []
        self._nonces = {}

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._serve, access_log=None), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        self.heal()
        await self._runner.cleanup()

    def channel(self):
        return self.backend.create_channel(self.guild.id, f"tiltyard-{len(self.guild.channel_ids)}").id

    def fault(self, request, how, **details):
        self.faults.append(Fault(request, how, **details))
        return self.faults[-1]

    def heal(self):
        self.gateway.reachable.set()
        while self.faults:
            self.faults.pop().lift()

    def interact(self, kind, user_id, channel, data, message=None):
        """Send an interaction at once. Two in a row reach the bot together."""
        guild_id = self.backend.get_channel(channel).guild_id
        record, payload = base_payload(
            self.backend, type=kind, channel_id=channel, guild_id=guild_id, user_id=user_id, data=data
        )
        if message:
            record.source_message_id, payload["message"] = message.id, message.data
        self.backend.emit("INTERACTION_CREATE", payload)
        return self.screens.expect(record.token)

    async def _serve(self, request):
        if request.path.startswith("/gateway"):
            return await self.gateway.serve(request)
        path = request.path.removeprefix("/api/v10")
        line = f"{request.method} {path}"
        try:
            body = json.loads(await request.read() or "null")
        except ConnectionError:
            return _reset(request)
        if limits.counts(path):
            self.counted.append(line)
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _json({"code": 0, "message": "401: Unauthorized"}, 401)
            if self.rate_limit and (wait := self.rate_limit.retry_after()):
                return _json({"message": "Rate limited", "retry_after": wait, "global": True}, 429)
        fault = next((each for each in self.faults if each.strikes(line, self.rng)), None)
        if fault is None:
            return self._carry_out(request, path, body)
        response = self._carry_out(request, path, body) if fault.after else None
        if fault.how == HOLD:
            await fault.lifted.wait()
        # What was held for a bot that has died never reached Discord.
        if fault.how == RESET or request.transport is None:
            return _reset(request)
        if fault.how == HOLD:
            return response if fault.after else self._carry_out(request, path, body)
        return _json({"message": "A fault", "retry_after": 0.1, "global": False}, fault.how)

    def _carry_out(self, request, path, body):
        if path == "/gateway/bot":
            starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return _json({"url": self.gateway.url, "shards": 1, "session_start_limit": starts})
        nonce = body.get("nonce") if isinstance(body, dict) and body.get("enforce_nonce") else None
        result, forgotten_at = self._nonces.get(nonce, (None, 0))
        if time.monotonic() < forgotten_at:
            return _json(result)
        try:
            limits.check(path, body)
            body = _Uncopied(body) if isinstance(body, dict) else body
            result = router.dispatch(self.backend, request.method, path, json=body, params={**request.query})
        except BackendError as error:
            if error.code == INVALID_FORM or error.status == 501:
                self.malformed.append(f"{request.method} {path}: {error}")
            return _json(error.to_json(), error.status)
        if nonce:
            self._nonces[nonce] = result, time.monotonic() + NONCE_SECONDS
        self.screens.show(path, result)
        return web.Response(status=204) if result is None else _json(result)


class _Uncopied(dict):
    """Spares the copy that simcord makes of each body for a log that is not kept."""

    def __deepcopy__(self, _):
        return self


def _json(data, status=200):
    # discord.py wants exactly this type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _reset(request):
    if transport := request.transport:
        # Closing with no time to linger sends a reset.
        linger = struct.pack("ii", 1, 0)
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
        transport.abort()
    return web.Response(status=500)
