from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import Choices
from campaign.interfaces.pages import ActionPage, Page, S
from campaign.models import Campaign
from campaign.permissions import owner_or_gm
from ledger.lodge.models import Item, item_names
from sessions.forecasts import charts, fight_charts, services
from sessions.forecasts.api import show_forecast
from sessions.forecasts.kits import kit_items
from sessions.forecasts.models import Forecast
from sessions.forecasts.set_ups import usual_party
from sessions.forecasts.tasks import with_first_figures
from sessions.models import Expedition


class Asking(ActionPage[S]):
    """A form that starts a forecast, above the earlier ones."""

    section = "marsh"
    button = _("Run the forecast")
    done = ""

    def success_url(self, result: Forecast) -> str:
        return result.get_absolute_url()

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        earlier = Forecast.objects.seen_by(self.actor).but_fights().defer("findings")
        if isinstance(self.subject, Expedition):
            earlier = earlier.filter(expedition=self.subject)
        unconfirmed = services.on_starting_blocks(self.actor.campaign)
        return super().get_context_data(
            earlier=earlier.order_by("-id"), on_starting_blocks=unconfirmed, **kwargs
        )


class AskingOfAParty(Asking[Campaign]):
    template_name = "sessions/forecasts/departure.html"
    back_route = "expeditions"

    def choices(self) -> Choices:
        able = [(one.pk, one.name) for one in self.subject.character_set.active()]
        people = ("characters", "other.without", "other.joined_by", "other.outfitted")
        items = list(kit_items(self.subject.pk))
        return dict.fromkeys(people, able) | {
            name: [(item.key, str(item)) for item in items if item.group == group]
            for name, group in (
                ("other.armour", Item.Group.ARMOUR),
                ("other.arms", Item.Group.WEAPON),
            )
        }

    def suggested(self) -> dict[str, Any]:
        return {"characters": [one.pk for one in usual_party(self.subject)]}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        return context | {"alternative": context["form"].within("other")}


class BeforeDeparture(AskingOfAParty):
    service = services.forecast_departure
    title = _("Forecast an expedition")
    intro = _(
        "The built-in player takes this party and its packs through the marsh, many times over."
    )


class DrawHeatMap(AskingOfAParty):
    service = services.draw_heat_map
    title = _("Where it turns deadly")
    button = _("Draw the heat map")
    intro = _(
        "This party, fresh, fights everything in the encounter table to the end, in each number "
        "that it can come in."
    )


class FightOrFlee(ActionPage[Expedition]):
    """The table's panel posts here, and shows the forecast's page in its own place."""

    service = services.forecast_fight
    title = _("Fight or flee?")
    button = _("Work out the odds")
    section = "marsh"
    done = ""

    def success_url(self, result: Forecast) -> str:
        return result.get_absolute_url()


class Onward(Asking[Expedition]):
    service = services.forecast_onward
    template_name = "sessions/forecasts/onward.html"
    title = _("Press on, or turn back?")
    intro = _(
        "The built-in player plays on from here, both ways. Each run deals afresh whatever you "
        "may not know, so the answer gives nothing away."
    )


class OneForecast(Page[Forecast]):
    subject_type = Forecast
    permit = staticmethod(services.may_see)
    title = _("Forecast")
    section = "marsh"

    def get_template_names(self) -> list[str]:
        of_a_fight = self.subject.kind == Forecast.Kind.FIGHT
        return [
            "sessions/forecasts/fight.html" if of_a_fight else "sessions/forecasts/forecast.html"
        ]

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        shown = show_forecast(with_first_figures(self.subject))
        set_ups, campaign = shown.set_ups, self.actor.campaign
        items = item_names(self.actor) if set_ups[-1].kit else {}
        titled = zip(charts.titles(set_ups), set_ups, strict=True)
        words = charts.creature_names(campaign)
        return super().get_context_data(
            set_ups=[
                (name, each.party, list(charts.changes(each, items))) for name, each in titled
            ],
            melee=shown.melee,
            on_starting_blocks=shown.on_starting_blocks,
            report=shown.findings and charts.report(shown.findings, set_ups, words),
            fight=shown.fight and fight_charts.fight_report(shown.fight, set_ups[0]),
            heat=shown.heat_maps and fight_charts.heat_report(shown.heat_maps, set_ups, words),
            may_cancel=owner_or_gm(self.actor, self.subject),
        )


class CancelForecast(ActionPage[Forecast]):
    service = services.cancel_forecast
    title = button = _("Cancel the forecast")
    section = "marsh"
    done = ""
