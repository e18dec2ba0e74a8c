"""Rage's pages of the rules. Each house rule gets a page of its own, from its declaration."""

from assets.words import Words
from game.match import Match
from game.rage.match import RageMatch
from game.rage.rules.cards import Action, Play, parse_move
from game.rage.rules.options import HOUSE_RULES, Choice, Rules
from scenes.common.faces import rage_face
from scenes.common.rule_book import Chapter
from scenes.engine.sprites.piece import Art
from scenes.rage.cast import BACK

PICTURES = {
    "bids": "Y3 O11 R15 P0 G8 B13",
    "tricks": "R9 R12! G15 R2",
    "trump": "R9 R12 B1! R15",
    "actions": " ".join(Action),
    "joker": "B15 JK:B! R3",
    "points": "+5 -5",
    "teams": "G12! G3 G9 G1",
    "sharing": "# # # Y7 B10 P2",
}
HOUSE_RULE_PICTURES = {
    "deck_size": "+5 +5 +5 -5 -5 -5",
    "sweep": "B15! B14! B13!",
    "change_trump": "B4 → CT:G → G4",
    "no_trump": "B4 → NT",
}
PLAIN_PICTURE = "# # #"


def choice_name(t: Words, rule: str, choice: Choice) -> str:
    return t(f"rules.rage.{rule}.{str(choice).lower()}.name")


def choice_text(t: Words, rule: str, choice: Choice) -> str:
    return t(f"rules.rage.{rule}.{str(choice).lower()}.text")


def _text(page: str, t: Words, match: Match | None) -> str:
    """Opened from a table, the pages tell the rules of that very game."""
    rules = match.game.rules if isinstance(match, RageMatch) else None
    chosen = (rules or Rules()).house_rules()
    if page not in HOUSE_RULES:
        in_force = {rule: choice_text(t, rule, choice) for rule, choice in chosen.items()}
        return t(f"rules.rage.{page}.text", **in_force)
    return "\n".join(
        t(
            "rules.rage.in_this_game"
            if rules and choice == chosen[page]
            else "rules.rage.a_choice",
            name=choice_name(t, page, choice),
            text=choice_text(t, page, choice),
        )
        for choice in HOUSE_RULES[page]
    )


def _face(text: str, t: Words) -> Art:
    play = parse_move(text)
    assert isinstance(play, Play)
    return rage_face(play.card, t, play.named)


_OPTIONS = {rule: HOUSE_RULE_PICTURES.get(rule, PLAIN_PICTURE) for rule in HOUSE_RULES}
CHAPTER = Chapter("rage", PICTURES | _OPTIONS, _face, BACK, _text)
