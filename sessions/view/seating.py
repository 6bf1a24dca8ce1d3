"""Who a member is at an expedition's table, and what things are called there."""

from functools import cached_property
from itertools import count

from django.db.models import F, QuerySet
from django.utils.translation import get_language

from campaign.models import Character, Member, Skill
from ledger.arms.models import Weapon
from ledger.books.vocabulary import names_in
from ledger.lodge.models import item_names
from ledger.spells.models import Spell
from sessions.bestiary.models import Beast
from sessions.models import Expedition, Seat
from sessions.rules.engine.viewers import GM, PUBLIC, Viewer, player
from sessions.words.phrases import Names
from sessions.words.wording import Wording

_ABOVE_ANY_ID = 10**9


class Seating:
    def __init__(self, expedition: Expedition) -> None:
        self.expedition = expedition
        self._names: dict[str, Names] = {}  # by language

    @cached_property
    def seats(self) -> list[Seat]:
        seats = Seat.objects.filter(expedition=self.expedition).select_related("character")
        return list(seats.annotate(role=F("character__player__role")))

    @cached_property
    def played(self) -> set[int]:
        """The seats of characters who have a player other than a GM."""
        return {seat.number for seat in self.seats if vars(seat)["role"] == Member.Role.PLAYER}

    @cached_property
    def characters(self) -> dict[int, Character]:
        """By the number that the steps know them by."""
        return {seat.number: seat.character for seat in self.seats}

    @cached_property
    def known(self) -> dict[int, Character]:
        """The party, and everyone else who could join it late."""
        at_home = _at_home(self.expedition.campaign_id, self.expedition.pk)
        return self.characters | {self._number_for(one): one for one in at_home}

    def _number_for(self, newcomer: Character) -> int:
        """Their id, unless an imported seat has it. No other arrival changes it."""
        return next(n for n in count(newcomer.pk, _ABOVE_ANY_ID) if n not in self.characters)

    def viewer(self, member: Member | None) -> Viewer:
        """Without a member it is the shared screen."""
        if member is None:
            return PUBLIC
        if member.is_gm:
            return GM
        return player(n for n, one in self.characters.items() if one.player_id == member.pk)

    @property
    def wording(self) -> Wording:
        return Wording(self.names())

    def names(self) -> Names:
        """In the active language."""
        if (language := get_language()) not in self._names:
            self._names[language] = self._read_names()
        return self._names[language]

    def _read_names(self) -> Names:
        campaign = self.expedition.campaign_id
        return Names(
            characters={number: one.name for number, one in self.known.items()},
            skills=names_in(Skill.objects.filter(campaign=campaign)),
            creatures=names_in(Beast.objects.filter(campaign=campaign)),
            weapons=names_in(Weapon.objects.filter(campaign=campaign)),
            spells=names_in(Spell.objects.filter(campaign=campaign)),
            items=item_names(Member(campaign_id=campaign)),  # as any player knows them
        )


def _at_home(campaign: int, expedition: int) -> QuerySet[Character]:
    active = Character.objects.active().filter(campaign=campaign)
    return active.exclude(pk__in=Seat.objects.filter(expedition=expedition).values("character"))
