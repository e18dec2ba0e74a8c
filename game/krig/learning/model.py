"""The model of a child: which wrong rule, if any, explains their answers and their moves.

A child either thinks about the cards, guesses, or picks the smaller card. One who thinks slips now
and then, and in each family of rules knows the maths, is at a loss, or follows one rule some of
the time. How often they slip and follow is not known, so every likelihood is averaged over both.
Calls, bounds and the moves of Duels each give a factor of one likelihood. When in doubt, the
model names nothing.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from itertools import islice, product
from math import inf, log, prod
from statistics import fmean
from typing import NamedTuple, TypeAlias

from game.krig.learning.answers import Bounds, Call, DuelMove, Observation
from game.krig.learning.moves import chances_of, fits_of, likelihood_of
from game.krig.learning.wrong_rules import (
    DECIMAL_RULES,
    FAMILIES,
    FRACTION_RULES,
    GREEN_RULES,
    WrongRule,
    believed,
    catches,
    follows,
    is_about,
    predict_call,
    puts_to_the_test,
)
from game.krig.rules.cards import Colour, Outcome, Pair, compare
from game.profile import Profile
from game.task import Task

Family: TypeAlias = tuple[WrongRule, ...]
_History: TypeAlias = tuple[Observation, ...]  # newest first

_LOOK_BACK = 200  # answers and moves. With many more, the likelihoods would vanish.
_LOOK_BACK_FOR_A_HABIT = 60
_FEWEST_MISTAKES = 2  # one wrong answer proves nothing
_RULED_OUT = 0.01  # the chance that is left for any common rule or habit
# So many right answers in a row, where a believer errs, show that a rule is gone. So does a run of
# moves that is so many times likelier without the rule.
_RIGHT_TO_CLEAR, _ODDS_TO_CLEAR = 5, 3000
_TELLING_ODDS = 2  # a move tells something if a rule makes it so many times more or less likely
# Any deck of decimals can catch these. The money rule needs red cards that lie close together.
_COMMON_RULES = tuple(rule for rule in DECIMAL_RULES if rule is not WrongRule.MONEY)
# Few moves bear on any other rule, so a few careless ones could pass for it. They count for less.
_WEIGHT_OF_MOVES = dict.fromkeys(WrongRule, 0.7) | dict.fromkeys(_COMMON_RULES, 1.0)


class StandardOfProof(NamedTuple):
    chance: float  # that the player has some rule of the family
    moves: int  # so many moves must fit the rule, where no answers do


TO_ASK_MORE = StandardOfProof(0.35, moves=2)  # in the next deck
TO_NAME = StandardOfProof(0.8, moves=5)  # in the report
# The game looks after every Duel, so chance has many tries at getting a lesson offered.
TO_TEACH = StandardOfProof(0.95, moves=5)


class AnswerHabit(StrEnum):
    """A way of answering that is no rule. Its texts are `habit.VALUE.name`, `.about` and `.tip`."""

    GUESSING = "guessing"
    SMALLER_CARD = "smaller_card"


# The fewest answers, and the least chance. A few answers by several wrong rules look like guesses,
# and a few guesses can all be wrong.
_TO_NAME_A_HABIT = {AnswerHabit.GUESSING: (24, 0.55), AnswerHabit.SMALLER_CARD: (10, 0.97)}


@dataclass(frozen=True, slots=True)
class RuleFinding:
    rule: WrongRule
    fits: int  # the answers and moves that went the rule's way
    chances: int  # those that could have shown it
    examples: tuple[Call | Bounds, ...] = ()  # the mistakes among them, newest first


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """With no findings, no habit and not `sound`, the player is not tested yet."""

    findings: tuple[RuleFinding, ...] = ()  # at most one from each family of rules
    habit: AnswerHabit | None = None  # then there are no findings
    sound: bool = False  # the common wrong rules about decimals are ruled out

    @property
    def rules(self) -> list[WrongRule]:
        return [finding.rule for finding in self.findings]


def diagnose(profile: Profile, standard: StandardOfProof = TO_NAME) -> Diagnosis:
    return _diagnose(_to_weigh(profile.history()), standard)


def rules_of(profile: Profile) -> list[WrongRule]:
    return diagnose(profile).rules


def named_rules(observations: Sequence[Observation]) -> list[WrongRule]:
    """The rules that the report would name from these alone. They come oldest first."""
    return _diagnose(_to_weigh(reversed(observations)), TO_NAME).rules


def weak_spots(*profiles: Profile) -> list[WrongRule]:
    """The rules to deal more pairs against, for `deal(weak=...)`. A suspicion is enough."""
    suspects = {rule for profile in profiles for rule in diagnose(profile, TO_ASK_MORE).rules}
    return [rule for rule in WrongRule if rule in suspects]


def study(profile: Profile) -> Task[None]:
    """Weigh the evidence in steps. The work is cached, so a diagnosis then holds up no frame."""
    history = _to_weigh(profile.history())
    for move in _moves_in(history):
        fits_of(move)
        yield
    for rule in None, *WrongRule:
        _chances_of_moves(_moves_in(history), rule)
        yield
    for standard in TO_ASK_MORE, TO_NAME, TO_TEACH:
        _diagnose(history, standard)
        yield


# What may be said.


def _to_weigh(newest_first: Iterable[Observation]) -> _History:
    """The evidence to weigh.

    A move that is made again, as in another try at a day's deal, counts once.
    """

    def evidence() -> Iterator[Observation]:
        moves: set[DuelMove] = set()
        for each in newest_first:
            if not isinstance(each, DuelMove):
                yield from [each] * each.is_evidence
            elif each not in moves:
                moves.add(each)
                yield each

    return tuple(islice(evidence(), _LOOK_BACK))


@lru_cache(maxsize=32)
def _diagnose(history: _History, standard: StandardOfProof) -> Diagnosis:
    latest = history[:_LOOK_BACK_FOR_A_HABIT]
    answers = sum(not isinstance(each, DuelMove) for each in latest)
    for habit, (fewest_answers, least_chance) in _TO_NAME_A_HABIT.items():
        if answers >= fewest_answers and _weigh(latest, frozenset()).habits[habit] >= least_chance:
            return Diagnosis(habit=habit)
    # Once a family's rule is gone, only so many of the newest count for that family.
    horizons = dict.fromkeys(FAMILIES, len(history))
    while True:
        chances = _weigh(history, frozenset(horizons.items()))
        rules = _likeliest(chances, standard.chance)
        nearer = {f: _horizon(rule, history[: horizons[f]]) for f, rule in rules.items()}
        if nearer.items() <= horizons.items():
            break
        horizons |= nearer
    found = (_finding(rule, history[: horizons[f]], standard) for f, rule in rules.items())
    doubt = sum(chances.rules[rule] for rule in _COMMON_RULES) + sum(chances.habits.values())
    return Diagnosis(tuple(filter(None, found)), sound=doubt <= _RULED_OUT)


def _likeliest(chances: "AccountChances", sure_enough: float) -> dict[Family, WrongRule]:
    """For each family in which the player is sure enough to have a rule, and one stands out."""
    rules = {}
    for family in FAMILIES:
        best = max(family, key=chances.rules.__getitem__)
        any_rule = sum(chances.rules[rule] for rule in family)
        if any_rule >= sure_enough and 2 * chances.rules[best] > any_rule:
            rules[family] = best
    return rules


def _horizon(rule: WrongRule, history: _History) -> int:
    """How many of the newest count: all, or those since the player showed that the rule is gone."""
    run, peak, horizon = 0.0, 0.0, len(history)
    for age, against in enumerate(_evidence_against(rule, history)):
        run = max(0, run + against)
        if run >= max(peak, _RIGHT_TO_CLEAR) and against > 0:
            peak, horizon = run, age + 1
        elif peak and not run:
            break
    return horizon


def _evidence_against(rule: WrongRule, history: _History) -> Iterator[float]:
    """For each observation, counted in right answers. A wrong answer ends any run."""
    moves = _moves_in(history)
    sound, wrong = (iter(_chances_of_moves(moves, belief)) for belief in (None, rule))
    for each in history:
        if isinstance(each, DuelMove):
            fits, ratio = fits_of(each), next(sound) / next(wrong)
            yield 0 if fits[rule] == fits[None] else _in_right_answers(ratio)
        else:
            yield 0 if not puts_to_the_test(rule, each) else 1 if each.right else -inf


def _in_right_answers(odds: float) -> float:
    return _RIGHT_TO_CLEAR * log(odds, _ODDS_TO_CLEAR)


def _finding(rule: WrongRule, history: _History, standard: StandardOfProof) -> RuleFinding | None:
    """The finding for a rule, or None if too few answers and moves fit it."""
    weighed = zip(history, _evidence_against(rule, history), strict=True)
    least = _in_right_answers(_TELLING_ODDS)
    telling = [(each, against) for each, against in weighed if abs(against) >= least]
    fitting = [
        each
        for each, against in telling
        if (against < 0 if isinstance(each, DuelMove) else follows(rule, each))
    ]
    moves = len(_moves_in(fitting))
    if (len(fitting) - moves) / _FEWEST_MISTAKES + moves / standard.moves < 1:
        return None
    examples = (_as_mistake(each, rule) if isinstance(each, DuelMove) else each for each in fitting)
    return RuleFinding(rule, len(fitting), len(telling), tuple(filter(None, examples)))


def _as_mistake(move: DuelMove, rule: WrongRule) -> Call | None:
    """An answer that lost, with a card that the rule takes to win."""
    led = move.rivals[0]
    if move.leads or believed(move.card, led, rule) <= 0 or not led.beats(move.card):
        return None
    return Call((move.card, led), Outcome.BOTTOM, unasked=True)


# How likely each account of the child is.


class SlipRate(NamedTuple):
    rate: float
    to_war: float  # the share of the slips that say war, where a card was meant

    def chance(self, said: Outcome, meant: Outcome) -> float:
        if said is meant:
            return 1 - self.rate
        if meant is Outcome.WAR:
            return self.rate / 2
        return self.rate * (self.to_war if said is Outcome.WAR else 1 - self.to_war)


# Before any answer is seen. These are assumptions, not measurements of children.
_HABIT_PRIOR = 0.1
_FAMILY_PRIOR = 0.15  # of holding some rule of a family
_AT_A_LOSS_PRIOR = 0.03
# Where no answer tells two rules apart, the one that claims less is named.
_CLAIMS_LESS = WrongRule.LONGER_IS_LARGER, WrongRule.SHORTER_IS_LARGER, WrongRule.BIGGER_DENOMINATOR
_HEAD_START = 2.2
_SLIPS = [SlipRate(*both) for both in product((0.01, 0.04, 0.1, 0.17, 0.25), (0.05, 0.5))]
_FOLLOWED = 0.6, 0.8, 0.97  # how often a believer uses the rule
_GUESSED = {Outcome.BOTTOM: 0.48, Outcome.TOP: 0.48, Outcome.WAR: 0.04}
_SMALLER_CARD_SLIPS = SlipRate(0.08, 0.2)
# Bounds go wrong at a rate of their own, and a wrong pair may happen to be a rule's.
_BOUNDS_SLIPS = 0.05, 0.25, 0.6
_SLIP_HITS_A_RULE = 0.25

# Each answer as (the truth, what a believer says, what was said), counted.
_Calls: TypeAlias = Counter[tuple[Outcome, Outcome, Outcome]]


@dataclass(frozen=True, slots=True)
class AccountChances:
    """The probability of each account, given the evidence. One rule of each family can hold."""

    habits: dict[AnswerHabit, float]
    rules: dict[WrongRule, float]


@lru_cache(maxsize=32)
def _weigh(history: _History, horizons: frozenset[tuple[Family, int]]) -> AccountChances:
    counted = {family: history[: dict(horizons).get(family)] for family in (*FAMILIES, ())}
    calls = {
        family: [each for each in some if isinstance(each, Call) and _family_of(each) == family]
        for family, some in counted.items()
    }
    # What the bounds and the moves say: for each family, a factor for each rule and for none.
    bounds = [each for each in counted[GREEN_RULES] if isinstance(each, Bounds)]
    factors, moves_without_a_rule = {}, 1.0
    for family in FAMILIES:
        moves = _moves_in(counted[family])
        sound = likelihood_of(_chances_of_moves(moves, None))
        likelihoods: dict[WrongRule | None, float] = {None: 1}
        for rule in family:
            ratio = likelihood_of(_chances_of_moves(moves, rule)) / sound
            likelihoods[rule] = ratio ** _WEIGHT_OF_MOVES[rule]
        moves_without_a_rule /= max(likelihoods.values())
        for belief in likelihoods if family is GREEN_RULES else ():
            likelihoods[belief] *= _bounds_likelihood(belief, bounds)
        best = max(likelihoods.values())
        factors[family] = {rule: each / best for rule, each in likelihoods.items()}
    thinks, by_rule = _thinker(calls, factors)
    everything = _counted(None, [call for some in calls.values() for call in some])
    # A habit is a way to call. It cannot explain moves that follow a rule.
    habit_prior = _HABIT_PRIOR * moves_without_a_rule if everything else 0
    habits = {
        AnswerHabit.GUESSING: habit_prior * _guessed(everything),
        AnswerHabit.SMALLER_CARD: habit_prior * _smaller_card(everything),
    }
    total = thinks + sum(habits.values())
    return AccountChances(
        {habit: weight / total for habit, weight in habits.items()},
        {rule: weight / total for rule, weight in by_rule.items()},
    )


def _thinker(
    calls: dict[Family, list[Call]], factors: dict[Family, dict[WrongRule | None, float]]
) -> tuple[float, dict[WrongRule, float]]:
    """The weight of all who think, and the part of it that holds each rule."""
    plain = {family: _counted(None, some) for family, some in calls.items()}
    by_belief = {rule: _counted(rule, calls[family]) for family in FAMILIES for rule in family}
    total, by_rule = 0.0, dict.fromkeys(WrongRule, 0.0)
    for slips in _SLIPS:
        weights, sums = {}, {}
        for family in FAMILIES:
            knows = (1 - _FAMILY_PRIOR - _AT_A_LOSS_PRIOR) * _followed(plain[family], 0, slips)
            # One who is at a loss even with plain decimals counts as a guesser.
            at_a_loss = 0 if family is DECIMAL_RULES else _AT_A_LOSS_PRIOR
            ruleless = (knows + at_a_loss * _guessed(plain[family])) * factors[family][None]
            for rule in family:
                prior = _FAMILY_PRIOR / len(family) * (_HEAD_START if rule in _CLAIMS_LESS else 1)
                fit = fmean([_followed(by_belief[rule], often, slips) for often in _FOLLOWED])
                weights[rule] = prior * fit * factors[family][rule]
            sums[family] = ruleless + sum(weights[rule] for rule in family)
        weight = prod(sums.values()) * _followed(plain[()], 0, slips) / len(_SLIPS)
        total += weight
        for family in FAMILIES if weight else ():
            for rule in family:
                by_rule[rule] += weight * (weights[rule] / sums[family])
    return total, by_rule


def _moves_in(history: Iterable[Observation]) -> tuple[DuelMove, ...]:
    return tuple(each for each in history if isinstance(each, DuelMove))


_chances_of_moves = lru_cache(maxsize=128)(chances_of)


@lru_cache(maxsize=2048)
def _family_of(call: Call) -> Family | None:
    """The rules that bear on a call: none on different whole parts. None if it tells nothing."""
    cards = call.cards
    colours = {card.colour for card in cards}
    if Colour.GREEN in colours:
        if not _tests(FRACTION_RULES, cards):
            return GREEN_RULES
        # A mistake that two families could cause tells of neither.
        return None if _tests(GREEN_RULES, cards) else FRACTION_RULES
    if Colour.YELLOW in colours:
        return FRACTION_RULES
    return DECIMAL_RULES if is_about(DECIMAL_RULES[0], cards) else ()


def _tests(family: Family, cards: Pair) -> bool:
    return any(catches(rule, cards) for rule in family)


def _counted(rule: WrongRule | None, calls: Iterable[Call]) -> _Calls:
    counts: _Calls = Counter()
    for call in calls:
        truth = compare(*call.cards)
        counts[truth, predict_call(rule, call.cards).said if rule else truth, call.said] += 1
    return counts


def _followed(calls: _Calls, often: float, slips: SlipRate) -> float:
    chances = _chances_of_calls(often, slips)
    return prod(chances[call] ** count for call, count in calls.items())


@cache
def _chances_of_calls(often: float, slips: SlipRate) -> dict[tuple[Outcome, ...], float]:
    return {
        (truth, believed, said): often * slips.chance(said, believed)
        + (1 - often) * slips.chance(said, truth)
        for truth, believed, said in product(Outcome, repeat=3)
    }


def _guessed(calls: _Calls) -> float:
    """The better of two guessers: one seldom says war, and one hits any of the three keys."""
    picks_a_card = prod(_GUESSED[said] ** count for (_, _, said), count in calls.items())
    return max(picks_a_card, float(len(Outcome) ** -calls.total()))


def _smaller_card(calls: _Calls) -> float:
    """Where it is war, such a child may say anything."""
    smaller = {Outcome.BOTTOM: Outcome.TOP, Outcome.TOP: Outcome.BOTTOM}
    return prod(
        (_SMALLER_CARD_SLIPS.chance(said, smaller[truth]) if truth in smaller else 1 / 3) ** count
        for (truth, _, said), count in calls.items()
    )


def _bounds_likelihood(rule: WrongRule | None, answers: list[Bounds]) -> float:
    right = sum(answer.right for answer in answers)
    by_rule = sum(follows(rule, answer) for answer in answers) if rule else 0
    other = len(answers) - right - by_rule

    def likelihood(often: float, rate: float) -> float:
        slip = rate * _SLIP_HITS_A_RULE
        as_known, as_believed = (
            share * (1 - rate) + (1 - share) * slip for share in (1 - often, often)
        )
        return float(as_known**right * as_believed**by_rule * slip**other)

    return fmean(likelihood(*both) for both in product(_FOLLOWED if rule else (0,), _BOUNDS_SLIPS))
