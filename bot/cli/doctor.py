"""`herald doctor`."""

import typer

from bot.cli.errors import reported


def doctor() -> None:
    """Check the token, the database and undelivered messages, and name each fix. It changes nothing."""
    import asyncio

    from bot.cli.checks import examine
    from bot.settings import Settings

    async def report(settings: Settings) -> bool:
        healthy = True
        async for finding in examine(settings):
            mark = typer.style("ok ", "green") if finding.ok else typer.style("FIX", "red")
            typer.echo(f"{mark} {finding.topic + ':':<11} {finding.words}")
            healthy &= finding.ok
        return healthy

    with reported():
        healthy = asyncio.run(report(Settings.load()))
    raise typer.Exit(0 if healthy else 1)
