"""Changing class, and awarding experience."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Invalid, Refused
from campaign.models import Campaign, Member
from campaign.words import label
from ledger.books.models import Entry
from ledger.town import units
from ledger.town.models import Adventurer, CharacterClass
from ledger.town.rules.careers import ClassBar, Knack, class_bar, experience_earned, suggested_bonus
from ledger.town.rules.figures import MODIFIERS, Stat, halve_evasion
from ledger.town.services.characters import TownFigures, figure_moves
from ledger.town.services.guards import by_gm, conscious, row_of
from ledger.town.sheets import TownSheet, party_of
from ledger.town.stories import Story, sentence

CHANGED = sentence("class_changed", _("%(who)s changes class: %(name)s."))
AWARDED = sentence("awarded", _("Experience is awarded."))
EARNED = sentence(
    "earned", _("%(who)s: fights %(combat)d, scenario %(bonus)d, adjustment %(adjustment)+d.")
)


def bar_to(
    sheet: TownSheet, wanted: CharacterClass, *, at_creation: bool = False
) -> ClassBar | None:
    return class_bar(
        aligned=sheet.suits(wanted),
        advanced=wanted.advanced,
        required_traits=[sheet.held[units.TRAIT(one.key)] for one in wanted.required_traits.all()],
        new_player_character=at_creation and sheet.adventurer.owner_id is not None,
    )


@dataclass(frozen=True)
class ChangeClass:
    character_class: int = ask(pgettext_lazy("town", "New class"))
    at_creation: bool = ask(pgettext_lazy("town", "The character is being created"), False)
    traits: dict[str, int] = ask(
        pgettext_lazy("town", "Traits, worked out afresh"),
        dict,
        child_kwargs={"min_value": 0, "max_value": 9999},
    )
    stats: dict[str, int] = ask(pgettext_lazy("town", "Modifiers, worked out afresh"), dict)


def stats_after_change(sheet: TownSheet) -> dict[str, int]:
    halved = halve_evasion(sheet.stats, sheet.town.evasion)
    return {stat.value: value for stat, value in halved.items()}


@by_gm
def change_class(actor: Member, adventurer: Adventurer, action: ChangeClass) -> Entry:
    """Halves the evasion values, and keeps the abilities and any +1 of the old class.

    `stats` may rewrite accuracy, dodge and haggling.
    """
    sheet = conscious(actor, adventurer)
    wanted = row_of(actor, CharacterClass, action.character_class, "character_class")
    if wanted == adventurer.character_class:
        raise Refused(_("That is their class already."), "character_class")
    if bar := bar_to(sheet, wanted, at_creation=action.at_creation):
        raise Refused(label(bar), "character_class")
    for key in action.stats.keys() - set(MODIFIERS):
        raise Invalid(_("Unknown field."), f"stats.{key}")
    rewritten = TownFigures(
        stats=stats_after_change(sheet) | action.stats,
        traits=action.traits,
        abilities={ability.value: chance for ability, chance in sheet.abilities.items()},
        knacks={knack.value: sheet.has(knack) for knack in Knack},
    )
    story = Story(actor, CHANGED, who=sheet, name=wanted).edit(adventurer, character_class=wanted)
    return story.move(*figure_moves(actor, sheet, rewritten)).settle(sheet).post()


@dataclass(frozen=True)
class ExperienceShare:
    character: int = ask(_("Character"))
    combat: int = ask(pgettext_lazy("town", "From fights"), 0, min_value=0)
    bonus: int | None = ask(pgettext_lazy("town", "Scenario bonus"), None, min_value=0)
    adjustment: int = ask(pgettext_lazy("town", "Adjustment (±)"), 0)


@dataclass(frozen=True)
class AwardExperience:
    shares: list[ExperienceShare] = ask(pgettext_lazy("town", "Experience"), list)
    level_the_rest: bool = ask(
        pgettext_lazy("town", "Everyone else who is alive gains just enough for the next level"),
        False,
    )
    reason: str = ask(_("Reason"), "")


@by_gm
def award_experience(actor: Member, campaign: Campaign, action: AwardExperience) -> Entry:
    """A bonus that is left out is just enough, with the fights, to reach the next level."""
    party = {sheet.pk: sheet for sheet in party_of(campaign)}
    story, shares = Story(actor, AWARDED), list(action.shares)
    if action.level_the_rest:
        rest = party.keys() - {share.character for share in shares}
        shares += (
            ExperienceShare(character=pk) for pk in sorted(rest) if not party[pk].body.is_gone
        )
    if not shares:
        raise Invalid(_("Fill in at least one character."), "shares")
    for row, share in enumerate(shares):
        if (sheet := party.pop(share.character, None)) is None:
            raise Invalid(
                _("Name each member of the party at most once."), f"shares.{row}.character"
            )
        bonus = bonus_for(sheet, share.combat) if share.bonus is None else share.bonus
        story.say(EARNED, who=sheet, combat=share.combat, bonus=bonus, adjustment=share.adjustment)
        earned = experience_earned(share.combat, bonus, share.adjustment)
        story.move(sheet.gain(units.EXPERIENCE, earned))
    return story.post(reason=action.reason)


def bonus_for(sheet: TownSheet, combat: int) -> int:
    if sheet.body.is_gone:
        return 0
    return suggested_bonus(sheet.held[units.EXPERIENCE], sheet.stats[Stat.NEXT_LEVEL], combat)
