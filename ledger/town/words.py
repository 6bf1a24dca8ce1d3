"""The town rules' values, in the reader's language."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.words import name_members
from ledger.town.rules.abilities import Ability, Scouting
from ledger.town.rules.bodies import Status
from ledger.town.rules.calendar import DAY, DAYS_A_YEAR, HOUR, Span, day_of
from ledger.town.rules.careers import ClassBar, Knack
from ledger.town.rules.facilities import Facility
from ledger.town.rules.figures import SCORES, Stat
from ledger.town.rules.needs import AgeRule
from ledger.town.rules.traps import Lock, Trap


def date(day: int) -> str:
    years, days = divmod(day - 1, DAYS_A_YEAR)
    return _("Year %(year)d, day %(day)d") % {"year": years + 1, "day": days + 1}


def clock(moment: int) -> str:
    hour, minute = divmod(moment % DAY, HOUR)
    return f"{hour:02}:{minute:02}"


def when(moment: int) -> str:
    return f"{date(day_of(moment))} {clock(moment)}"


name_members(
    {
        Status.SLEEP: pgettext_lazy("town", "Sleep"),
        Status.FEAR: pgettext_lazy("town", "Fear"),
        Status.CHARM: pgettext_lazy("town", "Charm"),
        Status.CONFUSION: pgettext_lazy("town", "Confusion"),
        Status.PARALYSIS: pgettext_lazy("town", "Paralysis"),
        Status.POISON: pgettext_lazy("town", "Poison"),
        Status.STONE: pgettext_lazy("town", "Petrification"),
        Status.CURSE: pgettext_lazy("town", "Curse"),
        Status.COMA: pgettext_lazy("town", "Coma"),
        Status.DEATH: pgettext_lazy("town", "Death"),
        Status.ANNIHILATION: pgettext_lazy("town", "Annihilation"),
    }
)
STATUS_NOTES = {
    Status.SLEEP: _(
        "Cannot act or dodge. Ends on a 3V check, damage, smelling salts or the fight's end."
    ),
    Status.FEAR: _("50 off accuracy and dodge. Ends on a 3M check or with the fight."),
    Status.CHARM: _("Cannot attack. Ends on a 3M check or with the fight."),
    Status.CONFUSION: _("Attacks whoever is nearest. Ends on a 3M check or with the fight."),
    Status.PARALYSIS: _("Cannot act or dodge until a restorative, a spell or a temple cures it."),
    Status.POISON: _(
        "Loses 1 HP a turn or a minute until an antidote, a spell or a temple cures it."
    ),
    Status.STONE: _("Cannot act or dodge. Only a spell or a temple cures it."),
    Status.CURSE: _("Each curse halves the evasion values until it is lifted."),
    Status.COMA: _(
        "Any more damage kills. From wounds it ends with healing or after a day; from hunger or "
        "lack of sleep, only with care."
    ),
    Status.DEATH: _("Only resurrection helps."),
    Status.ANNIHILATION: _("No body is left to heal."),
}
name_members(
    {
        **{score: score.value for score in SCORES},
        Stat.MAX_HP: pgettext_lazy("town", "Full HP"),
        Stat.MAX_MP: pgettext_lazy("town", "Full MP"),
        Stat.ACCURACY: pgettext_lazy("town", "Accuracy"),
        Stat.DODGE: pgettext_lazy("town", "Dodge rate"),
        Stat.HAGGLING: pgettext_lazy("town", "Haggling modifier"),
        Stat.AGE: pgettext_lazy("town", "Age"),
        Stat.NEXT_LEVEL: pgettext_lazy("town", "Next level at"),
    }
)
name_members(
    {
        Ability.LIFT_CURSE: pgettext_lazy("town", "Lift curse"),
        Ability.APPRAISE: pgettext_lazy("town", "Appraise"),
        Ability.FIND_TRAPS: pgettext_lazy("town", "Find traps"),
        Ability.DISARM: pgettext_lazy("town", "Disarm"),
        Ability.SCOUT: pgettext_lazy("town", "Scout"),
    }
)
name_members(
    {
        Scouting.NOTHING: _("They learn nothing."),
        Scouting.NOTICED: _("They see what is there, but any enemy notices them."),
        Scouting.UNSEEN: _("They see what is there, unseen."),
    }
)
name_members(
    {
        Lock.NONE: pgettext_lazy("town", "No lock"),
        Lock.ORDINARY: pgettext_lazy("town", "Ordinary lock"),
        Lock.MAGIC: pgettext_lazy("town", "Magic lock"),
    }
)
name_members(
    {
        Trap.NONE: pgettext_lazy("town", "No trap"),
        Trap.BLAST: pgettext_lazy("town", "Blast"),
        Trap.NEEDLE: pgettext_lazy("town", "Poison needle"),
        Trap.PARALYSING_GAS: pgettext_lazy("town", "Paralysing gas"),
        Trap.POISON_GAS: pgettext_lazy("town", "Poison gas"),
        Trap.PETRIFYING_GAS: pgettext_lazy("town", "Petrifying gas"),
    }
)
name_members(
    {
        Facility.CASTLE: pgettext_lazy("town", "Castle"),
        Facility.GUILD: pgettext_lazy("town", "Guilds"),
        Facility.TEMPLE: pgettext_lazy("town", "Temple"),
        Facility.HOSPITAL: pgettext_lazy("town", "Hospital"),
        Facility.BANK: pgettext_lazy("town", "Bank"),
        Facility.INN: pgettext_lazy("town", "Inn"),
        Facility.TAVERN: pgettext_lazy("town", "Tavern"),
        Facility.WEAPON_SHOP: pgettext_lazy("town", "Weapon shop"),
        Facility.ITEM_SHOP: pgettext_lazy("town", "Item shop"),
    }
)
FACILITY_NOTES = {
    Facility.CASTLE: pgettext_lazy("town", "For those who are admitted"),
    Facility.GUILD: pgettext_lazy("town", "Dues, classes and work"),
    Facility.TEMPLE: pgettext_lazy("town", "Cures for a fee"),
    Facility.HOSPITAL: pgettext_lazy("town", "Wounds and dressings"),
    Facility.BANK: pgettext_lazy("town", "Deposit and withdraw"),
    Facility.INN: pgettext_lazy("town", "A bed and two meals"),
    Facility.TAVERN: pgettext_lazy("town", "Drink and rumours"),
    Facility.WEAPON_SHOP: pgettext_lazy("town", "Weapons and armour"),
    Facility.ITEM_SHOP: pgettext_lazy("town", "Everything else"),
}
name_members(
    {
        Span.MINUTES: pgettext_lazy("town", "minutes"),
        Span.HOURS: pgettext_lazy("town", "hours"),
        Span.MORNINGS: pgettext_lazy("town", "nights, until morning"),
        Span.DAYS: pgettext_lazy("town", "days"),
        Span.YEARS: pgettext_lazy("town", "years"),
    }
)
name_members(
    {
        AgeRule.GENTLE: pgettext_lazy("town", "150 − age"),
        AgeRule.HARSH: pgettext_lazy("town", "100 − age"),
        AgeRule.AS_PRINTED: pgettext_lazy("town", "50 − age, as printed: 10 in 100"),
    }
)
name_members(
    {
        Knack.MOVEMENT: pgettext_lazy("town", "Movement"),
        Knack.ATTACKS: pgettext_lazy("town", "Attacks"),
    }
)
name_members(
    {
        ClassBar.ALIGNMENT: _("This class does not suit their alignment."),
        ClassBar.TRAITS: _("This advanced class needs 80 or more in its traits."),
        ClassBar.CREATION: _("A new player character cannot change to another basic class."),
    }
)
