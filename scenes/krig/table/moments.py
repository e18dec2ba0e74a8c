"""The table's big moments, laid over everything else: wars, streaks, catches and the end."""

from pygame import Rect

from assets.art import icons
from assets.words import Words
from game.krig.modes.referee import Verdict
from game.krig.modes.view import TableView
from scenes.common.staging import Banner, Tone, put_banner, put_flight
from scenes.engine.page import Page
from scenes.engine.sprites.piece import art
from scenes.krig.looks import ICONS
from scenes.krig.table.layout import Layout
from scenes.krig.table.plates import earnings_icon
from scenes.krig.table.playback import Moment, Playback

MOST_IN_FLIGHT = 4


def put_moment(page: Page, t: Words, layout: Layout, playback: Playback) -> None:
    view, verdict, middle = playback.view, playback.verdict, layout.prompt.center
    if playback.moment is Moment.WAR_CRY:
        put_war_cry(page, t, layout)
    elif playback.moment is Moment.TIME_UP:
        put_banner(page, middle, Banner(t("krig.time_up"), icon="clock"))
    elif playback.moment is Moment.SPOILS and verdict and verdict.taken:
        count = sum(map(len, verdict.taken.laid))
        words = t(f"krig.spoils_{'top' if verdict.taken.side else 'bottom'}", count=count)
        put_banner(page, middle, Banner(words, Tone.GOOD, "swords"), 0.85)
    elif playback.moment is Moment.VERDICT and verdict:
        _put_awards(page, t, layout, view, verdict)
    elif view.last_battle_next and not verdict:
        put_banner(page, layout.fields[1].center, Banner(t("krig.final_battle"), icon="flame"))


def put_war_cry(page: Page, t: Words, layout: Layout) -> None:
    put_banner(page, layout.prompt.center, Banner(t("krig.war"), Tone.BAD, "swords"), 1.5)


def _put_awards(page: Page, t: Words, layout: Layout, view: TableView, verdict: Verdict) -> None:
    on_a_streak = {award.side for award in verdict.awards if award.streak and not view.landing}
    for reply in verdict.replies:
        if not reply.call and reply.answer.right and reply.side not in on_a_streak:
            _put_cheer(page, layout.fields[reply.side], Banner(t("krig.bounds_right"), Tone.GOOD))
    if view.landing:
        if verdict.caught:
            _put_cheer(page, layout.host, Banner(t("voyage.caught_out"), Tone.GOOD))
        return
    for number, award in enumerate(verdict.awards):
        icon = earnings_icon(page, layout.plates[award.side], view)
        if icon and view.earns:
            prize, count = art(icons.icon, ICONS[view.earns]), min(award.amount, MOST_IN_FLIGHT)
            put_flight(page, prize, layout.pads[award.side], icon, count, ("award", number))
        if award.streak:
            field = layout.fields[award.side]
            _put_cheer(page, field, Banner(t("krig.in_a_row", number=award.streak), icon="flame"))


def _put_cheer(page: Page, place: Rect, banner: Banner) -> None:
    """At the foot of a place, where it hides no number and no face."""
    put_banner(page, (place.centerx, place.bottom - page.px(36)), banner, 0.55)
