"""The Adventure's map: three seas, each with its islands and its Raid."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from pygame import Rect, Vector2

from assets import skins
from assets.art import backdrops, figures
from assets.fonts import Weight
from assets.sound import Effect, Tune
from assets.theme import Ink
from game.krig.adventure import (
    COURSE,
    WATERS,
    Destination,
    Grasp,
    IslandPart,
    grasp_of,
    is_conquered,
    is_open,
    next_destination,
    next_part,
)
from game.krig.islands import ISLANDS, ISLANDS_BY_ID, MOST_STARS, Island
from game.krig.learning.guidance import next_for
from game.krig.modes import Catch
from game.profile import Profile
from scenes.engine.app import App
from scenes.engine.keys import SIDEWAYS, Intent, Press
from scenes.engine.layout import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
    within,
)
from scenes.engine.page import LEFT, Page, TextSize
from scenes.engine.piece import Art, Backdrop, Motion, Role, art
from scenes.engine.scene import STEPS, KeyHint, Scene
from scenes.krig.island import PART_ICONS, begin_part
from scenes.krig.looks import load_profiles
from scenes.rewards import put_stars
from scenes.routes import Route
from scenes.seats import Seats

SAILING, GROWING = 0.4, 0.15  # seconds
PART_STARS = {IslandPart.LESSON: 0, IslandPart.CATCH: Catch.most_stars, IslandPart.DUEL: MOST_STARS}
GRASP_MARKS = {Grasp.KNOWN: "tick", Grasp.SHAKY: "planks"}
GRASP_INKS = {Grasp.KNOWN: Ink.GOOD, Grasp.SHAKY: Ink.GOLD, Grasp.UNTESTED: Ink.SKY}


class AdventureMap(Scene):
    """Left and right move the ship. The focus is on one of the things to do where it lies."""

    backdrop = Backdrop(backdrops.sea_chart)
    tune = Tune.KRIG
    topic = "krig"

    def __init__(self, app: App, place: Destination | None = None) -> None:
        """The ship starts at `place`, or else at what is next for the player."""
        super().__init__(app)
        self._seats = Seats(app, changed=lambda _: self._change_player())
        self._chosen = place

    @property
    def place(self) -> Destination:
        return self._chosen or self._next

    def shown(self) -> None:
        player = self._seats.people[0]
        self._profile = self.app.store.players.profile(player)
        self._grasp = dict.fromkeys(ISLANDS, Grasp.UNTESTED)
        self._next = next_destination(self._profile)
        self._suggest()
        self.work(load_profiles(self.app.store, [player]), self._advise)

    def _advise(self, profiles: Sequence[Profile]) -> None:
        """Move the ship to what the model advises. An island whose lesson is needed comes first."""
        self._grasp = grasp_of(profiles[0])
        if isinstance(needed := next_for(profiles[0]), str):
            self._next = ISLANDS_BY_ID[needed]
        self._suggest()

    def _suggest(self) -> None:
        place = self.place
        on_land = isinstance(place, Island) and next_part(place, self._profile, self._grasp[place])
        self.focus = on_land or "raid"

    def _change_player(self) -> None:
        self._chosen = None
        self.shown()

    def _sail_to(self, place: Destination) -> None:
        self.sound(Effect.MOVE)
        self._chosen = place
        self._suggest()

    def _click(self, place: Destination) -> None:
        """The first click sails there, and the next one lands."""
        if place == self.place:
            self.on(Press(Intent.CHOOSE))
        else:
            self._sail_to(place)

    # The map.

    def compose(self, page: Page) -> None:
        info, chart = cut_bottom(inset(page.body, page.gap), page.px(100, ems=3.4), page.gap / 2)
        chart = inset(chart, page.px(14), page.px(10))
        strip, _ = cut_bottom(inset(chart, page.px(20), page.px(8)), page.px(22, ems=1))
        spots = self._put_seas(page, chart, strip.height)
        dot, size = art(skins.dot, page.theme[Ink.ALARM], page.theme[Ink.TEXT]), page.px(10)
        for start, end in pairwise(spots.values()):
            for share in (0.36, 0.44, 0.52, 0.6, 0.68):
                point = Vector2(start.center).lerp(end.center, share)
                page.put(dot, around(tuple(point), size, size), role=Role.DECOR)
        for place, spot in spots.items():
            self._put_place(page, place, spot)
        here = spots[self.place]
        ship = here.scale_by(0.45).move(-here.width * 0.4, here.height * 0.14)
        page.icon("ship", ship, key="ship", role=Role.DECOR, seconds=SAILING)
        parts, about = cut_right(page.panel(info), page.px(210, ems=4), page.gap)
        if isinstance(place := self.place, Island):
            self._put_island(page, place, about, parts)
        else:
            self._put_raid(page, place, about, parts)
        self._seats.put_button(page, None, cut_left(strip, page.px(130, ems=4))[0])

    def _put_seas(self, page: Page, chart: Rect, foot: int) -> dict[Destination, Rect]:
        """Put the seas, and return each place's spot.

        The course zigzags, so that left and right follow it.
        """
        spots: dict[Destination, Rect] = {}
        shares = [len(places) + 0.6 for places in WATERS.values()]
        for (sea, places), water in zip(WATERS.items(), columns(chart, shares), strict=True):
            page.put(art(figures.water, sea), water, role=Role.DECOR)
            name, water = cut_top(inset(water, 0, page.px(4)), page.px(12, ems=1))
            water.height -= foot
            name = inset(name, page.px(24), 0)
            page.text(self.t(f"sea.{sea}.name"), name, 1.2, Ink.DARK, weight=Weight.BLACK)
            cell = water.width / (len(places) + 0.6)
            side = min(water.height * 0.38, cell * 1.55)
            for number, place in enumerate(places):
                height = 0.19 if len(spots) % 2 else 0.68
                centre = water.x + (number + 0.8) * cell, water.y + water.height * height
                spots[place] = around(centre, side, side)
        return spots

    def _put_place(self, page: Page, place: Destination, spot: Rect) -> None:
        profile, here = self._profile, place == self.place
        page.control(None, spot, partial(self._click, place))
        grown = spot.scale_by(1.12 if here else 1)
        page.put(_picture(place), grown, key=("place", place), role=Role.DECOR, seconds=GROWING)
        sign = around(
            spot.midbottom, page.px(112 if isinstance(place, Island) else 140), page.px(34)
        ).move(0, page.px(8))
        inside = page.plate(sign, edge=Ink.GOLD if here else Ink.EDGE)
        mark, label = cut_left(inside, page.px(24))
        if isinstance(place, Island):
            if icon := GRASP_MARKS.get(self._grasp[place]):
                page.icon(icon, mark)
            else:
                page.name(str(place.number + 1), mark, TextSize.SMALL, Ink.GOLD)
            put_stars(page, label, profile.islands.get(place.id, 0), MOST_STARS)
        else:
            won = is_conquered(place, profile)
            if marked := won or not is_open(place, profile):
                page.icon("crown" if won else "lock", mark)
            page.name(self.t("adventure.raid"), label if marked else inside, 0.8 / page.text_scale)
        if place == self._next and not is_conquered(place, profile):
            flag = around(spot.topright, page.px(44), page.px(44)).move(-page.px(16), page.px(22))
            page.icon("flag", flag, key="next", role=Role.DECOR, motion=Motion.POP)

    # The place where the ship lies.

    def _put_island(self, page: Page, island: Island, about: Rect, parts: Rect) -> None:
        t, texts, grasp = self.t, f"island.{island.id}", self._grasp[island]
        self._put_about(
            page,
            about,
            art(figures.pirate_portrait, island.number, "smug"),
            f"{t(f'{texts}.name')} · {t(f'{texts}.topic')}",
            t("voyage.says", pirate=t(f"{texts}.pirate"), motto=t(f"{texts}.motto")),
            (t(f"adventure.grasp_{grasp}"), GRASP_INKS[grasp]),
        )
        won = self._profile.islands.get(island.id, 0)
        places = rows(parts, len(IslandPart), page.gap / 3)
        for part, place in zip(IslandPart, places, strict=True):
            begin = partial(begin_part, self.app, island, part, self._profile.player)
            inside, ink = page.button_face(place, page.control(part, place, begin))
            icon, inside = cut_left(inside, inside.height, page.gap / 2)
            most = PART_STARS[part]
            prize, label = cut_right(inside, page.px(30 * most), page.gap / 3)
            page.icon(PART_ICONS[part], icon)
            page.text(t(f"adventure.{part}"), label, 1, ink, LEFT, Weight.BLACK)
            if most:
                # An empty star would look full on the gold of the focus, so all lie on a plate.
                put_stars(page, page.plate(prize), won, most)

    def _put_raid(self, page: Page, sea: int, about: Rect, parts: Rect) -> None:
        t, locked = self.t, not is_open(sea, self._profile)
        title = f"{t('adventure.raid')} · {t(f'sea.{sea}.name')}"
        note = t(f"sea.{sea}.about"), Ink.SKY
        raid: Callable[[], object] = partial(self.stack.open, Route.RAID, sea)
        if locked:
            note = t("adventure.locked", sea=t(f"sea.{sea - 1}.name")), Ink.GOLD
            raid = partial(self.sound, Effect.REFUSE)
        self._put_about(page, about, _picture(sea), title, t("adventure.about_raid"), note)
        button = inset(parts, 0, parts.height / 4)
        page.button("raid", t("voyage.sail"), button, raid, "lock" if locked else "ship")

    def _put_about(
        self, page: Page, rect: Rect, picture: Art, title: str, words: str, note: tuple[str, Ink]
    ) -> None:
        portrait, rect = cut_left(rect, min(rect.height, page.px(140)), page.gap)
        page.put(picture, within(portrait), key="host", motion=Motion.HOP)
        heading, middle, foot = rows(rect, (1, 1.3, 1))
        page.text(title, heading, TextSize.LARGE, Ink.GOLD, LEFT)
        page.text(words, middle, TextSize.BODY, align=LEFT)
        page.text(note[0], foot, TextSize.SMALL, note[1], LEFT)

    # The keys.

    def key_hints(self) -> list[KeyHint]:
        keys = (
            (Intent.RIGHT, "adventure.sail_on"),
            (Intent.DOWN, "do.move"),
            (Intent.CHOOSE, "do.choose"),
            (Intent.SCORES, "players.change"),
            (Intent.BACK, "do.back"),
        )
        return [(intent, self.t(key)) for intent, key in keys]

    def on(self, press: Press) -> None:
        if press.intent is Intent.SCORES:
            self._seats.pick()
        elif press.intent in SIDEWAYS:
            self._sail_to(COURSE[(COURSE.index(self.place) + STEPS[press.intent]) % len(COURSE)])
        else:
            super().on(press)


def _picture(place: Destination) -> Art:
    if isinstance(place, Island):
        return art(figures.island, place.number)
    return art(figures.raider, place)
