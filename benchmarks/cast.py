"""A campaign's GM and one of its players, each signed in to every interface that they may use."""

from functools import cached_property
from typing import Any

from django.urls import reverse

from benchmarks import campaigns
from benchmarks.campaigns import PLAYED, Party
from benchmarks.furnishing import PURSES
from benchmarks.interfaces import Admin, Interface, Pages, Rest
from benchmarks.site import Site
from benchmarks.visitor import Visitor

THE_GM, A_PLAYER = "the GM", "a player"


class Caller:
    def __init__(self, site: Site, party: Party, seat: int = 0) -> None:
        """Seat 0 is the GM's."""
        self.api, self.browser = site.api(party.tokens[seat]), site.browser(party.links[seat])
        self.rest = Rest(self.api)
        self.interfaces: list[Interface] = [Pages(self.browser), self.rest]
        if not seat:
            self.interfaces.append(Admin(self.browser))

    def visitor(self, route: str) -> Visitor:
        return self.api if route.startswith("api:") else self.browser

    def read(self, route: str, pk: int) -> Any:
        return self.api.get(reverse(f"api:{route}", args=[pk])).json

    def newest(self, route: str, pk: int) -> Any:
        return max(self.read(route, pk)["results"], key=lambda row: row["id"])


class Cast:
    def __init__(self, site: Site, ruleset: str) -> None:
        self.site, self.party = site, site.inside(campaigns.admit, ruleset)
        self.campaign, self.character = self.party.campaign, self.party.characters[PLAYED]
        self._purse = PURSES[ruleset]

    @cached_property
    def gm(self) -> Caller:
        return Caller(self.site, self.party)

    @cached_property
    def player(self) -> Caller:
        """Of `character`."""
        return Caller(self.site, self.party, 1 + PLAYED)

    def caller(self, role: str) -> Caller:
        return self.gm if role == THE_GM else self.player

    def gift(self, amount: int) -> dict[str, Any]:
        """The fields of an adjustment."""
        return {
            "character": self.character,
            "unit": self._purse,
            "amount": amount,
            "reason": "gift",
        }
