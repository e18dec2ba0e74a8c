"""Turns the words and typography of a deck file into the spelling of records."""

import re
import unicodedata

# In English, Norwegian and Finnish, whichever language the game is set to.
ABOUT = (
    r"[~≈≃≅]|about|approximately|approx\.?"
    r"|ca\.?|cirka|circa|omtrent|tilnærmet(?: lik)?"
    r"|noin|n\.|likimain"
)
MONTH = r"jan|feb|ma[ryi]|apr|ju[nl]|aug|sep|o[ck]t|nov|de[cs]|tammi|helmi|maalis|huhti|touko|kesä"
_DIGITS = r"digits?|siffer|siffre|sifre|numeroa?"
_COUNTS = {
    2: "two to kaksi",
    3: "three tre kolme",
    4: "four fire neljä",
    5: "five fem viisi",
    6: "six seks kuusi",
    7: "seven sju syv seitsemän",
    8: "eight åtte kahdeksan",
    9: "nine ni yhdeksän",
}
_COUNT_OF = {word: count for count, words in _COUNTS.items() for word in words.split()}
_COUNT = "|".join(("[0-9]+", *_COUNT_OF))
_GREEN = re.compile(
    rf"(?:(?<![^\W\d])(?:{ABOUT})\s?|(?<![0-9.,]))(?P<shown>[0-9]+(?:[.,][0-9]+)?)"
    rf"(?:[\s,;:(–-]{{1,4}}(?:with |med )?(?P<count>{_COUNT})[ -]?(?:{_DIGITS})\b\)?)",
    re.IGNORECASE,
)
_PERCENT = re.compile(r"(?<=[0-9]) ?(?:per ?cent|prosent(?:tia?)?)\b", re.IGNORECASE)
_PARROT = re.compile(
    r"\b(?:(?:pirate|sjørøver|pirat|merirosvo)[ -]?)?(?:parrot|papeg[øo]ye|papukaija)\b|🦜",
    re.IGNORECASE,
)
_SMALL_FRACTION = re.compile(
    r"(?:(?<![0-9.,/])(?P<whole>[0-9]+) ?)?"
    r"(?P<fraction>[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]{1,20}[/⁄][₀-₉]{1,20})(?![0-9])"
)
_SIGNS = str.maketrans("⁄∕／％＋", "///%+")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0f\ufeff]")
_SPACES = re.compile("[ \xa0\u2000-\u200a\u202f\u3000]+")


def tidied(line: str) -> str:
    """With plain spaces, and without the invisible marks that pasting leaves."""
    return _SPACES.sub(" ", _INVISIBLE.sub("", unicodedata.normalize("NFC", line))).strip()


def spelt_plainly(line: str) -> str:
    """1½ as 1_1/2, ca. 0,73 (fire siffer) as ~0,73:4, and so on. The line must be tidied."""
    line = _SMALL_FRACTION.sub(_fraction, line).translate(_SIGNS)
    return _PARROT.sub("parrot", _PERCENT.sub("%", _GREEN.sub(_green, line)))


def _fraction(found: re.Match[str]) -> str:
    fraction = unicodedata.normalize("NFKC", found["fraction"])
    return f"{found['whole']}_{fraction}" if found["whole"] else fraction


def _green(found: re.Match[str]) -> str:
    return f"~{found['shown']}:{_COUNT_OF.get(found['count'].lower(), found['count'])}"
