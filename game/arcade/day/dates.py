"""How a day is written in a record's tags and in a player's progress."""

import re
from datetime import date

from game.refusal import Refusal, quoted

TAG = "day"
TOPICS = "krig", "rage"


def parse_day(text: str) -> date:
    try:
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text.strip()):
            return date.fromisoformat(text.strip())
    except ValueError:
        raise Refusal("bad_day", f"the calendar has no day {quoted(text)}") from None
    raise Refusal("bad_day", f"expected a date such as 2027-01-31, not {quoted(text)}")


def counter(topic: str, day: date) -> str:
    """A profile has it from the first move, so giving up does not buy another first try."""
    return f"day.{topic}.{day.isoformat()}"
