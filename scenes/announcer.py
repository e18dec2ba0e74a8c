"""Announces each new badge, look and high score, on a card that pops up and takes no key."""

from datetime import UTC, datetime
from typing import NamedTuple

from pygame import Rect

from assets.art import icons
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from game.arcade.prizes import Badge, Look, told_counter, untold
from game.players import Player
from game.sentence import Sentence, say
from game.task import Task
from saves.games.summary import Summary
from saves.games.tally import high_scores
from scenes.engine.app import App
from scenes.engine.layout import cut_left, rows, within
from scenes.engine.page import LEFT, Page
from scenes.engine.piece import Art, Motion, PieceOptions, art
from scenes.engine.scene import Scene
from scenes.faces import name_of, short
from scenes.rewards import SHAPES, medal_of, picture_of
from scenes.staging import put_burst

WIDTH, HEIGHT = (300, 8), (40, 2.2)  # units and ems
POP_SECONDS = 0.35


class AnnouncementCard(NamedTuple):
    heading: str
    words: str
    picture: Art
    shape: float

    def put(self, page: Page, rect: Rect) -> None:
        how = PieceOptions(motion=Motion.POP, seconds=POP_SECONDS)
        inside = page.plate(rect, Ink.BAR, Ink.GOLD)
        picture, words = cut_left(inside, inside.height * max(1, self.shape), page.gap)
        put_burst(page, picture, spread=1.5)
        page.put(self.picture, within(picture, self.shape), **how)
        heading, what = rows(words, (2, 3))
        page.name(self.heading, heading, 0.95, Ink.SKY, LEFT, **how)
        page.text(self.words, what, 1.5, Ink.GOLD, LEFT, Weight.BLACK, **how)


class Announcing(Scene):
    """A screen with room for an announcement. The announcer hands it one card at a time."""

    announces_after = 0.5  # seconds
    announcement: AnnouncementCard | None = None


STEPS_IN_A_FRAME = 2
SHOWN_FOR = 3.2  # seconds
HURRIED = 1.9  # Each card shows for only this many seconds while MANY more are waiting.
# A prize is announced again if its screen is left with more than this many seconds to go.
READ_WITH_LEFT = 1.5
MANY = 4


class Announcement(NamedTuple):
    player: Player
    heading: Sentence  # its text may show the player's {name}
    words: Sentence
    picture: Art
    shape: float
    effect: Effect
    told: str = ""  # the profile's counter, which notes that this prize has been announced


class Announcer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._scene: Scene | None = None
        self._looking: Task[None] | None = None
        self._waiting: list[Announcement] = []
        self._shown: Announcement | None = None
        self._seconds_left = 0.0
        self._scores_since = datetime.now(UTC)
        self._games_seen = 0  # how many of this window's finished games have been ranked

    @property
    def announcing(self) -> bool:
        return self._shown is not None

    def advance(self, seconds: float) -> None:
        scene: Scene = self._app.stack.top
        if scene is not self._scene:
            self._change_to(scene)
        if not isinstance(scene, Announcing):
            return
        self._seconds_left -= seconds
        if self._shown and self._seconds_left < READ_WITH_LEFT:
            self._note_as_told(self._shown)
        if self._looking:
            for _ in range(STEPS_IN_A_FRAME):
                next(self._looking or iter(()), None)
        elif self._seconds_left <= 0 and (self._shown or self._waiting):
            self._show_next(scene)

    def _change_to(self, scene: Scene) -> None:
        if isinstance(self._scene, Announcing):
            self._scene.announcement = None
        self._scene, self._shown, self._looking = scene, None, None
        if isinstance(scene, Announcing):
            self._seconds_left = scene.announces_after
            self._looking = self._look_for_announcements(scene)

    def _look_for_announcements(self, scene: Scene) -> Task[None]:
        store = self._app.store
        while scene.working and store.owes_badges:  # the scene is crediting earlier games
            yield
        self._waiting = [item for item in self._waiting if not item.told]
        if (finished := store.games_finished) != self._games_seen:
            results = yield from store.results()
            self._waiting += _high_scores(results, self._scores_since)
            self._games_seen, self._scores_since = finished, datetime.now(UTC)
        for player in store.players.all():
            won = untold(store.players.profile(player).progress)
            self._waiting += (_prize(player, prize) for prize in won)
        self._looking = None
        self._app.refresh()

    def _show_next(self, scene: Announcing) -> None:
        self._shown = item = self._waiting.pop(0) if self._waiting else None
        self._seconds_left = HURRIED if len(self._waiting) >= MANY else SHOWN_FOR
        scene.announcement = self._card(item) if item else None
        if item:
            self._app.speaker.play(item.effect)
        self._app.refresh()

    def _note_as_told(self, item: Announcement) -> None:
        profile = self._app.store.players.profile(item.player)
        if item.told and profile.reach({item.told: 1}):
            self._app.store.players.save(profile)

    def _card(self, item: Announcement) -> AnnouncementCard:
        t = self._app.words
        heading = t(item.heading.key, name=short(name_of(item.player, t)), **item.heading.details)
        return AnnouncementCard(heading, t.show(item.words), item.picture, item.shape)


def _prize(player: Player, prize: Badge | Look) -> Announcement:
    told = told_counter(prize)
    if isinstance(prize, Badge):
        name = say(f"badge.{prize.id}.name")
        return Announcement(
            player, say("herald.badge"), name, medal_of(prize), 1, Effect.BADGE, told
        )
    heading, name = say("herald.look"), say(f"herald.{prize.kind}", look=say(f"look.{prize.id}"))
    return Announcement(
        player, heading, name, picture_of(prize), SHAPES[prize.kind], Effect.UNLOCK, told
    )


def _high_scores(results: list[Summary], since: datetime) -> list[Announcement]:
    """A place is announced only if it has pushed an earlier game's score down."""
    found = []
    for board, scores in high_scores(results).items():
        for place, entry in enumerate(scores[:3]):
            beaten = (low for low in scores[place:] if low.summary.id != entry.summary.id)
            if entry.summary.time > since and any(low.score < entry.score for low in beaten):
                heading = say(
                    "herald.record" if entry.rank == 1 else "herald.rank", rank=entry.rank
                )
                words = say("herald.score", board=say(f"board.{board}"), score=entry.score)
                trophy = art(icons.icon, "trophy")
                found.append(Announcement(entry.player, heading, words, trophy, 1, Effect.RECORD))
    return found
