from game.krig.parrot import the_parrot
from game.players import Level, Player
from scenes.routes import Route
from tests.screens.duel_play import duel_match, play, play_out, to_a_choice
from tests.screens.krig_play import set_up
from tests.screens.samples import open_table

BOTTOM = "~0,73:4 0,2+0,09 12,2524 ~0,3:4 0,63 1_1/2 parrot 0,1 0,11"
TOP = "0,728 0,2479 12,2523 0,8 1/3 0,2+0,05 0,9 0,85 0,12"
CHESTS = [5, 5, 5, 5, 5, 5, 4, 4, 1]


def walk(s, names):
    set_up(s, "duel", hands=(6, 2)).go_to("head_start")
    yield "duel-setup"
    team = Player(names[2], members=tuple(map(Player, names[3:7])))
    open_table(s, duel_match(BOTTOM, TOP, CHESTS, players=(names[0], team), hands=(6, 6)))
    yield "duel-opening"
    s.press("tab")
    yield "duel-undrawn"
    play(s.press("back"), "~0,73:4")
    yield "duel-answer"
    s.press("l")
    yield "duel-lengths"
    play(s, "0,728").until(lambda: s.top.playback.banner)
    yield "duel-war"
    play(play(s, "12,2523"), "12,2524").until(lambda: s.top.playback.banner)
    yield "duel-spoils"
    for card in "0,2+0,09", "0,2479", "0,2+0,05", "~0,3:4", "parrot", "1/3", "0,8", "0,63":
        to_a_choice(play(s, card))
        if s.top.duel.view().led is None:
            yield "duel-lead"
    play_out(s)
    yield "duel-ending"
    s.choose("even")
    yield "duel-ending-with-no-even-game"
    players = names[1], the_parrot(Level.EXPERT)
    open_table(s, duel_match("0,9 0,8", "0,1 0,2", [1, 5], players=players, first_lead=1)).wait(1.5)
    yield "duel-computer"
    play_out(s)
    yield "duel-ending-with-no-miss"
    deal = "0,63 0,9 0,2 0,95", "0,8 0,85 0,87 0,91", [5, 1, 5, 5]
    open_table(s, duel_match(*deal, players=(names[7], players[1]), first_lead=1))
    play(s, "0,63").press("space")
    assert s.top.playback.planks
    yield "duel-planks"
    play_out(play(s, "0,95"))
    yield "duel-ending-with-a-mix-up"
    s.app.stack.switch(Route.DUEL_LESSON)
    for wrong, right in ("0,5", "0,8"), ("0,5", "0,125"), ("0,49", "0,5"):
        play(s, wrong)
        yield "duel-lesson"
        play(s, right)
    to_a_choice(play(s, "0,49"))
    yield "duel-lesson-done"
