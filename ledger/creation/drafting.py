"""Beginning a draft and deciding on it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm, ask
from campaign.chance import server_dice
from campaign.errors import Invalid, Refused
from campaign.models import Campaign, Keyed, Member
from campaign.permissions import any_member, owner_or_gm
from campaign.rules.dice import D6
from campaign.rules.sheets import CHARACTERISTICS, SuitType
from campaign.services.catalogues import Index
from campaign.writes import service
from ledger.creation.build import Build
from ledger.creation.decisions import Decisions
from ledger.creation.models import CharacterDraft
from ledger.creation.quick import completed, rolled
from ledger.creation.tables import Tables
from ledger.rules.creation.characteristics import ExtraDie, throw
from ledger.rules.creation.experience import Pick

V = TypeVar("V")

MOST_UNFINISHED = 20  # for one member


def build_of(draft: CharacterDraft, tables: Tables) -> Build:
    return Build(tables, draft.decisions, draft.rolls, leader=draft.leader)


def new_draft(owner: Member, way: CharacterDraft.Way) -> CharacterDraft:
    if CharacterDraft.objects.filter(owner=owner).unfinished().count() >= MOST_UNFINISHED:
        message = _("You have %(most)d unfinished drafts. Discard one first.")
        raise Refused(message % {"most": MOST_UNFINISHED})
    return CharacterDraft(campaign=owner.campaign, owner=owner, way=way)


def require_status(draft: CharacterDraft, *allowed: CharacterDraft.Status) -> None:
    if draft.status not in allowed:
        message = _("That cannot be done now. The draft's status is: %(status)s")
        raise Refused(message % {"status": draft.get_status_display()})


@dataclass(frozen=True)
class Begin:
    quick: bool = ask(_("Decide everything for me"), False)
    leader: bool = ask(_("Leads the expeditions"), False)


@service(any_member)
def begin_draft(actor: Member, campaign: Campaign, action: Begin) -> CharacterDraft:
    """Rolls the dice of a new character. With `quick`, it also makes every decision."""
    if action.leader and not actor.is_gm:
        raise PermissionDenied(_("This is not yours to do. Ask your GM."))
    draft = new_draft(actor, CharacterDraft.Way.QUICK if action.quick else CharacterDraft.Way.STEPS)
    draft.leader = action.leader
    build = rolled(Tables(campaign), server_dice(), quick=action.quick, leader=action.leader)
    return _kept(draft, completed(build, server_dice()) if action.quick else build)


@service(owner_or_gm)
def decide(actor: Member, draft: CharacterDraft, action: Decisions) -> CharacterDraft:
    """Changes the decisions that are given. A mapping changes only at the keys that are given."""
    build = _open_build(actor, draft)
    tables, made, rolls = build.tables, build.decisions, build.rolls
    change = _by_keys(action, tables)
    if change.species not in (None, made.species) or change.method not in (None, made.method):
        made = replace(made, adjustments={})
    if change.species and change.species not in rolls.throws:
        rolls.throws[change.species] = throw(tables.species[change.species].dice, server_dice())
    build = Build(tables, made.changed_by(change), rolls)
    if change.adjustments and not build.allowance.permits(build.scores):
        raise Refused(_("The characteristics are outside what the method allows."), "adjustments")
    for pick, key in change.picks.items():
        if key not in (row.key for row in build.career.offers(Pick(pick))):
            raise Refused(_("This character cannot choose that."), f"picks.{pick}")
    return _kept(draft, build)


@dataclass(frozen=True)
class AddDie:
    characteristic: str = ask(_("Characteristic"))


@service(owner_or_gm)
def add_die(actor: Member, draft: CharacterDraft, action: AddDie) -> CharacterDraft:
    """The wiki's method: adds 1D6 to a characteristic, for good."""
    build = _open_build(actor, draft)
    if action.characteristic not in build.nameable:
        raise Refused(_("No die can be added to that now."), "characteristic")
    build.thrown.extra.append(ExtraDie(action.characteristic, D6.roll(server_dice())))
    return _kept(draft, build)


@service(owner_or_gm)
def complete_draft(actor: Member, draft: CharacterDraft, action: Confirm) -> CharacterDraft:
    """Decides whatever is still open, as for a quick character."""
    return _kept(draft, completed(_open_build(actor, draft), server_dice()))


@service(owner_or_gm)
def discard_draft(actor: Member, draft: CharacterDraft, action: Confirm) -> CharacterDraft:
    """It still counts among the drafts that its owner has begun."""
    require_status(draft, *draft.UNFINISHED)
    draft.status = draft.Status.DISCARDED
    draft.save()
    return draft


@service(owner_or_gm)
def roll_another(actor: Member, draft: CharacterDraft, action: Confirm) -> CharacterDraft:
    """Discards this draft for a new quick character."""
    discard_draft.perform(actor, draft, action)
    return begin_draft.perform(actor, actor.campaign, Begin(quick=True, leader=draft.leader))


def _open_build(actor: Member, draft: CharacterDraft) -> Build:
    require_status(draft, *draft.EDITABLE)
    if draft.is_paper:
        raise Refused(_("This draft is a copy of a paper sheet. Edit the copy."))
    return build_of(draft, Tables(actor.campaign))


def _kept(draft: CharacterDraft, build: Build) -> CharacterDraft:
    draft.keep(build.decisions, build.rolls)
    return draft


def key_in(rows: Iterable[Keyed], name: str, field: str) -> str:
    return name and Index(rows).find(name, field).key


def keys_in(rows: Iterable[Keyed], given: Mapping[str, V], field: str) -> dict[str, V]:
    index = Index(rows)
    return {index.find(name, f"{field}.{name}").key: value for name, value in given.items()}


def require_known(given: Iterable[str], known: Iterable[str], field: str) -> None:
    if unknown := set(given) - set(known):
        raise Invalid(_("Unknown field."), f"{field}.{min(unknown)}")


def _by_keys(change: Decisions, tables: Tables) -> Decisions:
    require_known(change.adjustments, CHARACTERISTICS, "adjustments")
    require_known(change.picks, Pick, "picks")
    if change.suit and change.suit not in list(SuitType):
        raise Invalid(_("Give S, D, H or C, or nothing."), "suit")
    if change.method and change.method not in tables.rules.methods:
        raise Refused(_("The GM does not allow this species or method."), "method")

    def pickable(pick: str) -> Iterable[Keyed]:
        is_trade = pick in (Pick.CRAFT, Pick.SECOND_CRAFT, Pick.LANGUAGE)
        return tables.skills.values() if is_trade else tables.weapons.values()

    return replace(
        change,
        species=change.species and key_in(tables.played_species, change.species, "species"),
        culture=change.culture and key_in(tables.cultures.values(), change.culture, "culture"),
        cult=change.cult and key_in(tables.cults.values(), change.cult, "cult"),
        years=keys_in(tables.occupations.values(), change.years, "years"),
        picks={k: key_in(pickable(k), name, f"picks.{k}") for k, name in change.picks.items()},
        spells=keys_in(tables.spells.values(), change.spells, "spells"),
        gear=keys_in(tables.items.values(), change.gear, "gear"),
    )
