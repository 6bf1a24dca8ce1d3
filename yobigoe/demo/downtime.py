"""How the sample party spends its time in town."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from campaign.chance import server_dice
from campaign.errors import Rejection
from campaign.models import Character, Member
from campaign.writes import writing
from ledger.books.units import ACTIVITY_POINTS, MONEY
from ledger.downtime.activities.study import Research, Train
from ledger.downtime.activities.work import DoDuty, WorkJob
from ledger.downtime.jobs import ProposeJob, propose_job
from ledger.downtime.plans import add_line
from ledger.downtime.week import Week
from ledger.growth.due import sets_checked
from ledger.growth.rolls import RollGrowth, roll_growth
from ledger.growth.sets import TakeSetChecks, take_set_checks
from ledger.magic.activities.divine import GainDivineSpell, KeepHolyDay, RecoverSpell
from ledger.magic.activities.spirits import BuySpiritSpell
from ledger.magic.casts import CastSpell, cast_spell
from ledger.magic.sheets import EnterMagic, KnownDivineSpell, KnownSpell, enter_magic
from ledger.market.activities import BuyWare, Procure
from ledger.market.purchases import open_orders
from ledger.rules.magic import next_holy_week
from ledger.sheets.sheet import Sheet, sheets_of
from ledger.spells.models import DIVINE, DIVINE_SPENT, SPIRIT_SPELL

NEST_EGG = 400  # with less, nobody buys a spell or takes a week off
RICH = 5000  # with more, they look at the magic market
POW_TO_SPARE = 18
PRAYED_FOR = ("heal_wound", "spirit_block", "soul_sight", "find_enemy", "extension")
CASTING = 0.2  # how often an expedition takes a divine spell


@dataclass(frozen=True)
class Habits:
    studies: tuple[str, ...]
    job: ProposeJob | None = None
    divine: dict[str, int] = field(default_factory=dict)  # known from the start
    spirit: dict[str, int] = field(default_factory=dict)
    longs_for: dict[str, int] = field(default_factory=dict)  # spirit magic, in order


HABITS = {
    "ロイ": Habits(
        ("upland_lore", "ceremony", "swim", "world_lore"),
        divine={"soul_sight": 1, "shield": 2},
        spirit={"heal": 2, "second_sight": 3},
        longs_for={"spirit_screen": 4, "detect_magic": 1},
    ),
    "ヴァルナ": Habits(
        ("swim", "dodge", "upland_lore"),
        divine={"shield": 3},
        spirit={"bladesharp": 4, "detect_undead": 1},
        longs_for={"protection": 4, "heal": 2},
    ),
    "クワック": Habits(
        ("craft_map", "first_aid", "world_lore"),
        ProposeJob(name="渡し守", skills=["boat", "swim", "upland_lore", "scan", "search"]),
        longs_for={"heal": 2, "mobility": 2, "shimmer": 3},
    ),
    "エスラ": Habits(
        ("swim", "upland_lore", "dodge"),
        divine={"heal_wound": 2, "spirit_block": 2},
        spirit={"heal": 4},
        longs_for={"spirit_screen": 3, "vigor": 2, "light": 1},
    ),
    "ガルド": Habits(
        ("swim", "dodge", "upland_lore"),
        ProposeJob(
            name="測量の手伝い",
            skills=["craft_map", "craft_earthwork", "track", "scan", "world_lore"],
        ),
        longs_for={"spirit_screen": 4, "strength": 2, "repair": 1},
    ),
}


def settle_in(gm: Member, party: list[Character]) -> None:
    for character in party:
        habits = HABITS[character.name]
        if habits.job:
            propose_job(gm, character, habits.job)
        divine, spirit = habits.divine.items(), habits.spirit.items()
        if divine or spirit:
            known = EnterMagic(
                divine_spells=[
                    KnownDivineSpell(spell=k, points=n) for k, n in habits.divine.items()
                ],
                spirit_spells=[KnownSpell(spell=k, points=n) for k, n in spirit],
                cult_spirits=[],
                bound_spirits=[],
                enchantments=[],
                possessed_by=[],
            )
            enter_magic(gm, character, known)


def come_back(gm: Member, party: list[Character]) -> None:
    """Marks the divine spells that were cast, and rolls for growth."""
    dice = server_dice()
    for sheet in sheets_of(party):
        if (ready := sorted(DIVINE.among(sheet.balances))) and dice.random() < CASTING:
            cast_spell(gm, sheet.character, CastSpell(spell=dice.choice(ready)))
        if sets_checked(sheet):
            take_set_checks(gm, sheet.character, TakeSetChecks())
    roll_growth(gm, gm.campaign, RollGrowth())


def spend_week(player: Member, character: Character) -> None:
    """Plans each wish in turn that the rules allow, until the points are gone."""
    with writing(player.campaign):
        week = Week(player)
        sheet = week.sheets[character.pk]
        for wish in _wishes(week, sheet, HABITS[character.name]):
            with suppress(Rejection):
                add_line(week, character, wish)
            if not sheet.balances[ACTIVITY_POINTS]:
                return


def _wishes(week: Week, sheet: Sheet, habits: Habits) -> Iterator[Any]:
    dice, character, held = server_dice(), sheet.character, sheet.balances
    if held[MONEY] > NEST_EGG:
        yield from _at_the_temple(week, sheet)
    if character.leader:
        for order in open_orders(week):
            if missing := order.points - order.gathered:
                points = min(missing, held[ACTIVITY_POINTS])
                yield Procure(item=order.item.key, points=points, for_lodge=True)
    else:
        yield WorkJob() if habits.job else DoDuty()
    for spell in DIVINE_SPENT.among(held):
        yield RecoverSpell(spell=spell)
    if held[MONEY] > RICH:
        yield BuyWare(number=1)
    lacking = (
        spell for spell, most in habits.longs_for.items() if held[SPIRIT_SPELL(spell)] < most
    )
    if held[MONEY] > NEST_EGG and (spell := next(lacking, "")):
        yield BuySpiritSpell(spell=spell)
    skill = dice.choice(habits.studies)
    yield Train(skill=skill, points=held[ACTIVITY_POINTS])
    yield Research(skill=skill, points=held[ACTIVITY_POINTS])


def _at_the_temple(week: Week, sheet: Sheet) -> Iterator[Any]:
    """Either takes the whole week."""
    cult = sheet.character.cult
    if cult and next_holy_week(week.number, cult.holy_week) == week.number:
        yield KeepHolyDay()
    if sheet.characteristics.POW >= POW_TO_SPARE:
        yield GainDivineSpell(spell=server_dice().choice(PRAYED_FOR))
