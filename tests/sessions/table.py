"""Plays a stored expedition, as the tests of its services, pages and REST all need to."""

from campaign.actions import Confirm
from sessions.rules.engine.records import as_json
from sessions.services.play import StartExpedition, autopilot, play, start_expedition
from sessions.store.position import Position
from sessions.view.expedition import show_expedition

# Events that no replay brings about, as if other rules had stored them.
OTHER_RULES = [{"code": "cycle_began", "data": {"cycle": -1}, "audience": "public"}]


def start(gm, party):
    return start_expedition(gm, gm.campaign, StartExpedition(characters=[c.pk for c in party]))


def seen(member, expedition):
    expedition.refresh_from_db()
    return as_json(show_expedition(Position(expedition), member))


def offer(picture, kind, who=None):
    return next(o for o in picture["offers"] if o["type"] == kind and who in (None, o["who"]))


def take(member, expedition, kind, who=None, **chosen):
    action = offer(seen(member, expedition), kind, who)["action"]
    return play(member, expedition, action | chosen).expedition


def depart(gm, party):
    return take(gm, start(gm, party), "depart")


def play_until(gm, expedition, stage):
    while expedition.outing.stage != stage:
        autopilot(gm, expedition, Confirm())
    return expedition
