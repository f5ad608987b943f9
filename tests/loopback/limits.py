"""What Discord refuses and simcord lets pass."""

import time
from collections import deque

from simcord.backend.errors import invalid_form_body

AUTOCOMPLETE = 8


class RateLimit:
    """So many requests in any second, for the whole bot."""

    def __init__(self, per_second=50):
        self.let_in = deque(maxlen=per_second)
        self.refused = 0

    def retry_after(self):
        """Zero if one more request may come in now."""
        now = time.monotonic()
        if len(self.let_in) == self.let_in.maxlen and (wait := self.let_in[0] + 1 - now) > 0:
            self.refused += 1
            return wait
        self.let_in.append(now)
        return 0


def counts(path):
    """Answers to interactions need no bot token, and are free of its rate limit."""
    return not path.startswith(("/interactions/", "/webhooks/"))


def check(path, body):
    if path.endswith("/commands") and body:
        _check_options(body, most=100)
    elif path.endswith("/callback") and body["type"] == AUTOCOMPLETE:
        _check_choices(body["data"]["choices"])
    elif isinstance(body, dict):
        _require(len(str(body.get("nonce", ""))) <= 25, "a nonce has 25 characters at most")


def _check_options(options, most=25):
    _require(len(options) <= most, f"{most} options at most")
    for option in options:
        _require(1 <= len(option["name"]) <= 32, "a name has 1 to 32 characters")
        _require(len(option.get("description", "")) <= 100, "a description has 100 characters at most")
        _check_choices(option.get("choices", ()))
        _check_options(option.get("options", ()))


def _check_choices(choices):
    _require(len(choices) <= 25, "25 choices at most")
    _require(all(1 <= len(each["name"]) <= 100 for each in choices), "a choice has 1 to 100 characters")


def _require(holds, rule):
    if not holds:
        raise invalid_form_body(rule)
