"""Plays a Duel's events back, with what the parrot says about them."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import count, pairwise, takewhile
from typing import NamedTuple

from assets.art import figures
from assets.sound import Effect
from game.krig.duel.review import BIG_CHEST, plain_mistake, sure_winners
from game.krig.duel.rules import SIDES, Drew, DuelBattle, DuelEvent, DuelView, Played
from game.krig.rules.cards import Card, Pair
from game.players import Player
from game.sentence import Sentence, say
from scenes.engine.app import App
from scenes.engine.piece import Art, art
from scenes.engine.scene import PlaySound, Script
from scenes.krig.planks import BriefComparison
from scenes.staging import HIGHEST_NOTE, Banner, RollingScores, Tone

# What the parrot says and how it looks, as the Duel's host or as the opponent.


class Comment(NamedTuple):
    words: Sentence | None = None
    pose: str = "idle"
    banner: Banner | None = None  # only for a rare event


class Commentator:
    """The parrot speaks only of what has happened, and never gives a move away."""

    kind_pose = "think"  # while a player is shown why their card lost

    def __init__(self, app: App, sides: Sequence[Player]) -> None:
        self._app = app
        self.sides = sides

    def figure(self, remark: Comment) -> Art:
        return art(figures.parrot, remark.pose)

    def greeting(self, view: DuelView) -> Comment:
        """A player may meet their first green card here, with no lesson before it."""
        green = any(card.green for card in (*view.hand, *view.other_hand, *view.undrawn))
        return Comment(say("duel.says.green" if green else "duel.says.welcome"))

    def boast(self, view: DuelView, battle: DuelBattle) -> Comment | None:
        """What is said before the verdict. `view` is what the answering side saw."""
        return None

    def explanation(self, greater: Card, lesser: Card) -> Comment:
        return Comment(say("duel.says.look", greater=greater, lesser=lesser), self.kind_pose)

    def remark(self, view: DuelView, battle: DuelBattle) -> Comment:
        winner = battle.winner
        if winner is None:
            return Comment(
                say("duel.says.war" if view.left > 1 else "duel.says.last_war"), "squawk"
            )
        its_own_loss = self.sides[1 - winner].computer
        pose = "squawk" if its_own_loss else "cheer"
        card, winners = battle.cards[winner], sure_winners(view)
        answer, led = battle.cards[view.to_move], battle.cards[1 - view.to_move]
        if not self.sides[view.to_move].computer and plain_mistake(view, answer):
            return self.explanation(led, answer)
        if view.pot:
            spoils = Banner(self._app.words("duel.spoils"), Tone.GOOD, "coin")
            return Comment(say("duel.says.war_won"), pose, spoils)
        if card.is_parrot:
            return Comment(say("duel.says.parrot"), "cheer")
        if takes_the_lead(view, winner, battle.paid):
            return Comment(say("duel.says.new_lead"), pose)
        if self.sides[winner].computer:
            return Comment(say("duel.says.mine") if battle.stake >= BIG_CHEST else None, pose)
        if winner == view.to_move and len(winners) > 1 and card == winners[0]:
            return Comment(say("duel.says.thrifty"), pose)
        if battle.stake >= BIG_CHEST:
            return Comment(say("duel.says.my_chest" if its_own_loss else "duel.says.haul"), pose)
        return Comment()


def takes_the_lead(view: DuelView, side: int, paid: int) -> bool:
    return 0 < view.coins[1 - side] - view.coins[side] < paid


# What the table shows, which runs a little behind the game.

# In seconds.
DEALING = 0.9
SHOWS_ITS_CARD = 0.3
CARD_FLIES = 0.4
VERDICT_RESTS = 0.55
COINS_FLY = 0.35
COLLECTING = 0.3
BANNER_RESTS = 1.1


class DuelBeat(Enum):
    """How far the battle on the cloth has come."""

    CHOOSING = auto()
    VERDICT = auto()
    PAYING = auto()
    COLLECTING = auto()


class Shown(NamedTuple):
    """A card on the table. Its number tells it from an equal card."""

    number: int
    card: Card


class DuelPlayback:
    def __init__(
        self, app: App, sound: PlaySound, view: DuelView, commentator: Commentator
    ) -> None:
        self._app, self._sound = app, sound
        self._commentator = commentator
        self._numbers = count()
        self.view = view
        self.beat = DuelBeat.CHOOSING
        self.coins = RollingScores(app, sound, view.coins)
        self.banner: Banner | None = None
        self.remark: Comment = commentator.greeting(view)
        self.dealing = False
        self.planks: BriefComparison | None = None  # they cover the cloth
        self.pointing: int | None = None  # the slot from which the computer is about to play
        self.history = list(view.battles)  # those whose verdict has been shown
        # A card keeps its slot, and a drawn card takes the slot of the one that was played.
        self.slots: list[list[Shown | None]] = [list(map(self._shown, hand)) for hand in view.hands]
        for side, slots in enumerate(self.slots):
            slots += [None] * (min(view.hand_sizes[side], view.fought + view.left) - len(slots))
        self.undrawn = [max(0, view.left - size) for size in view.hand_sizes]
        self.laid: list[Shown | None] = [None, None]
        if view.led is not None:
            self.laid[1 - view.to_move] = self._shown(view.led)
        wars = [*takewhile(lambda battle: battle.winner is None, reversed(view.battles))][::-1]
        self.tied = [[self._shown(war.cards[side]) for war in wars] for side in SIDES]

    def _shown(self, card: Card) -> Shown:
        return Shown(next(self._numbers), card)

    @property
    def battle(self) -> DuelBattle | None:
        """The battle whose verdict is being shown."""
        return None if self.beat is DuelBeat.CHOOSING else self.history[-1]

    @property
    def pot_chests(self) -> list[tuple[int, int]]:
        """The chests that wars have left on the table: each one's battle, and its coins."""
        wars = range(self.view.fought - len(self.tied[0]), self.view.fought)
        stakes = [0, *(self.history[battle].stake for battle in wars)]
        return [(battle, b - a) for battle, (a, b) in zip(wars, pairwise(stakes), strict=True)]

    def streak(self, side: int) -> int:
        return len([*takewhile(lambda battle: battle.winner == side, reversed(self.history))])

    def opening(self, banner: Banner) -> Script:
        self.dealing = True
        self._sound(Effect.SHUFFLE)
        yield DEALING
        self.dealing = False
        yield from self.proclaim(banner, Effect.VERSUS)

    def proclaim(self, banner: Banner, effect: Effect) -> Script:
        self.banner = banner
        self._sound(effect)
        yield BANNER_RESTS
        self.banner = None

    def script(
        self, events: Sequence[DuelEvent], after: DuelView, chosen: int, explain: bool
    ) -> Script:
        """Of two equal cards, the one in the `chosen` slot is played.

        With `explain`, planks show why the winner is the greater. A person's lead takes no time, so
        that the other side may answer at once.
        """
        for event in events:
            match event:
                case Played(side, card):
                    held = [n for n, it in enumerate(self.slots[side]) if it and it.card == card]
                    slot = chosen if chosen in held else held[0]
                    if self._commentator.sides[side].computer:
                        self.pointing = slot
                        yield SHOWS_ITS_CARD
                        self.pointing = None
                    self.laid[side], self.slots[side][slot] = self.slots[side][slot], None
                    self._sound(Effect.SQUAWK if card.is_parrot else Effect.PLACE)
                case DuelBattle():
                    yield from self._fight(event, after, explain)
                case Drew(side, card):
                    self.slots[side][self.slots[side].index(None)] = self._shown(card)
                    self.undrawn[side] -= 1
                    self._sound(Effect.DEAL)
        self.view = after
        if events and self.view.left == 1 and self.view.led is None:
            last = Banner(self._app.words("duel.last_battle"), Tone.GRAND, "flame")
            yield from self.proclaim(last, Effect.LAST_BATTLE)

    def _fight(self, battle: DuelBattle, after: DuelView, explain: bool) -> Script:
        if not explain and (boast := self._commentator.boast(self.view, battle)):
            self.remark = boast
            self._sound(Effect.PIRATE)
            yield BANNER_RESTS
        yield CARD_FLIES
        self.history.append(battle)
        self.beat = DuelBeat.VERDICT
        self.remark = self._commentator.remark(self.view, battle)
        if battle.winner is None:
            war = Banner(self._app.words("duel.war"), Tone.BAD, "war")
            yield from self.proclaim(war, Effect.WAR)
            for tied, laid in zip(self.tied, self.laid, strict=True):
                tied += [laid] if laid else []
        else:
            if explain:
                yield from self._explain(battle.cards, battle.winner)
            yield from self._pay(battle.winner, after)
            self.tied = [[], []]
        self.beat, self.laid = DuelBeat.CHOOSING, [None, None]

    def _explain(self, cards: Pair, winner: int) -> Script:
        self.remark = self._commentator.explanation(cards[winner], cards[1 - winner])
        self.planks = BriefComparison(cards, self._sound)
        yield from self.planks.play()
        self.planks = None

    def _pay(self, winner: int, after: DuelView) -> Script:
        self._sound(Effect.CHEST, min(self.streak(winner) - 1, HIGHEST_NOTE))
        yield VERDICT_RESTS
        if self.remark.banner:
            yield from self.proclaim(self.remark.banner, Effect.STREAK)
        self.beat = DuelBeat.PAYING
        self._sound(Effect.COINS)
        yield COINS_FLY
        yield from self.coins.roll_to(after.coins, Effect.COIN)
        self.beat = DuelBeat.COLLECTING
        self._sound(Effect.COLLECT)
        yield COLLECTING
