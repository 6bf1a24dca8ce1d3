"""Whole expeditions by the built-in player, as many as a forecast asks for."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from campaign.rules.house_rules import HouseRules
from campaign.rules.sheets import divide_up
from ledger.rules.outings import CharacterId, Explorer
from ledger.rules.reward import Fate, fate_of, proceeds, reward
from sessions.rules.autopilot.course import TURNING_BACK
from sessions.rules.combat.bestiary import GUIDELINE_BESTIARY, Creature
from sessions.rules.combat.endings import EndFight, Ending
from sessions.rules.combat.melee import Fighting
from sessions.rules.combat.paper import CountKills
from sessions.rules.crawl.briefing import gather
from sessions.rules.crawl.cards import Card
from sessions.rules.crawl.homecoming import outcome
from sessions.rules.engine.actions import Action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.game import Game
from sessions.rules.engine.luck import Luck
from sessions.rules.engine.records import Data
from sessions.rules.engine.rulebook import RULEBOOK
from sessions.rules.engine.state import State
from sessions.rules.forecast.guesswork import imagine

BATCH = 100  # runs of each venture: a second or two
_HOMEWARD = {**RULEBOOK.strategies, **TURNING_BACK}


class Melee(Struct, frozen=True):
    """What is assumed of the fights that a table would play out."""

    won: int = 100  # percent; otherwise the party withdraws with its packs
    rounds: int = 5  # RQ3: each costs a fatigue point
    heads: int = 50  # the percent of beaten undead whose heads are destroyed


class Departure(Struct, frozen=True, tag=True):
    """A party that has yet to be dealt its cards."""

    explorers: tuple[Explorer, ...]
    house_rules: HouseRules
    bestiary: tuple[Creature, ...] = ()
    homeward = False

    def begin(self, chance: Random) -> Game:
        state = gather(self.explorers, self.house_rules, Luck(chance))
        state.bestiary = self.bestiary
        return Game(state, Luck(chance), recorded=False)


class Position(Struct, frozen=True, tag=True):
    """A game under way. With `seen`, it is as the players know it; without, as the GM does."""

    checkpoint: Data
    steps: list[Data]
    seen: frozenset[Card] | None
    homeward: bool = False

    def begin(self, chance: Random) -> Game:
        game = Game.restore(self.checkpoint, self.steps)
        if self.seen is not None:
            imagine(game.state, self.seen, chance)
        return game


Venture = Departure | Position


class Plan(Struct, frozen=True):
    ventures: tuple[Venture, ...]  # one, or two to compare
    melee: Melee
    runs: int
    seed: int

    @property
    def batches(self) -> range:
        return range(divide_up(self.runs, BATCH))


class Return(Struct, frozen=True, array_like=True):
    """How one character came out of one run."""

    character: CharacterId
    leader: bool
    fatigue: int  # all that was spent, whatever rest gave back
    call_before: int
    call: int  # at home, once cleansed
    mad: bool


class Run(Struct, frozen=True, array_like=True):
    relic: bool
    home: bool
    moves: int
    fights: int  # melees, not spirit combats
    bones: int
    pay: int
    returns: tuple[Return, ...]


def play_batch(plan: Plan, batch: int) -> list[tuple[Run, ...]]:
    """Each run's luck comes from the seed and its own number, so it is the same anywhere."""
    return [
        tuple(play(each, plan.melee, Random(f"{plan.seed} {number}")) for each in plan.ventures)
        for number in range(plan.runs)[batch * BATCH : (batch + 1) * BATCH]
    ]


def play(venture: Venture, melee: Melee, chance: Random) -> Run:
    """Moves, fights and fatigue are counted from where the venture begins."""
    game = venture.begin(chance)
    strategies = _HOMEWARD if venture.homeward else RULEBOOK.strategies
    moved, spent = game.state.moves, {delver.id: delver.exertion for delver in game.state.delvers}
    reports: Iterator[Action] = iter(())
    fights = 0

    def decide(game: Game) -> Action:
        nonlocal reports, fights
        assert game.question
        if not isinstance(prompt := game.question[0], Fighting):
            return game.suggest(strategies)
        if not (report := next(reports, None)):
            reports, fights = _fight(game.state, prompt, melee, chance), fights + 1
            report = next(reports)
        return report

    game.play_out(decide, chance)
    state = game.state
    bones = state.bones
    returns = tuple(_return(state, m, spent[m.id]) for m in state.delvers if not m.dead)
    pay = reward(_loot(state), len(state.delvers), bones).pay
    return Run(state.relic.recovered, state.home, state.moves - moved, fights, bones, pay, returns)


def _fight(state: State, prompt: Fighting, melee: Melee, chance: Random) -> Iterator[Action]:
    """§19-1, ruling 24: what the GM would record of a melee."""
    won = chance.randrange(100) < melee.won
    foe = next((c for c in (*state.bestiary, *GUIDELINE_BESTIARY) if c.key == prompt.foe), None)
    if won and foe and foe.undead and (able := state.able):
        for slayer in chance.choices(able, k=prompt.count):
            yield CountKills(slayer.id, 1, int(chance.randrange(100) < melee.heads))
    winded = (m.id for m in state.present if m.fatigue_points(m.load.combat) < melee.rounds)
    yield EndFight(Ending.WON if won else Ending.WITHDREW, tuple(winded))


def _loot(state: State) -> int:
    """§22 with its defaults: ordinary things are sold, and magic is held."""
    return sum(proceeds(one) for one in outcome(state).treasures if fate_of(one, None) is Fate.SELL)


def _return(state: State, delver: Delver, spent_before: int) -> Return:
    """§21."""
    fatigue = delver.exertion - spent_before
    explorer, call, mad = delver.explorer, state.call_at_home(delver), state.near_madness(delver)
    return Return(delver.id, explorer.leader, fatigue, explorer.call, call, mad)
