from typing import Any

from django.core.management import BaseCommand

from yobigoe.backups.folder import back_up
from yobigoe.backups.standing import record_standing


class Command(BaseCommand):
    help = "Copies the database into the data folder's backups, and prints the copy's path."

    def handle(self, **options: Any) -> None:
        self.stdout.write(str(back_up("manual")))
        record_standing()
