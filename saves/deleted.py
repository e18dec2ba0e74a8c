"""A deleted player or game can be brought back for a while, and is then wiped."""

from datetime import date
from typing import Generic, NamedTuple, TypeVar

DAYS_KEPT = 30

T = TypeVar("T")


class Deleted(NamedTuple, Generic[T]):
    what: T
    days_left: int  # 0 on its last day


def days_left(deleted_on: date) -> int:
    return DAYS_KEPT - max(0, (date.today() - deleted_on).days)
