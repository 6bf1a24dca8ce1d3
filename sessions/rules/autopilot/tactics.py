"""How the built-in player spends its cards, and above all gets rid of its spades."""

from collections.abc import Callable, Iterator

from ledger.rules.outings import CharacterId
from sessions.rules.combat.spirits import Soothe, SpiritRising
from sessions.rules.crawl.board import GATE, Square, distance
from sessions.rules.crawl.briefing import Briefing, SubmitCard
from sessions.rules.crawl.call_shots import CallShot
from sessions.rules.crawl.cards import (
    ALL_DIAMONDS,
    GAZE,
    HEARTS,
    PACK,
    SPADES,
    Card,
    number,
    suit,
)
from sessions.rules.crawl.gathering import Gather, Gathering
from sessions.rules.crawl.omens import PhantomDeath
from sessions.rules.crawl.piles import LayCard, Laying
from sessions.rules.crawl.ruin import Despair, Despairing, EnterRuin
from sessions.rules.crawl.scouting import Move, MoveOnCard
from sessions.rules.crawl.tears import SnareOfGrudges
from sessions.rules.crawl.treasure import Looting, RememberMarnie, Scavenging
from sessions.rules.engine.actions import Action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.pictures import Picture
from sessions.rules.engine.rolls import Roll
from sessions.rules.engine.table import Extension
from sessions.rules.meetings.services import FerryOn, TakeFerry
from sessions.rules.obstacles.gleaning import FindTheUnclaimed, Gleaning

FRESH_ENOUGH = 3  # fatigue points worth spending on something optional
FIT_TO_FIGHT = 8  # magic points
SMALL_SPADE = 6
USUAL_SPIRIT = 4  # points of tears
_SOOTHING = frozenset(c for c in PACK if suit(c) is HEARTS and number(c) >= USUAL_SPIRIT)
# The obstacles that cost only a little fatigue: trap, maze, cliff, mire, earthwork, fog and boat.
MILD_CLUBS = frozenset(map(Card, ("2C", "4C", "6C", "7C", "8C", "10C", "QC")))
_HARMLESS = MILD_CLUBS.union(map(Card, ("2H", "3H")))


def likeliest(offers: list[Offer]) -> Offer | None:
    """The offer whose roll has the best chance."""
    return max(offers, key=lambda offer: offer.throws[0].chance or 0, default=None)


def fresh(picture: Picture, kind: type) -> list[Offer]:
    offers = picture.offers_of(kind)
    left = picture.fatigue_points() if offers else {}
    rested = [character for character, points in left.items() if points >= FRESH_ENOUGH]
    return [offer for offer in offers if offer.who in rested]


def plays(
    picture: Picture, kind: type, fits: Callable[[Card], bool] = bool
) -> Iterator[tuple[Offer, Card]]:
    """The cards on offer for this action. The leader's come last: they weigh nothing at home."""
    offers = picture.offers_of(kind)
    leader = picture.leader if len(offers) > 1 else None
    for offer in sorted(offers, key=lambda offer: offer.who == leader):
        for card in offer.choices("card"):
            if fits(card):
                yield offer, card


def shed_a_spade(picture: Picture, goal: Square) -> Action | None:
    """幻死, on a square that the party means to pass neither on the way out nor back."""
    here = picture.party
    for offer, card in plays(picture, PhantomDeath, lambda card: card != GAZE):
        for square in offer.choices("square"):
            farther = distance(square, goal) > distance(here, goal)
            outward = square[0] not in (here[0], GATE[0])
            if farther and (outward or goal == GATE):
                return offer.action(card=card, square=square)
    return None


def move(picture: Picture, square: Square) -> Action:
    """A ferry is free. A blank square takes a harmless card, which also lightens a hand."""
    for offer in (*picture.offers_of(FerryOn), *picture.offers_of(TakeFerry)):
        return offer.action(square=square)
    for offer, card in _harmless(picture, MoveOnCard):
        if square in offer.choices("square"):
            return offer.action(card=card, square=square)
    return Move(square)


def _harmless(picture: Picture, kind: type) -> Iterator[tuple[Offer, Card]]:
    """Until the turning, diamonds are only bones."""
    safe = _HARMLESS if picture.turned else _HARMLESS.union(ALL_DIAMONDS)
    return plays(picture, kind, safe.__contains__)


def snare(picture: Picture) -> Action | None:
    """怨嗟の罠, with a spade that raises fewer tears than it weighs."""
    for offer, card in plays(picture, SnareOfGrudges, lambda card: number(card) < SMALL_SPADE):
        if offer.who != picture.leader:
            return offer.action(card=card)
    return None


def heart_to_spare(picture: Picture, kind: type) -> tuple[Offer, Card] | None:
    """The last heart that could soothe the relic's spirit is kept for it."""
    choices = list(plays(picture, kind))
    if choices and not picture.recovered and len(held := soothing_hearts(picture)) == 1:
        choices = [(offer, card) for offer, card in choices if card not in held]
    return choices[0] if choices else None


def soothing_hearts(picture: Picture) -> list[Card]:
    hands = (picture.hand(character) for character in picture.fatigue_points())
    return [card for hand in hands for card in hand if card in _SOOTHING]


def last_words(picture: Picture) -> Action | None:
    """Before the boat: call shots that leave a card with the leader, or cleanse a wounded soul."""
    leader, present = picture.leader, list(picture.fatigue_points())
    others = [each for each in present if each != leader]
    callers = picture.yet_to_call
    if leader is not None:
        for giver in sorted(others, key=lambda each: not _has_a_spade(picture, each)):
            # Equal hands swap, which is worth it only for a spade.
            ahead = len(picture.hand(giver)) + _has_a_spade(picture, giver)
            if ahead > len(picture.hand(leader)):
                for caller, partner in ((giver, leader), (leader, giver)):
                    if caller in callers:
                        return CallShot(caller, partner)
    wounded = [each for each in others if picture.suit_type(each) is HEARTS]
    pairs = ((c, p) for c in callers for p in others if c != p and (c in wounded or p in wounded))
    return next((CallShot(caller, partner) for caller, partner in pairs if caller != leader), None)


def _has_a_spade(picture: Picture, character: CharacterId) -> bool:
    return any(card and suit(card) is SPADES for card in picture.hand(character))


def _hand_in(picture: Picture, prompt: Briefing) -> Action | None:
    def small_spade(card: Card) -> bool:
        return suit(card) is SPADES and number(card) <= SMALL_SPADE

    choices = plays(picture, SubmitCard, small_spade)
    return next((offer.action(card=card) for offer, card in choices), None)


def _highest(picture: Picture, kind: type) -> Action | None:
    best = max(plays(picture, kind), key=lambda play: number(play[1]), default=None)
    return best[0].action(card=best[1]) if best else None


def _loot(picture: Picture, prompt: Looting) -> Action | None:
    return _highest(picture, RememberMarnie)


def _scavenge(picture: Picture, prompt: Scavenging) -> Action | None:
    untried = len(prompt.waiting) == len(picture.fatigue_points())
    searcher = likeliest(fresh(picture, Roll))
    return searcher.action() if searcher and untried and prompt.rank < prompt.treasure_cap else None


def _glean(picture: Picture, prompt: Gleaning) -> Action | None:
    """After the turning it would raise tears, not bones."""
    return None if picture.turned else _highest(picture, FindTheUnclaimed)


def _gather(picture: Picture, prompt: Gathering) -> Action | None:
    """Only with a heart to soothe the spirit, since a lost combat costs POW for good."""
    offers = picture.offers_of(Gather)
    if not offers or len(soothing_hearts(picture)) <= (not picture.recovered):
        return None
    return max(offers, key=lambda o: picture.magic_points(o.choices("character")[0])).action()


def _lay(picture: Picture, prompt: Laying) -> Action | None:
    return next((o.action(card=card) for o, card in _harmless(picture, LayCard)), None)


def _soothe(picture: Picture, prompt: SpiritRising) -> Action | None:
    return next((offer.action(card=card) for offer, card in plays(picture, Soothe)), None)


def _despair(picture: Picture, prompt: Despairing) -> Action | None:
    """A failure costs no more call than taking the card home, so the ruin is worth entering."""
    if picture.offers_of(EnterRuin):
        return EnterRuin()
    speaker = likeliest(picture.offers_of(Despair))
    return speaker.action() if speaker else None


RULES = Extension(
    strategies={
        Briefing: _hand_in,
        Looting: _loot,
        Scavenging: _scavenge,
        Laying: _lay,
        Gleaning: _glean,
        Gathering: _gather,
        SpiritRising: _soothe,
        Despairing: _despair,
    }
)
