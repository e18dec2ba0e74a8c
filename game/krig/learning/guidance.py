"""What follows from the model at the table: the help, the lesson to offer, and the next game.

Every function here takes a profile that `Roster.load` has filled, and changes nothing.
"""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec.structs import replace

from game.krig.duel.rules import Duel
from game.krig.islands import ISLANDS
from game.krig.learning.answers import DuelTerms, PlayedDuel
from game.krig.learning.model import TO_TEACH, Diagnosis, diagnose
from game.krig.learning.wrong_rules import WrongRule, believed, catchable
from game.krig.lessons import island_lesson
from game.krig.rules.cards import Card, Colour
from game.players import Level
from game.profile import HelpStep, Profile

LOOKS = 3  # how often a side may ask for the lengths in one Duel
_BARE_SHARE = 1 / 3  # of a Duel's battles, where lengths are shown

_COLOURS = tuple(Colour)
# The opponents from the weakest up, each with the person's hand and its own.
_OPPONENTS = (
    (Level.EASY, (6, 3)),
    (Level.EASY, (4, 4)),
    (Level.NORMAL, (6, 3)),
    (Level.NORMAL, (4, 4)),
    (Level.EXPERT, (6, 3)),
    (Level.EXPERT, (4, 4)),
)
FIRST_TERMS = DuelTerms(_COLOURS[:1], True, Level.EASY, (4, 4))
# One step up after two wins and one down after a loss settles where seven in ten are won.
_WINS_FOR_A_STEP = 2
_DUELS_FOR_A_COLOUR = 2
_PATIENCE = 5  # Duels, after which a new colour comes although the model is still in doubt
_LESSONS: dict[WrongRule, tuple[str, ...]] = {
    **{island.rule: (island.id,) for island in ISLANDS},
    # Such a child first needs to see why 0,8 beats 0,63, and only then what a zero does.
    WrongRule.WHOLE_NUMBER: ("hundredths", "zeros"),
    WrongRule.BIGGER_DENOMINATOR: ("fractions",),
}


# Help.


def help_step(profile: Profile) -> HelpStep:
    """Lengths are shown to one who has a wrong rule, and go once the rules are ruled out.

    The step never fades after a loss. `profile.lengths` overrules all of this.
    """
    if profile.lengths:
        return profile.lengths
    diagnosis, loss = diagnose(profile, TO_TEACH), _latest_if_lost(profile)
    if diagnosis.findings or diagnosis.habit or (loss and _had_lengths(loss)):
        return HelpStep.SHOWN
    return HelpStep.NONE if diagnosis.sound and not loss else HelpStep.ON_ASKING


def shows_lengths(step: HelpStep, battle: int, battles: int) -> bool:
    """Whether the cards carry their lengths unasked in this battle, counted from 0.

    The first third of a game never does, so that the model can see a rule go. Those battles come
    first because a player would remember the lengths of the cards that stay in the hand.
    A table that shows lengths, asked for or not, adds the move's number to `Duel.aided`.
    """
    return step is HelpStep.SHOWN and battle >= round(_BARE_SHARE * battles)


def looks_left(step: HelpStep, duel: Duel) -> int:
    """How many more times the side to move may ask for the lengths. A look lasts for one move."""
    if step is not HelpStep.ON_ASKING:
        return 0
    return max(0, LOOKS - sum(duel.mover(move) == duel.to_move for move in duel.aided))


def misled_by(rules: Iterable[WrongRule], played: Card, met: Card) -> WrongRule | None:
    """The rule, among a player's `rules_of`, by which a card that lost should not have lost."""
    if not met.beats(played):
        return None
    return next((rule for rule in rules if believed(played, met, rule) >= 0), None)


# What to do next.


def next_for(profile: Profile) -> str | DuelTerms:
    """The id of the island whose lesson the player needs and has not taken, or else a Duel."""
    lessons = (each for rule in diagnose(profile, TO_TEACH).rules for each in _LESSONS[rule])
    due = (island for island in lessons if island_lesson(island) not in profile.lessons)
    return next(due, None) or fitting_terms(profile)


def should_duel_on(profile: Profile, since: float) -> bool:
    """Whether the player should be offered the next Duel, rather than another game.

    That is so while a wrong rule is found. One who has played a Duel `since` that time also goes on
    if they lost it and may have a rule, or have colours still to meet.
    """
    diagnosis = diagnose(profile, TO_TEACH)
    recent = [duel for duel in profile.latest_duels() if duel.time >= since]
    in_doubt = _latest_if_lost(profile) and not diagnosis.sound
    colours = next((duel.terms.colours for duel in recent if duel.terms), ())
    return bool(diagnosis.findings or (recent and in_doubt) or 0 < len(colours) < len(_COLOURS))


def fitting_terms(profile: Profile) -> DuelTerms:
    """The next Duel against the computer: the latest one, a step easier or harder.

    It follows the latest even if the player chose that one's terms.
    """
    duels = [duel for duel in profile.latest_duels() if duel.terms and duel.margin is not None]
    terms = [duel.terms for duel in duels if duel.terms]
    if not terms:
        return FIRST_TERMS
    colours = next((each.colours for each in terms if each.colours), FIRST_TERMS.colours)
    latest, diagnosis = replace(terms[0], colours=colours), diagnose(profile, TO_TEACH)
    if duels[0].lost:
        return _easier(latest, diagnosis, lost_before=any(duel.lost for duel in duels[1:2]))
    if not duels[0].won or _latest_if_lost(profile):
        return latest
    same_colours = len(list(takewhile(lambda each: each.colours == colours, terms)))
    wins = list(takewhile(lambda duel: duel.won and _is_against(duel, latest), duels))
    # A child who has just been found to need the lengths should get to win with them first.
    new_help = help_step(profile) is HelpStep.SHOWN and not _had_lengths(duels[0])
    if len(wins) >= _WINS_FOR_A_STEP and not new_help:
        latest = _with_opponent(latest, +1)
    return _with_more_cards(latest, diagnosis, same_colours)


def _easier(terms: DuelTerms, diagnosis: Diagnosis, lost_before: bool) -> DuelTerms:
    """An easier Duel. One with a wrong rule goes back to the fewest colours that still test it."""
    terms = _with_opponent(terms, -1)
    for rule in diagnosis.rules[:1]:
        fewer = (terms.colours[:count] for count in range(1, len(terms.colours)))
        colours = next((some for some in fewer if rule in catchable(some)), terms.colours)
        return replace(terms, colours=colours, short=True)
    return replace(terms, short=terms.short or lost_before)


def _with_more_cards(terms: DuelTerms, diagnosis: Diagnosis, duels: int) -> DuelTerms:
    """The next colour, and after the last the full deck, for one who is at home with these."""
    needed = _DUELS_FOR_A_COLOUR if diagnosis.sound else _PATIENCE
    if diagnosis.findings or diagnosis.habit or duels < needed:
        return terms
    if missing := [colour for colour in _COLOURS if colour not in terms.colours]:
        return replace(terms, colours=_in_order([*terms.colours, missing[0]]))
    return replace(terms, short=False)


def _with_opponent(terms: DuelTerms, step: int) -> DuelTerms:
    """The nearest stronger or weaker opponent, if there is one."""
    levels = list(Level)

    def strength(level: Level, hands: tuple[int, int]) -> tuple[int, int]:
        return levels.index(level), hands[1] - hands[0]

    now = strength(terms.level, terms.hands)
    for level, hands in _OPPONENTS[::step]:
        if strength(level, hands) > now if step > 0 else strength(level, hands) < now:
            return replace(terms, level=level, hands=hands)
    return terms


def _had_lengths(duel: PlayedDuel) -> bool:
    return duel.aided > LOOKS


def _is_against(duel: PlayedDuel, terms: DuelTerms) -> bool:
    return bool(duel.terms and (duel.terms.level, duel.terms.hands) == (terms.level, terms.hands))


def _in_order(colours: Sequence[Colour]) -> tuple[Colour, ...]:
    return tuple(colour for colour in _COLOURS if colour in colours)


def _latest_if_lost(profile: Profile) -> PlayedDuel | None:
    """The latest finished Duel of any kind, if the player lost it."""
    latest = next((duel for duel in profile.latest_duels() if duel.margin is not None), None)
    return latest if latest and latest.lost else None
