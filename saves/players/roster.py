"""The people whom the game knows: finding, seating, naming and deleting them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import count
from time import time_ns

from msgspec.structs import replace

from game.krig.learning.answers import Answer
from game.players import FACES, LONGEST_NAME, UNNAMED, Player, name_key
from game.profile import Noted, Profile
from game.refusal import Refusal, quoted
from game.task import Task
from saves.disk.folder import Folder
from saves.players.answers import Answers
from saves.players.ids import ID, id_for, number_in
from saves.players.profiles import Profiles, Stored, stored

LAST_PLAYED = "last_played"  # a counter: the time, in milliseconds


class Roster:
    """Each person has one `Profile` object. A newcomer is on file from their first `save`."""

    def __init__(self, folder: Folder) -> None:
        self._files = Profiles(folder)
        self._answers = Answers(folder)
        self._profiles: dict[str, Profile] = {}
        self._on_file: set[str] = set()
        self._deleted: set[str] = set()
        self._loaded: set[str] = set()  # those whose earlier answers have been read
        self._look_for_newcomers()

    def all(self) -> list[Player]:
        players = (self._profiles[id].player for id in self._on_file)
        return sorted(players, key=lambda player: (name_key(player.name), player.name))

    def latest(self) -> Player:
        """Who played last, or else the first seat's default."""
        played = [p for p in self._profiles.values() if LAST_PLAYED in p.progress]
        if not played:
            return self.seated([""])[0]
        return max(played, key=lambda profile: profile.progress[LAST_PLAYED]).player

    def find(self, name: str) -> Player | None:
        """Format 1 may have left both an Ada and an ada, so the exact spelling goes first."""
        alike = [p for p in self._profiles.values() if name_key(p.name) == name_key(name)]
        return min(alike, key=lambda p: (p.name != name, p.id)).player if alike else None

    def named(self, name: str) -> Player:
        """The person of that name, or a newcomer."""
        self._look_for_newcomers()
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
        """With the name and face that they have now. A deleted person keeps those they had."""
        if player.members:
            return replace(player, members=tuple(map(self.today, player.members)))
        profile = self._profiles.get(player.id)
        return replace(profile.player, level=player.level) if profile else player

    def identified(self, player: Player, *, foreign: bool = False) -> Player:
        """A person who is only a name is found by it.

        So is one from a `foreign` record, since an id means someone else in another folder.
        """
        if player.members:
            members = tuple(self.identified(member, foreign=foreign) for member in player.members)
            return replace(player, members=members)
        if foreign and player.id:
            return replace(self.named(player.plain_name), level=player.level)
        if player.id or player.computer or player.character or not player.name.strip():
            return player
        return self.named(player.name)

    def profile(self, player: Player) -> Profile:
        """At once, but without earlier answers. A guest gets one that is never saved."""
        if player.id and not self._knows(player.id):
            self._look_for_newcomers()
        if not ID.fullmatch(player.id) or player.id in self._deleted:
            return Profile(player.name, player.id, player.face)
        return self._profiles.get(player.id) or self._add(player.plain_name, player.id)

    def load(self, player: Player) -> Task[Profile]:
        """The same profile, with all its answers."""
        profile = self.profile(player)
        if profile.id in self._profiles and profile.id not in self._loaded:
            earlier = yield from self._answers.earlier(self._files.homes(profile.id))
            if profile.id not in self._loaded:  # two tasks may have run side by side
                self._loaded.add(profile.id)
                profile.answers[:0] = earlier
        return profile

    def save(self, profile: Profile) -> None:
        """All but its answers, which come through `note`."""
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
        if profile.id in self._profiles:
            profile.answers.append(Noted(date.today(), answer))
            self._answers.note(self._files.homes(profile.id)[0], profile.answers[-1])

    def note_playing(self, people: Iterable[Player]) -> None:
        """The first of them counts as the one who played last."""
        profiles = [self.profile(person) for person in people]
        before = max((p.progress.get(LAST_PLAYED, 0) for p in self._profiles.values()), default=0)
        now = max(
            time_ns() // 1_000_000, before + len(profiles)
        )  # the clock may have been set back
        for place, profile in enumerate(profiles):
            profile.reach({LAST_PLAYED: now - place})
            self.save(profile)

    def rename(self, player: Player, name: str) -> Player:
        """Raises a `Refusal` if the name is taken, empty or too long."""
        if not name_key(name) or len(name) > LONGEST_NAME:
            message = f"a name has from 1 to {LONGEST_NAME} characters"
            raise Refusal("bad_name", message, most=LONGEST_NAME)
        self._look_for_newcomers()
        profile, holder = self.profile(player), self.find(name)
        if holder and holder.id != profile.id and holder.id in self._on_file:
            raise Refusal("name_taken", f"there is already a player {quoted(name)}", name=name)
        if holder and holder.id != profile.id:
            del self._profiles[holder.id]
        profile.name, profile.unnamed = name, False
        self.save(profile)
        return profile.player

    def delete(self, player: Player) -> None:
        if self._profiles.pop(player.id, None):
            self._on_file.discard(player.id)
            self._deleted.add(player.id)
            self._answers.forget(self._files.homes(player.id)[0])
            self._files.write(Stored(player.id, "", deleted=True))

    def _knows(self, id: str) -> bool:
        return id in self._profiles or id in self._deleted

    def _look_for_newcomers(self) -> None:
        for found in self._files.read_new():
            if found.deleted:
                self._deleted.add(found.id)
            else:
                self._on_file.add(found.id)
                self._profiles.setdefault(found.id, found.profile())
        self._tell_namesakes_apart()
        for profile in self._profiles.values():
            if not profile.face:  # format 1 had none
                profile.face = self._rarest_face()
                self.save(profile)

    def _tell_namesakes_apart(self) -> None:
        """Format 1 may have left a Player 1 and a Spiller 1. They keep those names."""
        unnamed = [self._profiles[id] for id in self._on_file if self._profiles[id].unnamed]
        numbers = Counter(profile.number for profile in unnamed)
        for profile in unnamed:
            profile.unnamed = numbers[profile.number] == 1

    def _remembered(self, id: str) -> Player | None:
        """Settings from format 1, or edited by hand, hold a name. Its owner may have a new one."""
        if id.strip() and not ID.fullmatch(id):
            if self.find(id) or not self._knows(id_for(id)):
                return self.find(id) or self.named(id)
            id = id_for(id)
        return self._profiles[id].player if id in self._profiles else None

    def _default(self, number: int) -> Player:
        holders = [profile for profile in self._profiles.values() if profile.number == number]
        if not holders:
            return self._add(Player(character=UNNAMED, number=number).plain_name).player
        return max(holders, key=self._claim_to_a_seat).player

    def _claim_to_a_seat(self, profile: Profile) -> tuple[bool, bool, int]:
        return profile.id in self._on_file, not profile.unnamed, sum(profile.progress.values())

    def _add(self, name: str, id: str = "") -> Profile:
        id, number = id or id_for(name, {*self._profiles, *self._deleted}), number_in(name)
        self._profiles[id] = Profile(name, id, self._rarest_face(), number, unnamed=number > 0)
        self._files.begin(stored(self._profiles[id]))
        return self._profiles[id]

    def _rarest_face(self) -> str:
        return min(FACES, key=Counter(p.face for p in self._profiles.values()).__getitem__)
