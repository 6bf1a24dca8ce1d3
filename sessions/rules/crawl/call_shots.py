"""Call shots: a scene between two characters moves a card (§10)."""

from collections.abc import Iterator

from ledger.rules.outings import CharacterId
from sessions.rules.crawl.cards import Card, number, points
from sessions.rules.crawl.contagion import PassCard, Spreading, pass_card
from sessions.rules.engine.actions import action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import Rolling
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Extension, Interlude, Procedure, Prompt, Table


class ShotCalled(Event, frozen=True):
    character: CharacterId
    partner: CharacterId


class SceneTold(Event, frozen=True):
    character: CharacterId
    partner: CharacterId
    scene: str


class Confiding(Prompt):
    section, rulings = "10", (55, 101)

    givers: list[CharacterId]

    def offers(self, state: State) -> Iterator[Offer]:
        for delver in map(state.delver, self.givers):
            if delver.hand:
                # The default is what its holder is gladdest to lose; the leader keeps no call.
                cards = sorted(delver.hand, key=_weight, reverse=not delver.explorer.leader)
                yield Offer(PassCard, delver.id, {"card": cards})


@action
class CallShot(Interlude):
    character: CharacterId
    partner: CharacterId
    scene: str = ""

    def perform(self, table: Table) -> Procedure[None]:
        """§10, ruling 55: the larger hand gives a card, and equal hands swap."""
        state = table.state
        caller, partner = state.delver(self.character), state.delver(self.partner)
        caller.has_called = True
        caller.call_shots += 1
        partner.call_shots += state.house_rules.call_shot_cleanses_target
        table.announce(ShotCalled(caller.id, partner.id))
        if scene := self.scene.strip():
            table.announce(SceneTold(caller.id, partner.id, scene))
        pairs = {caller.id: (caller, partner), partner.id: (partner, caller)}
        most = max(len(caller.hand), len(partner.hand))
        prompt = Confiding([m.id for m in (caller, partner) if 0 < len(m.hand) == most])
        chosen: list[PassCard] = []
        while offers := table.offers(prompt):
            forced = most == 1 and state.edition > 1  # there is only one card to give
            answer = offers[0].action() if forced else (yield from table.ask(prompt))
            assert isinstance(answer, PassCard)
            prompt.givers.remove(answer.character)
            chosen.append(answer)
        for choice in chosen:
            giver, taker = pairs[choice.character]
            if choice.card in giver.hand:
                pass_card(table, giver, choice.card, taker)


def _weight(card: Card) -> tuple[int, int]:
    return points(card), number(card)


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    # Not while dice are awaited: a roll must be made for the hand that called for it.
    busy = state.fighting or isinstance(prompt, Rolling | Confiding | Spreading)
    if state.stage is Stage.MARSH and not busy:
        present = [delver.id for delver in state.present]
        for delver in state.able:
            partners = [other for other in present if other != delver.id]
            if partners and not delver.has_called:
                yield Offer(CallShot, delver.id, {"partner": partners})


RULES = Extension(any_time=[_offers])
