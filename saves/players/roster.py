"""The people whom the game knows: finding, seating, naming and deleting them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from itertools import count
from pathlib import Path
from time import time_ns
from typing import TypeAlias

from msgspec.structs import replace

from game.krig.learning.answers import Answer, PlayedDuel
from game.players import FACES, LONGEST_NAME, UNNAMED, Player, name_key, number_in
from game.profile import LATEST_ANSWERS, Profile
from game.refusal import Refusal, quoted
from game.task import Task
from saves.deleted import Deleted, days_left
from saves.disk.folder import Folder
from saves.players.answers import Answers
from saves.players.profiles import ID, Profiles, Stored, new_player_id, stored

LAST_PLAYED = "last_played"  # a counter: the time, in milliseconds

ReadDuels: TypeAlias = Callable[[str], Task[dict[str, list[PlayedDuel]]]]  # from a person's id


class Roster:
    """Each person has one `Profile` object.

    A newcomer is on file from their first `save`. If another window has put someone of their name
    on file by then, they are that person, and take that id.
    """

    def __init__(self, folder: Folder, read_duels: ReadDuels) -> None:
        self._read_duels = read_duels
        self._files = Profiles(folder)
        self._answers = Answers(folder)
        self._profiles: dict[str, Profile] = {}
        self._on_file: set[str] = set()
        self._newcomers: set[str] = set()  # The newcomers' ids are known to this window alone.
        self._new_ids: dict[str, str] = {}  # by the id that they had as newcomers
        self._deleted: dict[str, tuple[Profile, date]] = {}
        self._wiped: set[str] = set()
        self._unread: dict[str, list[list[Path]]] = {}  # the older sheets of those who are loaded
        self.first_seated = ""  # the current player while no profile says who played last
        self._read_new()

    def all(self) -> list[Player]:
        players = (self._profiles[id].player for id in self._on_file)
        return sorted(players, key=lambda player: (name_key(player.name), player.name))

    def latest(self) -> Player:
        """The current player: whoever played or was picked last."""
        played = [p for p in self._profiles.values() if LAST_PLAYED in p.progress]
        if not played:
            return self.seated([self.first_seated])[0]
        return max(played, key=lambda profile: profile.progress[LAST_PLAYED]).player

    def find(self, name: str) -> Player | None:
        """The person of this name.

        A folder may hold both Ada and ada, so the exact spelling goes first.
        """
        alike = [p for p in self._profiles.values() if name_key(p.name) == name_key(name)]
        return min(alike, key=lambda p: (p.name != name, p.id)).player if alike else None

    def knows(self, id: str) -> bool:
        return id in self._profiles or id in self._deleted or id in self._wiped

    def named(self, name: str) -> Player:
        """The person of that name, or a newcomer."""
        self._read_new()
        number = number_in(name)
        unnamed = (p.player for p in self._profiles.values() if p.unnamed and p.number == number)
        return self.find(name) or next(unnamed, None) or self._add(name).player

    def seated(self, remembered: Sequence[str]) -> list[Player]:
        """A different person for each id. Where there is none, a default player takes the seat."""
        chosen: list[Player | None] = []
        for id in remembered:
            player = self._remembered(id)
            chosen.append(None if player in chosen else player)
        for seat, player in enumerate(chosen):
            if player is None:
                defaults = map(self._default, count(seat + 1))
                chosen[seat] = next(default for default in defaults if default not in chosen)
        return [player for player in chosen if player]

    def today(self, player: Player) -> Player:
        """The player with today's name and face. A deleted person keeps the ones that they had."""
        if player.members:
            return replace(player, members=tuple(map(self.today, player.members)))
        profile = self._profiles.get(self._id(player.id))
        return replace(profile.player, level=player.level) if profile else player

    def identified(self, player: Player, *, foreign: bool = False) -> Player:
        """The players, with an id for each person who is only a name.

        The people of a `foreign` record are found by name too, since its ids are another folder's.
        """
        if player.members:
            members = tuple(self.identified(member, foreign=foreign) for member in player.members)
            return replace(player, members=members)
        if foreign and player.id:
            return replace(self.named(player.plain_name), level=player.level)
        if player.id or player.computer or player.character or not player.name.strip():
            return player
        return self.named(player.name)

    def enrolled(self, player: Player) -> Player:
        """Put a seat's people on file, and return the seat with the ids that they will keep."""
        if player.members:
            return replace(player, members=tuple(map(self.enrolled, player.members)))
        player = self.identified(player)
        if player.id in self._newcomers:
            self.keep(player)
        return replace(player, id=self._id(player.id))

    def profile(self, player: Player) -> Profile:
        """The profile without its earlier answers. A guest gets one that is never saved."""
        if player.id and not self.knows(self._id(player.id)):
            self._read_new()
        id = self._id(player.id)
        if not ID.fullmatch(id) or id in self._deleted or id in self._wiped:
            return Profile(player.name, id, player.face)
        return self._profiles.get(id) or self._add(player.plain_name, id)

    def refreshed(self, player: Player) -> Profile:
        """The profile, with the progress that other windows have made since it was read."""
        profile = self.profile(player)
        for copy in self._files.on_disk(profile.id) if profile.id in self._profiles else ():
            profile.reach(copy.progress)
        return profile

    def load(self, player: Player, *, latest: bool = False) -> Task[Profile]:
        """The same profile, with its Duels and answers: all, or enough of the `latest` to play."""
        profile = self.profile(player)
        if profile.id not in self._profiles:
            return profile
        if profile.id not in self._unread:
            sheets = yield from self._answers.earlier(self._files.homes(profile.id))
            duels = yield from self._read_duels(profile.id)
            self._unread.setdefault(profile.id, sheets)  # two tasks may have run side by side
            profile.duels = duels | profile.duels
        unread = self._unread[profile.id]
        while unread and not (latest and len(profile.answers) >= LATEST_ANSWERS):
            profile.answers[:0] = self._answers.read(unread.pop())
            yield
        return profile

    def save(self, profile: Profile) -> None:
        """Save a profile, except for its answers, which come through `note`."""
        if profile.id in self._newcomers:
            self._settle_id(profile)
        if profile.id in self._profiles:
            self._on_file.add(profile.id)
            self._files.write(stored(profile))

    def keep(self, player: Player) -> None:
        """Put a newcomer on file."""
        profile = self.profile(player)
        if profile.id not in self._on_file:
            self.save(profile)
            self._tell_namesakes_apart()

    def note(self, player: Player, answer: Answer) -> None:
        profile = self.profile(player)
        if profile.id in self._newcomers:
            self.save(profile)
        if profile.id in self._profiles:
            profile.answers.append(self._answers.note(self._files.homes(profile.id)[0], answer))

    def note_playing(self, people: Iterable[Player]) -> None:
        """Note that these people are playing. The first of them becomes the current player."""
        profiles = [self.profile(person) for person in people]
        before = max((p.progress.get(LAST_PLAYED, 0) for p in self._profiles.values()), default=0)
        # The clock may have been set back.
        now = max(time_ns() // 1_000_000, before + len(profiles))
        for place, profile in enumerate(profiles):
            profile.reach({LAST_PLAYED: now - place})
            self.save(profile)

    def rename(self, player: Player, name: str) -> Player:
        """Raises a `Refusal` if the name is taken, empty or too long."""
        if not name_key(name) or len(name) > LONGEST_NAME:
            message = f"a name has from 1 to {LONGEST_NAME} characters"
            raise Refusal("bad_name", message, most=LONGEST_NAME)
        self._read_new()
        profile, holder = self.profile(player), self.find(name)
        if holder and holder.id != profile.id and holder.id in self._on_file:
            raise Refusal("name_taken", f"there is already a player {quoted(name)}", name=name)
        if holder and holder.id != profile.id:
            self._replace_newcomer(holder.id, profile.id)
        profile.name, profile.unnamed = name, False
        self.save(profile)
        return profile.player

    def homes(self, player: Player) -> list[Path]:
        """The folders that hold a person's files. There are none for a guest or a newcomer."""
        profile = self.profile(player)
        return self._files.homes(profile.id) if profile.id in self._on_file else []

    # Deleting.

    def delete(self, player: Player) -> None:
        """Delete a player.

        Their profile and answers stay on file for a while, so they can be brought back.
        """
        if profile := self._profiles.pop(self._id(player.id), None):
            self._on_file.discard(profile.id)
            self._newcomers.discard(profile.id)
            self._deleted[profile.id] = profile, date.today()
            self._files.write(replace(stored(profile), deleted_on=date.today()))

    def deleted(self) -> list[Deleted[Player]]:
        """Those who can be brought back, the latest first."""
        latest_first = sorted(self._deleted.values(), key=lambda entry: entry[1], reverse=True)
        return [Deleted(profile.player, days_left(day)) for profile, day in latest_first]

    def restore(self, player: Player) -> None:
        profile, _ = self._deleted.pop(player.id)
        if stand_in := self._newcomer_called(profile.name):
            self._replace_newcomer(stand_in.id, profile.id)
        self._profiles[profile.id] = profile
        self.keep(profile.player)

    def wipe(self, player: Player) -> None:
        """Remove a deleted player's name, progress and answers for good."""
        del self._deleted[player.id]
        self._wiped.add(player.id)
        self._answers.forget(self._files.homes(player.id)[0])
        self._files.write(Stored(player.id, "", deleted=True))

    # Other windows.

    def _read_new(self) -> None:
        for found in self._files.read_new():
            if found.deleted:
                self._wiped.add(found.id)
            elif found.deleted_on:
                self._deleted[found.id] = found.profile(), found.deleted_on
                if days_left(found.deleted_on) < 0:
                    self.wipe(found.profile().player)
            else:
                if newcomer := self._newcomer_called(found.name):
                    self._give_id(newcomer, found.id)
                    newcomer.reach(found.progress)
                self._on_file.add(found.id)
                self._profiles.setdefault(found.id, found.profile())
        self._tell_namesakes_apart()
        for profile in list(self._profiles.values()):
            if not profile.face:
                profile.face = self._rarest_face()
                self.save(profile)

    def _settle_id(self, newcomer: Profile) -> None:
        # A claim goes once its profile is written, so the profiles are read after the claim.
        claimed = self._files.claim(newcomer.name, newcomer.id)
        self._read_new()
        if newcomer.id in self._newcomers and not self.knows(claimed):
            self._give_id(newcomer, claimed)
        self._newcomers.discard(newcomer.id)

    def _give_id(self, newcomer: Profile, id: str) -> None:
        self._files.give_id(newcomer.id, id)
        self._replace_newcomer(newcomer.id, id)
        newcomer.id = id
        self._profiles[id] = newcomer

    def _replace_newcomer(self, newcomer: str, id: str) -> None:
        """Point a newcomer's id at the person on file, since screens and settings may still hold
        it.
        """
        del self._profiles[newcomer]
        self._newcomers.discard(newcomer)
        self._new_ids[newcomer] = id

    def _id(self, id: str) -> str:
        return self._id(self._new_ids[id]) if id in self._new_ids else id

    def _newcomer_called(self, name: str) -> Profile | None:
        newcomers = (self._profiles[id] for id in self._newcomers)
        return next((p for p in newcomers if name_key(p.name) == name_key(name)), None)

    # Default players.

    def _tell_namesakes_apart(self) -> None:
        """Give two unnamed people with the same number their names on file, such as Spiller 1."""
        unnamed = [self._profiles[id] for id in self._on_file if self._profiles[id].unnamed]
        numbers = Counter(profile.number for profile in unnamed)
        for profile in unnamed:
            profile.unnamed = numbers[profile.number] == 1

    def _remembered(self, id: str) -> Player | None:
        """The person whom the settings remember, by an id or by a name."""
        if id.strip() and not ID.fullmatch(id):
            return self.find(id) or self.named(id)
        profile = self._profiles.get(self._id(id))
        return profile.player if profile else None

    def _default(self, number: int) -> Player:
        holders = [profile for profile in self._profiles.values() if profile.number == number]
        if not holders:
            return self._add(Player(character=UNNAMED, number=number).plain_name).player
        return max(holders, key=self._claim_to_a_seat).player

    def _claim_to_a_seat(self, profile: Profile) -> tuple[bool, bool, int]:
        return profile.id in self._on_file, not profile.unnamed, sum(profile.progress.values())

    def _add(self, name: str, id: str = "") -> Profile:
        if not id:
            self._newcomers.add(id := new_player_id())
        number = number_in(name)
        self._profiles[id] = Profile(name, id, self._rarest_face(), number, unnamed=number > 0)
        # Anyone but a newcomer comes from a stored game, which has yet to be credited.
        self._profiles[id].credited = id in self._newcomers
        self._files.begin(stored(self._profiles[id]))
        return self._profiles[id]

    def _rarest_face(self) -> str:
        """A deleted player's face is taken too, since they may come back to a namesake."""
        people = *self._profiles.values(), *(profile for profile, _ in self._deleted.values())
        return min(FACES, key=Counter(person.face for person in people).__getitem__)
