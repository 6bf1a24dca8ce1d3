"""An address for every GET route in the URLconf. These functions run inside a site."""

from collections.abc import Iterable
from functools import cache
from random import Random
from typing import Any

from django.apps import apps
from django.contrib import admin
from django.db.models import Model
from django.urls import URLPattern, reverse

from benchmarks.campaigns import PLAYED, gm_of
from benchmarks.furnishing import A_FIGHT, PURSES, furnish, set_out
from campaign.actions import Confirm
from campaign.chance import rolling_with
from campaign.models import Campaign, Member
from campaign.rulesets import RulesetName
from campaign.services.members import new_link
from harness.routes import methods_of, routes, view_of
from ledger.outings.models import Outing
from sessions.models import Expedition
from sessions.rules.combat.endings import EndFight
from sessions.rules.crawl.homecoming import EndExpedition
from sessions.services.play import act
from sessions.services.screens import issue_screen_link
from yobigoe.archive.tables import DatabaseTable

Atlas = dict[str, str | None]  # by route name; None if the campaign has no row for it to name

_WORDS = {
    "code": "training",
    "number": "hp",
    "facility": "item_shop",
    "figure": "movement",
    "app_label": "ledger",
}
_QUERIES = {"api:town-forecast": "?amount=1&span=days"}


def in_town(ruleset: str) -> Atlas:
    gm = gm_of(ruleset)
    rows = furnish(gm, gm.campaign.character_set.order_by("pk")[PLAYED])
    words = {"unit": PURSES[ruleset], "secret": str(new_link(None).secret)}
    return _addresses(gm, _readable(), rows, words)


def in_the_marsh(seed: int) -> Atlas:
    """The routes that show an expedition, once more while one is under way."""
    return _at_the_table(set_out(gm_of(), seed))


def in_a_fight(seed: int) -> Atlas:
    """After `in_the_marsh`."""
    gm = gm_of()
    expedition = gm.campaign.expedition_set.latest("pk")
    with rolling_with(Random(seed)):
        for action in A_FIGHT:
            act(gm, expedition, action)
    return _at_the_table(expedition)


def at_the_homecoming() -> Atlas:
    """After `in_a_fight`. The settlement has a form only at this stage."""
    gm = gm_of()
    expedition = gm.campaign.expedition_set.latest("pk")
    for action in (EndFight(), EndExpedition()):
        act(gm, expedition, action.data())
    return _addresses(gm, _showing(Outing), [expedition.outing], {})


def _at_the_table(expedition: Expedition) -> Atlas:
    gm = gm_of()
    screen = issue_screen_link(gm, gm.campaign, Confirm())
    others = ("screen", "campaign", "sheet", "api:character")
    wanted = _showing(Expedition) | {name: _readable()[name] for name in others}
    return _addresses(gm, wanted, [expedition], {"secret": str(screen.secret)})


def _showing(model: type[Model]) -> dict[str, URLPattern]:
    return {
        name: route
        for name, route in _readable().items()
        if _subject_type(name, route, RulesetName.CALL_OF_T) is model
    }


@cache
def _readable() -> dict[str, URLPattern]:
    return {name: route for name, route in routes() if route.name and "GET" in methods_of(route)}


def _addresses(
    gm: Member, wanted: dict[str, URLPattern], rows: Iterable[Model], words: dict[str, str]
) -> Atlas:
    chosen: dict[type[Model], Any] = {type(row): row.pk for row in rows}
    atlas: Atlas = dict.fromkeys(wanted)
    for name, route in wanted.items():
        given: dict[str, Any] = _WORDS | words
        if model := _subject_type(name, route, gm.campaign.ruleset):
            given["pk"] = given["object_id"] = chosen.get(model) or _earliest(model, gm.campaign)
        arguments = {key: given[key] for key in route.pattern.regex.groupindex}
        if all(arguments.values()):
            atlas[name] = reverse(name, kwargs=arguments) + _QUERIES.get(name, "")
    return atlas


def _subject_type(name: str, route: URLPattern, ruleset: str) -> type[Model] | None:
    for model in filter(admin.site.is_registered, apps.get_models()):
        if name.startswith(f"admin:{model._meta.app_label}_{model._meta.model_name}_"):
            return model
    return getattr(view_of(route.callback, ruleset), "subject_type", None)


def _earliest(model: type[Model], campaign: Campaign) -> Any:
    """The short campaign is the long one's beginning, so this row is the same in both."""
    return DatabaseTable(model).rows_of(campaign).values_list("pk", flat=True).first()
