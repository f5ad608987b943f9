from typing import NoReturn

import typer


def fail(cause: object, status: int = 2) -> NoReturn:
    """End the command with its cause on standard error, and no traceback."""
    typer.echo(str(cause), err=True)
    raise typer.Exit(status)
