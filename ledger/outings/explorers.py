"""Characters as the books hand them to the marsh."""

from collections.abc import Iterable

from campaign.models import Character
from ledger.books import units
from ledger.lodge.models import AWAY
from ledger.lodge.packs import Packs
from ledger.outings.vocabulary import RESONANCE
from ledger.rules.outings import CharacterId, Explorer, Gear
from ledger.sheets.sheet import Sheet, sheets_of


def explorers_of(characters: Iterable[Character]) -> tuple[Explorer, ...]:
    """The same just before their departure is posted, and after."""
    if not (sheets := sheets_of(characters)):
        return ()
    packs = Packs(sheets[0].character.campaign_id)
    return tuple(explorer(sheet, packs.gear(sheet.character.pk)) for sheet in sheets)


def explorer(sheet: Sheet, gear: tuple[Gear, ...] = ()) -> Explorer:
    character, held = sheet.character, sheet.balances
    turns = sorted(RESONANCE.among(held).items())
    return Explorer(
        id=CharacterId(character.pk),
        characteristics=sheet.characteristics,
        skills={key: line.total for key, line in sheet.skills.items()},
        leader=character.leader,
        suit=character.suit_type,
        call=held[units.CALL],
        requiem=held[units.REQUIEM],
        money=(sheet.in_marsh if sheet.in_marsh[AWAY] else held)[units.MONEY],
        weakening=held[units.WEAKENING] if character.leader else 0,
        resonances=tuple(skill for skill, count in turns for _turn in range(count)),
        gear=gear,
        wounds=sheet.wounds,
        general_damage=sheet.general_damage,
    )
