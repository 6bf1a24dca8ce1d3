"""Entering a sheet and putting it right."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.models import Campaign, Character, Member
from ledger.books.posting import Move
from ledger.books.vocabulary import Wording
from ledger.town import units
from ledger.town.models import (
    AGILITY,
    STRENGTH,
    Adventurer,
)
from ledger.town.rules.figures import SCORES, Stat
from ledger.town.services.guards import by_gm
from ledger.town.services.profiles import TownProfile, calling_in, save_profile
from ledger.town.sheets import TownSheet, town_sheet
from ledger.town.stories import Story, sentence

ENTERED = sentence(
    "entered", _("%(who)s joins the party."), _("To change opening figures, correct the sheet.")
)
CORRECTED = sentence("corrected", _("The sheet of %(who)s is corrected."))

_LOWEST = {Stat.MAX_HP: 1, Stat.HAGGLING: -999}
FIGURE_GROUPS = {
    "stats": units.STAT,
    "traits": units.TRAIT,
    "abilities": units.ABILITY,
    "knacks": units.KNACK,
}
REQUIRED_STATS = (*SCORES, Stat.MAX_HP, Stat.AGE)


@dataclass(frozen=True)
class TownFigures:
    stats: dict[str, int] = ask(pgettext_lazy("town", "Figures"), dict)
    traits: dict[str, int] = ask(
        pgettext_lazy("town", "Traits"), dict, child_kwargs={"min_value": 0, "max_value": 9999}
    )
    abilities: dict[str, int] = ask(
        pgettext_lazy("town", "Abilities, where they beat the class's formula"),
        dict,
        child_kwargs={"min_value": 0, "max_value": 999},
    )
    knacks: dict[str, bool] = ask(pgettext_lazy("town", "A +1 kept from an earlier class"), dict)


@dataclass(frozen=True)
class NewAdventurer(TownFigures, TownProfile):
    gold: int = ask(pgettext_lazy("town", "Gold"), 0, min_value=0)
    experience: int = ask(pgettext_lazy("town", "Experience"), 0, min_value=0)


@by_gm
def create_adventurer(actor: Member, campaign: Campaign, action: NewAdventurer) -> Adventurer:
    """Needs V, M, A, F, L, max_hp and age in `stats`, and strength and agility in `traits`."""
    for group, keys in (("stats", REQUIRED_STATS), ("traits", (STRENGTH, AGILITY))):
        for key in keys:
            if key not in getattr(action, group):
                raise Invalid(_("This field is required."), f"{group}.{key}")
    adventurer = Adventurer(
        campaign=campaign,
        character=Character(campaign=campaign),
        joined_day=campaign.week,
        **calling_in(actor, action),
    )
    save_profile(actor, adventurer, action)
    sheet = town_sheet(actor, adventurer)
    Story(actor, ENTERED, who=sheet).move(
        sheet.gain(units.GOLD, action.gold),
        sheet.gain(units.EXPERIENCE, action.experience),
        sheet.gain("hp", action.stats[Stat.MAX_HP]),
        sheet.gain("mp", action.stats.get(Stat.MAX_MP, 0)),
        *figure_moves(actor, sheet, action),
    ).post()
    return adventurer


@dataclass(frozen=True)
class CorrectFigures(TownFigures):
    reason: str = ask(_("Reason"), "")


@by_gm
def correct_figures(actor: Member, adventurer: Adventurer, action: CorrectFigures) -> Adventurer:
    """Sets the figures that are given, as after gaining a level."""
    sheet = town_sheet(actor, adventurer)
    if moves := [*figure_moves(actor, sheet, action), *_within_new_limits(sheet, action)]:
        Story(actor, CORRECTED, who=sheet).move(*moves).settle(sheet).post(reason=action.reason)
    return adventurer


def figure_moves(actor: Member, sheet: TownSheet, figures: TownFigures) -> list[Move]:
    wording, moves = Wording(actor), []
    for group, kind in FIGURE_GROUPS.items():
        for key, value in getattr(figures, group).items():
            if key not in wording.names(kind):
                raise Invalid(_("Unknown field."), f"{group}.{key}")
            if value < (lowest := _LOWEST.get(key, 0)):
                message = _("It cannot be less than %(lowest)d.") % {"lowest": lowest}
                raise Invalid(message, f"{group}.{key}")
            moves.append(sheet.set(kind(key), value))
    return [move for move in moves if move.amount]


def _within_new_limits(sheet: TownSheet, figures: TownFigures) -> Iterator[Move]:
    for unit, stat in (("hp", Stat.MAX_HP), ("mp", Stat.MAX_MP)):
        if stat in figures.stats and figures.stats[stat] < sheet.held[unit]:
            yield sheet.set(unit, figures.stats[stat])
