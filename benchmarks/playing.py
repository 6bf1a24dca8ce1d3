"""Expeditions on a site's server, one after another, with the built-in player's choices."""

from typing import Any

from django.urls import reverse

from benchmarks import campaigns
from benchmarks.site import Site
from benchmarks.visitor import Reply
from sessions.models import Expedition
from sessions.rules.engine.records import Data
from sessions.store.position import Position


class Table:
    def __init__(self, site: Site, nth: int = 0) -> None:
        self.site, self.party = site, site.inside(campaigns.admit, nth=nth)
        self.api = site.api(self.party.token)
        self.set_out()

    def set_out(self) -> None:
        address = reverse("api:expeditions", args=[self.party.campaign])
        started = self.api.post(address, json={"characters": self.party.characters})
        self.expedition = started.json["id"]
        self.page = reverse("table", args=[self.expedition])

    def choice(self) -> Data | None:
        """An offer's action with its fields filled in, unless the expedition is over."""
        return self.site.inside(_choice, self.expedition)

    def act(self, action: Data, **options: Any) -> Reply:
        address = reverse("api:expedition-actions", args=[self.expedition])
        return self.api.post(address, json=action, **options)

    def step(self, **options: Any) -> Reply:
        while not (action := self.choice()):
            self.set_out()
        return self.act(action, **options)


def _choice(pk: int) -> Data | None:
    expedition = Expedition.objects.get(pk=pk)
    return None if expedition.is_over else Position(expedition).game.suggest().data()
