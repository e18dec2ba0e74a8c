import pytest

from saves.records import parse_match

# The bottom side calls both battles rightly and gives wrong bounds. The top side is right once.
STORED = """format = 2
game = "krig"
players = ["Åse", "Bo"]
piles = ["~0,3:3 ~0,5:3", "0,1 0,2"]
mode = "practice"
won_by = "stars"
battles = 2
replies = [
    "0 0 ~0,3:3 0,3 0,3", "0 0 ~0,3:3 0,1 bottom", "0 1 ~0,3:3 0,1 bottom",
    "1 0 ~0,5:3 0,5 0,5", "1 0 ~0,5:3 0,2 bottom", "1 1 ~0,5:3 0,2 top",
]
"""


@pytest.mark.parametrize(("skill", "winner"), [("rounded", 0), ("bounds", 1)])
def test_a_stored_practice_keeps_its_winner(skill, winner):
    assert parse_match(f'{STORED}skill = "{skill}"').winners() == [winner]
