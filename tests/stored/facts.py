"""What stored data must still say. These are figures and names, since wording may change."""

import json
from collections import Counter
from functools import partial

from tests.clients import Api
from tests.stored.additions import additions_from


def facts_from(fetch, campaign):
    """`fetch` gives the reply of one REST address to the campaign's GM."""

    def every(address):
        while address:
            page = fetch(address).json()
            yield from page["results"]
            address = page["next"]

    about = fetch(f"campaigns/{campaign}/").json()
    entries = list(every(f"campaigns/{campaign}/entries/"))
    totals = Counter()
    for change in (change for entry in entries for change in entry["changes"]):
        totals[f"{change['character'] and change['holder']} {change['unit']}"] += change["amount"]
    return {
        "name": about["name"],
        "characters": [one["name"] for one in every(f"campaigns/{campaign}/characters/")],
        "entries": [f"{one['at']} {one['cause']} {one['reason']}" for one in entries],
        "totals": totals,
    }


def write_facts(folder, gms):
    facts = {}
    for gm in gms:
        api = Api(gm)
        fetch = partial(_fetch, api)
        facts[gm.campaign.ruleset] = {
            "campaign": gm.campaign_id,
            "token": api.defaults["HTTP_AUTHORIZATION"].removeprefix("Bearer "),
            "facts": facts_from(fetch, gm.campaign_id),
        }
        if gm.campaign.ruleset == "call-of-t":
            facts["call-of-t"]["additions"] = additions_from(fetch, gm.campaign_id)
    text = json.dumps(facts, ensure_ascii=False, indent=1)
    (folder / "facts.json").write_text(text + "\n", encoding="utf-8")


def _fetch(api, address):
    headers = {"Host": "localhost", "Accept-Language": "ja"}
    return api.get(address.removeprefix("http://localhost"), headers=headers)
