"""The panel "Fight or flee?". It asks for its own figures, which are no part of the game."""

from sessions.forecasts.services import may_weigh_a_fight
from sessions.regions.drawing import Part, Region
from sessions.regions.sight import Sight
from sessions.rules.combat.melee import Fighting
from sessions.rules.crawl.encounters import Confronting


class FightOrFlee(Part, frozen=True):
    template = "sessions/regions/odds.html"

    expedition: int
    moment: str  # when it changes, an open panel asks again


class OddsPanel(Part, frozen=True):
    template = "sessions/regions/odds_panel.html"

    figures: Region


def odds(sight: Sight) -> Region | None:
    shown, prompt = sight.shown, sight.shown.prompt
    if shown.fight:
        facts = [shown.fight.round, len(shown.fight.fighters)]
    elif prompt and prompt.code in (Confronting.code, Fighting.code):
        facts = [prompt.id, *prompt.data.values()]
    else:
        return None
    if not (sight.member and may_weigh_a_fight(sight.member)):
        return None
    moment = "-".join(map(str, [shown.cycle, *facts]))
    return Region("odds-panel", OddsPanel(Region("odds", lambda: FightOrFlee(shown.id, moment))))
