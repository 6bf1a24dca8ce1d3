"""Making archives, taking them apart, and reading a campaign in terms that outlive its ids."""

import gzip
import json
from io import BytesIO

from campaign.models import Campaign
from ledger.books.history import show_entries
from sessions.models import Expedition
from sessions.view.log import logged_steps, narrate
from sessions.view.seating import Seating
from yobigoe.archive.exporting import export_campaign
from yobigoe.archive.format import Section, write_sections
from yobigoe.archive.importing import import_campaign


def archive_of(campaign):
    export_campaign(campaign, file := BytesIO())
    return file.getvalue()


def imported(archive):
    """The new campaign's GM."""
    return import_campaign(BytesIO(archive))


def contents(archive):
    """Each table's rows, as dicts."""
    tables = {}
    for line in map(json.loads, gzip.decompress(archive).splitlines()[1:-1]):
        if isinstance(line, dict):
            columns, rows = line["columns"], tables.setdefault(line["table"], [])
        else:
            rows.append(dict(zip(columns, line, strict=True)))
    return tables


def sealed(tables):
    """As someone would who edits an archive and knows how it is sealed."""
    sections = [
        Section(name, list(rows[0]), [list(row.values()) for row in rows])
        for name, rows in tables.items()
        if rows
    ]
    write_sections(file := BytesIO(), sections)
    return file.getvalue()


def everything():
    return [contents(archive_of(campaign)) for campaign in Campaign.objects.order_by("id")]


def history(viewer):
    entries = show_entries(viewer.campaign.entry_set.order_by("id"), viewer)
    return [
        (
            *(entry.week, entry.at, entry.actor, entry.reason, entry.gm_note),
            entry.summary.replace(f"#{entry.reverses}", "#"),
            [(change.holder, change.unit_name, change.amount) for change in entry.changes],
        )
        for entry in entries
    ]


def chronicles(viewer):
    return [
        narrate(logged_steps(expedition).order_by("number"), Seating(expedition), viewer)
        for expedition in Expedition.objects.filter(campaign=viewer.campaign).order_by("id")
    ]


def sheets(api, campaign):
    results = api.get(f"campaigns/{campaign.pk}/characters/").json()["results"]
    ids = ("id", "expedition", "article", "cult", "character_class", "alignment", "admitted_in")
    return [_without(ids, sheet) for sheet in results]


def _without(keys, value):
    if isinstance(value, dict):
        return {key: _without(keys, inner) for key, inner in value.items() if key not in keys}
    return [_without(keys, inner) for inner in value] if isinstance(value, list) else value
