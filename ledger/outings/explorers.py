"""Characters as the books hand them to the marsh."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from campaign.models import Character
from ledger.books import units
from ledger.lodge.armament import Armoury
from ledger.lodge.models import AWAY
from ledger.lodge.packs import Packs
from ledger.outings.vocabulary import RESONANCE
from ledger.rules.outings import CharacterId, Explorer
from ledger.sheets.sheet import Sheet, sheets_of
from ledger.spells.known import known_spells
from ledger.spells.models import Spell


def explorers_of(characters: Iterable[Character]) -> tuple[Explorer, ...]:
    """The same just before their departure is posted, and after."""
    if not (sheets := sheets_of(characters)):
        return ()
    return equipped(sheets, Packs(sheets[0].character.campaign_id))


def equipped(sheets: Sequence[Sheet], packs: Packs) -> tuple[Explorer, ...]:
    return tuple(map(Outfitter(packs).explorer, sheets))


class Outfitter:
    """Reads a campaign's weapons and spells once, for any number of its sheets."""

    def __init__(self, packs: Packs) -> None:
        self.packs, self.armoury = packs, Armoury(packs)
        self.spells = list(Spell.objects.filter(campaign=packs.holdings.campaign_id))

    def explorer(self, sheet: Sheet) -> Explorer:
        plain, weapons = explorer(sheet), tuple(arm.held for arm in self.armoury.arms_of(sheet))
        used = {key for one in weapons for key in (one.attack_skill, one.parry_skill) if key}
        return replace(
            plain,
            skills={**plain.skills, **{key: sheet.skills[key].total for key in sorted(used)}},
            gear=self.packs.gear(sheet.character.pk, sheet.characteristics.SIZ),
            weapons=weapons,
            armour=self.armoury.armour_of(sheet),
            move=self.armoury.species_of(sheet).move,
            spells=known_spells(sheet.balances, self.spells),
        )


def explorer(sheet: Sheet) -> Explorer:
    """Without their pack and their spells."""
    character, held = sheet.character, sheet.balances
    turns = sorted(RESONANCE.among(held).items())
    return Explorer(
        id=CharacterId(character.pk),
        characteristics=sheet.characteristics,
        skills={key: line.total for key, line in sheet.listed_skills.items()},
        leader=character.leader,
        suit=character.suit_type,
        call=held[units.CALL],
        requiem=held[units.REQUIEM],
        money=(sheet.in_marsh if sheet.in_marsh[AWAY] else held)[units.MONEY],
        weakening=held[units.WEAKENING] if character.leader else 0,
        resonances=tuple(skill for skill, count in turns for _turn in range(count)),
        wounds=sheet.wounds,
        separate_wounds=sheet.separate_wounds,
        magic_points_spent=held[units.MAGIC_SPENT],
        general_damage=sheet.general_damage,
    )
