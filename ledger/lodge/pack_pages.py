"""The pack page. Each of its buttons posts to a small action that answers with the same page."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import Choices
from campaign.interfaces.pages import ActionPage, Page
from campaign.models import Character, Member
from campaign.permissions import owner_or_gm
from ledger.books.posting import LODGE, Holder
from ledger.choices import keyed_choices
from ledger.lodge import pack_edits
from ledger.lodge.models import Item
from ledger.lodge.packs import Packs
from ledger.lodge.view import ShownPack, ShownPackLine, packs_of
from ledger.rules.outings import Carry
from ledger.sheets.sheet import sheet_of


@dataclass(frozen=True)
class Row:
    """One item that is in the pack, or could be."""

    item: Item
    lines: list[ShownPackLine]
    own: int
    spare: int
    can_add: bool
    others: list[Character]  # who else has it packed
    carries: list[Carry]
    enc: float  # for this character

    @property
    def unused_carry(self) -> Carry | None:
        """Where one piece goes when a line is split."""
        used = {line.carry for line in self.lines}
        return next((carry for carry in reversed(self.carries) if carry not in used), None)


def pack_context(character: Character, viewer: Member) -> dict[str, Any]:
    packs = Packs(character.campaign_id)
    sheet = sheet_of(character)
    (pack,) = packs_of([sheet], packs)
    editable = owner_or_gm(viewer, character) and character.is_active and not pack.in_marsh
    own = packs.holdings.owned[Holder(character.pk)]
    offered = own + packs.holdings.owned[LODGE] + packs.holdings.lent() if editable else {}
    keys = {*offered, *(line.item for line in pack.lines)}
    items = viewer.campaign.item_set.filter(key__in=keys, fixture=False)
    rows = [
        Row(
            item,
            [line for line in pack.lines if line.item == item.key],
            own[item.key],
            packs.spare[item.key],
            packs.within_reach(character.pk, item) > 0,
            [one for one in packs.borrowers(item) if one != character],
            _carries(item, pack),
            item.enc_for(sheet.characteristics.SIZ),
        )
        for item in Item.by_group(items)
    ]
    groups = groupby(rows, lambda row: row.item.get_group_display())
    return {
        "pack": pack,
        "live_url": reverse("pack", args=[character.pk]),
        "editable": editable,
        "groups": [(words, list(group)) for words, group in groups],
    }


def _carries(item: Item, pack: ShownPack) -> list[Carry]:
    if item.is_sled:
        return []
    return [carry for carry in Carry if carry is not Carry.SLED or pack.load.has_sled]


class PackPage(Page[Character]):
    subject_type = Character
    template_name = "ledger/lodge/pack.html"
    title = _("Pack")
    section = "lodge"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**pack_context(self.subject, self.actor), **kwargs)


class PackAction(PackPage, ActionPage[Character]):
    done = ""

    def choices(self) -> Choices:
        items = self.actor.campaign.item_set.filter(fixture=False)
        return {"item": keyed_choices(items)}

    def back_url(self) -> str:
        return reverse("pack", args=[self.subject.pk])


class PackItem(PackAction):
    service = pack_edits.pack_item
    title = _("Pack an item")


class CarryOtherwise(PackAction):
    service = pack_edits.carry_otherwise
    title = _("Carry an item another way")


class PackStarter(PackAction):
    service = pack_edits.pack_starter
    title = button = _("Pack the basics")


class EmptyPack(PackAction):
    service = pack_edits.empty_pack
    title = button = _("Empty the pack")
