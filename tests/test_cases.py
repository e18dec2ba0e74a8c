import json
from pathlib import Path

import pytest

from main import main

CASES = sorted((Path(__file__).parent / "cases").glob("*.toml"))
NAMED_IN_ERROR = {"rage-joker-while-able-to-follow": ["round 1", "JK:B", "must follow suit"]}


def test_every_result_has_its_record():
    results = sorted(CASES[0].parent.glob("*.json"))
    assert [path.stem for path in results] == [path.stem for path in CASES]


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_gives_its_result(path, capsys):
    expected = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    status = main(["replay", str(path)])
    printed = json.loads(capsys.readouterr().out)
    assert status == ("error" in expected)
    if "error" in expected:
        assert all(words in printed["error"] for words in NAMED_IN_ERROR[path.stem])
        return
    for line in (printed, expected):
        line.get("legal", []).sort()
    assert printed == expected
