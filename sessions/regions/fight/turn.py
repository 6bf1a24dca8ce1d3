"""The fight's own questions: to begin the round, to act, and to defend. One button is lit."""

from dataclasses import replace

from msgspec.structs import asdict

from campaign.words import joined
from sessions.regions.controls import Control, control, is_open
from sessions.regions.drawing import Part, Region
from sessions.regions.forms import Button, action_json, chances_of
from sessions.regions.prompt import UndoButton
from sessions.regions.sight import Sight
from sessions.rules.combat.exchanges import Defending, Parry
from sessions.rules.combat.rounds import Act, Acting, Declaring, Flee, PlayRound, Strike
from sessions.rules.combat.seen import SeenFight, SeenTurn
from sessions.rules.engine.records import Data, Kind
from sessions.rules.engine.seen import SeenOffer, SeenPrompt
from sessions.rules.engine.viewers import Audience, Role
from sessions.words.wording import Wording

QUESTIONS = (Declaring.code, Acting.code, Defending.code)
_KEYS = {PlayRound.type: "r"}


class TurnPanel(Part, frozen=True):
    template = "sessions/fight/turn.html"

    prompt: SeenPrompt
    turn: SeenTurn | None
    offers: list[SeenOffer]
    as_gm: bool
    error: str
    undo: Region | None

    def context(self, wording: Wording) -> Data:
        buttons = [self._button(offer, wording) for offer in self.offers]
        # Enter in the box for real dice presses the first button, which must be one that rolls.
        order = sorted(range(len(buttons)), key=lambda place: not self.offers[place].rolls)
        asked = {
            one.name: control(one, offer, {}, wording, None)
            for offer in reversed(self.offers)
            for one in offer.fields
            if is_open(one)
        }
        aimed = self.turn and self.prompt.code == Acting.code and "target" not in asked
        target = self.turn.target if self.turn and aimed else None
        return {
            "id": f"turn-{self.prompt.id}",
            "question": wording.prompt(asdict(self.prompt)),
            "target": wording.choice(Kind.FIGHTER, target) if target else "",
            "controls": [_compact(one) for one in asked.values()],
            "buttons": [buttons[place] for place in order],
            "awaited": [wording.who(who) for who in self._awaited],
        }

    @property
    def _awaited(self) -> list[Audience]:
        """Anyone may call a retreat, but it is the GM who begins the round."""
        return [Role.GM] if self.prompt.code == Declaring.code else self.prompt.waiting_for[:1]

    def _button(self, offer: SeenOffer, wording: Wording) -> Button:
        label, lit = wording.action(offer.type), offer is self.offers[0]
        if offer.type == Parry.type:
            label = joined(label, wording.choice(Kind.WEAPON, offer.action["weapon"]))
        elif offer.type == Strike.type and self.turn:
            label = joined(label, wording.choice(Kind.WEAPON, self.turn.weapon))
        elif offer.type == Act.type and self.turn:
            label = wording.term(self.turn.deed)
        shortcuts = ("n" if lit else _KEYS.get(offer.type, "")) if self.as_gm else ""
        return Button(action_json(offer), label, chances_of(offer, wording), lit, shortcuts)


def _compact(one: Control) -> Control:
    return replace(one, widget="select") if one.widget == "chips" else one


def turn(sight: Sight, fight: SeenFight, asked: SeenPrompt) -> Region:
    shown, gm = sight.shown, sight.viewer.gm
    answers = [offer for offer in shown.offers if not offer.any_time and offer.type != Flee.type]
    part = TurnPanel(
        prompt=asked,
        turn=fight.turns[0] if fight.turns else None,
        offers=answers,
        as_gm=gm,
        error=sight.rebuff.message if sight.rebuff else "",
        undo=Region("undo", UndoButton(shown.undoable, gm)) if shown.undoable else None,
    )
    return Region("prompt", part)
