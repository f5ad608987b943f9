"""Every table. A module that defines one belongs in this import."""

from bot.store import base, boards, matches, outbox, people  # noqa: F401

metadata = base.Base.metadata
