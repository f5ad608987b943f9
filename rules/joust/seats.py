"""The two seats, and a value for each."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeVar

T = TypeVar("T")
U = TypeVar("U")


class Seat(StrEnum):
    RED = "red"
    BLUE = "blue"

    @property
    def other(self) -> "Seat":
        return Seat.BLUE if self is Seat.RED else Seat.RED


@dataclass(frozen=True, slots=True)
class Pair(Generic[T]):
    red: T
    blue: T

    @staticmethod
    def of(make: Callable[[Seat], U]) -> "Pair[U]":
        return Pair(make(Seat.RED), make(Seat.BLUE))

    def __getitem__(self, seat: Seat) -> T:
        return self.red if seat == Seat.RED else self.blue

    def __iter__(self) -> Iterator[T]:
        return iter((self.red, self.blue))

    def put(self, seat: Seat, value: T) -> "Pair[T]":
        return Pair(value, self.blue) if seat == Seat.RED else Pair(self.red, value)
