from typing import Any

from django.core.management import CommandError, CommandParser

from campaign.models import Member
from campaign.services.members import new_link
from yobigoe.addresses import last_origin
from yobigoe.management.base import MigratingCommand


class Command(MigratingCommand):
    help = "Prints a one-time link: to create another GM's account, or to sign in as a GM."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--campaign", type=int, help="sign in as this campaign's first GM")

    def handle(self, campaign: int | None, **options: Any) -> None:
        gm = None
        if campaign is not None:
            gm = Member.objects.filter(campaign=campaign, role=Member.Role.GM).first()
            if gm is None:
                raise CommandError(f"There is no campaign {campaign}.")
        self.stdout.write(f"{last_origin()}{new_link(gm).path}")
