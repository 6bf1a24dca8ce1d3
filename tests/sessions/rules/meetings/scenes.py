from tests.sessions.rules.kit import party
from tests.sessions.rules.obstacles.scenes import facing


def meeting(card, *heads, money=500, **position):
    """The party has met this card's people at C4, and the dice have counted them."""
    position.setdefault("explorers", party(money=money))
    scene = facing(card, **position)
    return scene.do("roll_all", dice=heads) if heads else scene


def purses(scene):
    return [delver.money for delver in scene.state.delvers]


def meals(scene):
    return sum(delver.meals for delver in scene.state.delvers)
