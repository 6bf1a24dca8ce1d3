"""Retiring, killing and reviving a character. Their sheet and history stay."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Refused
from campaign.models import Character, Member
from campaign.permissions import gm_only
from campaign.writes import service
from ledger.books.posting import Move, gain, post
from ledger.books.units import WOUND
from ledger.outings.attendance import place_of
from ledger.sheets.causes import BACK_IN_THE_RANKS, STATUS_CHANGES
from ledger.sheets.sheet import sheet_of

Status = Character.Status

HIT_POINTS_ON_REVIVAL = 3  # RQ3


@dataclass(frozen=True)
class SetStatus:
    status: Character.Status = ask(_("Status"))
    reason: str = ask(_("Reason"), "", help_text=_("Players can read this."))


@service(gm_only)
def set_status(actor: Member, character: Character, action: SetStatus) -> Character:
    """Retires, kills or brings back a character. The revived are healed to 3 hit points."""
    if action.status != character.status:
        change_status(actor, character, action.status, action.reason)
    return character


def change_status(actor: Member, character: Character, status: Status, reason: str = "") -> None:
    if place_of(character):
        message = _("%(name)s is on an expedition. Its settlement records who died.")
        raise Refused(message % {"name": character}, "status")
    healing = _healing(character) if character.status == Status.DEAD else ()
    record_status(actor, character, status, reason, healing)


def record_status(
    actor: Member,
    character: Character,
    status: Status,
    reason: str = "",
    moves: Iterable[Move] = (),
) -> None:
    cause = STATUS_CHANGES[status]
    if status == Status.ACTIVE and successor_of(character):
        character.leader, cause = False, BACK_IN_THE_RANKS
    character.status = status
    character.save(update_fields=["status", "leader"])
    entry = post(actor, cause, moves, {"name": character.name}, reason=reason)
    entry.mentions.create(campaign=actor.campaign, character=character)
    actor.campaign.rules.after_status_change(actor, character)


def successor_of(character: Character) -> Character | None:
    """Whoever took the lead while this leader was dead or retired. They keep it."""
    if not character.leader:
        return None
    leaders = Character.objects.filter(campaign=character.campaign_id, leader=True)
    return leaders.active().exclude(pk=character.pk).first()


def _healing(character: Character) -> Iterator[Move]:
    """The worst wounds first."""
    sheet = sheet_of(character)
    needed = HIT_POINTS_ON_REVIVAL - sheet.hit_points_left
    for location, hurt in sorted(sheet.damage.items(), key=lambda wound: -wound[1]):
        yield gain(character, WOUND(location), -min(hurt, max(0, needed)))
        needed -= hurt
