"""Where the built-in player is bound, and by which squares."""

from collections.abc import Collection, Sequence

from sessions.rules.autopilot.tactics import FIT_TO_FIGHT, soothing_hearts
from sessions.rules.crawl.board import GATE, Square, distance, neighbours, steps_towards
from sessions.rules.crawl.cards import CLUBS, DIAMONDS, GAZE, HEARTS, SPADES, Card, number
from sessions.rules.engine.pictures import Picture
from sessions.rules.obstacles.state import ANY_ROPE

CHASM, RIVER = Card("9C"), Card("JC")
WEARY, SPENT = -3, -12  # the party's mean fatigue points: time to rest, and to give up
_DREAD = {SPADES: 3.0, CLUBS: 2.0, None: 1.5, DIAMONDS: 1.0, HEARTS: 0.5}
_DREAD_ONCE_TURNED = _DREAD | {DIAMONDS: 3.0, None: 2.0}
_USUAL_NUMBER = 7


def vigour(picture: Picture) -> float:
    left = picture.fatigue_points().values()
    return sum(left) / (len(left) or 1)


def is_roped(picture: Picture) -> bool:
    return any(map(picture.has, ANY_ROPE))


def goal(picture: Picture) -> Square:
    """The likeliest square that there is still time to reach and return from, or the gate."""
    if picture.recovered:
        return GATE
    here, turned = picture.party, picture.turned
    if not turned and vigour(picture) <= SPENT:
        return GATE
    hours = picture.hours_left - (not turned)
    worth = {
        square: odds / (1 + distance(here, square))
        for square, odds in picture.candidates.items()
        if distance(here, square) + distance(square, GATE) <= hours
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
    """The next squares of the shortest ways: round anything deadly, if there is time."""
    here, seen = picture.party, picture.open_cards
    deadly = [GAZE, RIVER] if CHASM not in seen or is_roped(picture) else [GAZE, RIVER, CHASM]
    if barred := {seen[card] for card in deadly if card in seen} - {here, target}:
        lengths = _lengths(target, barred)
        longest = distance(here, target) + spare_hours(picture, target)
        if lengths.get(here, longest) < longest:
            return [at for at in neighbours(here) if lengths.get(at) == lengths[here] - 1]
    return steps_towards(here, target)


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
