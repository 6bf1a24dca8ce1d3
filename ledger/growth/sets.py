"""§23: earning set checks, and taking them as a check or as ○."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db.models import Max, OuterRef, Subquery
from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Refused
from campaign.models import Character, Member
from campaign.permissions import owner_or_gm
from campaign.rules.skill_sets import SkillSet, best_five
from campaign.services.catalogues import Index
from campaign.writes import service
from ledger.books.corrections import REVERSAL
from ledger.books.models import Account, Entry, Transfer
from ledger.books.posting import gain, post
from ledger.growth.causes import SET_CHECKS_TAKEN
from ledger.growth.due import sets_checked
from ledger.growth.models import SetSkills
from ledger.growth.rolls import checks_rolled
from ledger.growth.study import level_of
from ledger.growth.units import BANKED, CHECK, SET_CHECK
from ledger.rules import set_checks
from ledger.rules.growth import HOURS_PER_CIRCLE, Method
from ledger.rules.set_checks import Flaw, Options, Taken
from ledger.sheets.sheet import Sheet, sheet_of

FLAWS = {
    Flaw.BOTH: _("Take a check or ○ from one set, not both."),
    Flaw.NO_CHECK: _("Choose a skill of the set that takes checks and has had none this time."),
    Flaw.NOT_IN_SET: _("Choose among the skills that the set was rolled with."),
    Flaw.TOO_MANY_FOR_A_SET: _("One set gives ○ to two skills at most."),
    Flaw.TOO_MANY: _("All the sets together give three ○ at most."),
    Flaw.STACKED: _("A skill takes only one of these ○."),
}


def remember_skills(used: Mapping[Character, Mapping[str, Sequence[str]]]) -> None:
    """By character and set. With no skills, as from a paper game, the set offers the best five."""
    SetSkills.objects.bulk_create(
        [
            SetSkills(campaign_id=who.campaign_id, character=who, skill_set=name, skills=skills)
            for who, sets in used.items()
            for name, skills in sets.items()
        ],
        update_conflicts=True,
        unique_fields=["character", "skill_set"],
        update_fields=["skills"],
    )


def options_of(sheets: Sequence[Sheet]) -> defaultdict[int, dict[str, Options]]:
    """By character id, for each set that has a check."""
    options = defaultdict[int, dict[str, Options]](dict)
    if not (sheets := [sheet for sheet in sheets if sets_checked(sheet)]):
        return options
    party = [sheet.character for sheet in sheets]
    remembered = SetSkills.objects.filter(character__in=party)
    used = {(one.character_id, one.skill_set): one.skills for one in remembered}
    rolled = _rolled_since_earning(party)
    for sheet in sheets:
        who = sheet.character.pk
        for each in sets_checked(sheet):
            options[who][each.value] = _options(sheet, each, used.get((who, each)), rolled[who])
    return options


def _options(sheet: Sheet, each: SkillSet, used: list[str] | None, rolled: set[str]) -> Options:
    """Ruling 108. The likeliest to improve comes first."""
    totals = {key: line.total for key, line in sheet.skills.items()}
    spoken_for = {*CHECK.among(sheet.balances), *rolled}
    five = [key for key in used or best_five(each, totals) if key in totals]
    five.sort(key=lambda key: level_of(sheet, key).lowest_improving_roll)
    checks = [key for key in five if sheet.skills[key].skill.has_check and key not in spoken_for]
    return Options(tuple(checks), tuple(five))


def _rolled_since_earning(party: Sequence[Character]) -> defaultdict[int, set[str]]:
    """§23: a skill is rolled for once, even if its own check was rolled before the set's."""
    earned = Transfer.objects.filter(target=OuterRef("pk")).exclude(entry__cause=REVERSAL.code)
    last = Max(Subquery(earned.order_by("-id").values("entry")[:1]), default=0)
    accounts = Account.objects.filter(character__in=party, unit__in=[*map(SET_CHECK, SkillSet)])
    since = dict(accounts.values_list("character").annotate(last=last))
    later = Entry.objects.filter(campaign=party[0].campaign_id, pk__gt=min(since.values()))
    rolled = defaultdict[int, set[str]](set)
    for entry, who, subject in checks_rolled(later):
        if who in since and entry > since[who]:
            rolled[who].add(subject)
    return rolled


@dataclass(frozen=True)
class TakeSetChecks:
    checks: dict[str, str] = ask(
        _("An experience check on"), dict, child_kwargs={"allow_blank": True}
    )
    circles: dict[str, list[str]] = ask(_("Or one ○ each on two skills"), dict)


@service(owner_or_gm)
def take_set_checks(actor: Member, character: Character, action: TakeSetChecks) -> Character:
    """Both fields are by set. A set that neither names takes a check on its likeliest skill."""
    sheet = sheet_of(character)
    if not (options := options_of([sheet])[character.pk]):
        raise Refused(_("There is no set check to take."))
    chosen = _chosen(action, options, sheet)
    try:
        taken = set_checks.take(options, chosen)
    except set_checks.Illegal as illegal:
        part = "checks" if illegal.flaw in (Flaw.BOTH, Flaw.NO_CHECK) else "circles"
        raise Refused(FLAWS[illegal.flaw], f"{part}.{illegal.skill_set}") from illegal
    moves, research = [], BANKED[Method.RESEARCH]
    for skill_set, choice in taken.items():
        moves.append(gain(character, SET_CHECK(skill_set), -1))
        moves += [gain(character, CHECK(choice.check), 1)] if choice.check else []
        moves += [gain(character, research(key), HOURS_PER_CIRCLE) for key in choice.circles]
    post(actor, SET_CHECKS_TAKEN, moves)
    return character


def _chosen(
    action: TakeSetChecks, options: Mapping[str, Options], sheet: Sheet
) -> dict[str, Taken]:
    for part, named in (("checks", action.checks.keys()), ("circles", action.circles.keys())):
        for skill_set in named - options.keys():
            raise Refused(_("There is no set check to take."), f"{part}.{skill_set}")
    skills, chosen = Index(sheet.catalogue), {}
    for each in map(SkillSet, options):
        check = action.checks.get(each)
        chosen[each.value] = Taken(
            skills.find(check, f"checks.{each}").key if check else "",
            tuple(
                skills.find(name, f"circles.{each}").key for name in action.circles.get(each, ())
            ),
        )
    return chosen
