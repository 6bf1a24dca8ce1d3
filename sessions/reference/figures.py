"""What a rule's text may cite, so that it states the figure that the code uses."""

from typing import Any

from campaign.models import Campaign
from ledger.downtime.models import Tariff
from ledger.rules import growth, homecoming, loads, reward, set_checks, week
from ledger.rules import trade as deals
from sessions.rules.crawl import briefing, cards, scouting, tears
from sessions.rules.engine import delvers, state
from sessions.rules.meetings import folk, trade
from sessions.rules.obstacles import bewilderment, gaps, poisons, terrain, trap

_MODULES = (
    *(growth, homecoming, loads, reward, set_checks, week),
    *(briefing, cards, scouting, tears, delvers, state, folk, trade),
    *(bewilderment, gaps, poisons, terrain, trap),
)
_BY_NAME = {module.__name__.rpartition(".")[2]: module for module in _MODULES} | {"deals": deals}


class Figures(dict[str, Any]):
    """For `str.format_map`. The campaign's `rates` cost a query, so they load when cited."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(_BY_NAME, house=campaign.house_rules)
        self._campaign = campaign

    def __missing__(self, name: str) -> Any:
        if name != "rates":
            raise KeyError(name)
        return self.setdefault(name, Tariff.objects.get(campaign=self._campaign).rates)
