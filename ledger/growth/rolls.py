"""§23: making the rolls that are due, with the server's dice or the table's."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaign.actions import ask, ask_roll
from campaign.errors import Invalid, Refused
from campaign.models import Campaign, Character, Member
from campaign.permissions import any_member, owner_or_gm, require
from campaign.rules.dice import D6, D100, Dice
from campaign.services.catalogues import Index
from campaign.services.profiles import character_in
from campaign.writes import service
from ledger.books.models import Entry
from ledger.books.posting import Posting, gain, post_all
from ledger.books.vocabulary import kind_of
from ledger.growth.causes import GROWTH_ROLL, RollKind
from ledger.growth.due import DueRoll, rolls_due
from ledger.growth.study import level_of, server_throw, unit_of
from ledger.growth.units import BANKED, CHECK, POW
from ledger.rules.growth import Level, Method, complete_course, roll_experience, roll_pow_gain
from ledger.sheets.sheet import Sheet, sheets_of


@dataclass(frozen=True)
class GrowthRoll:
    character: int = ask(_("Character"))
    subject: str = ask(_("Skill or POW"))
    research: bool = ask(_("For completed research"), False)
    roll: int | None = ask_roll(D100)
    gain_roll: int | None = ask_roll(D6, _("Gain die"))
    fixed: bool = ask(_("Take the fixed gain"), False)
    later: bool = ask(_("Leave it for later"), False)


@dataclass(frozen=True)
class RollGrowth:
    rolls: list[GrowthRoll] = ask(_("Rolls"), list)


def growing_sheets(viewer: Member) -> list[Sheet]:
    """The characters for whom this member rolls."""
    characters = viewer.campaign.character_set.active()
    return sheets_of(characters if viewer.is_gm else characters.filter(player=viewer))


def order_for(due: DueRoll) -> GrowthRoll:
    research = due.kind is RollKind.RESEARCH
    return GrowthRoll(character=due.character, subject=due.subject, research=research)


@service(any_member)
def roll_growth(actor: Member, campaign: Campaign, action: RollGrowth) -> list[Entry]:
    """Makes the rolls that are named or, with none, all of the caller's.

    The server rolls any die that is left out.
    """
    sheets = {sheet.character.pk: sheet for sheet in growing_sheets(actor)}
    # Every roll is judged by the sheet as it stood: a POW gain must not move the other targets.
    all_due = [due for sheet in sheets.values() for due in rolls_due(sheet)]
    dues, waiting = {order_for(due): due for due in all_due}, Counter(map(order_for, all_due))
    gained = Counter[tuple[int, str]]()  # only a second roll for the same subject sees the first
    skills = Index(next(iter(sheets.values())).catalogue if sheets else ())
    postings = []
    for row, order in enumerate(action.rolls or list(waiting.elements())):
        field = f"rolls.{row}"
        if order.character not in sheets:
            require(
                owner_or_gm, actor, character_in(campaign, order.character, f"{field}.character")
            )
            raise Refused(_("Only an active character grows."), f"{field}.character")
        if order.later:
            continue
        subject = (
            POW if order.subject == POW else skills.find(order.subject, f"{field}.subject").key
        )
        bare = GrowthRoll(character=order.character, subject=subject, research=order.research)
        if not waiting[bare]:
            raise Refused(_("This roll is not due, or has been made."), f"{field}.subject")
        waiting[bare] -= 1
        _vet(order, dues[bare].die, f"{field}.gain_roll")
        sheet, same = sheets[order.character], (order.character, subject)
        level = level_of(sheet, subject).raised(0 if order.research else gained[same])
        posting, gain_made = _roll(sheet.character, level, dues[bare], order)
        gained[same] += gain_made
        postings.append(posting)
    return post_all(actor, postings)


def _vet(order: GrowthRoll, die: Dice, field: str) -> None:
    if order.gain_roll is None:
        return
    if order.fixed:
        raise Invalid(_("Take the fixed gain or roll for it, not both."), field)
    if not die.can_show((order.gain_roll,)):
        raise Invalid(_("Enter the face of the die, from 1 to %(sides)d.") % asdict(die), field)


def _roll(
    character: Character, level: Level, due: DueRoll, order: GrowthRoll
) -> tuple[Posting, int]:
    def throw(dice: Dice) -> int:
        return (order.roll if dice == D100 else order.gain_roll) or server_throw(dice)

    spent = gain(character, CHECK(due.subject), -1)
    if due.kind is RollKind.POW:
        attempt = roll_pow_gain(level.total, order.fixed, throw)
    elif due.kind is RollKind.EXPERIENCE:
        attempt = roll_experience(level, order.fixed, throw)
    else:
        attempt = complete_course(
            level, Method.RESEARCH, None, order.fixed, throw, character.campaign.house_rules
        )
        spent = gain(character, BANKED[Method.RESEARCH](due.subject), -level.hours_needed)
    details = asdict(attempt) | {
        "kind": due.kind.value,
        "subject": due.subject,
        "value": level.total,
        "fixed": order.fixed,
        "typed": bool(order.roll or order.gain_roll),
    }
    moves = [spent, gain(character, unit_of(due.subject), attempt.gain)]
    return Posting(GROWTH_ROLL, moves, details), attempt.gain


def checks_rolled(entries: QuerySet[Entry]) -> Iterator[tuple[int, int, str]]:
    """The entry, character and subject of each check that one of `entries` spent on a roll."""
    # Starting from a few entries, and not from the accounts, keeps the history unread.
    rolls = entries.filter(cause=GROWTH_ROLL.code, reversal=None)
    spent = rolls.values_list("pk", "transfers__source__character", "transfers__unit")
    for entry, character, unit in spent:
        if kind_of(unit) is CHECK:
            yield entry, character, unit.removeprefix(CHECK(""))
