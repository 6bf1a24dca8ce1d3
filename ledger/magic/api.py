from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from campaign.interfaces.catalogues import Catalogue, CatalogueRow, PriceList, RecordSerializer
from campaign.interfaces.endpoints import Endpoint, lists, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign, Character
from ledger.magic.casts import cast_spell, release_spirit
from ledger.magic.deposits import leave_deposit, standing_deposits, take_deposit_back
from ledger.magic.grimoire import Held, Magic, magic_of
from ledger.magic.holy_days import NextHolyDay, next_holy_days
from ledger.magic.models import Deposit, MagicTariff, Resurrection, Spirit
from ledger.magic.sheets import enter_magic
from ledger.sheets.api import AsOf

_NAMES = ["id", "key", "name", "english_name"]


class SpiritSerializer(RecordSerializer):
    class Meta:
        model = Spirit
        fields = [*_NAMES, "on_call", "ordinary", "storage_power"]


class MagicTariffSerializer(RecordSerializer):
    class Meta:
        model = MagicTariff
        exclude = ["id", "campaign"]


class DepositSerializer(RecordSerializer):
    class Meta:
        model = Deposit
        fields = ["id", "character", "week", "amount", "refund", "returned"]


class ResurrectionSerializer(RecordSerializer):
    class Meta:
        model = Resurrection
        fields = ["id", "character", "days", "due", "risen"]


@dataclass(frozen=True)
class ShownSpell:
    spell: str
    name: str
    points: int


@dataclass(frozen=True)
class ShownDivineSpell(ShownSpell):
    spent: int


@dataclass(frozen=True)
class ShownSpirit:
    spirit: str
    name: str
    count: int


@dataclass(frozen=True)
class ShownMagic:
    character: int
    divine_spells: list[ShownDivineSpell]
    spirit_spells: list[ShownSpell]
    cult_spirits: list[ShownSpirit]
    cult_spirit_limit: int
    bound_spirits: list[ShownSpirit]
    enchantments: list[ShownSpell]
    possessed_by: list[ShownSpirit]


def show_magic(magic: Magic) -> ShownMagic:
    def shown(shape: type[Any], lines: Iterable[Held[Any]]) -> list[Any]:
        return [shape(held.row.key, str(held.row), held.amount) for held in lines]

    return ShownMagic(
        character=magic.character.pk,
        divine_spells=[
            ShownDivineSpell(line.spell.key, str(line.spell), line.points, line.spent)
            for line in magic.divine_spells
        ],
        spirit_spells=shown(ShownSpell, magic.spirit_spells),
        cult_spirits=shown(ShownSpirit, magic.cult_spirits),
        cult_spirit_limit=magic.cult_spirit_limit,
        bound_spirits=shown(ShownSpirit, magic.bound_spirits),
        enchantments=shown(ShownSpell, magic.enchantments),
        possessed_by=shown(ShownSpirit, magic.possessed_by),
    )


MAGIC = Shown.each(ShownMagic, lambda character, viewer: show_magic(magic_of(character)))


class CharacterMagic(Endpoint):
    subject_type = Character

    @reads(ShownMagic, query=AsOf)
    def get(self, character: Character) -> ShownMagic:
        return show_magic(magic_of(character, self.query(AsOf).week))

    patch = performs(enter_magic, MAGIC)


@dataclass(frozen=True)
class HolyCalendar:
    holy_days: list[NextHolyDay]


class HolyDays(Endpoint):
    @reads(HolyCalendar)
    def get(self, campaign: Campaign) -> HolyCalendar:
        """The next holy day of every cult, soonest first."""
        return HolyCalendar(next_holy_days(campaign, campaign.cult_set.all()))


class Deposits(Endpoint):
    @lists(DepositSerializer)
    def get(self, campaign: Campaign) -> QuerySet[Deposit]:
        """Those that are neither used nor returned."""
        return standing_deposits(campaign)


class Resurrections(Endpoint):
    @lists(ResurrectionSerializer, order="-id")
    def get(self, campaign: Campaign) -> QuerySet[Resurrection]:
        return campaign.resurrection_set.all()


class CastSpell(Endpoint):
    post = performs(cast_spell, MAGIC)


class ReleaseSpirit(Endpoint):
    post = performs(release_spirit, MAGIC)


class LeaveDeposit(Endpoint):
    post = performs(leave_deposit, DepositSerializer, status=201)


class TakeDepositBack(Endpoint):
    post = performs(take_deposit_back, DepositSerializer)


class Spirits(Catalogue):
    serializer = SpiritSerializer


class OneSpirit(CatalogueRow):
    serializer = SpiritSerializer


class MagicPrices(PriceList):
    serializer = MagicTariffSerializer
