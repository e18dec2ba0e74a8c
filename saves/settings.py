"""The players' settings, and the choices that set-up remembers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from saves.krig.choices import KrigChoices
from saves.rage.choices import RageChoices

Language = Annotated[str, Meta(pattern=r"^([a-z]{2,3}([-_.@]\w+)*)?\Z")]  # nb, or nb_NO.UTF-8
Volume = Annotated[int, Meta(ge=0, le=10)]


class Settings(Struct):
    language: Language = ""  # empty follows the system
    decimal_mark: Literal["language", "comma", "point"] = "language"
    text_scale: Literal[100, 125, 150] = 100
    animation_speed: Literal[50, 75, 100, 150, 200] = 100
    reduced_motion: bool = False
    high_contrast: bool = False
    full_screen: bool = False
    music: Volume = 4
    effects: Volume = 7
    muted: bool = False
    keys: dict[str, Annotated[int, Meta(ge=4, le=511)]] = {}  # rebound keys, as scancodes
    lessons_offered: list[Literal["krig", "rage"]] = []
    krig: KrigChoices = field(default_factory=KrigChoices)
    rage: RageChoices = field(default_factory=RageChoices)
