"""The endpoint of each of the town's actions. Each answers with the entry that it posted."""

from campaign.interfaces.endpoints import Endpoint, performs
from ledger.books.api import ENTRY
from ledger.town.services import (
    abilities,
    anniversaries,
    belongings,
    careers,
    clock,
    facilities,
    fixtures,
    health,
    shops,
    techniques,
)


class DealDamage(Endpoint):
    post = performs(health.deal_damage, ENTRY, status=201)


class HealWounds(Endpoint):
    post = performs(health.heal_wounds, ENTRY, status=201)


class InflictStatus(Endpoint):
    post = performs(health.inflict_status, ENTRY, status=201)


class CureStatus(Endpoint):
    post = performs(health.cure_status, ENTRY, status=201)


class SpendMp(Endpoint):
    post = performs(health.spend_mp, ENTRY, status=201)


class LashOut(Endpoint):
    post = performs(health.lash_out, ENTRY, status=201)


class StartTurn(Endpoint):
    post = performs(health.start_turn, ENTRY, status=201)


class SpringAmbush(Endpoint):
    post = performs(health.spring_ambush, ENTRY, status=201)


class EndFight(Endpoint):
    post = performs(health.end_fight, ENTRY, status=201)


class PassTime(Endpoint):
    post = performs(clock.pass_time, ENTRY, status=201)


class SettleOldAge(Endpoint):
    post = performs(anniversaries.settle_old_age, ENTRY, status=201)


class Travel(Endpoint):
    post = performs(facilities.travel, ENTRY, status=201)


class Equip(Endpoint):
    post = performs(belongings.equip, ENTRY, status=201)


class Stow(Endpoint):
    post = performs(belongings.stow, ENTRY, status=201)


class UseArticle(Endpoint):
    post = performs(belongings.use_article, ENTRY, status=201)


class HandOver(Endpoint):
    post = performs(belongings.hand_over, ENTRY, status=201)


class Drop(Endpoint):
    post = performs(belongings.drop, ENTRY, status=201)


class BuyArticle(Endpoint):
    post = performs(shops.buy_article, ENTRY, status=201)


class Restock(Endpoint):
    post = performs(shops.restock, ENTRY, status=201)


class SellArticle(Endpoint):
    post = performs(shops.sell_article, ENTRY, status=201)


class HaggleOver(Endpoint):
    post = performs(shops.haggle_over, ENTRY, status=201)


class BuyCure(Endpoint):
    post = performs(facilities.buy_cure, ENTRY, status=201)


class BuyTreatment(Endpoint):
    post = performs(facilities.buy_treatment, ENTRY, status=201)


class DepositGold(Endpoint):
    post = performs(facilities.deposit_gold, ENTRY, status=201)


class WithdrawGold(Endpoint):
    post = performs(facilities.withdraw_gold, ENTRY, status=201)


class StayAtInn(Endpoint):
    post = performs(facilities.stay_at_inn, ENTRY, status=201)


class Camp(Endpoint):
    post = performs(facilities.camp, ENTRY, status=201)


class BuyDrinks(Endpoint):
    post = performs(facilities.buy_drinks, ENTRY, status=201)


class PayArrears(Endpoint):
    post = performs(facilities.pay_arrears, ENTRY, status=201)


class LiftCurse(Endpoint):
    post = performs(abilities.lift_curse, ENTRY, status=201)


class Appraise(Endpoint):
    post = performs(abilities.appraise, ENTRY, status=201)


class ScoutAhead(Endpoint):
    post = performs(abilities.scout_ahead, ENTRY, status=201)


class FindTraps(Endpoint):
    post = performs(fixtures.find_traps, ENTRY, status=201)


class DisarmFixture(Endpoint):
    post = performs(fixtures.disarm_fixture, ENTRY, status=201)


class OpenFixture(Endpoint):
    post = performs(fixtures.open_fixture, ENTRY, status=201)


class TakeFrom(Endpoint):
    post = performs(fixtures.take_from, ENTRY, status=201)


class CastUnlock(Endpoint):
    post = performs(fixtures.cast_unlock, ENTRY, status=201)


class ChangeClass(Endpoint):
    post = performs(careers.change_class, ENTRY, status=201)


class AwardExperience(Endpoint):
    post = performs(careers.award_experience, ENTRY, status=201)


class ProposeTechnique(Endpoint):
    post = performs(techniques.propose_technique, ENTRY, status=201)


class SetPeriod(Endpoint):
    post = performs(techniques.set_period, ENTRY, status=201)


class DropTechnique(Endpoint):
    post = performs(techniques.drop_technique, ENTRY, status=201)
