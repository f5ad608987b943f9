"""Brings a database up to this release's tables."""

from pathlib import Path

from sqlalchemy import Connection

HEAD = "0001"


def migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
