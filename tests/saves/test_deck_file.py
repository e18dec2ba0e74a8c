import pytest

from assets.words import languages, texts_of
from game.krig.rules.spelling import PROBLEMS
from game.refusal import Refusal
from saves.deck_file import read_deck

TYPED = "# Åse's deck\n0,29\n\n  0.80  # zero\n3 / 4\n0,2 + 0,09\n~ 0,73 : 4\nPAPEGØYE\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_deck_reads_as_people_type_it(encoding, line_end, tmp_path):
    (path := tmp_path / "deck.txt").write_bytes(TYPED.replace("\n", line_end).encode(encoding))
    assert " ".join(map(str, read_deck(path))) == "0,29 0,80 3/4 0,2+0,09 ~0,73:4 parrot"


@pytest.mark.parametrize(
    ("data", "code", "line"),
    [
        (b"1\n\n# two\n1 1,2\n", "space_in_number", 4),
        (b"1\r\n0,5 0,6\r\n", "space_in_number", 2),
        (b"1\n0,5;0,6", "not_a_card", 2),
        (b"1\n" * 2001, "too_many_cards", 2001),
        (b"# nothing\n1\n", "too_few_cards", None),
        (b"PK\3\4\0\0\0\0", "not_text", None),
        (b"\n" * 2_000_001, "file_too_large", None),
        (None, "file_missing", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_deck_is_refused_in_every_language(data, code, line, tmp_path):
    path = tmp_path / "deck.txt"
    if data:
        path.write_bytes(data)
    with pytest.raises(Refusal) as refusal:
        read_deck(path)
    assert (refusal.value.code, refusal.value.details.get("line")) == (code, line)
    for language in languages():
        assert "{" not in texts_of(language)[f"refusal.{code}"].format(**refusal.value.details)


def test_every_problem_with_a_card_has_its_sentence():
    for language in languages():
        assert all("{text}" in texts_of(language)[f"refusal.{code}"] for code in PROBLEMS)
