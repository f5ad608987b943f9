"""The tables about servers and their members."""

from sqlalchemy import JSON, Index
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.base import Base


class ServerRow(Base):
    __tablename__ = "servers"

    guild_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    channels: Mapped[list[int]] = mapped_column(JSON)
    threads: Mapped[bool]
    pace: Mapped[str]
    tilts: Mapped[int]
    option_list: Mapped[str]


class MemberRow(Base):
    __tablename__ = "members"

    user_id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    words_only: Mapped[bool]


class StandingRow(Base):
    __tablename__ = "standings"
    __table_args__ = (Index(None, "guild_id", "mu"),)

    guild_id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str]
    mu: Mapped[float]
    sigma: Mapped[float]
    wins: Mapped[int]
    losses: Mapped[int]
    draws: Mapped[int]
    unhorsings: Mapped[int]
