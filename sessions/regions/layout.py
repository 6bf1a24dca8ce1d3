"""The whole table: which regions it has, for each viewer."""

from collections.abc import Container, Iterator
from contextlib import contextmanager

from campaign.models import Member
from sessions.models import Expedition
from sessions.regions.board import board, clock
from sessions.regions.clues import clues
from sessions.regions.drawing import Drawing, Part, Region, draw
from sessions.regions.evening import evening
from sessions.regions.fight.screen import battle, is_fighting
from sessions.regions.forms import Rebuff, Spot
from sessions.regions.log import log
from sessions.regions.odds import odds
from sessions.regions.offers import Offers
from sessions.regions.party import hand, party
from sessions.regions.prompt import prompt
from sessions.regions.sight import Sight
from sessions.regions.tools import tools
from sessions.rules.engine.state import Stage
from sessions.store.position import Position
from sessions.view.expedition import showing
from sessions.view.log import StoryLine, Telling, recent_steps, recent_story
from sessions.words.phrases import Names
from sessions.words.wording import Wording


class Layout(Part, frozen=True):
    template = "sessions/regions/layout.html"

    title: str
    expedition: int
    signed_in: bool
    in_marsh: bool
    under_way: bool
    clock: Region
    board: Region
    latest: Region
    clues: Region | None
    evening: Region | None
    prompt: Region
    odds: Region | None
    hand: Region
    party: Region
    log: Region
    tools: Region | None


class QuietMarsh(Part, frozen=True):
    """The shared screen before the first expedition."""

    template = "sessions/regions/quiet.html"


class Sitting:
    """One expedition at one moment. It is loaded once, however many viewers it is drawn for."""

    def __init__(self, position: Position) -> None:
        self._position, self._show = position, showing(position)
        self._recent = recent_steps(position.expedition)
        self._story = recent_story(position.expedition)

    @classmethod
    @contextmanager
    def of(cls, expedition: Expedition) -> Iterator["Sitting"]:
        with Position.borrowed(expedition) as position:
            yield cls(position)

    def draw(
        self, member: Member | None, opened: Container[str] = (), rebuff: Rebuff | None = None
    ) -> Drawing:
        """In the active language. Without a member, it is the shared screen."""
        position, names = self._position, self._position.seating.names()
        shown, viewer = self._show(member), position.seating.viewer(member)
        offers = Offers(shown, as_gm=viewer.gm, rebuff=rebuff)
        party, wording = position.seating.characters, Wording(names)
        sight = Sight(position.expedition, member, viewer, party, shown, offers, wording, rebuff)
        return draw(_table(sight, self._recent, self._story), names, opened)


def quiet_marsh() -> Drawing:
    return draw(Region("table", QuietMarsh()), Names())


def _table(sight: Sight, recent: list[Telling], story: list[StoryLine]) -> Region:
    if is_fighting(sight.shown):
        return Region("table", battle(sight, recent))
    told, latest = log(sight, recent, story)
    pointed = [one.square for one in sight.shown.readiness if one.square]
    layout = Layout(
        title=str(sight.expedition),
        expedition=sight.shown.id,
        signed_in=bool(sight.member),
        in_marsh=sight.shown.stage == Stage.MARSH.value,
        under_way=not sight.expedition.is_over,
        clock=clock(sight.shown),
        board=board(sight.shown, sight.wording, sight.offers.at(Spot.PROMPT), pointed),
        latest=latest,
        clues=clues(sight),
        evening=evening(sight),
        prompt=prompt(sight),
        odds=odds(sight),
        hand=hand(sight),
        party=party(sight),
        log=told,
        tools=tools(sight),
    )
    return Region("table", layout)
