"""Builds the route walk's worlds in YOBIGOE_DATA, and prints every page that each visitor gets."""

import json

import django
from django.conf import settings
from django.core.management import call_command
from django.urls import reverse


def pages_of(world, who):
    # These import models, which must wait for django.setup().
    from harness.routes import methods_of
    from tests.routes.test_every_route import OURS, address_of
    from tests.routes.world import routes_of

    for name in sorted(routes_of(world.campaign.ruleset)):
        if not name.startswith("api:") and "GET" in methods_of(OURS[name]):
            address = address_of(name, world)
            response = world.browsers[who].get(address, HTTP_HOST="127.0.0.1")
            assert response.status_code < 500, address
            if response.status_code == 200 and response["Content-Type"].startswith("text/html"):
                yield address


def admin_pages(world):
    """The index, and a list, a row's form and an action of each kind of admin page."""
    from campaign.models import Campaign, Character
    from ledger.books.models import Entry
    from sessions.bestiary.models import Beast

    yield reverse("admin:index")
    for model in (Campaign, Character, Entry, Beast):
        prefix = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        yield reverse(f"{prefix}_changelist")
        yield reverse(f"{prefix}_change", args=[world.subjects[model].pk])
    yield reverse("admin:campaign_character_resonances", args=[world.character.pk])


def public_pages(world):
    """What opens with no sign-in: the shared screen, and links that lead nowhere."""
    from campaign.actions import Confirm
    from sessions.services.screens import issue_screen_link

    yield issue_screen_link(world.gm, world.campaign, Confirm()).path
    yield from (reverse(name, args=["spent"]) for name in ("screen", "join"))
    yield from (reverse("campaigns"), world.character.get_absolute_url(), "/nowhere/")


def atlas():
    from tests.routes.world import WORLDS

    call_command("migrate", verbosity=0)
    worlds = {ruleset: build() for ruleset, build in WORLDS.items()}
    marsh, name = worlds["call-of-t"], settings.SESSION_COOKIE_NAME

    def visit(addresses, world, who):
        cookie = {"name": name, "value": world.browsers[who].cookies[name].value}
        return {"cookies": [cookie], "addresses": list(addresses)}

    return {
        f"{ruleset} {who}": visit(pages_of(world, who), world, who)
        for ruleset, world in worlds.items()
        for who in ("gm", "owner")
    } | {
        "admin": visit(admin_pages(marsh), marsh, "gm"),
        "public": {"cookies": [], "addresses": list(public_pages(marsh))},
    }


if __name__ == "__main__":
    django.setup()
    print(json.dumps(atlas()))
