"""One person's hand and turn: what only they may see."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import Rect, Surface

from assets import skins
from assets.art import icons, rage_tiles
from assets.fonts import Weight
from assets.painting import quick_picture
from assets.sound import Effect
from assets.theme import Ink
from assets.words import Words
from game.players import Player
from game.rage.coaching.coach import Advice, advise
from game.rage.rules.cards import Bid, Move, Play, RageCard, Suit
from game.rage.rules.game import RageView
from game.rage.rules.round import RoundPhase
from game.sentence import Sentence, say
from scenes.engine.app import App
from scenes.engine.keys import Intent, Press
from scenes.engine.layout import (
    CARD_SHAPE,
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
from scenes.engine.page import Page
from scenes.engine.piece import Art, Motion, Role, art
from scenes.engine.scene import Scene
from scenes.faces import rage_face
from scenes.rage.looks import Reasons

# One person's turn, until the move is made: choosing, naming a suit, and asking the coach.

DIGITS = "1234567890"  # the keys of a hand's cards, in order
COACHS_INK = Ink.SKY


class Held(NamedTuple):
    """A hand can hold several of an action card, so `copy` tells them apart."""

    card: RageCard
    copy: int = 0


class PromptLine(NamedTuple):
    """A line is kept as a sentence, so that it follows a change of language."""

    words: Sentence
    ink: Ink = Ink.TEXT

    @property
    def coached(self) -> bool:
        return self.ink is COACHS_INK


def numbered(hand: Sequence[RageCard]) -> list[Held]:
    return [Held(card, hand[:place].count(card)) for place, card in enumerate(hand)]


def as_held(app: App, cards: Iterable[RageCard], trump: Suit | None) -> list[Held]:
    """A hand's cards, in the order that the players have chosen."""
    return numbered(app.store.settings.rage.sorting.sorted(cards, trump))


class PersonsTurn:
    """A turn's choice, remarks and advice can give the hand away, so they show only with it.

    The choice is kept as the scene's focus: a bid, a held card, or a play with its suit.
    """

    def __init__(self, scene: Scene, view: RageView, move: Callable[[Move, Rect | None], object]):
        """`move` also gets the place in the hand that a card came from."""
        self.view, self.seat = view, view.to_move
        self.advice: Advice | None = None
        self._scene, self._move = scene, move
        self.start_over()

    def start_over(self) -> None:
        self.naming: Held | None = None  # the card whose suit is being named
        self.remark: PromptLine | None = None  # in place of the task
        self._typed = ""
        first = self.view.legal_moves[0]
        playable = (held for held in self.hand if self.may_play(held.card))
        self._scene.focus = first if isinstance(first, Bid) else next(playable)

    @property
    def hand(self) -> list[Held]:
        return as_held(self._scene.app, self.view.hand, self.view.trump)

    def plays_of(self, card: RageCard) -> list[Play]:
        return [m for m in self.view.legal_moves if isinstance(m, Play) and m.card == card]

    def may_play(self, card: RageCard) -> bool:
        return bool(self.plays_of(card))

    @property
    def counted(self) -> tuple[RageCard, ...]:
        """The cards that the coach's bid counts on."""
        return self.advice.counted if self.advice else ()

    @property
    def task(self) -> Sentence:
        view, suit = self.view, self.view.trick.suit
        if self.naming:
            return say("task.name_suit" if self.naming.card.power.wild else "task.name_trump")
        if view.phase is RoundPhase.BIDDING:
            return say("task.bid")
        follows = any(card.suit is suit for card in view.hand)
        return say("task.lead" if not suit else "task.follow" if follows else "task.any", suit=suit)

    def on(self, press: Press) -> None:
        typed, self._typed = self._typed, ""
        if self.remark and not self.remark.coached:
            self.remark = None
        if press.intent is Intent.TYPE and press.text in DIGITS:
            self._type(press.text, typed)
        elif press.intent is not Intent.GO:  # Space is for hurrying, so it never plays a card
            self._scene.work_controls(press)

    def _type(self, digit: str, typed_before: str) -> None:
        """A digit chooses a bid, a suit or a card, and the same digit again makes that move."""
        self._typed, scene = digit, self._scene
        choice = self._choice_for(digit, typed_before)
        if isinstance(choice, Held) and not self.may_play(choice.card):
            self.pick(choice)
        elif choice and typed_before == digit and scene.focus == choice:
            self.on(Press(Intent.CHOOSE))
        elif choice:
            scene.focus = choice
            scene.sound(Effect.MOVE)

    def _choice_for(self, digit: str, typed_before: str) -> Move | Held | None:
        if self.view.phase is RoundPhase.BIDDING:
            bids = {str(tricks): Bid(tricks) for tricks in range(self.view.hand_size + 1)}
            return bids.get(typed_before + digit) or bids.get(digit)
        if self.naming:
            return dict(zip(DIGITS, self.plays_of(self.naming.card), strict=False)).get(digit)
        return dict(zip(DIGITS, self.hand, strict=False)).get(digit)

    def pick(self, held: Held, place: Rect | None = None) -> None:
        """Choose a card.

        One that may not be played is tried all the same, so that the rules say why not.
        """
        plays = self.plays_of(held.card)
        if len(plays) <= 1:
            self._move(plays[0] if plays else Play(held.card), place)
            return
        self.naming, self._typed = held, ""
        likely = [self.advice.move] if self.advice else []
        likely += Play(held.card, self.view.trump), plays[0]
        self._scene.focus = next(play for play in likely if play in plays)

    def make(self, move: Move) -> None:
        self._move(move, None)

    def stop_naming(self) -> None:
        self._scene.focus, self.naming = self.naming, None

    def refuse(self, why: Sentence) -> None:
        self.remark = PromptLine(why, Ink.BAD)
        self._scene.sound(Effect.REFUSE)

    def ask_the_coach(self, players: Sequence[Player]) -> bool:
        """Show the coach's advice, and say whether that is a new hint."""
        if self.advice:
            self._advise(players, self.advice)
        elif not self._scene.working:
            self.remark = PromptLine(say("rage.coach_thinks"), COACHS_INK)
            self._scene.work(advise(self.view, seed=0), partial(self._advise, players))
            return True
        return False

    def _advise(self, players: Sequence[Player], advice: Advice) -> None:
        self.advice, why = advice, Reasons(self._scene.app, players, advice.reasons)
        self.remark = PromptLine(say("rage.advice", move=advice.move.in_words, why=why), COACHS_INK)
        self.point_at(advice.move)
        self._scene.sound(Effect.HINT)

    def point_at(self, move: Move) -> None:
        """Select a move, so that one more press makes it."""
        if self.naming and move not in self.plays_of(self.naming.card):
            self.naming = None
        self._scene.focus = move if isinstance(move, Bid) or self.naming else Held(move.card)


# Choosing a bid, on the felt or in a corner, and naming a suit. Lengths are units.

BUTTON_GAP = 5
BID_WIDTH = 84
TITLE = 1.1  # type sizes


def put_bid_board(page: Page, t: Words, felt: Rect, turn: PersonsTurn) -> None:
    """The board grows downwards for a note under a bid, so that the buttons stay where they are."""
    view, unit = turn.view, page.unit
    count, chances = view.hand_size + 1, turn.advice.chances if turn.advice else ()
    width = max(page.px(count * BID_WIDTH + 60), page.px(ems=22))
    board = around(felt.center, width, page.px(135, ems=2.6)).clip(felt)
    noted, note_height = bool(chances) or len(view.legal_moves) < count, round(page.px(30))
    board.height -= 0 if noted else note_height
    title, inside = cut_top(page.panel(board), page.px(ems=1.5), page.gap / 2)
    page.text(t("rage.chances" if chances else "rage.how_many"), title, TITLE, Ink.GOLD)
    strip = around(inside.center, min(inside.width, page.px(count * BID_WIDTH)), inside.height)
    for tricks, column in enumerate(columns(strip, count, page.px(BUTTON_GAP))):
        bid, (note, key) = Bid(tricks), cut_bottom(column, note_height if noted else 0)
        page.button(bid, str(tricks), key, partial(turn.make, bid), size=1.5)
        if bid not in view.legal_moves:
            page.icon("lock", inset(note, unit))
        elif chances:
            page.text(t.percent(chances[tricks]), note, 0.8, Ink.SKY)


def put_bid_stepper(page: Page, t: Words, rect: Rect, turn: PersonsTurn) -> None:
    """One bid at a time, between two arrows, where there is no room for them all."""
    bids = [Bid(tricks) for tricks in range(turn.view.hand_size + 1)]
    chosen = page.focus if isinstance(page.focus, Bid) and page.focus in bids else bids[0]
    rect = around(rect.center, min(rect.width, page.px(330)), rect.height)
    if turn.advice:
        note, rect = cut_right(rect, page.px(62))
        page.text(t.percent(turn.advice.chances[chosen.tricks]), note, 1, Ink.SKY)
    less, rect = cut_left(rect, rect.height)
    more, middle = cut_right(rect, rect.height)
    for place, degrees, way in (less, 180, Intent.LEFT), (more, 0, Intent.RIGHT):
        page.put(art(skins.arrow, degrees, page.theme[Ink.GOLD]), inset(place, page.px(BUTTON_GAP)))
        page.control(None, place, partial(turn.on, Press(way)))
    for bid in bids:
        page.control(bid, middle if bid == chosen else None, partial(turn.make, bid))
    legal = chosen in turn.view.legal_moves
    page.plate(middle, Ink.GOLD if legal else Ink.ALARM, Ink.TEXT)
    words, ink = t("rage.i_bid", tricks=chosen.tricks), Ink.DARK if legal else Ink.TEXT
    page.text(words, inset(middle, page.px(BUTTON_GAP), 0), TITLE, ink, weight=Weight.BLACK)


def put_suits(page: Page, t: Words, rect: Rect, plays: Sequence[Play], turn: PersonsTurn) -> None:
    rect = around(rect.center, min(rect.width, page.px(len(plays) * 190)), rect.height)
    for play, place in zip(plays, columns(rect, len(plays), page.px(BUTTON_GAP)), strict=True):
        focused = page.control(play, place, partial(turn.make, play))
        badge, ink = page.button_face(place, focused, lit=play.named is turn.view.trump)
        if place.width >= page.px(118):
            badge, word = cut_left(
                badge, min(badge.height, badge.width * 0.25), page.px(BUTTON_GAP)
            )
            page.text(t.show(play.named), word, 1, ink, weight=Weight.BLACK)
        page.put(art(icons.suit_badge, play.named), within(badge))


# A hand in its tray. Cards never overlap, so no number is ever half shown. Lengths are units.

SPACE, HALO = 3, 4
LIFT = 0.07  # of a row's height
LEDGE = 24  # the ledge under a whole card bears its key
NARROWEST_FACE = 72  # a narrower card is drawn as a tile
WIDEST_TILE = 0.95  # width to height
MARK = 0.48  # of a card's width
LIFT_SECONDS, CARD_STEP = 0.15, 1 / 60


def card_places(room: Rect, count: int, unit: float, ledge: float = 0) -> list[Rect]:
    """Where the cards lie, in one row or two, whichever gives the larger cards.

    Each has room to rise.
    """
    space = SPACE * unit

    def size(lines: int) -> tuple[float, float]:
        height = room.height / lines * (1 - LIFT) - space
        width = min(room.width / ceil(count / lines) - space, 190 * unit)
        if (whole := min(width, (height - ledge) * CARD_SHAPE)) >= NARROWEST_FACE * unit:
            return whole, whole / CARD_SHAPE
        width = min(width, height * WIDEST_TILE, WIDEST_TILE * NARROWEST_FACE * unit)
        return width, min(height, width / 0.48)

    if not count:
        return []
    lines = max((1, 2), key=lambda lines: size(lines)[0])
    (width, height), in_line = size(lines), ceil(count / lines)
    ledge = ledge if _is_whole(width, unit) else 0
    line_height = min(room.height / lines, (height + ledge + space) / (1 - LIFT))
    block = around(room.center, room.width, lines * line_height)
    places: list[Rect] = []
    for number, line in enumerate(rows(block, lines)):
        cards = min(in_line, count - number * in_line)
        y = line.centery + (line.height * LIFT - ledge) / 2
        steps = (place - (cards - 1) / 2 for place in range(cards))
        places += (around((line.centerx + n * (width + space), y), width, height) for n in steps)
    return places


def _is_whole(width: float, unit: float) -> bool:
    return width >= int(NARROWEST_FACE * unit)


def put_hand(
    page: Page,
    t: Words,
    room: Rect,
    seat: int,
    hand: Sequence[Held],
    turn: PersonsTurn | None,
    rack: bool,
) -> None:
    """In its owner's turn, cards that may not be played lie in shade.

    The chosen card rises, and so do those that the coach's bid counts on. In a `rack`, each card
    that may be played bears its key.
    """
    if not hand:
        return
    unit = page.unit
    room = inset(room, page.px(HALO), 0) if rack else room
    places = _centred(card_places(room, len(hand), unit, page.px(LEDGE) * rack), room, page.window)
    whole = _is_whole(places[0].width, unit)
    playing = turn if turn and turn.view.phase is RoundPhase.PLAYING and not turn.naming else None
    if rack:
        _put_rack(page, places, whole, lit=turn is not None)
    keys = {}
    for number, (held, place) in enumerate(zip(hand, places, strict=True)):
        face = rage_face(held.card, t) if whole else art(rage_tiles.tile, held.card, None)
        chosen = turn is not None and turn.naming == held
        if playing and playing.may_play(held.card):
            chosen = page.control(held, place, partial(playing.pick, held, place))
            keys[DIGITS[number]] = place
        elif playing:
            page.control(None, place, partial(playing.pick, held))
            face = art(_shaded, face)
        counted = turn is not None and held.card in turn.counted
        if chosen or counted:
            place = place.move(0, -place.height * LIFT)
            _put_halo(page, place, "chosen" if chosen else None)
        key = "hand", seat, held
        page.put(face, place, key=key, delay=number * CARD_STEP, seconds=LIFT_SECONDS, group="hand")
        if counted and whole:
            mark = Rect(0, place.y, place.width * MARK, place.width * MARK)
            page.icon("bulb", mark.move_to(right=place.right), motion=Motion.POP, group="hand")
    for digit, place in keys.items() if rack else ():
        _put_key(page, digit, place, whole)


def _centred(places: list[Rect], room: Rect, window: Rect) -> list[Rect]:
    """A hand that lies across the table's middle is centred on it, as far as its room allows."""
    if not places or not room.left < window.centerx < room.right:
        return places
    hand = places[0].unionall(places)
    shift = hand.move_to(centerx=window.centerx).clamp(room).x - hand.x
    return [place.move(shift, 0) for place in places]


def _put_halo(page: Page, card: Rect, key: Hashable) -> None:
    """Outline a card in white, since gold is lost on a yellow or an orange card."""
    outline = card.inflate(page.px(2 * HALO), page.px(2 * HALO))
    light = art(rage_tiles.halo, page.theme[Ink.TEXT])
    page.put(light, outline, key=key, role=Role.DECOR, seconds=LIFT_SECONDS)


def _put_rack(page: Page, places: Sequence[Rect], whole: bool, lit: bool) -> None:
    rack = places[0].unionall(places).inflate(page.px(2 * HALO), page.px(2 * HALO))
    rack.height += round(page.px(LEDGE)) if whole else 0
    page.plate(rack, Ink.PLATE, Ink.GOLD if lit else Ink.EDGE, role=Role.DECOR)


def _put_key(page: Page, digit: str, card: Rect, whole: bool) -> None:
    """Put a card's key on the ledge under a whole card, or on the corner that a tile's shape leaves
    free.
    """
    cap = Rect(0, 0, page.px(26), page.px(LEDGE))
    if whole:
        cap.midtop = card.centerx, card.bottom + round(page.unit)
    else:
        cap = cap.scale_by(0.9)
        cap.bottomright = card.move(page.px(SPACE), page.px(SPACE)).bottomright
    page.cap(digit, cap, 0.7, Role.COVER)


@quick_picture
def _shaded(face: Art, size: tuple[int, int]) -> Surface:
    surface = face.paint(*face.args, size)
    assert isinstance(surface, Surface)
    return rage_tiles.shaded(surface)
