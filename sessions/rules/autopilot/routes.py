"""Where the built-in player is bound, and by which squares."""

from collections.abc import Collection, Sequence

from sessions.rules.autopilot.tactics import FIT_TO_FIGHT, soothing_hearts
from sessions.rules.crawl.board import GATE, SQUARES, Square, distance, neighbours, steps_towards
from sessions.rules.crawl.cards import (
    CLUBS,
    DIAMONDS,
    GAZE,
    HEARTS,
    PACK,
    SPADES,
    Card,
    number,
    suit,
)
from sessions.rules.engine.pictures import Picture
from sessions.rules.meetings.folk import FOLK_BY_NUMBER, MENACING
from sessions.rules.obstacles.state import ANY_ROPE

CHASM, RIVER = Card("9C"), Card("JC")
WEARY, SPENT = -3, -12  # the party's mean fatigue points: time to rest, and to give up
_DREAD = {SPADES: 3.0, CLUBS: 2.0, None: 1.5, DIAMONDS: 1.0, HEARTS: 0.5}
_DREAD_ONCE_TURNED = _DREAD | {DIAMONDS: 3.0, None: 2.0}
_USUAL_NUMBER = 7
_TOLL_TAKERS = [c for c in PACK if suit(c) is HEARTS and FOLK_BY_NUMBER.get(number(c)) in MENACING]


def vigour(picture: Picture) -> float:
    left = picture.fatigue_points().values()
    return sum(left) / (len(left) or 1)


def is_roped(picture: Picture) -> bool:
    return any(map(picture.has, ANY_ROPE))


def goal(picture: Picture) -> Square:
    """The likeliest square that there is still time to reach and return from, or the gate."""
    if picture.recovered or _is_mauled(picture):
        return GATE
    here, turned = picture.party, picture.turned
    if not turned and vigour(picture) <= SPENT:
        return GATE
    hours, lairs = picture.hours_left - (not turned), picture.lairs
    worth = {
        square: odds / (1 + distance(here, square))
        for square, odds in picture.candidates.items()
        if distance(here, square) + distance(square, GATE) <= hours
        and square not in lairs
        # Standing on the relic without it means that its spirit was too strong.
        and not (turned and square == here and odds > 0.99 and not _has_a_champion(picture))
    }
    best = max(worth, key=worth.__getitem__, default=GATE)
    if best == GATE or turned or picture.may_resonate_at(best):
        return best
    return next((at for at in neighbours(best)[::-1] if picture.may_resonate_at(at)), GATE)


def spare_hours(picture: Picture, target: Square) -> int:
    return picture.hours_left - distance(picture.party, target) - distance(target, GATE)


def dread(picture: Picture, square: Square) -> float:
    dreads = _DREAD_ONCE_TURNED if picture.turned else _DREAD
    if not (stack := picture.stack(square)):
        return 0 if square == GATE else _DREAD[None]  # a card from the hand may go there
    return sum(dreads[s.suit] * (number(s.card) / _USUAL_NUMBER if s.card else 1) for s in stack)


def ways_to(picture: Picture, target: Square) -> Sequence[Square]:
    """The next squares of the shortest ways round anything deadly.

    Without the time for that, it still goes round foes that it has run from.
    """
    here, seen, lairs = picture.party, picture.open_cards, picture.lairs
    deadly = [GAZE, RIVER, *_TOLL_TAKERS]
    if CHASM in seen and not is_roped(picture):
        deadly.append(CHASM)
    in_time = distance(here, target) + spare_hours(picture, target)
    dangers = lairs.union(seen[card] for card in deadly if card in seen)
    for avoided, longest in ((dangers, in_time), (lairs, len(SQUARES))):
        if barred := avoided - {here, target}:
            lengths = _lengths(target, barred)
            if lengths.get(here, longest) < longest:
                return [at for at in neighbours(here) if lengths.get(at) == lengths[here] - 1]
    return steps_towards(here, target)


def _is_mauled(picture: Picture) -> bool:
    """Someone has died, or half of the party is badly hurt."""
    party = picture.outlook.party
    hurt = [delver for delver in party if delver.dead or delver.badly_hurt]
    return any(delver.dead for delver in hurt) or 2 * len(hurt) >= len(party)


def _lengths(target: Square, barred: Collection[Square]) -> dict[Square, int]:
    lengths, reached = {target: 0}, [target]
    for square in reached:
        for onward in neighbours(square):
            if onward not in lengths and onward not in barred:
                lengths[onward] = lengths[square] + 1
                reached.append(onward)
    return lengths


def _has_a_champion(picture: Picture) -> bool:
    points = max(map(picture.magic_points, picture.fatigue_points()), default=0)
    return points >= FIT_TO_FIGHT or bool(points and soothing_hearts(picture))
