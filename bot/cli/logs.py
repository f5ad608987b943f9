"""The log: on standard error, quiet by default, and without secrets."""

import logging
from collections.abc import Iterable


class Redacting(logging.Formatter):
    """The last line of defence, should a library put a secret in an error."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self.secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self.secrets:
            text = text.replace(secret, "***")
        return text


def set_up(level: int, secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(secrets))
    # At DEBUG the libraries print every payload and row, sealed cards included.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler])
    for name in ("bot", "cogs"):
        logging.getLogger(name).setLevel(level)
