"""The reference's tables, each worked out by the function that play itself calls."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaign.rules.checks import Grade, grade
from campaign.rules.sheets import SocialClass
from campaign.rules.skill_sets import SPELL_BONUSES, SkillSet, Spell
from campaign.words import label
from ledger.rules.loads import OVERLOAD_STEP, TABLED_OVERLOAD, Pastime, recovery, travel_fatigue
from ledger.rules.outings import TreasureKind
from ledger.rules.week import Station, Work, living_cost, training_fee
from sessions.reference.figures import Figures
from sessions.rules.combat.spirits import GATHERING_DIVISORS
from sessions.rules.crawl.cards import ACE
from sessions.rules.crawl.encounter_tables import COLUMNS, Ranks
from sessions.rules.crawl.encounters import SITUATIONS
from sessions.rules.crawl.treasure import FOOD, KING, treasure_of
from sessions.rules.meetings.folk import FOLK_BY_NUMBER, PROFILES, Profile
from sessions.rules.meetings.wares import PRICES
from sessions.words.wording import WORDS

_RANK_SIGNS = {11: "J", 12: "Q", 13: "K", ACE: "A"}


@dataclass(frozen=True)
class RuleTable:
    caption: str
    headings: list[str]
    rows: list[list[str]]


def _table(caption: str, headings: Iterable[object], rows: Iterable[Iterable[object]]) -> RuleTable:
    return RuleTable(caption, list(map(str, headings)), [list(map(str, row)) for row in rows])


def _term(code: str) -> str:
    return str(WORDS.terms[code])


def _listed(names: Iterable[str]) -> str:
    return pgettext("between the names in a list", ", ").join(names) or "–"


def _span(numbers: list[int]) -> str:
    return f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def grades(figures: Figures) -> RuleTable:
    shown = (Grade.CRITICAL, Grade.SPECIAL, Grade.FUMBLE)

    def rolls(chance: int, wanted: Grade) -> str:
        return _span([roll for roll in range(1, 101) if grade(chance, roll) is wanted])

    rows = ([f"{c}%", *(rolls(c, each) for each in shown)] for c in range(10, 101, 10))
    return _table(_("What each chance needs"), [_("Chance"), *map(label, shown)], rows)


def set_spells(figures: Figures) -> RuleTable:
    sets = (SkillSet.SCOUTING, SkillSet.CONSOLATION)
    rows = (
        [_term(spell), *(f"+{SPELL_BONUSES[each].get(spell, 0)}%" for each in sets)]
        for spell in Spell
    )
    return _table(_("Spells that help"), [_("Spell"), *map(_term, sets)], rows)


def travel(figures: Figures) -> RuleTable:
    strength = constitution = 10  # any will do: the bands are named for them
    bands = {"≤ STR": strength, "≤ STR+CON": strength + constitution}
    for step in range(1, TABLED_OVERLOAD + 1):
        bands[f"≤ STR+CON+{OVERLOAD_STEP * step}"] = bands["≤ STR+CON"] + OVERLOAD_STEP * step
    squares = (1, 2, 3, 6, 9)
    rows = (
        [band, *(travel_fatigue(strength, constitution, enc, count) for count in squares)]
        for band, enc in bands.items()
    )
    return _table(_("Fatigue for so many squares"), [_term("travel_enc"), *squares], rows)


def recoveries(figures: Figures) -> RuleTable:
    strength, pastimes = 10, (Pastime.SLEEP, Pastime.REST, Pastime.WATCH)
    bands = {
        _("≤ STR/2, light armour"): (strength / 2, True),
        "≤ STR/2": (strength / 2, False),
        "≤ STR": (strength, False),
        "≤ STR+CON": (strength + 1, False),
    }
    constitutions = (8, 10, 12, 14, 16, 18)

    def cell(constitution: int, enc: float, light: bool) -> str:
        return "/".join(str(recovery(strength, constitution, enc, light, p)) for p in pastimes)

    rows = ([band, *(cell(con, *load) for con in constitutions)] for band, load in bands.items())
    headings = [_("Rest ENC"), *(f"CON {each}" for each in constitutions)]
    return _table(_("Recovery in an hour: sleep / rest / watch"), headings, rows)


def situations(figures: Figures) -> RuleTable:
    rows = enumerate(map(_term, SITUATIONS), start=1)
    return _table(_("The situations"), ["D6", pgettext("marsh", "Situation")], rows)


def counts(figures: Figures) -> RuleTable:
    def by_column(rank: int) -> list[object]:
        return [Ranks(1, rank, column).count for column in COLUMNS]

    rows = ([_span(list(ranks)), *row] for row, ranks in groupby(range(1, 7), by_column))
    return _table(_("How many come, by column"), [_term("foe_rank"), *COLUMNS], rows)


def treasure(figures: Figures) -> RuleTable:
    def worded(rank: int) -> str:
        found = treasure_of(rank)
        if found.kind is TreasureKind.MAGIC:
            return _("Magic of %(power)s POW") % {"power": found.worth}
        if found.kind is TreasureKind.SPECIAL:
            return _("Something special")
        return f"{_term(found.kind)} {found.worth:,}L"

    ranks = (*range(FOOD + 1, KING + 1), ACE)
    rows = [(FOOD, _("A meal each")), *((_RANK_SIGNS.get(n, n), worded(n)) for n in ranks)]
    return _table(_("The treasure table"), [_term("treasure"), _("What is found")], rows)


def gathering(figures: Figures) -> RuleTable:
    rows = ((label(each), f"POW ÷ {by}") for each, by in GATHERING_DIVISORS.items())
    return _table(_("Tears gathered, rounding up"), [_("Result"), _term("points")], rows)


def _trade(profile: Profile) -> Iterator[str]:
    yield from map(_term, profile.wares)
    if profile.healing:
        yield _("Heal (up to %(points)d)") % {"points": profile.healing}
    if profile.repairs:
        yield pgettext("spell for sale", "Repair")
    if profile.first_aid:
        yield _("First Aid at %(chance)d%%") % {"chance": profile.first_aid}
    if profile.buys:
        yield _("Buys goods")


def folk(figures: Figures) -> RuleTable:
    rows = (
        [
            f"♥{_RANK_SIGNS.get(number, number)}",
            _term(who),
            " + ".join(map(str, PROFILES[who].heads)) or 1,
            _listed(map(_term, PROFILES[who].services)),
            _listed(_trade(PROFILES[who])),
        ]
        for number, who in FOLK_BY_NUMBER.items()
    )
    headings = [_("Card"), _("Who they are"), _term("head_count"), _("Services"), _("Trade")]
    return _table(_("The meeting table"), headings, rows)


def wares(figures: Figures) -> RuleTable:
    rows = ((_term(ware), f"{price}L") for ware, price in PRICES.items())
    return _table(_("Prices in the marsh"), [_("For sale"), _("Price")], rows)


def living_costs(figures: Figures) -> RuleTable:
    def cost(social_class: SocialClass, *, has_shrine: bool) -> str:
        station = Station([social_class], has_shrine=has_shrine)
        return f"{living_cost(station, Work.NONE, figures['rates']):,}L"

    rows = ([label(c), cost(c, has_shrine=True), cost(c, has_shrine=False)] for c in SocialClass)
    headings = [_("Highest class"), _("Living cost"), _("With no shrine in town")]
    return _table(_("A week with no job or duty"), headings, rows)


def fees(figures: Figures) -> RuleTable:
    bands = groupby(range(101), lambda percent: training_fee(percent, figures["rates"]))
    rows = ((f"{_span(list(percents))}%", f"{fee:,}L") for fee, percents in bands)
    return _table(_("A week's training"), [_("Skill"), _("Fee")], rows)


TABLES: dict[str, Callable[[Figures], RuleTable]] = {
    "grades": grades,
    "set_spells": set_spells,
    "travel": travel,
    "recovery": recoveries,
    "situations": situations,
    "counts": counts,
    "treasure": treasure,
    "gathering": gathering,
    "folk": folk,
    "wares": wares,
    "living_costs": living_costs,
    "fees": fees,
}
