"""`report`: one line of JSON for each person, with their wrong rules and mastered skills."""

from argparse import Namespace
from contextlib import closing
from datetime import date

from assets.words import FALLBACK, Words
from commands.output import warn, write_json
from commands.replay import expanded
from game.krig.learning.model import rules_of
from game.krig.learning.skills import mastered_skills
from game.match import Match
from game.players import Player, name_key
from game.profile import Noted, Profile
from game.refusal import Refusal
from game.task import finish
from saves.disk.folder import saves_folder
from saves.players.credits import duels_in
from saves.records import read_match
from saves.store import Store


def report(arguments: Namespace) -> int:
    return _of_records(arguments) if arguments.files else _of_saves(arguments)


def _of_saves(arguments: Namespace) -> int:
    t = Words(arguments.lang or FALLBACK)
    with closing(Store(arguments.saves)) as store:
        finish(store.results())  # first, since old games may name more people
        for player in store.players.all():
            profile = finish(store.players.load(player, latest=True))
            translated = profile.unnamed and arguments.lang
            _write(
                t(player.character, number=profile.number) if translated else profile.name, profile
            )
        store.flush()
    for notice in store.take_notices():
        warn(t.show(notice))
    return 0


def _of_records(arguments: Namespace) -> int:
    status, profiles = 0, dict[str, Profile]()
    for number, path in enumerate(expanded(arguments.files)):
        try:
            _note(read_match(path, saves_folder(arguments.saves)), number, profiles)
        except Refusal as refusal:
            write_json({"error": f"{path}: {refusal}"})
            status = 1
    for profile in profiles.values():
        _write(profile.name, profile)
    return status


def _note(match: Match, number: int, profiles: dict[str, Profile]) -> None:
    """Note the record's answers. Its place in the list stands for the time when it was played."""

    def profile_of(person: Player) -> Profile:
        return profiles.setdefault(name_key(person.plain_name), Profile(person.plain_name))

    for person, duels in duels_in(match, number):
        profile_of(person).duels.setdefault(str(number), []).extend(duels)
    for seat, turn, answer in match.answers():
        if not match.players[seat].computer:
            person = match.players[seat].answering(turn)
            profile_of(person).answers.append(Noted(date.min, answer, number))


def _write(name: str, profile: Profile) -> None:
    write_json(
        {"name": name, "wrong_rules": rules_of(profile), "mastered": mastered_skills(profile)}
    )
