"""Translations: in `lang/`, each language is a folder of TOML files."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from pathlib import Path

from game.krig.rules.cards import Card
from game.rage.rules.cards import Suit
from game.refusal import Refusal
from game.sentence import Sentence

FOLDER = Path(__file__).parent / "lang"
FALLBACK = "en"  # for a system whose languages the game does not speak
_SPOKEN_AS = {"no": "nb", "nn": "nb"}


def languages() -> list[str]:
    return sorted({path.parent.name for path in FOLDER.glob("*/*.toml")})


def first_known(wanted: Iterable[str], otherwise: str = FALLBACK) -> str:
    """The first of these languages that the game speaks. A tag is like `nb` or `nb_NO`."""
    known = languages()
    codes = (re.split(r"[-_.@]", tag.strip().lower())[0] for tag in wanted)
    spoken = (_SPOKEN_AS.get(code, code) for code in codes)
    return next((code for code in spoken if code in known), otherwise)


@cache
def texts_of(language: str) -> dict[str, str]:
    texts: dict[str, str] = {}
    for path in sorted((FOLDER / language).glob("*.toml")):
        texts.update(_flattened(tomllib.loads(path.read_text("utf-8-sig"))))
    return texts


def _flattened(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", str(value)


def half_up(number: float, places: int = 0) -> Decimal:
    """Rounded as the game teaches: 12.5 is 13, where `round` and format strings give 12."""
    # Twelve digits drop the noise of binary fractions, by which 100 * 0.285 falls short of 28.5.
    rounded = Decimal(f"{number:.12g}").quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)
    return rounded + 0  # adding turns −0 into 0


class Words:
    """One language's texts.

    Call it with a key and the values of the placeholders, of which `count` chooses the plural form.
    """

    def __init__(self, language: str, comma: str | None = None) -> None:
        self.language = language
        self._texts = texts_of(language)
        self.comma = comma or self._texts["language.decimal_mark"]
        # Each plural form has a pattern for the numbers that take it.
        self._plurals = {
            key.removeprefix("language.plural."): re.compile(pattern)
            for key, pattern in self._texts.items()
            if key.startswith("language.plural.")
        }

    def __call__(self, key: str, /, **details: object) -> str:
        if key not in self._texts and "count" in details:
            count = str(details["count"]).lstrip("-")
            forms = (form for form, pattern in self._plurals.items() if pattern.fullmatch(count))
            key = f"{key}.{next(forms, 'other')}"
        return self._texts[key].format(**{name: self.show(v) for name, v in details.items()})

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def show(self, value: object) -> str:
        """A value as players read it. Its spaces never break a line."""
        match value:
            case Sentence():
                return self(value.key, **value.details)
            case list():
                return "\n".join(map(self.show, value))
            case Suit():
                return self(f"suit.{value.name.lower()}")
            case Card():
                return value.written(self.comma) or self.show(value.caption)
            case int():
                return str(value).replace("-", "−")
            case float():
                return str(half_up(value, 1)).replace(".", self.comma).replace("-", "−")
        return str(value)

    def card(self, card: Card) -> str:
        """A Krig card in full, with a green card's digit count."""
        written, caption = card.written(self.comma), self.show(card.caption or "")
        return f"{written} ({caption})" if written and caption else written or caption

    def percent(self, part: float, whole: float = 1) -> str:
        return self("percent", number=int(half_up(100 * part / whole)))

    def reason(self, refusal: Refusal) -> str:
        """Why something was refused, in the players' language, or in English if it has no
        translation.
        """
        for table in "refusal", "illegal":
            with suppress(KeyError):  # for the text itself, or for a detail that it names
                return self(f"{table}.{refusal.code}", **refusal.details)
        return str(refusal)

    def on_off(self, on: bool) -> str:
        return self("on" if on else "off")

    def signed(self, number: int) -> str:
        return f"+{number}" if number > 0 else self.show(number)

    def day(self, day: date) -> str:
        return day.strftime(self("language.day"))

    def moment(self, time: datetime) -> str:
        local = time.astimezone()
        return f"{self.day(local)} {local:%H:%M}"

    def listed(self, items: Iterable[str]) -> str:
        """The items joined as in "A, B and C"."""
        *first, last = items
        return self("list.and", first=", ".join(first), last=last) if first else last
