"""The briefing: the deal, the resonator and the initial map (§5, §7, §14)."""

from collections.abc import Iterator, Sequence

from campaign.rules.house_rules import HouseRules
from campaign.rules.skill_sets import SET_SIZE, SkillSet, best_five, eligible, is_legal, set_chance
from ledger.rules.briefing import LARGEST_PARTY, SMALLEST_PARTY, next_resonators, target_skill
from ledger.rules.outings import CharacterId, Explorer
from sessions.rules.crawl import piles
from sessions.rules.crawl.board import INITIAL_MAP
from sessions.rules.crawl.cards import ALL_DIAMONDS, PACK, Card, number
from sessions.rules.crawl.fatigue import warn_of_overload
from sessions.rules.engine.actions import Action, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.luck import Luck
from sessions.rules.engine.offers import Offer, Several
from sessions.rules.engine.records import Event, SkillKey
from sessions.rules.engine.refusals import Illegal, Reason
from sessions.rules.engine.state import Relic, Stage, State
from sessions.rules.engine.table import Interlude, Procedure, Prompt, Table
from sessions.rules.engine.viewers import Role

CARDS_DEALT, CARDS_SUBMITTED = 25, 7
CHOSEN_SETS = (SkillSet.SCOUTING, SkillSet.CONSOLATION)


class RelicDrawn(Event, frozen=True):
    card: Card


class HandDealt(Event, frozen=True):
    character: CharacterId
    count: int


class ResonatorChosen(Event, frozen=True):
    character: CharacterId
    skill: SkillKey


class CardSubmitted(Event, frozen=True):
    character: CharacterId


class FiveChosen(Event, frozen=True):
    character: CharacterId
    skill_set: SkillSet
    skills: tuple[SkillKey, ...]


class Departed(Event, frozen=True):
    pass


@action
class Depart(Action):
    needs_books = posts = True


@action
class SubmitCard(Action):
    character: CharacterId
    card: Card


@action
class ChooseFive(Interlude):
    character: CharacterId
    skill_set: SkillSet
    skills: tuple[SkillKey, ...]

    def vet(self) -> None:
        if not is_legal(self.skill_set, self.skills):
            raise Illegal(Reason.ILLEGAL_FIVE, "skills")

    def perform(self, table: Table) -> None:
        delver = table.state.delver(self.character)
        fix_skill_sets(delver, {**delver.fives, self.skill_set: self.skills})
        table.announce(FiveChosen(self.character, self.skill_set, self.skills))


@action
class ChooseResonator(Interlude):
    character: CharacterId
    skill: SkillKey | None = None

    def perform(self, table: Table) -> None:
        _appoint(table, table.state.delver(self.character), self.skill)


class Briefing(Prompt):
    section, rulings = "7", (6, 7, 9, 10, 40)

    owing: list[CharacterId]  # once for each card still to be handed in

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(Depart, Role.GM)
        for delver in state.delvers:
            if delver.id in self.owing and delver.hand:
                yield Offer(SubmitCard, delver.id, {"card": delver.hand})
            for skill_set in CHOSEN_SETS:
                five = Several(eligible(skill_set), delver.fives[skill_set], SET_SIZE, SET_SIZE)
                yield Offer(ChooseFive, delver.id, {"skill_set": [skill_set], "skills": five})
        characters = [delver.id for delver in state.delvers]
        yield Offer(ChooseResonator, Role.GM, {"character": characters, "skill": state.skills})


def gather(explorers: Sequence[Explorer], house_rules: HouseRules, luck: Luck) -> State:
    """§5: the party takes its seats, and the GM draws a diamond for the relic."""
    distinct = len({explorer.id for explorer in explorers})
    if not SMALLEST_PARTY <= distinct == len(explorers) <= LARGEST_PARTY:
        raise Illegal(Reason.PARTY_SIZE, "characters", least=SMALLEST_PARTY, most=LARGEST_PARTY)
    relic = luck.shuffled(ALL_DIAMONDS)[0]
    deck = luck.shuffled([card for card in PACK if card != relic])
    return State(house_rules, [seat(explorer) for explorer in explorers], Relic(relic), deck)


def seat(explorer: Explorer) -> Delver:
    delver = Delver.enlist(explorer)
    fix_skill_sets(delver, {})
    return delver


def fix_skill_sets(delver: Delver, chosen: dict[SkillSet, tuple[str, ...]]) -> None:
    """Ruling 40: the chosen five, or else the best."""
    skills = delver.explorer.skills
    delver.fives = {each: chosen.get(each) or best_five(each, skills) for each in SkillSet}
    delver.set_chances = {each: set_chance(delver.fives[each], skills) for each in CHOSEN_SETS}


def brief(table: Table) -> Procedure[None]:
    """§5, §7."""
    state = table.state
    _deal(table)
    lot = table.luck.shuffled(next_resonators([delver.explorer for delver in state.delvers]))
    _appoint(table, state.delver(lot[0].id), None)
    prompt = Briefing([delver.id for delver in _round_by_pow(state, CARDS_SUBMITTED)])
    while isinstance(answer := (yield from table.ask(prompt)), SubmitCard):
        prompt.owing.remove(answer.character)
        _submit(table, state.delver(answer.character), answer.card)
    for delver in map(state.delver, prompt.owing):
        if delver.hand:
            _submit(table, delver, min(delver.hand, key=number))
    _lay_the_map(table)
    _depart(table)


def _round_by_pow(state: State, cards: int) -> list[Delver]:
    """Ruling 6."""
    order = sorted(state.delvers, key=lambda delver: -delver.characteristics.POW)
    return [order[turn % len(order)] for turn in range(cards)]


def _deal(table: Table) -> None:
    state = table.state
    table.record(RelicDrawn(state.relic.card))
    for delver in _round_by_pow(state, CARDS_DEALT):
        delver.hand.append(state.deck.pop())
    for delver in state.delvers:
        table.announce(HandDealt(delver.id, len(delver.hand)))


def _appoint(table: Table, delver: Delver, skill: str | None) -> None:
    state = table.state
    state.resonator, state.target_skill = delver.id, skill or target_skill(delver.explorer)
    table.announce(ResonatorChosen(delver.id, SkillKey(state.target_skill)))


def _submit(table: Table, delver: Delver, card: Card) -> None:
    piles.set_aside(table.state, card)
    table.announce(CardSubmitted(delver.id))


def _lay_the_map(table: Table) -> None:
    """§7. A square on which the GM has already put a card keeps it."""
    state = table.state
    squares = [square for square in INITIAL_MAP if not state.map[square]]
    while len(state.aside) < len(squares) and (card := piles.top_card(table)):
        piles.set_aside(state, card)
    for square, card in zip(squares, table.luck.shuffled(state.aside), strict=False):
        piles.stack(state, square, card)
    piles.discard_aside(state)


def _depart(table: Table) -> None:
    """§14: the packs are as the books have them now, and the hands are shown."""
    state, books = table.state, table.books
    if books:
        state.house_rules = books.house_rules or state.house_rules
        state.bestiary = books.bestiary
        packed = {explorer.id: explorer for explorer in books.explorers}
        state.delvers = [_repacked(delver, packed[delver.id]) for delver in state.delvers]
    state.stage = Stage.MARSH
    table.announce(Departed())
    for delver in state.delvers:
        warn_of_overload(table, delver)
        for card in delver.hand:
            piles.show(table, card)


def _repacked(briefed: Delver, explorer: Explorer) -> Delver:
    delver = Delver.enlist(explorer)
    delver.hand, delver.guarded = briefed.hand, briefed.guarded
    delver.refresh()
    was_best = {each: best_five(each, briefed.explorer.skills) for each in SkillSet}
    fix_skill_sets(delver, {s: five for s, five in briefed.fives.items() if five != was_best[s]})
    return delver
