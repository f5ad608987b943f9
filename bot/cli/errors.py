from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

from bot.errors import SetupError, Unavailable


def fail(cause: object, status: int = 2) -> NoReturn:
    """End the command with its cause on standard error, and no traceback."""
    typer.echo(str(cause), err=True)
    raise typer.Exit(status)


@contextmanager
def reported() -> Iterator[None]:
    """Fail with status 2 for what the host must mend, and 1 for what may pass by itself."""
    try:
        yield
    except SetupError as error:
        fail(error)
    except Unavailable as error:
        fail(unavailable(error), 1)


def unavailable(error: Unavailable) -> str:
    return f"The database is unavailable ({error}): see that it is up, has disk space, and is not locked."
