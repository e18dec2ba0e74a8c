"""A Raid's Duels at the Duel's table, and the screen for each phase of a Raid."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import Rect

from assets.art import figures
from assets.fonts import Weight
from assets.sound import Effect
from assets.theme import Ink
from game.krig.duel.review import BIG_CHEST, plain_mistake
from game.krig.duel.rules import DuelBattle, DuelEvent, DuelView
from game.krig.learning.wrong_rules import is_about
from game.krig.raid.fight import Fight, Spot, ToolUse
from game.krig.raid.match import RaidMatch
from game.krig.raid.offers import Change, Offer
from game.krig.raid.pirates import Captain, Pirate
from game.krig.raid.treasures import CREW, PIRATE, WAR, Treasure
from game.krig.rules.cards import Card
from game.krig.rules.spelling import parse_card
from game.players import Player
from game.sentence import say
from scenes.duel.drawing import DuelLayout, put_price_tag
from scenes.duel.playback import Comment, Commentator, Shown
from scenes.duel.table import DuelTable
from scenes.ending import Ending
from scenes.engine.app import App
from scenes.engine.keys import InputContext, Intent, Press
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
from scenes.engine.page import LEFT, Page, TextSize
from scenes.engine.piece import Art, Motion, Role, art
from scenes.engine.scene import KeyHint, Scene, Script
from scenes.faces import face_of, krig_face
from scenes.raid.chart import RaidChart
from scenes.raid.ending import RaidEpilogue, Spoils
from scenes.raid.hold import Hold, item_of, offer_in_words, offer_sign, put_kit, put_lives
from scenes.raid.port import Port
from scenes.raid.stop import RaidStop
from scenes.staging import Banner, Tone

# A pirate's boasts, and what the pirate says when a wrong rule has failed.

SMUG, CAUGHT = "smug", "caught"
WAYS_TO_BE_BAITED = 3  # the texts raid.says.baited1 and on


class PirateTalk(Commentator):
    kind_pose = CAUGHT

    def __init__(self, app: App, sides: Sequence[Player], pirate: Pirate) -> None:
        super().__init__(app, sides)
        self._pirate = pirate
        self._baits = 0

    def figure(self, remark: Comment) -> Art:
        return art(figures.pirate, self._pirate.portrait, remark.pose)

    def greeting(self, view: DuelView) -> Comment:
        return Comment(say(f"island.{self._pirate.id}.motto"), SMUG)

    def boast(self, view: DuelView, battle: DuelBattle) -> Comment | None:
        """A pirate boasts over a big chest whether the wrong rule is about to lose it or not."""
        pirate, (ours, theirs) = self._pirate, battle.cards
        by_the_rule = pirate.rule and is_about(pirate.rule, battle.cards)
        sure = view.to_move == PIRATE and by_the_rule and pirate.expects(theirs, ours) > 0
        if sure and (battle.stake >= BIG_CHEST or pirate.is_baited(theirs, ours)):
            return Comment(say(f"island.{pirate.id}.wins", card=theirs), SMUG)
        return None

    def is_slip(self, view: DuelView, card: Card) -> bool:
        return view.to_move == CREW and bool(plain_mistake(view, card))

    def remark(self, view: DuelView, battle: DuelBattle) -> Comment:
        t, (ours, theirs) = self._app.words, battle.cards
        if battle.winner is None:
            return Comment(say("duel.says.war" if view.left > 1 else "duel.says.last_war"), SMUG)
        if battle.winner == PIRATE:
            if self.is_slip(view, ours):
                return Comment(say("raid.says.slip"), SMUG)
            return Comment(say("raid.says.mine") if battle.stake >= BIG_CHEST else None, SMUG)
        if view.to_move == PIRATE and self._pirate.is_baited(theirs, ours):
            self._baits += 1
            words = say(f"raid.says.baited{self._baits % WAYS_TO_BE_BAITED + 1}", card=ours)
            # The first bait gets a banner. One for each would slow the Duel down.
            banner = Banner(t("raid.baited"), Tone.GOOD, "eye") if self._baits == 1 else None
            return Comment(words, CAUGHT, banner)
        if battle.stake >= BIG_CHEST:
            return Comment(say("raid.says.my_gold"), CAUGHT)
        return self.greeting(view)


class RaidTalk(PirateTalk):
    """A pirate who also has the crew's treasures to complain about."""

    def __init__(self, app: App, sides: Sequence[Player], fight: Fight) -> None:
        super().__init__(app, sides, fight.pirate)
        self._fight = fight

    def is_slip(self, view: DuelView, card: Card) -> bool:
        return view.fought not in self._fight.bent and super().is_slip(view, card)

    def remark(self, view: DuelView, battle: DuelBattle) -> Comment:
        t, acted = self._app.words, self._fight.payouts[view.fought].acted
        turned = [treasure for treasure in acted if treasure.turns_to is not None]
        if len(acted) < 2 and not turned:
            return super().remark(view, battle)
        name = item_of((turned or acted)[-1], t).name
        banner = Banner(t("raid.combo") if len(acted) > 1 else name, Tone.GOOD, "coin")
        return Comment(say("raid.says.unfair", treasure=name), CAUGHT, banner)


# One of a Raid's Duels, at the Duel's table.

SCREENS = {phase: screen for screen in (RaidChart, RaidStop, Port) for phase in screen.phases}
TO_THE_TOOLS = Intent.DOWN  # They lie below the crew's hand.


class RaidTable(DuelTable[RaidMatch]):
    epilogue = RaidEpilogue

    @classmethod
    def open(cls, app: App, match: RaidMatch) -> Scene:
        """Between its Duels, a Raid is played on screens of its own."""
        screen = SCREENS.get(match.raid.phase)
        return screen(app, match) if screen else super().open(app, match)

    def __init__(self, app: App, match: RaidMatch) -> None:
        self.fight = match.duel
        self._captain = self.fight.pirate if isinstance(self.fight.pirate, Captain) else None
        super().__init__(app, match)

    def new_commentator(self) -> Commentator:
        return RaidTalk(self.app, self.match.sides, self.fight)

    @property
    def over(self) -> bool:
        return self.duel.finished

    def go_on_from_table(self) -> None:
        self.stack.replace(Ending(self.app, Spoils(self.app, self.match)))

    def play_back(self, events: Sequence[DuelEvent | Change]) -> Script:
        of_the_duel = [event for event in events if not isinstance(event, Change)]
        if changes := [event for event in events if isinstance(event, Change)]:
            yield from self._show_tool(changes[0])
            return
        yield from super().play_back(of_the_duel)
        # A treasure may have paid in a war, after which the Duel counts no coins.
        yield from self.playback.coins.roll_to(self.duel.coins, Effect.COIN)

    def _show_tool(self, change: Change) -> Script:
        playback, use, t = self.playback, self.fight.steps[-1], self.t
        assert isinstance(use, ToolUse)
        cards = playback.laid if use.spot is Spot.LED else playback.slots[use.spot.side]
        place, old = next((n, it) for n, it in enumerate(cards) if it and it.card == change.before)
        cards[place], playback.view = Shown(old.number, change.after), self.duel.view()
        banner = Banner(f"{t.show(change.before)} → {t.show(change.after)}")
        yield from playback.proclaim(banner, Effect.SAW)

    # The keys.

    def on_table(self, press: Press) -> None:
        if press.intent is Intent.CARD_LIST or (press.intent is Intent.HINT and self._captain):
            self._open_hold()
        elif press.intent is TO_THE_TOOLS and self.choosing and self.fight.tools:
            self._open_tools()
        else:
            super().on_table(press)

    def _open_hold(self) -> None:
        if not self.over:
            self.stack.push(Hold(self.app, self.match.raid))

    def _open_tools(self, tool: Offer | None = None) -> None:
        if self.choosing and self.fight.ready:
            self.stack.push(ToolChest(self, tool or self.fight.ready[0]))
        else:
            self.sound(Effect.REFUSE)

    # The screen.

    def compose(self, page: Page) -> None:
        bar = _cut_bar(page)
        super().compose(page)
        battle = len(self.playback.history) - 1
        acted = self.fight.payouts[battle].acted if self.playback.battle else ()
        self._put_bar(page, bar, acted)
        self._put_payout(page, DuelLayout(page).cloth, acted)

    def upcoming(self, page: Page) -> None:
        _cut_bar(page)
        super().upcoming(page)

    def _put_bar(self, page: Page, bar: Rect, acted: Sequence[Treasure]) -> None:
        # The Duel's last move may have cost a life, and the table must not tell before time.
        t, raid, fight = self.t, self.match.raid, self.fight
        lives, bar = cut_left(page.plate(bar), page.px(120), page.gap)
        put_lives(page, lives, raid.lives + raid.leg.lost)
        width = page.px(min(200 * len(fight.tools), 600) + 130)
        tools, kit = cut_right(bar, width, page.gap)
        page.control(None, kit, self._open_hold)
        kit = self._put_key(page, kit, Intent.CARD_LIST, "" if fight.treasures else t("raid.hold"))
        kit.width = min(kit.width, kit.height * len(fight.treasures))
        put_kit(page, t, kit, fight.treasures, acted)
        if fight.ready:
            tools = self._put_key(page, tools, TO_THE_TOOLS, t("raid.tools"))
        for tool, place in zip(fight.ready, columns(tools, len(fight.tools)), strict=False):
            page.control(None, place, partial(self._open_tools, tool))
            inside, ink = page.button_face(place, False, lit=self.choosing)
            if place.width > page.px(180):
                inside, sign = cut_left(inside, inside.height, page.gap / 3)
                page.text(offer_sign(tool, t), sign, 0.85 / page.text_scale, ink)
            page.put(item_of(tool, t).picture, within(inside))

    def _put_key(self, page: Page, rect: Rect, intent: Intent, does: str) -> Rect:
        """Put the key for the tools, and return the room after it."""
        size = TextSize.TINY / page.text_scale
        cap, rect = cut_left(rect, page.px(38), page.gap / 2)
        page.cap(self.app.cap(intent), inset(cap, 0, page.px(4)), size)
        label, rect = cut_left(rect, page.width_of(does, size) + page.gap / 2)
        page.text(does, label, size, align=LEFT)
        return rect

    def _put_payout(self, page: Page, cloth: Rect, acted: Sequence[Treasure]) -> None:
        """Each treasure that has acted in this battle, with what it has paid."""
        strip = around(cloth.midbottom, page.px(128 * len(acted)), page.px(52))
        strip.y += round(page.px(26))
        for treasure, place in zip(acted, columns(strip, len(acted), page.gap / 2), strict=True):
            inside = page.plate(place, Ink.BAR, Ink.GOLD, role=Role.COVER, motion=Motion.POP)
            picture, number = columns(inside, 2)
            page.put(item_of(treasure, self.t).picture, within(picture), motion=Motion.POP)
            if treasure.turns_to is None:
                words = self.t.signed(treasure.adds) if treasure.adds else f"×{treasure.times}"
                size = TextSize.FIGURE / page.text_scale
                page.text(words, number, size, Ink.GOLD, weight=Weight.BLACK, motion=Motion.POP)
            else:
                page.icon("war" if treasure.turns_to == WAR else "crown", number)

    def put_review(self, page: Page, place: Rect) -> None:
        """A captain's rule stands here, with the last battle by it, or at first with an example."""
        captain, t = self._captain, self.t
        if captain is None:
            super().put_review(page, place)
            return
        rule, *lines = rows(page.plate(place, Ink.BAR, Ink.GOLD), (2, 1, 1), page.gap / 3)
        page.text(t.show(captain.about()), rule, TextSize.LARGE, Ink.GOLD, weight=Weight.BLACK)
        example = tuple(map(parse_card, captain.example.split()))
        cards = self.playback.history[-1].cards if self.playback.history else example
        for card, other, line in zip(cards[::-1], cards, lines, strict=True):
            mark, line = cut_left(line, page.px(32), page.gap / 2)
            if (result := captain.result(card, other)) >= 0:
                page.icon("crown" if result else "war", mark)
            measure = captain.measured(card)
            words = t.show(measure) if measure else t.show(card)
            page.text(words, line, TextSize.LEAD, Ink.TEXT if result >= 0 else Ink.DIM, LEFT)


def _cut_bar(page: Page) -> Rect:
    """Take the crew's bar off the page, so that the Duel lays itself out in the rest."""
    bar, page.body = cut_bottom(page.body, page.px(52), -page.gap / 2)
    return inset(bar, page.gap, page.px(1))


class ToolChest(Scene):
    """The crew picks a tool and any card on the table, and only then sees what comes of it."""

    by_direction = True

    def __init__(self, table: RaidTable, tool: Offer) -> None:
        super().__init__(table.app)
        self._table, self._fight = table, table.fight
        self._tool = self.focus = tool

    def focus_on(self, key: Hashable) -> None:
        self.focus = key
        if isinstance(key, Offer):
            self._tool = key

    def input_context(self, side: int | None) -> InputContext:
        return InputContext(("tools", self.focus == self._tool))

    def key_hints(self) -> list[KeyHint]:
        return [(Intent.UP, self.t("do.move")), *super().key_hints()]

    def _cards_at(self, spot: Spot) -> Sequence[Card]:
        """In the order in which they lie on the table."""
        slots = self._table.playback.slots[spot.side]
        return self._fight.cards_at(spot) if spot is Spot.LED else [it.card for it in slots if it]

    def _pick_tool(self, tool: Offer) -> None:
        self._tool = self.focus = tool
        for spot in Spot.LED, Spot.CREW, Spot.PIRATE:
            for number, card in enumerate(self._cards_at(spot)):
                if tool.made_of(card):
                    self.focus = spot, number
                    return
        self.sound(Effect.REFUSE)

    def _use(self, spot: Spot, card: Card) -> None:
        self.close()
        self._table.move(ToolUse(self._tool, spot, card))

    def compose(self, page: Page) -> None:
        t, ready = self.t, self._fight.ready
        prompt, room = cut_top(page.board(), page.px(30, ems=1), page.gap / 2)
        fits = any(use.tool == self._tool for use in self._fight.tool_uses())
        words = t(
            "raid.which_card" if fits else "raid.no_card", offer=offer_in_words(self._tool, t)
        )
        page.text(words, prompt, TextSize.LARGE, Ink.GOLD, weight=Weight.BLACK)
        if isinstance(self._fight.pirate, Captain):
            rule, room = cut_top(room, page.px(10, ems=1))
            page.text(t.show(self._fight.pirate.about()), rule, TextSize.LEAD, Ink.SKY)
        strip, room = cut_bottom(room, page.px(76), page.gap)
        back, strip = cut_right(strip, page.px(170), page.gap)
        hands, led = columns(room, (4.6, 1), page.gap)
        top, bottom = rows(hands, 2, page.gap)
        for spot, row in (Spot.PIRATE, top), (Spot.CREW, bottom):
            face, row = cut_left(row, page.px(90), page.gap)
            page.put(face_of(self._table.match.sides[spot.side]), within(face))
            self._put_cards(page, row, spot)
        if self._cards_at(Spot.LED):
            place = around(led.center, led.width, page.px(290))
            label, place = cut_top(page.plate(place, Ink.ALARM), page.px(46))
            page.text(t("raid.led"), label, TextSize.BODY / page.text_scale)
            stake, place = cut_bottom(place, page.px(46))
            put_price_tag(page, inset(stake, page.px(30), 2), t.show(self._fight.view().stake))
            self._put_cards(page, place, Spot.LED)
        strip.width = min(strip.width, round(page.px(320 * len(ready))))
        for tool, place in zip(ready, columns(strip, len(ready), page.gap / 2), strict=True):
            focused = page.control(tool, place, partial(self._pick_tool, tool))
            inside, ink = page.button_face(place, focused, lit=tool == self._tool)
            picture, sign = cut_left(inside, page.px(52), page.gap / 2)
            page.put(item_of(tool, t).picture, within(picture))
            page.text(offer_sign(tool, t), sign, 1.3 / page.text_scale, ink, weight=Weight.BLACK)
        page.button("back", t("do.back"), back, self.close)

    def _put_cards(self, page: Page, row: Rect, spot: Spot) -> None:
        """Put the cards, all equally large. One that the tool cannot take has a lock."""
        height = page.px(170)
        for number, card in enumerate(self._cards_at(spot)):
            place = around(row.center, height * CARD_SHAPE, height)
            if spot is not Spot.LED:
                place.x = row.x + number * (place.width + page.gap)
            fits = self._tool.made_of(card)
            if fits and page.control((spot, number), place, partial(self._use, spot, card)):
                page.glow(place, "glow")
            page.put(krig_face(card, self.t), place)
            if not fits:
                lock = around(place.center, page.px(44), page.px(44)).move_to(bottom=place.bottom)
                page.icon("lock", lock, role=Role.DECOR)
