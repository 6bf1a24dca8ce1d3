"""What format 2 can hold beyond format 1: putting one of each in a campaign, and reading it."""

from datetime import timedelta
from random import Random
from zlib import crc32

from django.test.client import MULTIPART_CONTENT
from django.utils import timezone

from campaign.chance import rolling_with
from tests.clients import Api
from tests.files.kit import upload
from tests.sheet.test_portraits import photo

LOCAL = {"HTTP_HOST": "localhost"}


def add_to(gm):
    """Its expedition is left between two blows of a fight's second round."""
    hero, ours = gm.campaign.character_set.all()[1], f"campaigns/{gm.campaign_id}/"
    apis = {who: Api(who) for who in (gm, hero.player)}

    def send(address, body, *, by=gm, patch=False, **options):
        if patch:
            reply = apis[by].patch(address, body, **LOCAL)
        else:
            reply = apis[by].post(address, body, **LOCAL, **options)
        assert reply.status_code < 300, reply.text
        return reply.content and reply.json()

    def send_file(address, content):
        send(address, {"file": upload(content, "file")}, content_type=MULTIPART_CONTENT)

    send_file(f"characters/{hero.pk}/portrait/", photo())
    send_file(f"{ours}characters/import/", f"名前,メモ\n{hero.name},左利き".encode())
    send(f"{ours}evening/preparation/", {"title": "霧の夜", "notes": "hush"}, patch=True)
    next_week = f"{timezone.now() + timedelta(weeks=1):%Y-%m-%dT20:00}"
    [date] = send(f"{ours}evening/", {"dates": [next_week]}, patch=True)["dates"]
    send(f"dates/{date['id']}/answer/", {"availability": "maybe"}, by=hero.player)
    first, last = gm.campaign.expedition_set.earliest("pk"), gm.campaign.expedition_set.latest("pk")
    send(f"outings/{first.outing_id}/report/", {"foreword": "よく戦った。"}, patch=True)

    with rolling_with(Random(1)):
        send(f"{ours}drafts/", {"quick": True}, by=hero.player)
        actions = f"expeditions/{last.pk}/actions/"
        while send(actions, {"type": "autopilot"})["prompt"]["code"] != "scouting":
            pass
        send(actions, {"type": "start_fight", "creature": "zombie", "count": 3})
        picture = send(actions, {"type": "begin_fight"})
        while (picture["fight"]["round"], picture["prompt"]["code"]) != (2, "acting"):
            picture = send(actions, picture["offers"][0]["action"])
        send(actions, picture["offers"][0]["action"])


def additions_from(fetch, campaign):
    """`fetch` gives the reply of one REST address to the campaign's GM."""

    def get(address):
        return fetch(address).json()

    ours = f"campaigns/{campaign}/"
    hero = get(f"{ours}characters/")["results"][1]["id"]
    newest, *_, first = get(f"{ours}expeditions/")["results"]
    table, [date] = get(f"expeditions/{newest['id']}/"), get(f"{ours}evening/")["dates"]
    return {
        "portrait": crc32(fetch(f"characters/{hero}/portrait/").content),
        "drafts": [[one["name"], one["rolls"]] for one in get(f"{ours}drafts/")["results"]],
        "preparation": [get(f"{ours}evening/preparation/")[name] for name in ("title", "notes")],
        "answers": [[one["name"], one["availability"]] for one in date["answers"]],
        "foreword": get(f"outings/{first['outing']}/report/")["foreword"],
        "step": [table["revision"], table["prompt"]["code"], table["fight"]["round"]],
        "fighters": [[one["name"], one["hit_points"]] for one in table["fight"]["fighters"]],
    }
