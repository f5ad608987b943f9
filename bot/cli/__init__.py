"""The `herald` command.

Each command imports what is heavy (discord.py, SQLAlchemy, NumPy) inside its function, so that
`herald options` and `herald replay` start quickly.
"""

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


def main() -> None:
    app(prog_name="herald")
