"""What the Duel's table does: it forwards the chosen cards, and plays back what they lead to."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple, TypeVar

from pygame import Rect

from assets.sound import Effect, Tune
from game.krig.duel.match import BATTLES_IN_A_TURN, Duelling
from game.krig.duel.review import needs_planks
from game.krig.duel.rules import SIDES, DuelBattle, DuelEvent
from game.krig.learning.guidance import help_step, looks_left, shows_lengths
from game.krig.learning.model import TO_ASK_MORE, Diagnosis, diagnose
from game.profile import HelpStep, Profile
from game.task import Task
from scenes.duel.drawing import (
    MOONLIT_DECK,
    MOST_SHOWN,
    CardSheet,
    DuelLayout,
    KeyCaps,
    put_card_lengths,
    put_cards,
    put_cloth,
    put_coins_in_flight,
    put_face,
    put_hand,
    put_hoard,
    put_invitation,
    put_last_battle,
    put_look_button,
    put_notice,
    put_upcoming_cloth,
    put_upcoming_seats,
)
from scenes.duel.ending import DuelEpilogue
from scenes.duel.playback import Commentator, DuelPlayback, Shown
from scenes.ending import Epilogue
from scenes.engine.app import App
from scenes.engine.keys import HURRYING, SIDEWAYS, InputContext, Intent, Press
from scenes.engine.layout import cut_left, within
from scenes.engine.page import Page
from scenes.engine.piece import Motion
from scenes.engine.scene import STEPS, KeyHint, Script
from scenes.faces import face_of, name_of, short
from scenes.krig.explaining import Explaining, topic_of_battle
from scenes.krig.looks import load_profiles
from scenes.staging import Banner, put_banner, put_bubble
from scenes.table import Table


class Selection:
    """Which card each side has chosen in its hand."""

    def __init__(self, slots: list[list[Shown | None]]) -> None:
        """`slots` are the playback's own, and change as cards are played and drawn."""
        self._slots = slots
        self._chosen = [0, 0]

    def __getitem__(self, side: int) -> int:
        """The slot that was chosen last, or the nearest one that still holds a card."""
        return min(self._held(side), key=lambda slot: abs(slot - self._chosen[side]), default=0)

    def choose(self, side: int, slot: int) -> None:
        if slot in self._held(side):
            self._chosen[side] = slot

    def step(self, side: int, step: int) -> None:
        held, slot = self._held(side), self[side]
        if held:
            self._chosen[side] = held[(held.index(slot) + step) % len(held)]

    def _held(self, side: int) -> list[int]:
        return [slot for slot, shown in enumerate(self._slots[side]) if shown]


class Learner(NamedTuple):
    """What the table knows of a person. It is settled when the table opens."""

    step: HelpStep = HelpStep.NONE
    diagnosis: Diagnosis = Diagnosis(sound=True)
    newcomer: bool = False  # they have never finished a Duel

    @classmethod
    def of(cls, profile: Profile) -> "Learner":
        newcomer = all(duel.margin is None for duel in profile.latest_duels())
        return cls(help_step(profile), diagnose(profile, TO_ASK_MORE), newcomer)


M = TypeVar("M", bound=Duelling)

COMPUTER_THINKS = 0.45  # seconds
PLAYS = Intent.UP, Intent.DOWN, Intent.CHOOSE
LOOK = Intent.LAST_TRICK  # a Duel has no tricks, and the key is L
PLANKS = InputContext("planks")  # a run of presses that hurries the table must not take them away


class DuelTable(Table[M]):
    """The Duel's lesson and the Raid change the first few methods."""

    backdrop = MOONLIT_DECK
    tune = Tune.KRIG
    topic = "duel"
    epilogue: ClassVar[type[Epilogue[Any]]] = DuelEpilogue
    offers_lengths: ClassVar[bool] = True

    def __init__(self, app: App, match: M) -> None:
        super().__init__(app, match)
        self.duel = match.duel
        self.commentator = self.new_commentator()
        self.playback = DuelPlayback(app, self.sound, self.duel.view(), self.commentator)
        self.selection = Selection(self.playback.slots)
        self._learners: list[list[Learner]] = [[], []]  # each side's people, once they are read
        if self.kept:
            self.work(self._read_learners(), partial(setattr, self, "_learners"))
        self.changed()

    def new_commentator(self) -> Commentator:
        return Commentator(self.app, self.match.sides)

    def challenge(self) -> str:
        bottom, top = (short(name_of(player, self.t)) for player in self.match.sides)
        return self.t("duel.versus", first=bottom, second=top)

    def prompt(self) -> str:
        view = self.playback.view
        if battle := self.playback.battle:
            if battle.winner is None:
                return self.t("duel.stays")
            return self.t("duel.takes", name=self._name(battle.winner), count=battle.paid)
        if not view.left:
            return ""
        if all(self.playback.laid):
            return self.t("duel.which")
        if self.match.sides[view.to_move].computer:
            return self.t("duel.thinking", name=self._name(view.to_move))
        step = "duel.lead" if view.led is None else "duel.answer"
        return self.t(step, name=self._name(view.to_move), count=view.stake)

    def pick(self, slot: int) -> None:
        """A person has chosen the card in this slot. The parrot's last words are cleared."""
        self.playback.remark = self.playback.remark._replace(words=None)
        self.selection.choose(self.duel.to_move, slot)
        if shown := self.playback.slots[self.duel.to_move][slot]:
            if self.lengths_in_sight:
                self.duel.aided.add(len(self.duel.moves))
            self.move(shown.card)

    def put_review(self, page: Page, place: Rect) -> None:
        """The board that says why the last battle went as it did."""
        cap = self.app.cap(Intent.HINT)
        put_last_battle(page, self.t, place, self.playback.history, cap, self._explain)

    # The course of the game.

    def play_back(self, events: Sequence[DuelEvent]) -> Script:
        opener = self.match.sides[self.duel.deal.first_lead]
        if not events and len(self.duel.moves) <= opener.computer:
            yield from self.playback.opening(Banner(self.challenge(), icon="swords"))
        chosen = self.selection[self.playback.view.to_move]
        fought = any(isinstance(event, DuelBattle) for event in events)
        explain = fought and any(map(self._needs_planks, SIDES))
        yield from self.playback.script(events, self.duel.view(), chosen, explain)
        if self.match.computer_to_move:
            yield COMPUTER_THINKS

    @property
    def choosing(self) -> bool:
        """Whether the table waits for a person's card."""
        return not (self.playing or self.over or self.match.computer_to_move)

    def _name(self, side: int) -> str:
        return short(name_of(self.match.chooser(side, self.playback.view.fought), self.t))

    def skip(self) -> None:
        """Hurrying stops at the planks' last picture, so that even a quick child sees it."""
        planks_seen = self._planks_judged
        self.animation.skip(
            lambda: self.stack.top is self and (planks_seen or not self._planks_judged)
        )
        self.app.display.settle()

    @property
    def _planks_judged(self) -> bool:
        return bool(self.playback.planks and self.playback.planks.judged)

    # Help.

    def _read_learners(self) -> Task[list[list[Learner]]]:
        learners = []
        for player in self.match.sides:
            profiles = yield from load_profiles(self.app.store, [player])
            learners.append([Learner.of(profile) for profile in profiles])
        return learners

    def _learner(self, side: int, battle: int) -> Learner:
        people = self._learners[side] or [Learner()]
        return people[battle // BATTLES_IN_A_TURN % len(people)]

    @property
    def _help_step(self) -> HelpStep:
        """The step of help for the person who is choosing a card."""
        if not (self.choosing and self.offers_lengths):
            return HelpStep.NONE
        return self._learner(self.duel.to_move, len(self.duel.battles)).step

    @property
    def lengths_in_sight(self) -> bool:
        """Whether the lengths show.

        They do only while the helped person chooses, so the other side has no help.
        """
        duel = self.duel
        asked_for = self.choosing and len(duel.moves) in duel.aided
        return asked_for or shows_lengths(self._help_step, len(duel.battles), len(duel.deal.chests))

    @property
    def _looks(self) -> int:
        return 0 if self.lengths_in_sight else looks_left(self._help_step, self.duel)

    def _look(self) -> None:
        if self._looks:
            self.sound(Effect.PLANKS)
            self.duel.aided.add(len(self.duel.moves))
            self.save()
        elif not self.lengths_in_sight:
            self.sound(Effect.REFUSE)

    def _needs_planks(self, side: int) -> bool:
        learner = self._learner(side, len(self.duel.battles) - 1)
        return needs_planks(self.duel, side, learner.diagnosis, learner.newcomer)

    # The screen.

    def compose(self, page: Page) -> None:
        t, playback, layout = self.t, self.playback, DuelLayout(page)
        put_cloth(page, t, layout, playback)
        self._put_notes(page, layout)
        hands = [self._put_seat(page, layout, side) for side in SIDES]
        put_cards(page, t, layout, playback)
        if self.lengths_in_sight:
            side = self.duel.to_move
            led = playback.laid[1 - side]
            rivals = {led: layout.fields[1 - side]} if led else hands[1 - side]
            put_card_lengths(page, hands[side] | rivals, playback.view.led)
        if playback.planks:
            playback.planks.put(page, t, layout.cloth)
        put_coins_in_flight(page, layout, playback)
        if playback.banner:
            # The banner keeps clear of the numbers on any cards that are laid.
            centre = layout.cloth.midtop if any(playback.laid) else layout.cloth.center
            put_banner(page, centre, playback.banner, 0.85)

    def upcoming(self, page: Page) -> None:
        layout, view = DuelLayout(page), self.playback.view
        put_upcoming_seats(page, layout, self.playback)
        if view.left and view.other_hand:
            sample = DuelBattle((view.hand[0], view.other_hand[0]), None, 0, 0)
            put_last_battle(page, self.t, layout.last_battle, [sample], "", self._explain)
        put_upcoming_cloth(page, self.t, layout, view)

    def _put_seat(self, page: Page, layout: DuelLayout, side: int) -> dict[Shown, Rect]:
        t, playback, view = self.t, self.playback, self.playback.view
        player = self.match.chooser(side, view.fought)
        speaks = side == self._speaking_side
        face = self.commentator.figure(playback.remark) if speaks else face_of(player, side)
        to_move = view.to_move == side and not playback.laid[side] and view.left > 0
        put_face(page, layout.faces[side], side, face, name_of(player, t), to_move)
        put_hoard(page, t, layout.hoards[side], side, playback)
        choosing = to_move and self.choosing
        if choosing:
            put_invitation(page, layout.fields[side], face)
            if self._looks:
                cap = self.app.cap(LOOK)
                put_look_button(page, layout.fields[side], cap, self._looks, self._look)
        chosen = playback.pointing if player.computer and to_move else None
        if not player.computer and (choosing or self._two_at_the_keys):
            chosen = self.selection[side]
        return put_hand(page, t, layout, side, playback, chosen, self.pick if choosing else None)

    def _put_notes(self, page: Page, layout: DuelLayout) -> None:
        t, playback, view = self.t, self.playback, self.playback.view
        total = view.fought + view.left
        heading = t("duel.battle_of", number=min(view.fought + 1, total), total=total)
        keys = self._caps(view.to_move) if self.choosing else ()
        put_notice(page, layout.notice, heading, self.prompt(), keys)
        self.put_review(page, layout.last_battle)
        room, speaker = layout.talk, layout.faces[self._speaking_side or 0]
        if self._speaking_side is None:
            speaker, room = cut_left(room, min(room.height, room.width * 0.36))
            host = self.commentator.figure(playback.remark)
            page.put(host, within(speaker), key="host", motion=Motion.HOP)
        if playback.remark.words:
            put_bubble(page, room, t.show(playback.remark.words), speaker)

    @property
    def _speaking_side(self) -> int | None:
        """The computer's side. With None two people play, and the parrot speaks as the host."""
        return next((side for side in SIDES[::-1] if self.match.sides[side].computer), None)

    def _caps(self, side: int) -> KeyCaps:
        keys = side if self._two_at_the_keys else None
        ways = Intent.LEFT, Intent.RIGHT, Intent.DOWN if side else Intent.UP
        left, right, to_the_cloth = (self.app.cap(way, keys) for way in ways)
        return ((left, right), self.t("duel.choose")), ((to_the_cloth,), self.t("duel.play"))

    def key_hints(self) -> list[KeyHint]:
        keys = [] if self._two_at_the_keys else [(Intent.CHOOSE, "duel.play_card")]
        keys += [(Intent.GO, "duel.hurry")]
        keys += [(Intent.HINT, "duel.explain"), (Intent.SCORES, "duel.undrawn.title")]
        keys += [(Intent.RULES, "do.rules"), (Intent.PAUSE, "do.pause")]
        return [(intent, self.t(key)) for intent, key in keys]

    # The keys.

    @property
    def _two_at_the_keys(self) -> bool:
        return self._speaking_side is None

    def _side_of(self, keys: int | None) -> int:
        """The side that a press belongs to. One person against the computer may use any keys."""
        if self._speaking_side is not None:
            return 1 - self._speaking_side
        return self.duel.to_move if keys is None else keys

    def input_context(self, side: int | None) -> InputContext:
        if self.choosing and self._side_of(side) == self.duel.to_move:
            return InputContext(("hand", len(self.duel.moves)), SIDEWAYS)
        return PLANKS if self._planks_judged else HURRYING

    def on_table(self, press: Press) -> None:
        side = self._side_of(press.side)
        if press.intent is Intent.HINT:
            self._explain()
        elif press.intent is Intent.SCORES:
            self._show_undrawn()
        elif press.intent is LOOK and self.choosing and side == self.duel.to_move:
            self._look()
        elif press.intent in SIDEWAYS:
            self.sound(Effect.MOVE)
            self.selection.step(side, STEPS[press.intent])
        elif press.text.isdecimal():
            self.selection.choose(side, int(press.text) - 1)
        elif not self.choosing:
            self.skip()
        elif self._two_at_the_keys and press.side is None:
            # Enter belongs to neither side, so the waiting player may have pressed it.
            if press.intent is Intent.CHOOSE:
                self.sound(Effect.REFUSE)
        elif side == self.duel.to_move and press.intent in PLAYS:
            self.pick(self.selection[side])

    @property
    def focus(self) -> Hashable:
        """Each side keeps a chosen card. The focus is on that of the side to move."""
        return self.duel.to_move, self.selection[self.duel.to_move]

    @focus.setter
    def focus(self, key: Hashable) -> None:
        if isinstance(key, tuple):
            self.selection.choose(*key)

    def _show_undrawn(self) -> None:
        """The computer knows these cards, so the players may too."""
        t, cards = self.t, self.playback.view.undrawn
        key = "some" if len(cards) > MOST_SHOWN else "all" if cards else "none"
        note = t(f"duel.undrawn.{key}", shown=MOST_SHOWN, total=len(cards))
        self.stack.push(CardSheet(self.app, t("duel.undrawn.title"), note, cards))

    def _explain(self) -> None:
        if history := self.playback.history:
            topic = topic_of_battle(history[-1].cards, self.t("duel.battle", number=len(history)))
            self.stack.push(Explaining(self.app, [topic]))
