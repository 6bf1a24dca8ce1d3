"""A sample town campaign, played through the same services as a real one."""

from dataclasses import dataclass
from random import Random
from typing import Any

from campaign.chance import rolling_with, server_dice
from campaign.models import Member
from campaign.rulesets import RulesetName
from campaign.services.campaigns import FoundCampaign
from campaign.writes import Service
from ledger.books.models import Entry
from ledger.town.models import Adventurer, Article, Fixture
from ledger.town.rules.bodies import Status
from ledger.town.rules.calendar import Span
from ledger.town.rules.facilities import TEMPLE_FEES
from ledger.town.rules.figures import Stat
from ledger.town.rules.traps import Lock, Trap
from ledger.town.services import (
    abilities,
    anniversaries,
    belongings,
    careers,
    characters,
    clock,
    facilities,
    fixtures,
    health,
    shops,
    techniques,
)
from ledger.town.sheets import TownSheet, town_sheet
from yobigoe.demo.town_world import add_row, sample_adventurers
from yobigoe.founding import found

POCKET_MONEY = 900
EXPERIENCE_A_LEVEL = 400


def play_sample_town(weeks: int, seed: int | None) -> Member:
    """Returns its GM. The same seed plays the same campaign."""
    with rolling_with(Random(seed)):
        gm = found(FoundCampaign(name="旧水道の冒険者たち", ruleset=RulesetName.TOWN))
        party = [
            characters.create_adventurer(gm, gm.campaign, one) for one in sample_adventurers(gm)
        ]
        table = _Table(gm, party)
        table.set_out()
        for week in range(1, weeks + 1):
            table.delve(week)
            table.recover()
            table.spend_the_week(week)
        table.leave_something_to_do()
    return gm


@dataclass
class _Table:
    gm: Member
    party: list[Adventurer]

    def __post_init__(self) -> None:
        self.campaign = self.gm.campaign
        self.fighter, self.thief, self.cleric, self.sorcerer, self.druid = self.party

    def act(self, who: Adventurer, does: Service[Adventurer, Any, Entry], **values: Any) -> None:
        """As their player."""
        player = self.campaign.member_set.get(pk=who.owner_id or self.gm.pk)
        does(player, who, does.action_type(**values))

    def rule(self, does: Service[Any, Any, Any], subject: Any = None, **values: Any) -> None:
        does(self.gm, subject or self.campaign, does.action_type(**values))

    def sheet(self, who: Adventurer) -> TownSheet:
        return town_sheet(self.gm, who)

    def article(self, english_name: str) -> int:
        return self.campaign.article_set.get(english_name=english_name).pk

    def set_out(self) -> None:
        arms = ("Longsword", "Dagger", "Round shield", "Lantern", "Rope")
        for who, name in zip(self.party, arms, strict=True):
            self.act(self.thief, shops.haggle_over, article=self.article(name))
            self.act(who, shops.buy_article, article=self.article(name))
            self.act(who, belongings.equip, article=self.article(name))
            self.act(who, shops.buy_article, article=self.article("Ration"), count=3)
        self.act(
            self.cleric, shops.buy_article, article=self.article("Salve"), count=2, at_hospital=True
        )
        self.act(self.sorcerer, techniques.propose_technique, name="灯火の矢")
        self.rule(techniques.set_period, self.sorcerer.technique_set.get(), months=2)

    def delve(self, week: int) -> None:
        dice = server_dice()
        self.rule(facilities.travel)
        self.act(self.druid, abilities.scout_ahead, spot=f"旧水道の第{week}区画")
        self.rule(
            health.deal_damage, self.fighter, amount=dice.randint(5, 40), reason="大ネズミの群れ"
        )
        self.rule(health.inflict_status, self.sorcerer, condition=Status.FEAR)
        self.rule(health.start_turn)
        self.rule(health.end_fight)

        chest = add_row(
            self.gm,
            Fixture,
            f"第{week}区画の宝箱",
            lock=Lock.ORDINARY,
            trap=dice.choice(list(Trap)),
            gold=dice.randint(80, 120) * 10,
        )
        self.act(self.thief, fixtures.find_traps, fixture=chest.pk)
        told = Trap(chest.abilityattempt_set.get().told_trap or Trap.NONE)
        handling = {
            "fixture": chest.pk,
            "distant": [one.pk for one in self.party if one != self.thief],
        }
        self.act(self.thief, fixtures.disarm_fixture, lock=True, trap=told, **handling)
        chest.refresh_from_db()
        if not chest.opened:
            self.rule(fixtures.cast_unlock, fixture=chest.pk, caster_level=4)
            others = [one.pk for one in self.party if one != self.fighter]
            self.act(self.fighter, fixtures.open_fixture, fixture=chest.pk, distant=others)
        self.act(self.cleric, fixtures.take_from, fixture=chest.pk)
        for who in self.party:
            if who != self.cleric:
                self.act(
                    self.cleric,
                    belongings.hand_over,
                    recipient=who.pk,
                    gold=chest.gold // len(self.party),
                )

    def recover(self) -> None:
        self.rule(facilities.travel, place=self.campaign.locality_set.get(castle=True).pk)
        for who in self.party:
            for status in self.sheet(who).body.statuses & TEMPLE_FEES.keys():
                self.act(who, facilities.buy_cure, condition=status)
            if (body := self.sheet(who).body).hp < body.max_hp:
                self.act(who, facilities.buy_treatment, in_full=body.hp < body.max_hp // 2)

    def spend_the_week(self, week: int) -> None:
        shares = [
            careers.ExperienceShare(character=who.pk, combat=40, bonus=60) for who in self.party
        ]
        self.rule(careers.award_experience, shares=shares, reason=f"旧水道の第{week}区画")
        self.act(self.fighter, facilities.buy_drinks, count=3)
        for who in self.party:
            self.act(who, facilities.stay_at_inn)
            sheet = self.sheet(who)
            if sheet.gold > POCKET_MONEY:
                self.act(who, facilities.deposit_gold, gold=sheet.gold - POCKET_MONEY)
            if sheet.may_level_up:
                stats = {
                    Stat.L: sheet.stats[Stat.L] + 1,
                    Stat.NEXT_LEVEL: sheet.stats[Stat.NEXT_LEVEL] + EXPERIENCE_A_LEVEL,
                }
                self.rule(characters.correct_figures, who, stats=stats, reason="レベルアップ")
        self.rule(clock.pass_time, amount=7, span=Span.DAYS)
        for who in self.campaign.adventurer_set.filter(failed_age_check=True):
            self.rule(anniversaries.settle_old_age, who, dies=False)

    def leave_something_to_do(self) -> None:
        ring = add_row(
            self.gm,
            Article,
            "くすんだ指輪",
            english_name="Tarnished ring",
            true_name="臆病者の指輪",
            description="はめた者の足をすくませる。",
            price=300,
            cursed=True,
            identified=False,
            on_sale=False,
        )
        add_row(
            self.gm,
            Fixture,
            "鉄張りの宝箱",
            lock=Lock.ORDINARY,
            trap=Trap.NEEDLE,
            gold=500,
            contents=[ring],
        )
        add_row(
            self.gm, Fixture, "紋章の扉", lock=Lock.MAGIC, lock_level=5, trap=Trap.PARALYSING_GAS
        )
