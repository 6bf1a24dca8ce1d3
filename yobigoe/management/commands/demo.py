from functools import partial
from typing import Any

from django.core.management import CommandError, CommandParser

from campaign.rulesets import RULESETS, RulesetName
from yobigoe.management.welcoming import WelcomingCommand
from yobigoe.staging import staged

MOST_WEEKS = 1000


class Command(WelcomingCommand):
    help = "Makes a new sample campaign of five characters by playing it, and prints its links."
    purpose = "demo"

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--weeks", type=int, default=3, help="how many to play (default 3)")
        parser.add_argument("--seed", type=int, help="the same seed plays the same campaign")
        parser.add_argument("--ruleset", choices=RulesetName.values, default=RulesetName.CALL_OF_T)
        super().add_arguments(parser)

    def handle(self, weeks: int, seed: int | None, ruleset: str, **options: Any) -> None:
        if not 0 <= weeks <= MOST_WEEKS:
            raise CommandError(f"--weeks takes a number from 0 to {MOST_WEEKS}.")
        with staged(partial(RULESETS[ruleset].play_sample, weeks, seed)) as bring_in:
            gm = bring_in()
        self.welcome(gm, "Sample campaign", options)
