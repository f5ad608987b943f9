"""The other tests prove something only if the bridge refuses what Discord refuses."""

from datetime import UTC, datetime, timedelta

import aiohttp
import pytest

from tests.loopback.bridge import TOKEN, Bridge
from tests.loopback.driver import COMMAND, Member
from tests.loopback.limits import RateLimit


@pytest.fixture
async def bridge():
    async with Bridge() as bridge:
        yield bridge


async def send(bridge, path, body, method="POST", token=TOKEN):
    url, headers = f"http://127.0.0.1:{bridge.port}/api/v10{path}", {"Authorization": f"Bot {token}"}
    async with aiohttp.request(method, url, json=body, headers=headers) as response:
        return response.status, await response.json()


@pytest.mark.parametrize(("late_by", "status"), [(2.9, 200), (3.1, 404)])
async def test_an_answer_has_three_seconds(bridge, late_by, status):
    ann, sent_at = Member(bridge, "Ann"), datetime.now(UTC)
    bridge.backend.clock.now = lambda: sent_at
    token = bridge.interact(COMMAND, ann.id, ann.dm, {}).token
    bridge.backend.clock.now = lambda: sent_at + timedelta(seconds=late_by)

    path = f"/interactions/{bridge.backend.interaction_tokens[token]}/{token}/callback"
    assert (await send(bridge, path, {"type": 4, "data": {"content": "Hail"}}))[0] == status


async def test_a_nonce_posts_once(bridge):
    channel = bridge.channel()
    for text, nonce in (("first", "a"), ("again", "a"), ("second", "b")):
        body = {"content": text, "nonce": nonce, "enforce_nonce": True}
        await send(bridge, f"/channels/{channel}/messages", body)

    assert [each.text for each in bridge.screens[channel]] == ["first", "second"]


async def test_what_is_too_long_is_refused(bridge):
    messages = f"/channels/{bridge.channel()}/messages"
    commands = f"/applications/{bridge.backend.application_id}/commands"
    for request in (
        (messages, {"content": "x" * 2001}),
        (messages, {"content": "x", "nonce": "x" * 26}),
        (commands, [{"name": "joust", "description": "x" * 101}], "PUT"),
    ):
        assert (await send(bridge, *request))[0] == 400
    assert len(bridge.malformed) == 3


async def test_a_wrong_token_is_refused(bridge):
    assert (await send(bridge, "/users/@me", None, "GET", token="another"))[0] == 401


def test_the_rate_limit_lets_in_fifty_a_second(monkeypatch):
    limit = RateLimit()
    monkeypatch.setattr("time.monotonic", lambda: 10)
    assert [limit.retry_after() for _ in range(51)] == [0] * 50 + [1]
    monkeypatch.setattr("time.monotonic", lambda: 11)
    assert limit.retry_after() == 0
