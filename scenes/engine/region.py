"""The system's languages, and whether its region writes a decimal comma."""

import ctypes
import os
import re
import sys
from typing import NamedTuple

import pygame

# Where a decimal point is written. The rest of the world, and French Canada, write a comma.
POINT_REGIONS = """
    AE AG AU BB BD BH BN BS BW BZ CA CH CN DO EG ET GB GH GT GY HK HN IE IL IN IQ JM JO JP KE KH KP
    KR KW LI LK MM MO MT MX MY NG NI NP NZ OM PA PE PH PK PR QA SA SD SG SO SV SY TH TT TW TZ UG US
    YE ZM ZW
"""
LOCALE_USER_DEFAULT, LOCALE_SDECIMAL = 0x400, 0x0E
_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}))?(?:[-_.@].*)?", re.IGNORECASE)


class Locale(NamedTuple):
    language: str = ""
    region: str = ""


def parse(tag: str) -> Locale:
    """As in `nb`, `nb_NO.UTF-8` or `zh-Hant-TW`. It is empty for `C` and `POSIX`."""
    parts = _TAG.fullmatch(tag.strip())
    return Locale(parts[1].lower(), (parts[2] or "").upper()) if parts else Locale()


def system_languages() -> list[str]:
    """The most wanted first."""
    return [wanted.language for wanted in _locales("LC_MESSAGES")]


def writes_comma() -> bool:
    if sys.platform == "win32" and not _named("LC_NUMERIC"):
        return _windows_decimal_mark() == ","
    first = next(iter(_locales("LC_NUMERIC")), Locale())
    return first == ("fr", "CA") or first.region not in ("", *POINT_REGIONS.split())


def _named(category: str) -> str:
    """By POSIX's order of precedence. SDL looks only at LANG and LANGUAGE."""
    return next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), "")


def _locales(category: str) -> list[Locale]:
    if named := _named(category):
        return [parse(tag) for tag in (named, *os.environ.get("LANGUAGE", "").split(":"))]
    preferred = pygame.system.get_pref_locales()
    return [Locale(wanted["language"], wanted["country"] or "") for wanted in preferred]


def _windows_decimal_mark() -> str:
    """Windows sets the number format apart from the language."""
    mark = ctypes.create_unicode_buffer(8)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetLocaleInfoW(LOCALE_USER_DEFAULT, LOCALE_SDECIMAL, mark, len(mark))
    return mark.value
