"""Plays a Duel's events back, with what the parrot says about them."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import count, takewhile
from typing import NamedTuple

from assets.art import figures
from assets.sound import Effect
from game.krig.duel.match import Duelling
from game.krig.duel.review import BIG_CHEST, plain_mistake, sure_winners
from game.krig.duel.rules import SIDES, Battle, Drew, Duel, Event, Played, View
from game.krig.rules.cards import Card
from game.sentence import Sentence, say
from scenes.engine.piece import Art, art
from scenes.engine.scene import Scene, Script
from scenes.staging import HIGHEST_NOTE, Banner, RollingScores, Tone

# What the parrot says and how it looks, as the Duel's host or as the opponent.


class Comment(NamedTuple):
    words: Sentence | None = None
    pose: str = "idle"
    banner: Banner | None = None  # for a moment that is worth one


class Commentator:
    """It speaks only of what has happened, and never gives a move away."""

    def __init__(self, scene: Scene, match: Duelling) -> None:
        self._scene = scene
        self._match = match

    def figure(self, remark: Comment) -> Art:
        return art(figures.parrot, remark.pose)

    def greeting(self) -> Comment:
        return Comment(say("duel.says.welcome"))

    def boast(self, view: View, battle: Battle) -> Comment | None:
        """Before the verdict. `view` is what the answering side saw."""
        return None

    def remark(self, view: View, battle: Battle) -> Comment:
        winner = battle.winner
        if winner is None:
            return Comment(
                say("duel.says.war" if view.left > 1 else "duel.says.last_war"), "squawk"
            )
        its_own_loss = self._match.sides[1 - winner].computer
        pose = "squawk" if its_own_loss else "cheer"
        card, winners = battle.cards[winner], sure_winners(view)
        answer, led = battle.cards[view.to_move], battle.cards[1 - view.to_move]
        if not self._match.sides[view.to_move].computer and plain_mistake(view, answer):
            return Comment(say("duel.says.look", greater=led, lesser=answer), "think")
        if view.pot:
            spoils = Banner(self._scene.t("duel.spoils"), Tone.GOOD, "coin")
            return Comment(say("duel.says.war_won"), pose, spoils)
        if card.is_parrot:
            return Comment(say("duel.says.parrot"), "cheer")
        if takes_the_lead(view, winner, battle.paid):
            return Comment(say("duel.says.new_lead"), pose)
        if self._match.sides[winner].computer:
            return Comment(say("duel.says.mine") if battle.stake >= BIG_CHEST else None, pose)
        if winner == view.to_move and len(winners) > 1 and card == winners[0]:
            return Comment(say("duel.says.thrifty"), pose)
        if battle.stake >= BIG_CHEST:
            return Comment(say("duel.says.my_chest" if its_own_loss else "duel.says.haul"), pose)
        return Comment()


def takes_the_lead(view: View, side: int, paid: int) -> bool:
    return 0 < view.coins[1 - side] - view.coins[side] < paid


# Plays a Duel's events back. What the table shows runs a little behind the game.

# In seconds.
DEALING = 0.9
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
    def __init__(self, scene: Scene, duel: Duel, commentator: Commentator) -> None:
        self._scene = scene
        self._duel = duel
        self._commentator = commentator
        self._numbers = count()
        self.view = view = duel.view()
        self.beat = DuelBeat.CHOOSING
        self.coins = RollingScores(scene, duel.coins)
        self.banner: Banner | None = None
        self.remark: Comment = commentator.greeting()
        self.dealing = False
        self.history = list(duel.battles)  # those whose verdict has been shown
        # A card keeps its slot, and a drawn card takes the slot of the one that was played.
        self.slots: list[list[Shown | None]] = [list(map(self._shown, hand)) for hand in view.hands]
        for side, slots in enumerate(self.slots):
            slots += [None] * (min(duel.deal.hands[side], len(duel.deal.chests)) - len(slots))
        self.undrawn = [max(0, view.left - size) for size in duel.deal.hands]
        self.laid: list[Shown | None] = [None, None]
        if view.led is not None:
            self.laid[1 - view.to_move] = self._shown(view.led)
        wars = [*takewhile(lambda battle: battle.winner is None, reversed(duel.battles))][::-1]
        self.tied = [[self._shown(war.cards[side]) for war in wars] for side in SIDES]

    def _shown(self, card: Card) -> Shown:
        return Shown(next(self._numbers), card)

    @property
    def battle(self) -> Battle | None:
        """The one that is being staged."""
        return None if self.beat is DuelBeat.CHOOSING else self.history[-1]

    @property
    def pot_chests(self) -> list[tuple[int, int]]:
        """Those that wars have left on the table: each one's battle, and its coins."""
        wars = range(self.view.fought - len(self.tied[0]), self.view.fought)
        return [(battle, self._duel.deal.chests[battle]) for battle in wars]

    def streak(self, side: int) -> int:
        return len([*takewhile(lambda battle: battle.winner == side, reversed(self.history))])

    def opening(self, banner: Banner) -> Script:
        self.dealing = True
        self._scene.sound(Effect.SHUFFLE)
        yield DEALING
        self.dealing = False
        yield from self.proclaim(banner, Effect.VERSUS)

    def proclaim(self, banner: Banner, effect: Effect) -> Script:
        self.banner = banner
        self._scene.sound(effect)
        yield BANNER_RESTS
        self.banner = None

    def move(self, slot: int, events: Sequence[Event]) -> Script:
        """A lead needs no waiting, so that the other side may answer at once."""
        for event in events:
            match event:
                case Played(side, card):
                    self.laid[side], self.slots[side][slot] = self.slots[side][slot], None
                    self._scene.sound(Effect.SQUAWK if card.is_parrot else Effect.PLACE)
                case Battle():
                    yield from self._fight(event)
                case Drew(side, card):
                    self.slots[side][self.slots[side].index(None)] = self._shown(card)
                    self.undrawn[side] -= 1
                    self._scene.sound(Effect.DEAL)
        self.view = self._duel.view()
        if self.view.left == 1 and self.view.led is None:
            last = Banner(self._scene.t("duel.last_battle"), Tone.GRAND, "swords")
            yield from self.proclaim(last, Effect.LAST_BATTLE)

    def _fight(self, battle: Battle) -> Script:
        if boast := self._commentator.boast(self.view, battle):
            self.remark = boast
            self._scene.sound(Effect.PIRATE)
            yield BANNER_RESTS
        yield CARD_FLIES
        self.history.append(battle)
        self.beat = DuelBeat.VERDICT
        self.remark = self._commentator.remark(self.view, battle)
        if battle.winner is None:
            war = Banner(self._scene.t("duel.war"), Tone.BAD, "swords")
            yield from self.proclaim(war, Effect.WAR)
            for tied, laid in zip(self.tied, self.laid, strict=True):
                tied += [laid] if laid else []
        else:
            yield from self._pay(battle.winner)
            self.tied = [[], []]
        self.beat, self.laid = DuelBeat.CHOOSING, [None, None]

    def _pay(self, winner: int) -> Script:
        self._scene.sound(Effect.CHEST, min(self.streak(winner) - 1, HIGHEST_NOTE))
        yield VERDICT_RESTS
        if self.remark.banner:
            yield from self.proclaim(self.remark.banner, Effect.STREAK)
        self.beat = DuelBeat.PAYING
        self._scene.sound(Effect.COINS)
        yield COINS_FLY
        yield from self.coins.roll_to(self._duel.coins, Effect.COIN)
        self.beat = DuelBeat.COLLECTING
        self._scene.sound(Effect.COLLECT)
        yield COLLECTING
