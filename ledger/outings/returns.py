"""What the marsh reports: a halt at the ruin, or the homecoming."""

from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Member
from ledger.growth.units import POW
from ledger.outings.explorers import explorers_of
from ledger.outings.grants import grant_checks
from ledger.outings.models import Find, Outing, Place
from ledger.outings.stages import changing
from ledger.rows import save_all
from ledger.rules.homecoming import Hand
from ledger.rules.outings import Explorer, Haul, Outcome
from ledger.rules.reward import fate_of
from ledger.sheets.sheet import sheets_of

Stage = Outing.Stage


def suspend(actor: Member, outing: Outing, outcome: Outcome) -> None:
    """Ruling 97: the checks earned so far go on the sheets. There is no pay and no cleansing."""
    with changing(actor, outing, Stage.MARSH):
        places = _places_after(outing, outcome)
        grant_checks(actor, outing, places, sheets_of(place.character for place in places))
        # What follows the ruin is another session, with checks of its own.
        outing.places.update(ticked=[], granted=[])
        outing.stage = Stage.SUSPENDED


def resume(actor: Member, outing: Outing) -> tuple[Explorer, ...]:
    """The party as its experience rolls have left it."""
    with changing(actor, outing, Stage.SUSPENDED):
        outing.stage = Stage.MARSH
        return explorers_of(outing.party())


def come_home(actor: Member, outing: Outing, outcome: Outcome) -> None:
    """Drafts the settlement, in place of any earlier draft. It posts nothing."""
    with changing(actor, outing, Stage.MARSH, Stage.SUSPENDED, Stage.HOMECOMING):
        _require_never_settled(outing)
        save_all(_places_after(outing, outcome))
        outing.finds.all().delete()
        Find.objects.bulk_create(
            Find(
                outing=outing, kind=one.kind, worth=one.worth, enc=one.enc, fate=fate_of(one, None)
            )
            for one in outcome.treasures
        )
        outing.stage, outing.squares = Stage.HOMECOMING, outcome.squares
        outing.relic_recovered, outing.resonator_id = outcome.relic_recovered, outcome.resonator
        outing.target_skill = actor.campaign.skill_set.filter(key=outcome.target_skill).first()


def withdraw_homecoming(actor: Member, outing: Outing) -> None:
    """The GM has undone the step that brought the party home."""
    with changing(actor, outing, Stage.HOMECOMING):
        _require_never_settled(outing)
        outing.finds.all().delete()
        outing.stage = Stage.MARSH


def _require_never_settled(outing: Outing) -> None:
    if not outing.purses_away:
        raise Refused(_("The party has unpacked. Make any change on the settlement screen."))


def _places_after(outing: Outing, outcome: Outcome) -> list[Place]:
    hauls: dict[int, Haul] = {haul.character: haul for haul in outcome.hauls}
    places = outing.roster()
    assert hauls.keys() == {place.character_id for place in places}, "one haul for each place"
    for place in places:
        _note(place, hauls[place.character_id])
    return places


def _note(place: Place, haul: Haul) -> None:
    hand = Hand.of(haul.hand)
    place.cards, place.spades, place.other_cards = list(haul.hand), hand.spades, hand.others
    place.bones, place.heads, place.call_shots = haul.bones, haul.heads, haul.call_shots
    place.undead_slain, place.dead, place.squares = haul.undead_slain, haul.dead, haul.squares
    place.call_change, place.requiem_change = haul.call_change, haul.requiem_change - haul.bones
    place.pow_change, place.money_change = haul.pow_change, haul.money_change
    place.wounds = {location: hurt for location, hurt in haul.wounds.items() if hurt}
    place.gear_gone = dict(haul.gear_gone)
    place.checks = sorted([*haul.checks, *[POW] * haul.pow_check])
    place.set_checks = {name: list(skills) for name, skills in haul.set_checks.items()}
