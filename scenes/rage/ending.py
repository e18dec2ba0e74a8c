"""What Rage adds to the ending: the standings and the ways to play again, or a rung's stars."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from assets.art import icons, prizes
from assets.sound import Tune
from assets.theme import Ink
from game.even import EVEN
from game.rage.ladder.match import LadderMatch, new_match
from game.rage.ladder.rungs import MOST_STARS, RUNGS, rival_of
from game.rage.match import RageMatch
from game.task import Task, finish
from saves.games.tally import places
from scenes import rewards
from scenes.ending import CountUp, EndingButton, Epilogue
from scenes.engine.app import App
from scenes.engine.charts import GridLine, put_grid
from scenes.engine.layout import cut_left, rows, within
from scenes.engine.page import Page
from scenes.engine.piece import Art, Motion, art
from scenes.faces import name_of
from scenes.rage.looks import ROOM, head_starts
from scenes.rage.score_pad import Sheet
from scenes.routes import Route
from scenes.staging import put_bubble


def score_pad_button(app: App, match: RageMatch) -> EndingButton:
    """The pad leads on to the review of each round."""
    return "sheet", app.words("end.sheet"), lambda: app.stack.push(Sheet(app, match)), "pad"


class RageEpilogue(Epilogue[RageMatch]):
    backdrop = ROOM
    tune = Tune.RAGE
    topic = "rage"
    width = 1

    _rematch: RageMatch | None = None  # set once the stored games have been read

    def look_back(self) -> Task[None]:
        self._rematch = self.match.rematch((yield from self.app.store.results()))

    def _play_again(self) -> None:
        self.open_table(self._rematch or self.match.rematch(finish(self.app.store.results())))

    def put_details(self, page: Page, rect: Rect, count: CountUp) -> None:
        """The podium has a team's total, and this table what each member gave to it."""
        t, result, lines = self.t, self.result, []
        for place in places(result):
            for seat in place.seats:
                cells = t.show(count.rolled(result.scores[seat])), str(result.stat(seat, "exact"))
                name = f"{place.rank}.  {name_of(self.players[seat], t)}"
                lines.append(GridLine(self.face(seat), name, cells, place.rank == 1))
        put_grid(page, rect, (t("sheet.points"), t("end.exact_bids")), lines, 3.4)

    def buttons(self) -> list[EndingButton]:
        t = self.t
        return [
            ("again", t("end.rematch"), self._play_again, "play"),
            ("same_cards", t("end.same_cards"), partial(self._same_cards, 0), "cards"),
            ("other_seat", t("end.other_seat"), partial(self._same_cards, 1), "people"),
            score_pad_button(self.app, self.match),
        ]

    def note(self, focus: Hashable) -> str:
        """What the button in focus does, or else how a tie was broken and any marks."""
        t, (first, *others) = self.t, self.match.game.standings()
        if focus in ("same_cards", "other_seat"):
            return t(f"help.{focus}")
        notes = [t(f"end.marked_{mark}") for mark in self.result.marks if f"end.marked_{mark}" in t]
        if others and others[0].points == first.points:
            key = "end.level_on_both" if others[0].place == 1 else "end.tie_break"
            bids = {"most": first.exact_bids, "fewer": others[0].exact_bids}
            notes.insert(0, t(key, points=first.points, **bids))
        again = self._rematch
        if focus == "again" and again and EVEN in again.tags and again.game.rules.head_start:
            starts = head_starts(t, again.players, again.game.rules)
            notes = [*notes[:1], t("end.next_head_start", starts=starts)]  # no more will fit
        return " ".join(notes)

    def _same_cards(self, seats_on: int) -> None:
        self.open_table(self.match.with_the_same_cards(seats_on))


class RungEpilogue(Epilogue[LadderMatch]):
    """A rung's stars, what the next one takes, and the host's last word."""

    backdrop = rewards.HALL
    topic = "rage"
    width = 1

    def __init__(self, app: App, match: LadderMatch) -> None:
        super().__init__(app, match)
        self.stars = match.stars
        self._people = [app.store.players.today(match.players[seat]) for seat in match.climbers]
        self._champion = self.stars > 0 and match.rung.number == len(RUNGS)

    def headline(self, count: CountUp) -> str:
        key = "champion" if self._champion else "won" if self.stars else "lost"
        return self.t(f"ladder.{key}", number=self.match.rung.number)

    def pictures(self) -> tuple[Art, Art]:
        return self.face(0), art(icons.icon, "crown" if self._champion else "ladder")

    def face(self, seat: int) -> Art:
        if rival := rival_of(self.players[seat]):
            return art(prizes.rival, rival.id, "glad" if seat in self.result.winners else "sad")
        return super().face(seat)

    def buttons(self) -> list[EndingButton]:
        onwards = "next" if self.stars and not self._champion else "title"
        ladder = "ladder", self.t(f"ladder.{onwards}"), self._to_the_ladder, "ladder"
        again = "again", self.t("ladder.again"), self._play_again, "play"
        pad = score_pad_button(self.app, self.match)
        return [ladder, again, pad] if self.stars else [again, ladder, pad]

    def put_details(self, page: Page, rect: Rect, count: CountUp) -> None:
        t, host, stars = self.t, self.match.rung.host, self.stars
        rect = within(rect, max(1, rect.width / rect.height))
        talk, row, advice = rows(rect, (2.4, 2, 2.2), page.gap / 2)
        face, bubble = cut_left(talk, min(talk.height, talk.width * 0.3))
        mood = "calm" if not count.crowned else "sad" if stars else "smug"
        page.put(art(prizes.rival, host.id, mood), within(face), key="host", motion=Motion.HOP)
        rewards.put_stars(page, row, count.stars_shown, MOST_STARS, Motion.POP)
        page.text(self._advice(), page.plate(advice, Ink.BAR), 1, Ink.GOOD)
        if count.crowned:
            put_bubble(page, bubble, t(host.text("lost" if stars else "won")), face, 1.1)

    def _advice(self) -> str:
        match = self.match
        if not match.stars:
            return self.t(match.rung.host.text("tip"))
        if match.helped:
            return self.t("ladder.helped")
        together = "_together" if len(self._people) > 1 and match.stars < MOST_STARS else ""
        return self.t(f"ladder.stars_{match.stars}{together}")

    def _to_the_ladder(self) -> None:
        partner = self._people[1] if len(self._people) > 1 else None
        self.app.stack.switch(Route.LADDER, partner, self.match.rung if self.match.stars else None)

    def _play_again(self) -> None:
        self.open_table(new_match(self.match.rung, self._people, self.app.random))
