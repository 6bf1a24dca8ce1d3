"""Ties the entries of a town campaign to the characters and things that they name."""

import secrets
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

from campaign.upgrades import UpgradeCampaigns

TRACED = ("AbilityAttempt", "Adventurer", "BankAccount", "Fixture", "Haggle", "Technique", "Town")
NAMES = ("name", "fixture", "spot", "place", "thing")
# These changed rows and kept no record of what the rows held, so they stay irreversible.
UNRECORDED = [
    f"town_{code}"
    for code in (
        "ambush appraisal ate begun camped class_changed examined given_up haggled lodged mastered "
        "proposed scouted spared spell tampered time_passed took travelled tried"
    ).split()
]
BATCH = 500


def give_histories_back(apps: Apps, campaign: Any) -> None:
    if campaign.ruleset != "town":
        return

    def rows(model: str) -> Any:
        return apps.get_model("ledger", model).objects.filter(campaign=campaign.pk)

    for model in TRACED:  # a new column's default is the same for every row
        keyed = list(rows(model))
        for row in keyed:
            row.key = secrets.token_hex(6)
        rows(model).bulk_update(keyed, ["key"], BATCH)
    # They have already aged up to today.
    rows("Adventurer").filter(failed_age_check=True).update(failed_day=campaign.week)

    entries = list(rows("Entry").order_by("id"))
    mention, edit = rows("Mention").model, rows("Edit").model
    mentions, edits, named = [], [], dict[int, list[tuple[str, Any]]]()
    for entry, people in people_in(entries, holders_in(apps, campaign), campaign):
        own = {"campaign_id": campaign.pk, "entry_id": entry.pk}
        named[entry.pk] = named.get(entry.reverses_id) or list(mentioned(entry, people))
        mentions += (mention(**own, **dict([pair])) for pair in dict.fromkeys(named[entry.pk]))
        if entry.cause in UNRECORDED:
            edits.append(edit(**own))
        elif entry.cause == "town_lifting":
            who, whom = (people.get(entry.details[role]) for role in ("who", "whom"))
            tried = rows("AbilityAttempt").filter(adventurer=who, patient=whom, day=entry.week)
            edits += (edit(**own, table="abilityattempt", key=one.key) for one in tried)
    mention.objects.bulk_create(mentions, BATCH)
    edit.objects.bulk_create(edits, BATCH)


def facts_of(entry: Any) -> Iterator[tuple[str, Any]]:
    if entry.cause.startswith("town_"):
        yield from entry.details.items()
        for _code, facts in entry.details.get("then", ()):
            yield from facts.items()


def mentioned(entry: Any, people: dict[str, int]) -> Iterator[tuple[str, Any]]:
    for name, fact in facts_of(entry):
        if name in ("who", "whom") and fact in people:
            yield "character_id", people[fact]
        elif name in ("who", "whom", *NAMES):
            yield "name", fact
        elif name == "article":
            yield "unit", f"article:{fact}"


def holders_in(apps: Apps, campaign: Any) -> dict[int, set[int]]:
    """By entry, the characters whose numbers it moved."""
    transfers = apps.get_model("ledger", "Transfer").objects.filter(entry__campaign=campaign.pk)
    holders = defaultdict[int, set[int]](set)
    for entry, *sides in transfers.values_list("entry", "source__character", "target__character"):
        holders[entry].update(filter(None, sides))
    return holders


def people_in(
    entries: list[Any], holders: dict[int, set[int]], campaign: Any
) -> Iterator[tuple[Any, dict[str, int]]]:
    """Each entry, and whom each name then stood for.

    Entries hold the names of their day, and a character may have been renamed since. One that
    names one person and moves one character's numbers shows whose name that was.
    """
    shown = {}
    for entry in entries:
        names = {fact for name, fact in facts_of(entry) if name in ("who", "whom")}
        # A meal names who ate it, which need not be whose ration it was.
        if len(names) == len(holders[entry.pk]) == 1 and entry.cause != "town_ate":
            shown[entry.pk] = (*names, *holders[entry.pk])
    people = dict(campaign.character_set.values_list("name", "pk"))
    people |= dict(reversed(shown.values()))  # until a name is first shown, its first bearer
    for entry in entries:
        if entry.pk in shown:
            people |= dict([shown[entry.pk]])
        yield entry, people


class Migration(migrations.Migration):
    dependencies = [("ledger", "0004_mentions_and_edits")]

    operations = [UpgradeCampaigns(give_histories_back, archive_format=2)]
