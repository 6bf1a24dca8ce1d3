import json
from argparse import SUPPRESS
from dataclasses import asdict
from functools import cache
from typing import Any

from django.core.management import CommandParser

from campaign.models import Member
from campaign.reach import Reach
from campaign.services.members import new_link
from yobigoe.addresses import last_origin
from yobigoe.founding import keys_for
from yobigoe.management.base import MigratingCommand


class WelcomingCommand(MigratingCommand):
    """Makes a campaign, and prints how its GM and its players get in."""

    purpose: str  # what its tokens are called

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print tokens and links as JSON")
        parser.add_argument("--origin", default=last_origin(), help=SUPPRESS)

    def welcome(self, gm: Member, heading: str, options: dict[str, Any]) -> None:
        seats = [(one, one.player) for one in gm.campaign.character_set.all() if one.player]
        # A member's new link ends their last, so one who has two characters gets one link.
        keys = cache(lambda member: asdict(keys_for(member, self.purpose)))
        path = cache(lambda member: new_link(member).path)
        if options["json"]:
            players = [{"character": one.pk, **keys(player)} for one, player in seats]
            self.stdout.write(
                json.dumps({"campaign": gm.campaign_id, "gm": keys(gm), "players": players})
            )
            return
        self.stdout.write(f"{heading} {gm.campaign_id}. Each link signs in once:")
        reach = Reach(options["origin"])
        for name, member in [(gm, gm), *seats]:
            self.stdout.write(f"  {reach.address_of(path(member))}  {name}")
