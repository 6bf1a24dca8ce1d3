"""The whole table during a fight: which regions it has, for each viewer."""

from sessions.regions.drawing import Part, Region
from sessions.regions.fight.field import field
from sessions.regions.fight.offers import FightOffers
from sessions.regions.fight.orders import own
from sessions.regions.fight.paper import encounter
from sessions.regions.fight.story import story
from sessions.regions.fight.track import track
from sessions.regions.fight.turn import QUESTIONS, turn
from sessions.regions.forms import Fold, action_json
from sessions.regions.odds import odds
from sessions.regions.party import Seats, hand, party
from sessions.regions.prompt import prompt
from sessions.regions.sight import Sight
from sessions.regions.tools import tools
from sessions.rules.combat.corrections import AddFighters, SetPreset, ShowNumbers
from sessions.rules.combat.endings import EndFight, FightOnPaper
from sessions.rules.combat.melee import Fighting
from sessions.rules.combat.rounds import Flee
from sessions.rules.combat.seen import SeenFight
from sessions.view.expedition import ShownExpedition
from sessions.view.log import Telling


class FightTools(Part, frozen=True):
    """What may be done to the fight as a whole."""

    template = "sessions/fight/command.html"

    folds: list[Fold]
    seldom: list[Fold]
    show_numbers: str  # an action
    all_shown: bool


class Battle(Part, frozen=True):
    template = "sessions/fight/screen.html"

    title: str
    expedition: int | None  # none at the shared screen
    as_gm: bool
    track: Region | None
    board: Region
    prompt: Region
    odds: Region | None
    own: list[Region]
    command: Region | None
    log: Region
    hand: Region
    party: Region
    tools: Region | None


def is_fighting(shown: ShownExpedition) -> bool:
    asked = shown.prompt
    return bool(asked and not shown.diverged and (shown.fight or asked.code == Fighting.code))


def battle(sight: Sight, recent: list[Telling]) -> Battle:
    fight, asked, offers = sight.shown.fight, sight.shown.prompt, FightOffers(sight)
    assert asked
    log, latest = story(sight, recent)
    fighters = fight.fighters if fight else []
    mine = [each for each in fighters if each.character in sight.viewer.characters]
    return Battle(
        title=str(sight.expedition),
        expedition=sight.shown.id if sight.member else None,
        as_gm=sight.viewer.gm,
        track=track(fight) if fight else None,
        board=field(sight, fight, offers, latest)
        if fight
        else encounter(sight, asked, offers, latest),
        prompt=turn(sight, fight, asked) if fight and asked.code in QUESTIONS else prompt(sight),
        odds=odds(sight),
        own=[own(sight, each, offers) for each in mine],
        command=_fight_tools(fight, offers) if fight else None,
        log=log,
        hand=hand(sight),
        party=Region("others", lambda: Seats([party(sight)])),
        tools=tools(sight),
    )


def _fight_tools(fight: SeenFight, offers: FightOffers) -> Region:
    offer, shown = offers.one(ShowNumbers), all(each.shown for each in fight.fighters)
    part = FightTools(
        folds=[fold for kind in (Flee, AddFighters, EndFight) for fold in offers.folds(kind)],
        seldom=[fold for kind in (SetPreset, FightOnPaper) for fold in offers.folds(kind)],
        show_numbers=action_json(offer, {"shown": not shown}) if offer else "",
        all_shown=shown,
    )
    return Region("command", part)
