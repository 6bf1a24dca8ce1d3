"""A sheet as it stands this moment: the books', with whatever an expedition has done since."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from copy import copy, deepcopy
from dataclasses import dataclass, replace

from campaign.models import Character
from campaign.rules.sheets import Location
from ledger.books.units import WOUND, WOUND_NAMES
from ledger.lodge.armament import Arm
from ledger.lodge.models import Item
from ledger.lodge.packs import Packs
from ledger.outings.explorers import Outfitter
from ledger.outings.models import Outing
from ledger.outings.tolls import Toll
from ledger.rules.homecoming import damage_of
from ledger.rules.outings import Haul
from ledger.sheets.sheet import Sheet, sheets_of
from ledger.spells.models import Spell
from sessions.models import Expedition
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.refusals import Diverged
from sessions.store.position import Position

_OUT = (Outing.Stage.MARSH, Outing.Stage.SUSPENDED, Outing.Stage.HOMECOMING)


@dataclass(frozen=True)
class LiveSheet:
    sheet: Sheet  # its wounds, MP, divine points and wear are the table's
    delver: Delver  # at the table, or as they would set out now
    arms: list[Arm]
    worn: list[Item]
    armour: dict[Location, int]
    spells: list[Spell]  # the campaign's
    expedition: Expedition | None
    fighting: bool = False  # blow by blow

    @property
    def character(self) -> Character:
        return self.sheet.character

    @property
    def fatigue_points(self) -> int:
        """As the table shows them: under the travel load, or what a fight has left."""
        delver = self.delver
        return delver.stamina if self.fighting else delver.fatigue_points(delver.load.travel)

    @property
    def at_the_table(self) -> bool:
        """Whether what they do now is a step of the game."""
        playing = self.expedition and not self.expedition.outing.awaits_settlement
        return bool(playing) and self.delver.present


def live_sheets(sheets: Sequence[Sheet]) -> list[LiveSheet]:
    """The same few queries for any number of one campaign's sheets."""
    if not sheets:
        return []
    campaign = sheets[0].character.campaign_id
    outfitter = Outfitter(Packs(campaign))
    out = Expedition.objects.filter(campaign=campaign, outing__stage__in=_OUT)
    expedition = out.select_related("outing").first()
    seated = _seated(expedition) if expedition else {}
    return [
        _at_table(sheet, outfitter, expedition, *seated[sheet.character.pk])
        if sheet.character.pk in seated
        else _at_home(sheet, outfitter)
        for sheet in sheets
    ]


def live_sheet(character: Character) -> LiveSheet:
    return live_sheets(sheets_of([character]))[0]


def _seated(expedition: Expedition) -> dict[int, tuple[Delver, Haul, bool]]:
    """By character, with whether a fight is on.

    Nobody is seated while a cycle that no longer replays waits to be restarted.
    """
    with suppress(Diverged), Position.borrowed(expedition) as position:
        game, party = position.game, position.seating.characters
        # Copied, since the game goes back to be played on.
        delvers = {delver.id: deepcopy(delver) for delver in game.state.delvers}
        hauls, fighting = game.outcome().hauls, game.state.melee is not None
        return {
            party[haul.character].pk: (delvers[haul.character], haul, fighting) for haul in hauls
        }
    return {}


def _at_home(sheet: Sheet, outfitter: Outfitter) -> LiveSheet:
    return _armed(sheet, Delver.enlist(outfitter.explorer(sheet)), outfitter, None)


def _at_table(
    sheet: Sheet,
    outfitter: Outfitter,
    expedition: Expedition | None,
    delver: Delver,
    haul: Haul,
    fighting: bool,
) -> LiveSheet:
    balances, damage = Counter(sheet.balances), damage_of(haul.wounds, haul.general_damage)
    balances.update(dict(Toll.of(haul).changes(sheet)))
    for part in WOUND_NAMES:
        balances[WOUND(part)] = damage.get(part, 0)
    character = copy(sheet.character)
    character.separate_wounds = haul.separate_wounds
    now = replace(sheet, character=character, balances=balances)
    return replace(_armed(now, delver, outfitter, expedition), fighting=fighting)


def _armed(
    sheet: Sheet, delver: Delver, outfitter: Outfitter, expedition: Expedition | None
) -> LiveSheet:
    armoury, kept = outfitter.armoury, {line.item for line in delver.gear}
    arms = [arm for arm in armoury.arms_of(sheet) if arm.item is None or arm.item.key in kept]
    worn, armour = armoury.worn_by(sheet), armoury.armour_of(sheet)
    return LiveSheet(sheet, delver, arms, worn, armour, outfitter.spells, expedition)
