"""All of one fighter's numbers, behind their card. The GM taps any of them to change it."""

from dataclasses import asdict

from sessions.regions.drawing import Part, Region
from sessions.regions.fight.offers import FightOffers, slug
from sessions.regions.fight.orders import Choice, orders
from sessions.regions.forms import Fold, action_json
from sessions.regions.sight import Sight
from sessions.rules.combat import corrections
from sessions.rules.combat.corrections import Status
from sessions.rules.combat.seen import SeenFighter
from sessions.rules.combat.state import Side
from sessions.rules.engine.records import Data, Kind
from sessions.rules.engine.seen import SeenOffer
from sessions.words.wording import Wording


class FighterSheet(Part, frozen=True):
    template = "sessions/fight/sheet.html"

    id: str
    fighter: SeenFighter
    campaign: int | None  # for the GM, who may open the bestiary
    sheet: int | None  # the character, unless this is the shared screen
    orders: Region | None
    set_status: SeenOffer | None
    show_numbers: SeenOffer | None
    folds: list[Fold]

    def context(self, wording: Wording) -> Data:
        fighter, body = self.fighter, self.fighter.characteristics
        scores = asdict(body).items() if body else ()
        return {
            "scores": [(name, score) for name, score in scores if score and name != "APP"],
            "locations": [(wording.term(at.key), at) for at in reversed(fighter.locations)],
            "weapons": [(wording.choice(Kind.WEAPON, one.key), one) for one in fighter.weapons],
            "charms": [(wording.choice(Kind.SPELL, on.spell), on) for on in fighter.enchantments],
            "notes": [wording.term(code) for code in (*fighter.traits, fighter.source) if code],
            "attack": wording.field("attack"),
            "parry": wording.field("parry"),
            "switches": self._switches(wording),
            # A character's characteristics and Dodge are changed on their own sheet.
            "rolled": bool(self.campaign and fighter.creature),
        }

    def _switches(self, wording: Wording) -> list[Choice]:
        if not (offer := self.set_status):
            return []
        fighter, switches = self.fighter, []
        holding: set[str] = {*fighter.statuses, fighter.plight, fighter.side}
        for status in Status:
            if status is Status.HINDERED and not set(fighter.statuses) - _NO_HINDRANCE:
                continue
            on = status in holding or status is Status.HINDERED
            action = action_json(offer, {"status": status, "enabled": not on})
            switches.append(Choice(wording.term(status), action, on))
        if (offer := self.show_numbers) and fighter.side is Side.FOE:
            action = action_json(offer, {"shown": not fighter.shown})
            switches.append(Choice(wording.action(offer.type), action, fighter.shown))
        return switches


_NO_HINDRANCE = {*Status, "poisoned"}


def sheet(sight: Sight, fighter: SeenFighter, offers: FightOffers) -> FighterSheet:
    key, gm = fighter.key, sight.viewer.gm
    situation = {"situations": list(fighter.situations), "bonus": fighter.bonus}
    character = sight.characters.get(fighter.character or 0) if sight.member else None
    return FighterSheet(
        id=slug(key),
        fighter=fighter,
        campaign=sight.expedition.campaign_id if gm else None,
        sheet=character.pk if character else None,
        orders=orders(sight, fighter, offers) if gm else None,
        set_status=offers.one(corrections.SetStatus, key),
        show_numbers=offers.one(corrections.ShowNumbers, key),
        folds=[
            *offers.folds(corrections.SetSituation, key, **situation),
            *offers.folds(corrections.EndSpell, key),
        ],
    )
