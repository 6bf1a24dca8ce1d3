"""The settlement as the GM may edit it before it posts."""

from collections import Counter
from dataclasses import dataclass, fields
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.actions import LONG_TEXT, ask
from campaign.errors import Invalid
from campaign.models import Campaign, Member
from campaign.permissions import gm_only
from campaign.rules.skill_sets import SkillSet
from campaign.services.catalogues import Index
from campaign.writes import service
from ledger.books.units import WOUND_NAMES
from ledger.lodge.holdings import item_in
from ledger.lodge.models import DEAREST, HEAVIEST, MOST
from ledger.outings.checks import check_named, checkable
from ledger.outings.models import Find, Outing, Place
from ledger.outings.stages import changing
from ledger.rows import save_all
from ledger.rules.homecoming import Hand
from ledger.rules.outings import Treasure, TreasureKind
from ledger.rules.reward import Fate, fate_of
from ledger.sheets.sheet import Sheet, sheets_of

_COUNT = {"min_value": 0, "max_value": 999}
_CHANGE = {"min_value": -999, "max_value": 999}


@dataclass(frozen=True)
class HaulNumbers:
    spades: int = ask(_("♠ in hand"), 0, min_value=0, max_value=13)
    other_cards: int = ask(_("Other cards"), 0, min_value=0, max_value=39)
    bones: int = ask(_("Bones gathered"), 0, **_COUNT)
    heads: int = ask(_("Heads destroyed"), 0, **_COUNT)
    call_shots: int = ask(_("Call shots made"), 0, **_COUNT)
    undead_slain: int = ask(_("Undead slain"), 0, **_COUNT)
    call_change: int = ask(_("Call ±"), 0, **_CHANGE)
    requiem_change: int = ask(_("Requiem ± beyond bones"), 0, **_CHANGE)
    pow_change: int = ask("POW ±", 0, **_CHANGE)
    money_change: int = ask(_("Money ± (L)"), 0)


NUMBERS = tuple(field.name for field in fields(HaulNumbers))


@dataclass(frozen=True)
class GearGone:
    item: str = ask(_("Item"))
    count: int = ask(_("How many"), 1, min_value=0, max_value=MOST)


@dataclass(frozen=True)
class Whose:
    character: int = ask(_("Character"))


@dataclass(frozen=True)
class HaulDraft(HaulNumbers, Whose):
    squares: int | None = ask(_("Squares, if fewer than the party"), None, **_COUNT)
    dead: bool = ask(_("Died on this expedition"), False)
    set_checks: list[SkillSet] = ask(_("Set checks"), list)
    checks: list[str] = ask(_("Checks earned"), list)
    wounds: dict[str, int] = ask(_("Wounds on return"), dict, child_kwargs=_COUNT)
    gear_gone: list[GearGone] = ask(_("Gear lost or used up"), list)


@dataclass(frozen=True)
class FindDraft:
    kind: TreasureKind = ask(_("Kind of loot"))
    worth: int = ask(_("Worth (L or POW)"), 0, min_value=0, max_value=DEAREST)
    fate: Fate | None = ask(_("What becomes of it"), None)
    keeper: int | None = ask(_("Kept by"), None)
    name: str = ask(_("Name"), "", max_length=100)
    enc: float = ask("ENC", 0, min_value=0, max_value=HEAVIEST)
    nature: str = ask(_("What it is (secret, if magic)"), "")


@dataclass(frozen=True)
class SettlementDraft:
    relic_recovered: bool = ask(_("The relic was recovered"))
    squares: int = ask(_("Different squares passed"), min_value=0, max_value=999)
    resonator: int | None = ask(_("Resonator"), None)
    target_skill: str = ask(_("Target skill"), "", help_text=_("Left empty, §5 chooses it."))
    notes: str = ask(_("Notes"), "", max_length=LONG_TEXT, help_text=_("Players can read this."))
    hauls: list[HaulDraft] = ask(_("Party"), list)
    loot: list[FindDraft] = ask(_("Loot"), list)


def draft_of(outing: Outing) -> dict[str, Any]:
    places = outing.roster()
    sheets = sheets_of(place.character for place in places)
    return {
        "relic_recovered": outing.relic_recovered,
        "squares": outing.squares,
        "resonator": outing.resonator_id,
        "target_skill": outing.target_skill.key if outing.target_skill else "",
        "notes": outing.notes,
        "hauls": [_haul_of(*pair) for pair in zip(places, sheets, strict=True)],
        "loot": list(outing.finds.values(*(field.name for field in fields(FindDraft)))),
    }


def _haul_of(place: Place, sheet: Sheet) -> dict[str, Any]:
    return {name: getattr(place, name) for name in (*NUMBERS, "squares", "dead", "wounds")} | {
        "character": place.character_id,
        "gear_gone": [{"item": key, "count": n} for key, n in sorted(place.gear_gone.items())],
        "set_checks": sorted(place.set_checks),
        "checks": [subject for subject in place.all_checks if subject in checkable(sheet)],
    }


@service(gm_only)
def save_draft(actor: Member, outing: Outing, action: SettlementDraft) -> Outing:
    """Edits the settlement without posting it."""
    with changing(actor, outing, Outing.Stage.HOMECOMING):
        places, finds = redraft(outing, action)
        save_all(places)
        outing.finds.all().delete()
        Find.objects.bulk_create(finds)
    return outing


def redraft(outing: Outing, draft: SettlementDraft) -> tuple[list[Place], list[Find]]:
    """The outing's rows as the draft would leave them. Nothing is saved."""
    places = {one.character_id: one for one in outing.roster()}
    sheets = {s.character.pk: s for s in sheets_of(one.character for one in places.values())}

    def require_in_party(character: int | None, field: str) -> None:
        if character is not None and character not in places:
            raise Invalid(_("This character was not in the party."), field)

    require_in_party(draft.resonator, "resonator")
    outing.relic_recovered, outing.squares = draft.relic_recovered, draft.squares
    outing.resonator_id, outing.target_skill, outing.notes = draft.resonator, None, draft.notes
    if draft.target_skill:
        skills = Index(next(iter(sheets.values())).catalogue)
        outing.target_skill = skills.find(draft.target_skill, "target_skill")
    for row, haul in enumerate(draft.hauls):
        require_in_party(haul.character, f"hauls.{row}.character")
        if haul.character in [earlier.character for earlier in draft.hauls[:row]]:
            raise Invalid(_("This is listed twice."), f"hauls.{row}.character")
        _rewrite(places[haul.character], haul, sheets[haul.character], f"hauls.{row}")

    # A thing that an earlier settlement made stays that same thing, appraised or not.
    made = list(outing.finds.exclude(item=None))
    finds = []
    for row, line in enumerate(draft.loot):
        require_in_party(line.keeper, f"loot.{row}.keeper")
        if line.fate is not Fate.DROP:
            finds.append(find := _find(outing, line, f"loot.{row}"))
            if same := next((one for one in made if _likeness(one) == _likeness(find)), None):
                made.remove(same)
                find.item_id = same.item_id
    return list(places.values()), finds


def _rewrite(place: Place, haul: HaulDraft, sheet: Sheet, field: str) -> None:
    for name in haul.wounds.keys() - WOUND_NAMES.keys():
        raise Invalid(_("Unknown field."), f"{field}.wounds.{name}")
    for name in (*NUMBERS, "squares", "dead"):
        setattr(place, name, getattr(haul, name))
    if Hand.of(place.cards) != place.hand:
        place.cards = []
    place.wounds = {location: hurt for location, hurt in haul.wounds.items() if hurt}
    place.gear_gone = _gear_gone(place.outing.campaign, haul.gear_gone, f"{field}.gear_gone")
    checks = {check_named(name, sheet, f"{field}.checks") for name in haul.checks}
    place.checks, place.ticked = sorted(checks), sorted(checks.intersection(place.ticked))
    place.set_checks = {each.value: place.set_checks.get(each, []) for each in haul.set_checks}


def _gear_gone(campaign: Campaign, lines: list[GearGone], field: str) -> dict[str, int]:
    gone = Counter[str]()
    for row, line in enumerate(lines):
        item = item_in(campaign, line.item, f"{field}.{row}.item")
        if item.fixture:
            raise Invalid(_("%(item)s stays at the lodge.") % {"item": item}, f"{field}.{row}.item")
        gone[item.key] += line.count
    return dict(+gone)


def _find(outing: Outing, line: FindDraft, field: str) -> Find:
    treasure = Treasure(line.kind, line.worth, line.enc)
    # Naming a keeper is enough, whatever else the row said before.
    fate = fate_of(treasure, Fate.KEEP if line.keeper else line.fate)
    if fate is Fate.KEEP and not line.keeper:
        raise Invalid(_("Choose who keeps it."), f"{field}.keeper")
    if line.kind is TreasureKind.CASH and fate is Fate.HOLD:
        raise Invalid(_("Cash needs neither appraisal nor a buyer."), f"{field}.fate")
    if line.kind is TreasureKind.MAGIC and line.worth > MOST:
        raise Invalid(_("A magic item's worth is counted in POW."), f"{field}.worth")
    return Find(
        outing=outing,
        kind=line.kind,
        worth=line.worth,
        enc=line.enc,
        name=line.name,
        nature=line.nature,
        fate=fate,
        keeper_id=line.keeper,
    )


def _likeness(find: Find) -> object:
    return find.treasure, find.name, find.nature
