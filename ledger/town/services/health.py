"""Damage, healing, statuses and the turns of a fight."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import Confirm, ask
from campaign.chance import server_dice
from campaign.errors import Refused
from campaign.models import Campaign, Member
from ledger.books.models import Entry
from ledger.town.models import Adventurer, Town
from ledger.town.rules.bodies import Body, Status, afflict, can_suffer, cure, heal, hurt
from ledger.town.rules.fights import (
    Faces,
    Recoveries,
    after_fight,
    ambush,
    begin_turn,
    confused_target,
)
from ledger.town.rules.figures import Stats
from ledger.town.services.guards import (
    by_gm,
    by_player,
    conscious,
    mobile,
    playing,
    require_change,
    require_status,
)
from ledger.town.services.rolls import PartyDice, recovery_checks, waking_checks
from ledger.town.sheets import TownSheet, party_of
from ledger.town.stories import Story, sentence

HURT = sentence("hurt", _("%(who)s takes %(amount)d damage."))
HEALED = sentence("healed", _("%(who)s is healed."))
CAST = sentence("cast", _("%(who)s spends %(amount)d MP."))
RULED = sentence("ruled", _("The GM changes a status."))
TURN = sentence("turn", _("A new turn begins."))
AMBUSH = sentence("ambush", _("The party is attacked in its sleep."))
FIGHT_OVER = sentence("fight_over", _("The fight is over."))
RECOVERY = sentence("recovery", _("%(who)s against %(status)s: %(roll)s."))
LASHES_OUT = sentence("lashes_out", _("%(who)s, confused, attacks %(whom)s."))


@dataclass(frozen=True)
class Points:
    amount: int = ask(pgettext_lazy("town", "Points"), min_value=1, max_value=9999)
    reason: str = ask(_("Reason"), "")


@by_gm
def deal_damage(actor: Member, adventurer: Adventurer, action: Points) -> Entry:
    """HP stops at 0, in a coma. Damage in a coma kills."""
    sheet = playing(actor, adventurer)
    require_change(sheet, body := hurt(sheet.body, action.amount))
    story = Story(actor, HURT, who=sheet, amount=action.amount)
    return story.change(sheet, body).post(reason=action.reason)


@by_gm
def heal_wounds(actor: Member, adventurer: Adventurer, action: Points) -> Entry:
    """A healing spell."""
    sheet = playing(actor, adventurer)
    require_change(sheet, body := heal(sheet.body, action.amount))
    return Story(actor, HEALED, who=sheet).change(sheet, body).post(reason=action.reason)


@by_player
def spend_mp(actor: Member, adventurer: Adventurer, action: Points) -> Entry:
    sheet = mobile(actor, adventurer)
    story = Story(actor, CAST, who=sheet, amount=action.amount)
    return story.move(sheet.gain("mp", -action.amount)).post(reason=action.reason)


@dataclass(frozen=True)
class OneStatus:
    condition: Status = ask(pgettext_lazy("town", "Status"))
    reason: str = ask(_("Reason"), "")


@by_gm
def inflict_status(actor: Member, adventurer: Adventurer, action: OneStatus) -> Entry:
    sheet = playing(actor, adventurer)
    if not can_suffer(sheet.body, action.condition):
        raise Refused(_("That cannot stand beside their present statuses."), "condition")
    require_change(sheet, body := afflict(sheet.body, action.condition))
    return Story(actor, RULED).change(sheet, body).post(reason=action.reason)


@by_gm
def cure_status(actor: Member, adventurer: Adventurer, action: OneStatus) -> Entry:
    """The spell for that status or, for a coma, nursing."""
    sheet = playing(actor, adventurer)
    require_status(sheet, action.condition, "condition")
    story = Story(actor, RULED).change(sheet, cure(sheet.body, action.condition))
    return story.post(reason=action.reason)


@by_gm
def start_turn(actor: Member, campaign: Campaign, action: PartyDice) -> Entry:
    """Poison takes 1 HP, and everyone rolls against each status that a check can end."""
    party = party_of(campaign)
    action.require_among(recovery_checks(party))
    return _roll_recoveries(Story(actor, TURN), party, begin_turn, action)


@by_gm
def spring_ambush(actor: Member, campaign: Campaign, action: PartyDice) -> Entry:
    """Everyone rolls 3V to wake, and the six hours start again for those who have a bed."""
    party, town = party_of(campaign), Town.of(campaign)
    action.require_among(waking_checks(party))
    story = Story(actor, AMBUSH).edit(town, sleep_since=None)
    for sheet in party:
        if sheet.adventurer.abed_since is not None:
            story.edit(sheet.adventurer, abed_since=town.moment)
    return _roll_recoveries(story, party, ambush, action)


def _roll_recoveries(
    story: Story,
    party: list[TownSheet],
    rule: Callable[[Body, Stats, Random, Faces], tuple[Body, Recoveries]],
    dice: PartyDice,
) -> Entry:
    for sheet in party:
        typed = {one.value: face for one in Status if (face := dice.face(sheet, one))}
        body, rolls = rule(sheet.body, sheet.current, server_dice(), typed)
        for status, roll in rolls.items():
            story.say(RECOVERY, who=sheet, status=status, roll=roll)
        story.change(sheet, body)
    return story.post()


@by_gm
def end_fight(actor: Member, campaign: Campaign, action: Confirm) -> Entry:
    """Ends sleep, fear, charm and confusion."""
    story = Story(actor, FIGHT_OVER)
    for sheet in party_of(campaign):
        story.change(sheet, after_fight(sheet.body))
    return story.post()


@dataclass(frozen=True)
class Nearest:
    nearest: list[str] = ask(pgettext_lazy("town", "Those who are nearest"), allow_empty=False)


@by_gm
def lash_out(actor: Member, adventurer: Adventurer, action: Nearest) -> Entry:
    """Picks whom a confused character attacks."""
    sheet = conscious(actor, adventurer)
    require_status(sheet, Status.CONFUSION, "")
    if not sheet.can_attack:
        raise Refused(_("%(who)s cannot attack now.") % {"who": sheet})
    target = confused_target(action.nearest, server_dice())
    return Story(actor, LASHES_OUT, who=sheet, whom=target).post()
