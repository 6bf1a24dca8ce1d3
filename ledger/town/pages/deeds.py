"""The town's actions. One line here makes a page, an admin view and an endpoint."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaign.interfaces.pages import ActionPage
from campaign.words import label
from campaign.writes import Service
from ledger.town.pages.forms import (
    ClassChangePage,
    Deed,
    ExperiencePage,
    FiguresPage,
    HandOverPage,
    NewAdventurerPage,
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
    settings,
    shops,
    techniques,
)


def deed(
    does: Service[Any, Any, Any], title: StrOrPromise, base: type[Deed] = Deed, **members: Any
) -> type[Deed]:
    return type(
        does.run.__name__, (base,), {"service": does, "title": title, "button": title} | members
    )


def edit(does: Service[Any, Any, Any], title: StrOrPromise, base: type[Deed] = Deed) -> type[Deed]:
    return deed(does, title, base, button=ActionPage.button)


# Each of these posts an entry.
DEEDS = {
    "damage": deed(health.deal_damage, pgettext_lazy("town", "Deal damage")),
    "heal": deed(health.heal_wounds, pgettext_lazy("town", "Heal")),
    "inflict": deed(health.inflict_status, pgettext_lazy("town", "Add a status")),
    "cure": deed(health.cure_status, pgettext_lazy("town", "Cure a status")),
    "spend-mp": deed(health.spend_mp, pgettext_lazy("town", "Spend MP")),
    "lash-out": deed(health.lash_out, pgettext_lazy("town", "Pick a confused attack's target")),
    "turn": deed(health.start_turn, pgettext_lazy("town", "Begin a turn")),
    "ambush": deed(health.spring_ambush, pgettext_lazy("town", "Night ambush")),
    "end-fight": deed(health.end_fight, pgettext_lazy("town", "End the fight")),
    "pass-time": deed(clock.pass_time, pgettext_lazy("town", "Let time pass")),
    "old-age": deed(anniversaries.settle_old_age, pgettext_lazy("town", "Settle an age check")),
    "travel": deed(facilities.travel, pgettext_lazy("town", "Move the party")),
    "equip": deed(belongings.equip, pgettext_lazy("town", "Equip")),
    "stow": deed(belongings.stow, pgettext_lazy("town", "Take off")),
    "use": deed(belongings.use_article, pgettext_lazy("town", "Use")),
    "give": deed(belongings.hand_over, pgettext_lazy("town", "Hand over"), HandOverPage),
    "drop": deed(belongings.drop, pgettext_lazy("town", "Leave behind")),
    "buy": deed(shops.buy_article, pgettext_lazy("town", "Buy")),
    "sell": deed(shops.sell_article, pgettext_lazy("town", "Sell")),
    "haggle": deed(shops.haggle_over, pgettext_lazy("town", "Haggle")),
    "temple": deed(facilities.buy_cure, pgettext_lazy("town", "Ask the temple")),
    "hospital": deed(facilities.buy_treatment, pgettext_lazy("town", "Have wounds treated")),
    "deposit": deed(facilities.deposit_gold, pgettext_lazy("town", "Deposit")),
    "withdraw": deed(facilities.withdraw_gold, pgettext_lazy("town", "Withdraw")),
    "inn": deed(facilities.stay_at_inn, pgettext_lazy("town", "Stay the night")),
    "camp": deed(facilities.camp, pgettext_lazy("town", "Sleep in the open")),
    "drink": deed(facilities.buy_drinks, pgettext_lazy("town", "Drink")),
    "pay-dues": deed(facilities.pay_arrears, pgettext_lazy("town", "Pay the dues")),
    "lift-curse": deed(abilities.lift_curse, label(Ability.LIFT_CURSE)),
    "appraise": deed(abilities.appraise, label(Ability.APPRAISE)),
    "scout": deed(abilities.scout_ahead, label(Ability.SCOUT)),
    "find-traps": deed(fixtures.find_traps, label(Ability.FIND_TRAPS)),
    "disarm": deed(fixtures.disarm_fixture, label(Ability.DISARM)),
    "open": deed(fixtures.open_fixture, pgettext_lazy("town", "Open")),
    "take": deed(fixtures.take_from, pgettext_lazy("town", "Take")),
    "unlock": deed(fixtures.cast_unlock, pgettext_lazy("town", "Unlocking spell")),
    "change-class": deed(
        careers.change_class, pgettext_lazy("town", "Change class"), ClassChangePage
    ),
    "experience": deed(
        careers.award_experience, pgettext_lazy("town", "Award experience"), ExperiencePage
    ),
    "propose": deed(techniques.propose_technique, pgettext_lazy("town", "Work on a technique")),
    "period": deed(techniques.set_period, pgettext_lazy("town", "Set the period"), PeriodPage),
    "give-up": deed(techniques.drop_technique, pgettext_lazy("town", "Drop it")),
}
SHEET_EDITS = {
    "new-character": edit(characters.create_adventurer, _("New character"), NewAdventurerPage),
    "profile": edit(profiles.edit_adventurer, _("Edit profile"), ProfilePage),
    "correct": edit(characters.correct_figures, _("Correct the sheet"), FiguresPage),
}
SETTINGS_PAGE = edit(settings.edit_town_settings, _("Name and house rules"))
