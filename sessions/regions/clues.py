"""What the party has learned of the relic, for players who work out its square themselves."""

from sessions.regions.drawing import Part, Region
from sessions.regions.sight import Sight
from sessions.rules.crawl.board import Area, relic_square, squares_of
from sessions.rules.crawl.cards import Card
from sessions.rules.engine.records import Data
from sessions.rules.engine.seen import SeenClues
from sessions.words.wording import Wording


class Clues(Part, frozen=True):
    template = "sessions/regions/clues.html"

    clues: SeenClues

    def context(self, wording: Wording) -> Data:
        def calls(areas: list[Area]) -> list[tuple[Area, str]]:
            return [(area, " ".join(sorted(squares_of(area)))) for area in areas]

        diamonds: list[tuple[Card, str]] = [(d, relic_square(d)) for d in self.clues.diamonds]
        return {
            "answered": calls(self.clues.answered),
            "unanswered": calls(self.clues.unanswered),
            "diamonds": diamonds,
        }


def clues(sight: Sight) -> Region | None:
    known = sight.shown.clues
    if sight.shown.relic_recovered or known == SeenClues():
        return None
    return Region("clues", lambda: Clues(known))
