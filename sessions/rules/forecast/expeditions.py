"""One whole expedition by the built-in player, fights and all."""

from random import Random

from msgspec import Struct

from campaign.rules.house_rules import HouseRules
from ledger.rules.outings import CharacterId, Explorer
from ledger.rules.reward import Fate, fate_of, proceeds, reward
from sessions.rules.combat.bestiary import Creature
from sessions.rules.combat.harm import Dying
from sessions.rules.combat.melee import Fighting
from sessions.rules.combat.rounds import Defeated
from sessions.rules.crawl.briefing import gather
from sessions.rules.crawl.cards import Card
from sessions.rules.crawl.cycle import CycleEnd
from sessions.rules.crawl.homecoming import EndExpedition, outcome
from sessions.rules.crawl.scouting import Scouting
from sessions.rules.engine.actions import Action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.game import Game
from sessions.rules.engine.luck import Luck
from sessions.rules.engine.records import Data
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Strategies
from sessions.rules.forecast.guesswork import imagine, imagine_foes
from sessions.rules.forecast.playing import Style, strategies

THE_MARSH = ""  # as a killer: a fall, a river or a poison


class Return(Struct, frozen=True, array_like=True):
    """How one character came out of one run."""

    character: CharacterId
    leader: bool
    fatigue: int  # all that was spent, whatever rest gave back
    efforts: int
    call_before: int
    call: int  # at home, once cleansed
    mad: bool
    dead: bool
    wounds: int  # hit points short


class Run(Struct, frozen=True, array_like=True, tag=True):
    relic: bool
    home: bool
    defeated: bool  # a fight left nobody standing
    moves: int
    fights: int  # melees, not spirit combats
    bones: int
    pay: int
    killers: tuple[str, ...]  # for each death
    returns: tuple[Return, ...]


class Departure(Struct, frozen=True, tag=True):
    """A party that has yet to be dealt its cards."""

    explorers: tuple[Explorer, ...]
    house_rules: HouseRules
    bestiary: tuple[Creature, ...] = ()
    style: Style = Style.THRIFTY

    def deal(self, chance: Random) -> State:
        state = gather(self.explorers, self.house_rules, Luck(chance))
        state.bestiary = self.bestiary
        return state

    def begin(self, chance: Random) -> Game:
        return Game(self.deal(chance), Luck(chance), recorded=False)

    def play(self, chance: Random) -> Run:
        return _play(self.begin(chance), strategies(self.style), chance)


class Position(Struct, frozen=True, tag=True):
    """A game under way. With `seen`, it is as the players know it; without, as the GM does.

    In a fight it must stand at a round's declarations.
    """

    checkpoint: Data
    steps: list[Data]
    seen: frozenset[Card] | None
    homeward: bool = False
    style: Style = Style.THRIFTY

    def begin(self, chance: Random) -> Game:
        game = Game.restore(self.checkpoint, self.steps)
        if self.seen is not None:
            imagine(game.state, self.seen, chance)
            if game.state.melee:
                imagine_foes(game.state, chance)
        return game

    def play(self, chance: Random) -> Run:
        return _play(self.begin(chance), strategies(self.style, homeward=self.homeward), chance)


class _Chronicler:
    """Takes the built-in player's steps, and notes what the state does not keep."""

    def __init__(self, ways: Strategies) -> None:
        self.ways, self.foe = ways, THE_MARSH
        self.fights, self.defeated, self.killers = 0, False, list[str]()

    def decide(self, game: Game) -> Action:
        assert game.question
        prompt, fight = game.question[0], game.state.melee
        if isinstance(prompt, Dying):  # venom may kill just after the fight
            self.killers.append(fight.creature if fight else self.foe)
        else:
            self.foe = fight.creature if fight else THE_MARSH
        self.fights += isinstance(prompt, Fighting)
        self.defeated |= isinstance(prompt, Defeated)
        if self.defeated and isinstance(prompt, Scouting | CycleEnd):
            return EndExpedition()  # what becomes of the fallen is the GM's to say
        return game.suggest(self.ways)


def _play(game: Game, ways: Strategies, chance: Random) -> Run:
    """Moves, fights, fatigue and deaths are counted from where the game stands."""
    state, chronicler = game.state, _Chronicler(ways)
    living = [(d, d.exertion, d.efforts) for d in state.delvers if not d.dead]
    moved = state.moves
    game.play_out(chronicler.decide, chance)
    return Run(
        relic=state.relic.recovered,
        home=state.home,
        defeated=chronicler.defeated,
        moves=state.moves - moved,
        fights=chronicler.fights,
        bones=state.bones,
        pay=reward(_loot(state), len(state.delvers), state.bones).pay,
        killers=tuple(chronicler.killers),
        returns=tuple(_return(state, *before) for before in living),
    )


def _loot(state: State) -> int:
    """§22 with its defaults: ordinary things are sold, and magic is held."""
    return sum(proceeds(one) for one in outcome(state).treasures if fate_of(one, None) is Fate.SELL)


def _return(state: State, delver: Delver, exertion: int, efforts: int) -> Return:
    """§21."""
    return Return(
        character=delver.id,
        leader=delver.explorer.leader,
        fatigue=delver.exertion - exertion,
        efforts=delver.efforts - efforts,
        call_before=delver.explorer.call,
        call=state.call_at_home(delver),
        mad=not delver.dead and state.near_madness(delver),
        dead=delver.dead,
        wounds=delver.most_hit_points - delver.hit_points,
    )
