"""Walks every route as a stranger, its owner, another player, the GM and another campaign's GM."""

import re

import pytest
from django.contrib import admin
from django.db import connection, transaction
from django.http import HttpResponse
from django.urls import reverse

from campaign.interfaces.pages import ActionPage
from campaign.models import Campaign
from harness.routes import methods_of, routes, view_of
from tests.clients import Api, soup
from tests.routes.stated import ANYONE, GM, MEMBER, OWNER, SIGNED_IN
from tests.routes.world import RULES, WORLDS, routes_of

WELCOME = {
    ANYONE: {"gm", "owner", "other player", "other gm", "stranger"},
    SIGNED_IN: {"gm", "owner", "other player", "other gm"},
    MEMBER: {"gm", "owner", "other player"},
    OWNER: {"gm", "owner"},
    GM: {"gm"},
}


ALL = list(routes())
OURS = {name: route for name, route in ALL if not name.startswith("admin:")}
MODELS = sorted(admin.site._registry, key=str)
OWN_ROUTES = [(ruleset, name) for ruleset in WORLDS for name in OURS if name in routes_of(ruleset)]
OWN_MODELS = [
    pytest.param(ruleset, model, id=f"{ruleset}-{model.__name__}")
    for ruleset in WORLDS
    for model in MODELS
    if ruleset in admin.site.get_model_admin(model).rulesets
]


@pytest.fixture(scope="module")
def built_worlds(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        yield {ruleset: build() for ruleset, build in WORLDS.items()}
        transaction.set_rollback(True)


@pytest.fixture
def world(built_worlds, db, request):
    return built_worlds[getattr(request, "param", "call-of-t")]


def knock(client, method, address):
    """Sends an empty request and takes back whatever it did."""
    cookies = client.cookies.__class__(client.cookies.output(header="", attrs=[], sep=";"))
    ran = []
    watching = connection.execute_wrapper(
        lambda run, sql, *rest: ran.append(sql) or run(sql, *rest)
    )
    with transaction.atomic(), watching:
        body = ("{}", "application/json") if address.startswith("/api/") else ()
        response = client.generic(method, address, *(body if method != "GET" else ()))
        if "Content-Disposition" in response:  # a download may be streamed, and may be binary
            text = response.getvalue().decode(errors="replace")
            response = HttpResponse(text, status=response.status_code, headers=response.headers)
        transaction.set_rollback(True)
    client.cookies = cookies
    if method == "GET":
        written = [sql for sql in ran if re.match("INSERT|UPDATE|DELETE", sql)]
        assert not written, "GET never writes"
    return response


def address_of(name, world):
    route = OURS[name]
    arguments = {key: world.arguments.get(key) for key in route.pattern.converters}
    if "pk" in arguments:
        arguments["pk"] = world.subjects[
            view_of(route.callback, world.campaign.ruleset).subject_type
        ].pk
    return reverse(name, kwargs=arguments)


def turned_away(response):
    to_sign_in = response.status_code == 302 and "?next=" in response["Location"]
    return 401 if to_sign_in else response.status_code


def test_every_route_has_a_stated_rule_and_a_name_of_its_own():
    assert OURS.keys() == RULES.keys()
    assert len(OURS) == len([name for name, route in ALL if name in OURS])


@pytest.mark.parametrize(("world", "name"), OWN_ROUTES, indirect=["world"])
def test_a_route_admits_only_those_whom_its_rule_names(world, name):
    address, in_campaign = address_of(name, world), "pk" in OURS[name].pattern.converters
    clients = world.apis if name.startswith("api:") else world.browsers
    for method in methods_of(OURS[name]):
        rule = RULES[name][method] if isinstance(RULES[name], dict) else RULES[name]
        welcome = WELCOME[rule] | (set() if in_campaign else {"other gm"})
        for who, client in clients.items():
            if rule == ANYONE and name == "api:schema" and who != "stranger":
                continue  # slow, and the same for everyone
            response = knock(client, method, address)
            status, case = turned_away(response), f"{method} {address} as {who}"
            if who in welcome:
                assert status not in (401, 403, 404), case
                assert status < 500, case
            else:
                assert status == {"stranger": 401, "other gm": 404}.get(who, 403), case
            if who != "gm":
                assert world.SECRET not in response.text, case
            if who in ("stranger", "other gm"):
                assert "Sealed" not in response.text, case
            if "html" in response.get("Content-Type", ""):
                assert world.MARKUP not in response.text, case


PAGES = [
    (ruleset, name)
    for ruleset, name in OWN_ROUTES
    if not name.startswith("api:") and name not in ("health", "language")
]


@pytest.mark.parametrize(("world", "name"), PAGES, indirect=["world"])
def test_a_page_renders_in_japanese(world, name):
    """A route that only takes a POST is judged by the page that an empty one ends on."""
    gm = world.browsers["gm"]
    send = gm.get if "GET" in methods_of(OURS[name]) else gm.post
    response = send(address_of(name, world), HTTP_ACCEPT_LANGUAGE="ja", follow=True)
    assert response["Content-Language"] == "ja"
    if "Content-Disposition" in response:
        assert response.getvalue()
    else:
        assert re.search("[ぁ-ヶ]", soup(response).select_one("html[lang=ja] main").text)


@pytest.mark.parametrize("world", WORLDS, indirect=True)
def test_a_read_only_token_reads_and_calculates_but_never_writes(world):
    api = Api(world.gm, read_only=True)
    for name in routes_of(world.campaign.ruleset) - {"api:schema"}:
        for method in methods_of(OURS[name]) if name.startswith("api:") else ():
            address = address_of(name, world)
            harmless = method == "GET" or address.startswith("/api/v1/rules/")
            assert (knock(api, method, address).status_code != 403) == harmless, (method, name)


EDITS = [
    (ruleset, name)
    for ruleset, name in OWN_ROUTES
    if issubclass(view := view_of(OURS[name].callback, ruleset) or object, ActionPage)
    and (view.service.current or view.current is not ActionPage.current)
]


@pytest.mark.parametrize(("world", "name"), EDITS, indirect=["world"])
def test_saving_an_edit_form_unchanged_changes_nothing(world, name):
    gm, address = world.browsers["gm"], address_of(name, world)
    before, entries = gm.form(address), world.campaign.entry_set.count()
    assert gm.post(address, before).status_code == 302
    assert gm.form(address)["_stamp"] == before["_stamp"]
    assert world.campaign.entry_set.count() == entries


def admin_addresses(model, world):
    """Every admin route of a model, by whether it names one of the world's rows."""
    prefix = f"admin:{model._meta.app_label}_{model._meta.model_name}_"
    row = world.campaign if model is Campaign else world.subjects[model]
    for name, route in ALL:
        page = route.default_args.get("page")
        if name.startswith(prefix) and (not page or world.campaign.ruleset in page.rulesets):
            for_row = bool(route.pattern.converters)
            yield reverse(name, args=[row.pk] * for_row), for_row


@pytest.mark.parametrize(("world", "model"), OWN_MODELS, indirect=["world"])
def test_the_admin_shows_a_model_only_to_its_own_gm(world, model):
    for address, for_row in admin_addresses(model, world):
        for method in ("GET", "POST"):
            case = f"{method} {address}"
            for who in ("stranger", "owner", "other player"):
                assert turned_away(knock(world.browsers[who], method, address)) == 401, case
            outsider = knock(world.browsers["other gm"], method, address)
            assert "Sealed" not in outsider.text, case
            if for_row and outsider.status_code not in (403, 404):
                assert outsider.get("Location") == reverse("admin:index"), case
        own = knock(world.browsers["gm"], "GET", address)
        barred = address.endswith(("/add/", "/delete/"))
        assert own.status_code in ((200, 302, 403) if barred else (200, 302)), address
        assert world.MARKUP not in own.text, address


def test_the_admin_has_no_route_of_its_own_beyond_the_stock_ones():
    prefixes = tuple(f"admin:{m._meta.app_label}_{m._meta.model_name}_" for m in MODELS)
    own = {name for name, route in ALL if name not in OURS and not name.startswith(prefixes)}
    stock = "index login logout password_change password_change_done autocomplete jsi18n app_list"
    assert own == {f"admin:{name}" for name in [*stock.split(), None]}
