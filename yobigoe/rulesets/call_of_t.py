from django.utils.translation import gettext_lazy as _

from campaign.api import Settings
from campaign.models import Member
from campaign.pages.members import EditCampaign
from campaign.rulesets import Ruleset, Tab
from campaign.services.campaigns import add_skills_and_cults
from ledger import audit as ledger
from ledger import defaults
from ledger.books.api import OneCampaign
from ledger.downtime.budget import still_paying_their_way
from ledger.downtime.models import Closing
from ledger.downtime.plans import withdraw_moot_plans
from ledger.market.activities import deliver_in_the_growth_phase
from ledger.market.wares import ware_facts
from ledger.outings.models import Outing
from ledger.sheets.api import Characters, OneCharacter
from ledger.sheets.redefinitions import keep_totals
from sessions import audit as sessions
from sessions.bestiary import defaults as marsh
from sessions.evenings.services import begin_evening
from sessions.services.play import put_away, take_last_pictures
from yobigoe.demo.campaign import play_sample_campaign
from yobigoe.notices.evenings import announce_evening
from yobigoe.notices.reports import report_week
from yobigoe.pages.home import Home
from yobigoe.reports.services import post_the_rest
from yobigoe.sheet.pages import SheetPage
from yobigoe.sheet.view import readiness_of
from yobigoe.tasks import back_up_soon


def furnish(gm: Member) -> None:
    add_skills_and_cults(gm.campaign)
    defaults.furnish(gm)
    marsh.furnish(gm)


def after_settling(outing: Outing) -> None:
    deliver_in_the_growth_phase(outing)
    put_away(outing)
    back_up_soon()


def after_closing(closing: Closing) -> None:
    post_the_rest(closing.campaign, closing.week)
    report_week(closing)
    back_up_soon()


def date(week: int) -> str:
    return _("Week %(week)s") % {"week": week}


RULESET = Ruleset(
    furnish=furnish,
    checks=(*ledger.CHECKS, *sessions.CHECKS),
    play_sample=play_sample_campaign,
    tabs=(
        Tab("home", "campaign", _("Party")),
        Tab("marsh", "expeditions", _("Marsh")),
        Tab("week", "week", _("This week")),
        Tab("lodge", "lodge", _("Lodge")),
        Tab("market", "market", _("Market")),
        Tab("history", "history", _("History")),
    ),
    period=_("Week"),
    date=date,
    now=lambda campaign: date(campaign.week),
    house=_("The lodge"),
    home_page=Home,
    sheet_page=SheetPage,
    settings_page=EditCampaign,
    campaign_endpoint=OneCampaign,
    characters_endpoint=Characters,
    character_endpoint=OneCharacter,
    settings_endpoint=Settings,
    after_opening=begin_evening,
    announce_evening=announce_evening,
    after_settling=after_settling,
    before_cancelling=take_last_pictures,
    after_status_change=withdraw_moot_plans,
    around_giving=still_paying_their_way,
    report_week=after_closing,
    before_saving_record=keep_totals,
    readiness=readiness_of,
    item_facts=ware_facts,
)
