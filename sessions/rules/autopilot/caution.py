"""What the built-in player will not risk: deadly obstacles, great foes and heavy loot."""

from sessions.rules.autopilot.routes import CHASM, RIVER, WEARY, goal, is_roped, spare_hours
from sessions.rules.autopilot.tactics import MILD_CLUBS, heart_to_spare, plays
from sessions.rules.crawl.approach import Approaching
from sessions.rules.crawl.cards import GAZE, SPADES, Card, number, suit
from sessions.rules.crawl.spoils import Abandon, Shoulder, Shouldering
from sessions.rules.engine.actions import Action
from sessions.rules.engine.pictures import Picture
from sessions.rules.engine.table import PROMPTS, Extension
from sessions.rules.obstacles.attempts import Attempt, GiveUp, Obstructed
from sessions.rules.obstacles.effects import FollowFootsteps, HideInThorns
from sessions.rules.obstacles.gaps import Traversing
from sessions.rules.obstacles.state import Obstacle

WAY_ROUND = 4  # spare hours: one to step back, two for the detour and one in hand
GREAT_FOE = 9
POOR_SWIMMER = 15  # percent
TRIFLE = 2  # ENC
_HARSH = (Obstacle.GAS, Obstacle.THORNS, Obstacle.CHASM, Obstacle.RIVER)
SAFE_CLUBS = MILD_CLUBS | {Card("AC")}  # ruling 68: played from a hand, the ace has no obstacle


def _overcome(picture: Picture, prompt: Obstructed) -> Action | None:
    """踏破の足跡, unless the obstacle is mild and the heart is needed."""
    first = next(plays(picture, FollowFootsteps), None)
    if play := first if prompt.obstacle in _HARSH else heart_to_spare(picture, FollowFootsteps):
        return play[0].action(card=play[1])
    if isinstance(prompt, Traversing) and not prompt.done and _is_rash(picture, prompt):
        target = goal(picture)
        in_the_way = picture.party in map(picture.open_cards.get, (CHASM, RIVER))
        if in_the_way and target != picture.party and spare_hours(picture, target) >= WAY_ROUND:
            return GiveUp()
    return None


def _is_rash(picture: Picture, prompt: Traversing) -> bool:
    """Ruling 81: with a rope only the first must make it, and without one everybody."""
    roped = is_roped(picture)
    if prompt.obstacle is Obstacle.CHASM:
        return not roped
    chances = [offer.throws[0].chance or 0 for offer in picture.offers_of(Attempt)]
    return (max if roped else min)(chances, default=0) < POOR_SWIMMER


def _hide(picture: Picture, prompt: Approaching) -> Action | None:
    def fits(club: Card) -> bool:
        great = suit(prompt.card) is SPADES and number(prompt.card) >= GREAT_FOE
        return prompt.card == GAZE or (great and club in SAFE_CLUBS)

    return next((offer.action(card=c) for offer, c in plays(picture, HideInThorns, fits)), None)


def _shoulder(picture: Picture, prompt: Shouldering) -> Action:
    left = picture.fatigue_points_under(prompt.enc)
    bearer = max(left, key=left.__getitem__, default=None)
    if bearer is not None and (left[bearer] >= WEARY or prompt.enc <= TRIFLE):
        return Shoulder(bearer)
    return Abandon()


RULES = Extension(
    strategies={
        **dict.fromkeys(
            [kind for kind in PROMPTS.values() if issubclass(kind, Obstructed)], _overcome
        ),
        Approaching: _hide,
        Shouldering: _shoulder,
    }
)
