"""What the marsh reports: a halt at the ruin, or the homecoming."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Member
from ledger.growth.units import POW
from ledger.outings.explorers import explorers_of
from ledger.outings.grants import grant_checks
from ledger.outings.models import Find, Outing, Place
from ledger.outings.stages import changing
from ledger.outings.tolls import Toll
from ledger.rows import save_all
from ledger.rules.edits import carry_over
from ledger.rules.homecoming import Hand, damage_of
from ledger.rules.outings import Explorer, Haul, Outcome, Treasure
from ledger.rules.reward import fate_of
from ledger.sheets.sheet import sheets_of

Stage = Outing.Stage
Report = dict[str, Any]  # plain JSON

_AS_REPORTED = (
    "bones", "heads", "call_shots", "undead_slain", "dead", "squares",
    "call_change", "pow_change", "money_change",
)  # fmt: skip


def suspend(actor: Member, outing: Outing, outcome: Outcome) -> None:
    """Ruling 97: the checks earned so far go on the sheets. There is no pay and no cleansing."""
    with changing(actor, outing, Stage.MARSH):
        places = outing.roster()
        for place, report in zip(places, _hauls_reported(places, outcome), strict=True):
            place.checks, place.set_checks = report["checks"], report["set_checks"]
        grant_checks(actor, outing, places, sheets_of(place.character for place in places))
        # What follows the ruin is another session, with checks of its own.
        outing.places.update(ticked=[])
        outing.stage = Stage.SUSPENDED


def resume(actor: Member, outing: Outing) -> tuple[Explorer, ...]:
    """The party as its experience rolls have left it."""
    with changing(actor, outing, Stage.SUSPENDED):
        outing.stage = Stage.MARSH
        return explorers_of(outing.party())


def come_home(actor: Member, outing: Outing, outcome: Outcome) -> None:
    """Drafts the settlement, with the GM's edits of any withdrawn one. It posts nothing."""
    with changing(actor, outing, Stage.MARSH, Stage.SUSPENDED):
        places = outing.roster()
        for place, report in zip(places, _hauls_reported(places, outcome), strict=True):
            _take(place, report)
            if Hand.of(place.cards) != place.hand:
                place.cards = []
        tolls = {int(haul.character): Toll.of(haul) for haul in outcome.hauls}
        for place in places:
            place.toll = msgspec.to_builtins(tolls[place.character_id], str_keys=True)
        save_all(places)
        _take_loot(outing, outcome)
        if not (outing.reported and outing.reported["resonance_edited"]):
            outing.resonator_id = outcome.resonator
            outing.target_skill = actor.campaign.skill_set.filter(key=outcome.target_skill).first()
        _take(outing, _facts_reported(outcome))
        outing.stage = Stage.HOMECOMING


def withdraw_homecoming(actor: Member, outing: Outing, outcome: Outcome) -> None:
    """`outcome`, which the draft stands on, is no longer true. The draft waits for the next."""
    with changing(actor, outing, Stage.HOMECOMING):
        if not outing.purses_away:
            raise Refused(_("The party has unpacked. Make any change on the settlement screen."))
        places = outing.roster()
        for place, report in zip(places, _hauls_reported(places, outcome), strict=True):
            place.reported = report
        save_all(places)
        drafted = outing.resonator_id, outing.target_skill and outing.target_skill.key
        outing.stage = Stage.MARSH
        outing.reported = _facts_reported(outcome) | {
            "treasures": msgspec.to_builtins(outcome.treasures),
            "resonance_edited": drafted != (outcome.resonator, outcome.target_skill),
        }


def _hauls_reported(places: Sequence[Place], outcome: Outcome) -> list[Report]:
    hauls: dict[int, Haul] = {haul.character: haul for haul in outcome.hauls}
    assert hauls.keys() == {place.character_id for place in places}, "one haul for each place"
    return [_haul_reported(hauls[place.character_id]) for place in places]


def _haul_reported(haul: Haul) -> Report:
    """By the fields of a `Place`."""
    hand = Hand.of(haul.hand)
    return {name: getattr(haul, name) for name in _AS_REPORTED} | {
        "cards": list(haul.hand),
        "spades": hand.spades,
        "other_cards": hand.others,
        "requiem_change": haul.requiem_change - haul.bones,
        "wounds": damage_of(haul.wounds, haul.general_damage),
        "gear_gone": dict(haul.gear_gone),
        "checks": sorted([*haul.checks, *[POW] * haul.pow_check]),
        "set_checks": {name: list(skills) for name, skills in haul.set_checks.items()},
    }


def _take(row: Outing | Place, report: Report) -> None:
    before, row.reported = row.reported or {}, None
    for name, now in report.items():
        if name in before and name != "cards":  # the GM edits only how many there are
            now = carry_over(before[name], getattr(row, name), now, signed=name.endswith("_change"))
        setattr(row, name, now)


def _facts_reported(outcome: Outcome) -> Report:
    """By the fields of the `Outing`."""
    return {"squares": outcome.squares, "relic_recovered": outcome.relic_recovered}


def _take_loot(outing: Outing, outcome: Outcome) -> None:
    """Only what the marsh has gained or lost since its last report changes the list."""
    earlier = (
        msgspec.convert(outing.reported["treasures"], list[Treasure]) if outing.reported else []
    )
    gone = Counter(earlier) - Counter(outcome.treasures)
    finds = list(outing.finds.all())
    for treasure in gone.elements():
        # The GM may have renamed it since, so the name only chooses between twins.
        if alike := [find for find in finds if find.treasure == replace(treasure, name="")]:
            find = next((one for one in alike if one.name == treasure.name), alike[0])
            finds.remove(find)
            find.delete()
    Find.objects.bulk_create(
        Find(
            outing=outing,
            kind=one.kind,
            worth=one.worth,
            enc=one.enc,
            name=one.name,
            fate=fate_of(one, None),
        )
        for one in (Counter(outcome.treasures) - Counter(earlier)).elements()
    )
