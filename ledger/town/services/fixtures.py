"""Doors and chests. What is said here is public, so it tells only what a character could know."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.chance import server_dice
from campaign.errors import Invalid, Refused, Unknown
from campaign.models import Campaign, Member
from campaign.words import label
from ledger.books.models import Entry
from ledger.town import units
from ledger.town.models import Adventurer, Fixture
from ledger.town.rules.abilities import Ability
from ledger.town.rules.traps import (
    Lock,
    Trap,
    blast_damage,
    disarm,
    examine,
    reaches_bystanders,
    spell_unlocks,
    suffer,
)
from ledger.town.services.abilities import attempt, roll_for
from ledger.town.services.actions import RealDice
from ledger.town.services.guards import by_gm, by_player, mobile, require_room, row_of
from ledger.town.services.rolls import BLAST, PartyDice, saving_checks
from ledger.town.sheets import TownSheet, party_of
from ledger.town.stories import Story, sentence

EXAMINED = sentence("examined", _("%(who)s examines %(fixture)s."))
UNCLEAR = sentence("unclear", _("They learn nothing."))
VERDICT = sentence("verdict", _("Their verdict: %(trap)s."))
LOCKED = sentence("locked", _("It is locked."))
TAMPERED = sentence("tampered", _("%(who)s works on %(fixture)s: %(roll)s."))
UNLOCKED = sentence("unlocked", _("The lock opens."))
TRIED = sentence("tried", _("%(who)s tries %(fixture)s."))
OPENED = sentence("opened", _("It opens."))
SPELL = sentence("spell", _("An unlocking spell is cast on %(fixture)s."))
FIRED = sentence("fired", _("A trap goes off: %(trap)s!"))
BLASTED = sentence("blasted", _("It does %(amount)d damage."))
SAVE = sentence("save", _("%(who)s resists: %(roll)s."))
SHATTERED = sentence("shattered", _("Something inside shatters."))
TOOK = sentence("took", _("%(who)s takes something from %(fixture)s."))


@dataclass(frozen=True)
class OneFixture:
    fixture: int = ask(pgettext_lazy("town", "Door or chest"))


@dataclass(frozen=True)
class OpenFixture(PartyDice, OneFixture):
    distant: list[int] = ask(pgettext_lazy("town", "Who stands more than 5 m away"), list)


@dataclass(frozen=True)
class ExamineFixture(RealDice, OneFixture):
    pass


@dataclass(frozen=True)
class DisarmFixture(RealDice, OpenFixture):
    lock: bool = ask(pgettext_lazy("town", "Pick the lock"), False)
    trap: Trap = ask(pgettext_lazy("town", "Trap to disarm"), Trap.NONE)


def _shut(actor: Member, action: OneFixture) -> Fixture:
    fixture = row_of(actor, Fixture, action.fixture, "fixture", found=True)
    if fixture.opened:
        raise Refused(_("It is already open."), "fixture")
    return fixture


@by_player
def find_traps(actor: Member, adventurer: Adventurer, action: ExamineFixture) -> Entry:
    """Rolled in secret, so only the GM may give the `roll`. The answer may be false."""
    if action.roll and not actor.is_gm:
        raise Invalid(_("Only the GM may roll for this."), "roll")
    sheet, fixture = mobile(actor, adventurer), _shut(actor, action)
    tried = attempt(sheet, Ability.FIND_TRAPS, fixture=fixture)
    roll = roll_for(sheet, Ability.FIND_TRAPS, action)
    told = examine(Trap(fixture.trap), roll, server_dice())
    story = Story(actor, EXAMINED, who=sheet, fixture=fixture)
    if told is None:
        story.say(UNCLEAR)
    else:
        tried.told_trap, tried.told_locked = told, fixture.lock != Lock.NONE
        story.say(VERDICT, trap=told)
        if tried.told_locked:
            story.say(LOCKED)
    return story.add(tried).post(
        gm_note=f"D100 {roll.face} / {roll.chance}% · {label(Trap(fixture.trap))}"
    )


@by_player
def disarm_fixture(actor: Member, adventurer: Adventurer, action: DisarmFixture) -> Entry:
    """Naming the wrong trap sets the real one off, whatever the roll."""
    sheet, fixture = mobile(actor, adventurer), _shut(actor, action)
    if not action.lock and action.trap is Trap.NONE:
        raise Invalid(_("Declare the lock, a trap or both."), "trap")
    near = _within_reach(actor, sheet, action)
    tried = attempt(sheet, Ability.DISARM, fixture=fixture)
    roll = roll_for(sheet, Ability.DISARM, action)
    left = disarm(Lock(fixture.lock), Trap(fixture.trap), action.lock, action.trap, roll.passed)
    story = Story(actor, TAMPERED, who=sheet, fixture=fixture, roll=roll).add(tried)
    if left.lock != fixture.lock:
        story.say(UNLOCKED)
    story.edit(fixture, lock=left.lock, trap=left.trap)
    if left.fires:
        _fire(story, fixture, sheet, near, action)
    return story.post()


@by_player
def open_fixture(actor: Member, adventurer: Adventurer, action: OpenFixture) -> Entry:
    """Its own key, if they carry it, opens any lock. A trap that is still set goes off."""
    sheet, fixture = mobile(actor, adventurer), _shut(actor, action)
    near = _within_reach(actor, sheet, action)
    story = Story(actor, TRIED, who=sheet, fixture=fixture)
    if fixture.lock != Lock.NONE:
        if not (fixture.own_key and sheet.carries(fixture.own_key)):
            return story.say(LOCKED).post()
        story.say(UNLOCKED)
    story.say(OPENED).edit(fixture, lock=Lock.NONE, opened=True, trap=fixture.trap)
    if fixture.trap != Trap.NONE:
        _fire(story, fixture, sheet, near, action)
    return story.post()


def _within_reach(actor: Member, handler: TownSheet, action: OpenFixture) -> list[TownSheet]:
    party = party_of(actor.campaign)
    action.require_among(saving_checks(party))
    if set(action.distant) - {sheet.pk for sheet in party}:
        raise Unknown(_("This campaign has no such character."), "distant")
    near = [sheet for sheet in party if sheet.pk == handler.pk or sheet.pk not in action.distant]
    return [sheet for sheet in near if not sheet.body.is_gone]


def _fire(
    story: Story, fixture: Fixture, handler: TownSheet, near: list[TownSheet], dice: PartyDice
) -> None:
    trap, damage = Trap(fixture.trap), 0
    story.say(FIRED, trap=trap).edit(fixture, trap=Trap.NONE)
    if trap is Trap.BLAST:
        damage = blast_damage(server_dice(), dice.rolls.get(BLAST))
        story.say(BLASTED, amount=damage)
        if fixture.contents.filter(fragile=True).exists():
            story.say(SHATTERED)
        story.edit(
            fixture, lock=Lock.NONE, opened=True, contents=fixture.contents.filter(fragile=False)
        )
    for sheet in near if reaches_bystanders(trap) else [handler]:
        body, save = suffer(
            trap, damage, sheet.body, sheet.current, server_dice(), dice.face(sheet, "save")
        )
        story.say(SAVE, who=sheet, roll=save).change(sheet, body)


@dataclass(frozen=True)
class UnlockingSpell(OneFixture):
    caster_level: int = ask(pgettext_lazy("town", "Caster's level"), min_value=1, max_value=999)


@by_gm
def cast_unlock(actor: Member, campaign: Campaign, action: UnlockingSpell) -> Entry:
    """A magic lock yields only to a higher level than its own caster's. The trap stays."""
    fixture = _shut(actor, action)
    story = Story(actor, SPELL, fixture=fixture)
    if not spell_unlocks(Lock(fixture.lock), fixture.lock_level, action.caster_level):
        return story.say(LOCKED).post()
    return story.say(UNLOCKED).edit(fixture, lock=Lock.NONE).post()


@dataclass(frozen=True)
class TakeFrom(OneFixture):
    article: int | None = ask(
        pgettext_lazy("town", "Article"), None, help_text=_("Empty takes the gold.")
    )


@by_player
def take_from(actor: Member, adventurer: Adventurer, action: TakeFrom) -> Entry:
    sheet = mobile(actor, adventurer)
    fixture = row_of(actor, Fixture, action.fixture, "fixture", found=True)
    if not fixture.opened:
        raise Refused(_("It is still shut."), "fixture")
    story = Story(actor, TOOK, who=sheet, fixture=fixture)
    if action.article is None and fixture.gold:
        story.move(sheet.gain(units.GOLD, fixture.gold))
        story.edit(fixture, opened=True, gold=0)
    elif article := fixture.contents.filter(pk=action.article or 0).first():
        require_room(sheet, article.weight)
        story.move(sheet.gain(units.ARTICLE(article.key), 1))
        story.edit(fixture, opened=True, contents=fixture.contents.exclude(pk=article.pk))
    else:
        raise Refused(_("That is not inside."), "article")
    return story.post()
