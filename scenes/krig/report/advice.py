"""The report's first page: the skill to practise, and the latest mistakes."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from assets.fonts import Weight
from assets.theme import Ink
from assets.words import Words
from game.krig.learning.answers import Answer, Bounds
from game.krig.learning.report import MOST_MISTAKES, Report, remarks_on
from game.krig.learning.skills import Skill
from game.krig.rules.cards import Card
from game.krig.rules.spelling import parse_card
from scenes.common.faces import krig_face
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
from scenes.engine.page import BUTTON_HEIGHT, LEFT, Page
from scenes.krig.looks import answer_in_words

HEADING_HEIGHT = 14, 1  # units and ems
HEADING_SIZE, TEXT_SIZE = 1.1, 1.0

_SAMPLES = {
    Skill.PLACE_VALUE: "0,3 0,4",
    Skill.LENGTHS: "4,8 4,63",
    Skill.ZEROS: "4,7 4,08",
    Skill.FRACTIONS: "3/4 25%",
    Skill.ROUNDED: "~0,73:4 0,728",
    Skill.BOUNDS: "~0,3:3 ~0,73:4",
}


def put_advice(
    page: Page, t: Words, rect: Rect, report: Report, practise: Callable[[], object]
) -> None:
    advice = report.advice
    button, rect = cut_bottom(rect, page.px(ems=BUTTON_HEIGHT), page.gap)
    inside = inset(page.plate(rect, Ink.BAR), page.gap / 2)
    heading, inside = cut_top(inside, page.px(*HEADING_HEIGHT))
    page.text(t(f"advice.{advice.why}.title"), heading, HEADING_SIZE, Ink.DIM, LEFT)
    skill, record, causes = rows(inside, (3, 2, 2.6), page.gap / 2)
    samples, name = cut_left(skill, skill.width * 0.4, page.gap)
    _put_cards(page, t, samples, [*map(parse_card, _SAMPLES[advice.skill].split())])
    page.text(t(f"skill.{advice.skill}.name"), name, 1.6, Ink.GOLD, LEFT, Weight.BLACK)
    how = t(f"advice.{advice.why}.about", right=advice.right, count=advice.count)
    about = t(f"skill.{advice.skill}.about")
    page.text(f"{about}\n{how}", record, TEXT_SIZE, align=LEFT, weight=Weight.REGULAR)
    if report.diagnosis.findings or report.diagnosis.habit:
        bulb, causes = cut_left(causes, page.px(40), page.gap)
        page.icon("bulb", bulb)
        titles = "\n".join(t.show(remark.title) for remark in remarks_on(report))
        page.text(titles, causes, TEXT_SIZE, Ink.SKY, LEFT)
    page.button("practise", t("report.practise_now"), button, practise, "play", 1.3)


def put_mistakes(
    page: Page,
    t: Words,
    rect: Rect,
    mistakes: Sequence[Answer],
    explain: Callable[[Answer], object],
) -> None:
    heading, rect = cut_top(rect, page.px(*HEADING_HEIGHT), page.gap / 2)
    title = t("report.mistakes" if mistakes else "report.no_mistakes")
    page.as_label(page.text(title, heading, HEADING_SIZE, Ink.DIM, LEFT))
    if not mistakes:
        page.text(t("report.no_mistakes_about"), rect, TEXT_SIZE, Ink.DIM, weight=Weight.REGULAR)
    places = rows(rect, MOST_MISTAKES, page.gap / 2)
    for number, (mistake, place) in enumerate(zip(mistakes, places, strict=False), 1):
        focused = page.control(number, place, partial(explain, mistake))
        inside, ink = page.button_face(place, focused)
        key, inside = cut_right(inside, page.px(40), page.gap / 2)
        page.cap(str(number), within(key))
        cards, inside = cut_left(inside, 2 * CARD_SHAPE * inside.height, page.gap)
        _put_cards(page, t, cards, [mistake.card] if isinstance(mistake, Bounds) else mistake.cards)
        page.text(mistake_in_words(mistake, t), inside, TEXT_SIZE, ink, LEFT)


def mistake_in_words(mistake: Answer, t: Words) -> str:
    """A move in a Duel is told as what was done, since the player said nothing."""
    if isinstance(mistake, Bounds) or not mistake.unasked or mistake.said.winner is None:
        return answer_in_words(mistake, t)
    played, led = mistake.cards[mistake.said.winner], mistake.cards[1 - mistake.said.winner]
    return t("said.in_a_duel", played=t.card(played), led=t.card(led))


def _put_cards(page: Page, t: Words, rect: Rect, cards: Sequence[Card]) -> None:
    width = min(rect.width, len(cards) * CARD_SHAPE * rect.height)
    places = columns(around(rect.center, width, rect.height), len(cards))
    for card, place in zip(cards, places, strict=True):
        page.put(krig_face(card, t), within(place, CARD_SHAPE))
