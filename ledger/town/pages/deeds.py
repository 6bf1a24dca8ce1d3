"""The page of each of the town's actions."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.words import label
from ledger.town.pages.forms import (
    ClassChangePage,
    Deed,
    ExperiencePage,
    FiguresPage,
    HandOverPage,
    NewAdventurerPage,
    PartyRollPage,
    PeriodPage,
    ProfilePage,
)
from ledger.town.rules.abilities import Ability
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
    profiles,
    rolls,
    settings,
    shops,
    techniques,
)


class DealDamage(Deed):
    service = health.deal_damage
    title = button = pgettext_lazy("town", "Deal damage")


class HealWounds(Deed):
    service = health.heal_wounds
    title = button = pgettext_lazy("town", "Heal")


class InflictStatus(Deed):
    service = health.inflict_status
    title = button = pgettext_lazy("town", "Add a status")


class CureStatus(Deed):
    service = health.cure_status
    title = button = pgettext_lazy("town", "Cure a status")


class SpendMp(Deed):
    service = health.spend_mp
    title = button = pgettext_lazy("town", "Spend MP")


class LashOut(Deed):
    service = health.lash_out
    title = button = pgettext_lazy("town", "Pick a confused attack's target")


class StartTurn(PartyRollPage):
    checks = staticmethod(rolls.recovery_checks)
    service = health.start_turn
    title = button = pgettext_lazy("town", "Begin a turn")


class SpringAmbush(PartyRollPage):
    checks = staticmethod(rolls.waking_checks)
    service = health.spring_ambush
    title = button = pgettext_lazy("town", "Night ambush")


class EndFight(Deed):
    service = health.end_fight
    title = button = pgettext_lazy("town", "End the fight")


class PassTime(PartyRollPage):
    checks = staticmethod(rolls.next_age_checks)
    service = clock.pass_time
    title = button = pgettext_lazy("town", "Let time pass")


class SettleOldAge(PartyRollPage):
    checks = staticmethod(rolls.next_age_checks)
    service = anniversaries.settle_old_age
    title = button = pgettext_lazy("town", "Settle an age check")


class Travel(Deed):
    service = facilities.travel
    title = button = pgettext_lazy("town", "Move the party")


class Equip(Deed):
    service = belongings.equip
    title = button = pgettext_lazy("town", "Equip")


class Stow(Deed):
    service = belongings.stow
    title = button = pgettext_lazy("town", "Take off")


class UseArticle(Deed):
    service = belongings.use_article
    title = button = pgettext_lazy("town", "Use")


class HandOver(HandOverPage):
    service = belongings.hand_over
    title = button = pgettext_lazy("town", "Hand over")


class Drop(Deed):
    service = belongings.drop
    title = button = pgettext_lazy("town", "Leave behind")


class BuyArticle(Deed):
    service = shops.buy_article
    title = button = pgettext_lazy("town", "Buy")


class Restock(Deed):
    service = shops.restock
    title = button = pgettext_lazy("town", "Set the quantity")


class SellArticle(Deed):
    service = shops.sell_article
    title = button = pgettext_lazy("town", "Sell")


class HaggleOver(Deed):
    service = shops.haggle_over
    title = button = pgettext_lazy("town", "Haggle")


class BuyCure(Deed):
    service = facilities.buy_cure
    title = button = pgettext_lazy("town", "Ask the temple")


class BuyTreatment(Deed):
    service = facilities.buy_treatment
    title = button = pgettext_lazy("town", "Have wounds treated")


class DepositGold(Deed):
    service = facilities.deposit_gold
    title = button = pgettext_lazy("town", "Deposit")


class WithdrawGold(Deed):
    service = facilities.withdraw_gold
    title = button = pgettext_lazy("town", "Withdraw")


class StayAtInn(Deed):
    service = facilities.stay_at_inn
    title = button = pgettext_lazy("town", "Stay the night")


class Camp(Deed):
    service = facilities.camp
    title = button = pgettext_lazy("town", "Sleep in the open")


class BuyDrinks(Deed):
    service = facilities.buy_drinks
    title = button = pgettext_lazy("town", "Drink")


class PayArrears(Deed):
    service = facilities.pay_arrears
    title = button = pgettext_lazy("town", "Pay the dues")


class LiftCurse(Deed):
    service = abilities.lift_curse
    title = button = label(Ability.LIFT_CURSE)


class Appraise(Deed):
    service = abilities.appraise
    title = button = label(Ability.APPRAISE)


class ScoutAhead(Deed):
    service = abilities.scout_ahead
    title = button = label(Ability.SCOUT)


class FindTraps(Deed):
    service = fixtures.find_traps
    title = button = label(Ability.FIND_TRAPS)


class DisarmFixture(PartyRollPage):
    checks = staticmethod(rolls.saving_checks)
    service = fixtures.disarm_fixture
    title = button = label(Ability.DISARM)


class OpenFixture(PartyRollPage):
    checks = staticmethod(rolls.saving_checks)
    service = fixtures.open_fixture
    title = button = pgettext_lazy("town", "Open")


class TakeFrom(Deed):
    service = fixtures.take_from
    title = button = pgettext_lazy("town", "Take")


class CastUnlock(Deed):
    service = fixtures.cast_unlock
    title = button = pgettext_lazy("town", "Unlocking spell")


class ChangeClass(ClassChangePage):
    service = careers.change_class
    title = button = pgettext_lazy("town", "Change class")


class AwardExperience(ExperiencePage):
    service = careers.award_experience
    title = button = pgettext_lazy("town", "Award experience")


class ProposeTechnique(Deed):
    service = techniques.propose_technique
    title = button = pgettext_lazy("town", "Work on a technique")


class SetPeriod(PeriodPage):
    service = techniques.set_period
    title = button = pgettext_lazy("town", "Set the period")


class DropTechnique(Deed):
    service = techniques.drop_technique
    title = button = pgettext_lazy("town", "Drop it")


class CreateAdventurer(NewAdventurerPage):
    service = characters.create_adventurer
    title = _("New character")


class EditAdventurer(ProfilePage):
    service = profiles.edit_adventurer
    title = _("Edit profile")


class CorrectFigures(FiguresPage):
    service = characters.correct_figures
    title = _("Correct the sheet")


class EditTownSettings(Deed):
    service = settings.edit_town_settings
    title = _("Name and house rules")
