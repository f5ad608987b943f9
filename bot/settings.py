"""The host's settings: from the environment, or else from `.env` in the current folder."""

import io
import logging
import os
import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import Binding, parse_stream
from platformdirs import user_data_path

from bot.errors import SetupError
from bot.files import decode

NAMES = ("DISCORD_TOKEN", "DATABASE_URL", "HERALD_LOG_LEVEL")
LOG_LEVELS = ("error", "warning", "info", "debug")
EXAMPLE_TOKEN = "paste-your-token-here"

# What Notepad and file managers make of the name ".env".
_MISNAMED = (".env.txt", "env.txt", ".env.rtf")
# What a word processor, a web page or `docker run --env-file` leaves around a value.
_WRAPPING = " \t\n\xa0\u200b\"'`\u2018\u2019\u201c\u201d"


@dataclass(frozen=True, slots=True)
class Settings:
    env_file: Path
    # The settings that have a value, by name.
    values: dict[str, str] = field(repr=False)

    @staticmethod
    def load() -> "Settings":
        env_file = Path(".env").absolute()
        from_environment = {name: os.environ.get(name, "").strip(_WRAPPING) for name in NAMES}
        given = [*_read(env_file).items(), *from_environment.items()]
        return Settings(env_file, {name: value for name, value in given if value})

    @property
    def token(self) -> str | None:
        token = clean_token(self.values.get("DISCORD_TOKEN", ""))
        return None if token in ("", EXAMPLE_TOKEN) else token

    @property
    def token_source(self) -> str:
        return (
            "the environment" if os.environ.get("DISCORD_TOKEN", "").strip(_WRAPPING) else str(self.env_file)
        )

    @property
    def database_url(self) -> str:
        return self.values.get("DATABASE_URL") or str(user_data_path("herald", appauthor=False) / "herald.db")

    @property
    def log_level(self) -> int:
        name = self.values.get("HERALD_LOG_LEVEL", "warning")
        if name.lower() not in LOG_LEVELS:
            raise SetupError(f"HERALD_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")
        return logging.getLevelNamesMapping()[name.upper()]

    @property
    def misnamed(self) -> Path | None:
        """A file that was meant to be `.env`."""
        return next((path for path in map(self.env_file.with_name, _MISNAMED) if path.is_file()), None)

    def why_no_token(self) -> str:
        if self.misnamed:
            return f"Herald does not read {self.misnamed}: rename it to .env, with no ending."
        if self.values.get("DISCORD_TOKEN") == EXAMPLE_TOKEN:
            return f"DISCORD_TOKEN in {self.token_source} is still the example's placeholder."
        if self.env_file.is_file():
            return f"{self.env_file} has no token: it needs a line that reads DISCORD_TOKEN=your-token."
        return f"There is no DISCORD_TOKEN in the environment, and no .env in {self.env_file.parent}."

    def describe(self) -> str:
        source = str(self.env_file) if self.env_file.is_file() else "the environment only"
        return (
            f"{source} ({self.misnamed.name} is not read: the name must be .env)" if self.misnamed else source
        )

    def save_token(self, token: str) -> None:
        """Put the token in `.env`, for its owner's eyes only, and keep all else that the file holds."""
        line = f"DISCORD_TOKEN={token}"
        text = "".join(
            # A binding's text includes the blank lines before it.
            re.sub(r"\S.*", lambda _: line, each.original.string, count=1)
            if _name(each) == "DISCORD_TOKEN"
            else each.original.string
            for each in _bindings(self.env_file)
        )
        if line not in text.split("\n"):
            text = f"{text.rstrip()}\n{line}\n".lstrip()
        target = self.env_file.resolve()
        try:
            handle, draft = tempfile.mkstemp(prefix=".env.", dir=target.parent)
            try:
                with os.fdopen(handle, "w", encoding="utf-8") as file:
                    file.write(text)
                Path(draft).replace(target)
            finally:
                Path(draft).unlink(missing_ok=True)
        except OSError as error:
            raise SetupError(
                f"The token cannot be saved in {target} ({error.strerror}): "
                "run herald from a folder of your own, or set DISCORD_TOKEN in the environment."
            ) from None


def clean_token(pasted: str) -> str:
    """The token alone. Discord's own examples put "Bot " before it."""
    return re.sub(r"(?i)^bot\s+", "", pasted.strip(_WRAPPING)).strip(_WRAPPING + "<>")


def _read(env_file: Path) -> dict[str, str]:
    values = {}
    for binding in _bindings(env_file):
        name, written = _name(binding), binding.original.string
        # Errors give the line's number, never its text, which may hold a secret.
        number = binding.original.line + written[: -len(written.lstrip())].count("\n")
        if binding.error or (name not in NAMES and name.partition(":")[0] in NAMES):
            # Other programs' lines may be skipped, but to skip DATABASE_URL would open the wrong database.
            if meant := next((each for each in NAMES if each in written.upper()), None):
                raise SetupError(f"Line {number} of {env_file} cannot be read: write it as {meant}=value.")
        elif name in NAMES and (value := _value(binding)):
            if re.search(r"[\0-\x1f]", value):
                raise SetupError(
                    f"Line {number} of {env_file} has a backslash or a line break inside quotes: "
                    f"write {name} on one line, without quotes."
                )
            if value != EXAMPLE_TOKEN or name not in values:
                values[name] = value
    return values


def _name(binding: Binding) -> str:
    return (binding.key or "").strip(_WRAPPING).upper()


def _value(binding: Binding) -> str:
    # dotenv takes the comment after an empty value for the value.
    commented = re.match(r"[^=]*=[ \t]*#", binding.original.string)
    return "" if commented else (binding.value or "").strip(_WRAPPING)


def _bindings(env_file: Path) -> list[Binding]:
    try:
        # Some people name a virtual environment's folder .env.
        text = decode(env_file.read_bytes()) if env_file.is_file() else ""
    except OSError as error:
        raise SetupError(f"{env_file} cannot be read ({error.strerror}): check who owns it.") from None
    if text.startswith("{\\rtf"):
        raise SetupError(f"{env_file} is saved as rich text: save it again as plain text.")
    return list(parse_stream(io.StringIO(text)))
