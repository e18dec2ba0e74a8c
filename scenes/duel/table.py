"""What the Duel's table does: it forwards the chosen cards, and plays back what they lead to."""

from collections.abc import Hashable, Sequence
from typing import Any, ClassVar, TypeVar

from pygame import Rect

from assets.sound import Effect, Tune
from game.krig.duel.match import Duelling
from game.krig.duel.rules import SIDES, DuelBattle, Event
from scenes.duel.drawing import (
    MOONLIT_DECK,
    MOST_SHOWN,
    CardSheet,
    DuelLayout,
    KeyCaps,
    put_cards,
    put_cloth,
    put_coins_in_flight,
    put_face,
    put_hand,
    put_hoard,
    put_invitation,
    put_last_battle,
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
from scenes.staging import Banner, put_banner, put_bubble
from scenes.table import Table

# Which card each side has chosen in its hand.


class Selection:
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


M = TypeVar("M", bound=Duelling)

COMPUTER_THINKS = 0.45  # seconds
PLAYS = Intent.UP, Intent.DOWN, Intent.CHOOSE


class DuelTable(Table[M]):
    """The Duel's lesson and the Raid change the first few methods."""

    backdrop = MOONLIT_DECK
    tune = Tune.KRIG
    topic = "duel"
    epilogue: ClassVar[type[Epilogue[Any]]] = DuelEpilogue

    def __init__(self, app: App, match: M) -> None:
        super().__init__(app, match)
        self.duel = match.duel
        self.commentator = self.new_commentator()
        self.playback = DuelPlayback(app, self.sound, self.duel.view(), self.commentator)
        self.selection = Selection(self.playback.slots)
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
        """A person has chosen the card in this slot. What was said before is then stale."""
        self.playback.remark = self.playback.remark._replace(words=None)
        self.selection.choose(self.duel.to_move, slot)
        if shown := self.playback.slots[self.duel.to_move][slot]:
            self.move(shown.card)

    def put_review(self, page: Page, place: Rect) -> None:
        """The board that says why the last battle went as it did."""
        cap = self.app.cap(Intent.HINT)
        put_last_battle(page, self.t, place, self.playback.history, cap, self._explain)

    # The course of the game.

    def play_back(self, events: Sequence[Event]) -> Script:
        if not self.duel.moves:
            yield from self.playback.opening(Banner(self.challenge(), icon="swords"))
        chosen = self.selection[self.playback.view.to_move]
        yield from self.playback.script(events, self.duel.view(), chosen)
        if self.match.computer_to_move:
            yield COMPUTER_THINKS

    @property
    def choosing(self) -> bool:
        """Whether the table waits for a person's card."""
        return not (self.playing or self.over or self.match.computer_to_move)

    def _name(self, side: int) -> str:
        return short(name_of(self.match.chooser(side, self.playback.view.fought), self.t))

    # The screen.

    def compose(self, page: Page) -> None:
        t, playback, layout = self.t, self.playback, DuelLayout(page)
        put_cloth(page, t, layout, playback)
        self._put_notes(page, layout)
        for side in SIDES:
            self._put_seat(page, layout, side)
        put_cards(page, t, layout, playback)
        put_coins_in_flight(page, layout, playback)
        if playback.banner:
            # It keeps clear of the numbers on any cards that are laid.
            centre = layout.cloth.midtop if any(playback.laid) else layout.cloth.center
            put_banner(page, centre, playback.banner, 0.85)

    def upcoming(self, page: Page) -> None:
        layout, view = DuelLayout(page), self.playback.view
        put_upcoming_seats(page, layout, self.playback)
        if view.left and view.other_hand:
            sample = DuelBattle((view.hand[0], view.other_hand[0]), None, 0, 0)
            put_last_battle(page, self.t, layout.last_battle, [sample], "", self._explain)
        put_upcoming_cloth(page, self.t, layout, view)

    def _put_seat(self, page: Page, layout: DuelLayout, side: int) -> None:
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
        chosen = playback.pointing if player.computer and to_move else None
        if not player.computer and (choosing or self._two_at_the_keys):
            chosen = self.selection[side]
        put_hand(page, t, layout, side, playback, chosen, self.pick if choosing else None)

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
        """The computer's, if it plays. Otherwise the parrot is the host."""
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
        """Whose press it is. One person against the computer may use any keys."""
        if self._speaking_side is not None:
            return 1 - self._speaking_side
        return self.duel.to_move if keys is None else keys

    def input_context(self, side: int | None) -> InputContext:
        if self.choosing and self._side_of(side) == self.duel.to_move:
            return InputContext(("hand", len(self.duel.moves)), SIDEWAYS)
        return HURRYING

    def on_table(self, press: Press) -> None:
        side = self._side_of(press.side)
        if press.intent is Intent.HINT:
            self._explain()
        elif press.intent is Intent.SCORES:
            self._show_undrawn()
        elif press.intent in SIDEWAYS:
            self.sound(Effect.MOVE)
            self.selection.step(side, STEPS[press.intent])
        elif press.text.isdecimal():
            self.selection.choose(side, int(press.text) - 1)
        elif not self.choosing:
            self.skip()
        elif self._two_at_the_keys and press.side is None:
            if (
                press.intent is Intent.CHOOSE
            ):  # Enter is nobody's key, so it may be the other's press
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
