import logging

import discord
import pytest
import yarl
from typer.testing import CliRunner

from bot.cli import app
from bot.settings import NAMES
from tests.bot.cli.portal import Portal


@pytest.fixture
def portal(monkeypatch):
    portal = Portal()
    monkeypatch.setattr(discord.http.Route, "BASE", portal.base)
    gateway = yarl.URL(portal.base).with_scheme("ws")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
    yield portal
    portal.close()


@pytest.fixture
def herald(portal, tmp_path, monkeypatch):
    """Runs the command in an empty folder, with no token, a database of its own, and Discord on loopback."""
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DATABASE_URL", str(tmp_path / "herald.db"))
    yield lambda *words, **env: CliRunner().invoke(
        app, list(map(str, words)), env=env, catch_exceptions=False
    )
    for name in ("bot", "cogs"):
        logging.getLogger(name).setLevel(logging.NOTSET)
