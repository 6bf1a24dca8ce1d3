"""How the built-in player spends its hours: scouting, moving, resonating and searching."""

from collections.abc import Callable, Sequence
from functools import partial

from sessions.rules.autopilot import tactics
from sessions.rules.autopilot.caution import SAFE_CLUBS
from sessions.rules.autopilot.nursing import tend
from sessions.rules.autopilot.routes import WEARY, dread, goal, spare_hours, vigour, ways_to
from sessions.rules.autopilot.tactics import FIT_TO_FIGHT, fresh, heart_to_spare, likeliest
from sessions.rules.crawl.board import GATE, Area, Square, distance, squares_of
from sessions.rules.crawl.bones import Console, FriendsGuidance, Searching
from sessions.rules.crawl.cycle import CycleEnd, Leave
from sessions.rules.crawl.omens import FriendsMessage
from sessions.rules.crawl.relic import Challenge, Challenging
from sessions.rules.crawl.resonance import Resonate, Widen, Widening
from sessions.rules.crawl.scouting import Scout, Scouting, Wait
from sessions.rules.engine.actions import Action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.pictures import Picture
from sessions.rules.engine.table import Extension, Strategies
from sessions.rules.engine.viewers import Audience
from sessions.rules.obstacles.effects import CrossThePass

SPARE_HOURS = 2  # never rested away
ENOUGH_BONES = 3
WORTH_SKIPPING = 1.5  # dread
# §12 expects two or three tiring actions of each character.
SCOUTINGS_EACH, EFFORTS_EACH, SCOUTS_AN_HOUR = 2, 3, 2

Aim = Callable[[Picture], Square]


def _find_the_way(
    picture: Picture, prompt: Scouting, aim: Aim = goal, keen: bool = False
) -> Action:
    if care := tend(picture):
        return care
    target = aim(picture)
    if phantom := tactics.shed_a_spade(picture, target):
        return phantom
    ways = ways_to(picture, target)
    may_rest = target != GATE and spare_hours(picture, target) > SPARE_HOURS
    if not ways or (may_rest and vigour(picture) <= WEARY and picture.meals):
        return Wait()
    way = min(ways, key=lambda square: dread(picture, square))
    if keen and (scouting := _scout_in_turn(picture, prompt, way)):
        return scouting
    if len(ways) > 1 and len(prompt.acted) < len(ways) and (scouting := _scout(picture, way)):
        return scouting
    return tactics.move(picture, way)


def _scout(picture: Picture, way: Square) -> Action | None:
    if (message := heart_to_spare(picture, FriendsMessage)) and way in message[0].choices("square"):
        return message[0].action(card=message[1], square=way)
    scout = likeliest(fresh(picture, Scout))
    return scout.action(square=way) if scout and way in scout.choices("square") else None


def _scout_in_turn(picture: Picture, prompt: Scouting, way: Square) -> Action | None:
    """The way ahead, or once that is known some other square."""
    scout = _least_worked(picture, Scout, SCOUTINGS_EACH)
    if not scout or len(prompt.acted) >= SCOUTS_AN_HOUR:
        return None
    return scout.action(square=way) if way in scout.choices("square") else scout.action()


def _search_in_turn(picture: Picture, prompt: Searching) -> Action | None:
    searcher = _least_worked(picture, Console, EFFORTS_EACH)
    return searcher.action() if searcher else _search(picture, prompt, rolling=False)


def _least_worked(picture: Picture, kind: type, most: int) -> Offer | None:
    efforts: dict[Audience, int] = {delver.id: delver.efforts for delver in picture.outlook.party}
    offers = [offer for offer in picture.offers_of(kind) if efforts[offer.who] < most]
    return min(offers, key=lambda offer: efforts[offer.who], default=None)


def _best_area(odds: dict[Square, float], areas: Sequence[Area]) -> tuple[float, Area]:
    """An area is worth the chance of a response plus what its answer would tell."""
    shares = ((sum(odds.get(at, 0) for at in sorted(squares_of(area))), area) for area in areas)
    return max((round(share + 2 * share * (1 - share), 6), area) for share, area in shares)


def _end_cycle(picture: Picture, prompt: CycleEnd, aim: Aim = goal) -> Action | None:
    target = aim(picture)
    if picture.offers_of(Leave) and target == GATE:
        return tactics.last_words(picture) or Leave()
    # A party that has given up the search has no wish to bring on the turning.
    if target != GATE and (caller := likeliest(picture.offers_of(Resonate))):
        worth, area = _best_area(picture.candidates, caller.choices("area"))
        if worth:
            return caller.action(area=area)
    return _cross_the_pass(picture, target)


def _cross_the_pass(picture: Picture, target: Square) -> Action | None:
    """天城越え sheds a club, saves an hour and leaves this square's cards unmet."""
    here = picture.party
    late = picture.hours_left < distance(here, GATE)
    play = next(tactics.plays(picture, CrossThePass, lambda card: late or card in SAFE_CLUBS), None)
    if not play or here == target or (target != GATE and here in picture.candidates):
        return None
    if not late and dread(picture, here) < WORTH_SKIPPING:
        return None
    way = min(ways_to(picture, target), key=lambda square: dread(picture, square))
    if way == target != GATE and not picture.turned:
        return None  # it would arrive with its calls spent, and wait there for an hour
    return play[0].action(card=play[1], square=way)


def _widen(picture: Picture, prompt: Widening) -> Action:
    return Widen(prompt.character, _best_area(picture.candidates, prompt.areas)[1])


def _search(picture: Picture, prompt: Searching, rolling: bool = True) -> Action | None:
    if not prompt.found:
        if snare := tactics.snare(picture):
            return snare
        if guidance := heart_to_spare(picture, FriendsGuidance):
            return guidance[0].action(card=guidance[1])
    searcher = likeliest(fresh(picture, Console)) if rolling else None
    return searcher.action() if searcher and prompt.found < ENOUGH_BONES else None


def _challenge(picture: Picture, prompt: Challenging) -> Action | None:
    challengers = [offer.choices("character")[0] for offer in picture.offers_of(Challenge)]
    if (best := max(challengers, key=picture.magic_points, default=None)) is None:
        return None
    fit = picture.magic_points(best) >= FIT_TO_FIGHT or tactics.soothing_hearts(picture)
    return Challenge(best) if fit else None


def _homeward(picture: Picture) -> Square:
    return GATE


RULES = Extension(
    strategies={
        Scouting: _find_the_way,
        CycleEnd: _end_cycle,
        Widening: _widen,
        Searching: _search,
        Challenging: _challenge,
    }
)
# In place of the usual ones, for a party that scouts and searches as §12's designer expects.
THOROUGH: Strategies = {Scouting: partial(_find_the_way, keen=True), Searching: _search_in_turn}
# In place of the usual ones, for a party that makes for the gate at once.
TURNING_BACK: Strategies = {
    Scouting: partial(_find_the_way, aim=_homeward),
    CycleEnd: partial(_end_cycle, aim=_homeward),
}
