"""A message and its controls, described without Discord."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Style = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    style: Style = "secondary"
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Item:
    value: str
    label: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Select:
    id: str
    placeholder: str
    items: Sequence[Item]
    # Any number of items, none included, instead of exactly one.
    many: bool = False


@dataclass(frozen=True, slots=True)
class ChannelSelect:
    id: str
    placeholder: str
    chosen: Sequence[int]


@dataclass(frozen=True, slots=True)
class File:
    name: str
    text: str


Row = Select | ChannelSelect | Sequence[Button]


@dataclass(frozen=True, slots=True)
class Screen:
    text: str
    rows: Sequence[Row] = ()
    # Shown in a box under the text. It holds 4,096 characters, where the text holds 2,000.
    embed: str | None = None
    # The one user whose mention rings. Nobody else's does.
    ping: int | None = None
    file: File | None = None


def control(route: str, *arguments: object) -> str:
    """A component's id: the route of its handler (`area:verb`), then the handler's arguments.

    Posted ids outlive releases, so a route and the order of its arguments never change.
    """
    return ":".join([route, *map(str, arguments)])


def in_rows(buttons: Sequence[Button], width: int = 5) -> list[Row]:
    return [buttons[at : at + width] for at in range(0, len(buttons), width)]
