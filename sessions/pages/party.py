"""Each character's place at the table: gauges, hand, pack and their own offers."""

from dataclasses import dataclass

from sessions.pages.forms import OfferForm, Spot
from sessions.pages.offers import Offers
from sessions.rules.engine.records import Data, Kind
from sessions.rules.engine.viewers import Viewer
from sessions.view.seating import Seating
from sessions.words.wording import Wording


@dataclass(frozen=True)
class Holdings:
    gear: list[tuple[str, int]]
    sets: list[tuple[str, int, str]]
    wounds: list[tuple[str, int]]
    spells: list[str]
    checks: list[str]
    treasures: list[str]


@dataclass(frozen=True)
class ShownMember:
    character: int
    name: str
    facts: Data  # the picture's own entry
    own: bool
    resonates_with: str  # the skill, if they are the resonator
    heaviest_burden: int
    hand: list[tuple[str | None, bool]]  # each card, and whether it has an effect to play now
    plays: list[OfferForm]
    others: list[OfferForm]
    holdings: Holdings


def show_party(
    picture: Data, seating: Seating, viewer: Viewer, offers: Offers
) -> list[ShownMember]:
    members = picture["members"]
    return [_member(facts, picture, seating, viewer, offers) for facts in members]


def treasures(found: list[Data], wording: Wording) -> list[str]:
    return [f"{wording.term(one['kind'])} {one['worth'] or ''}".strip() for one in found]


def _member(
    facts: Data, picture: Data, seating: Seating, viewer: Viewer, offers: Offers
) -> ShownMember:
    number, wording = facts["id"], seating.wording
    hand, plays = picture["hands"][str(number)], offers.at(Spot.HAND, number)
    lit = {card for play in plays for card in play.effect_cards}
    character, target = seating.characters[number], picture["target_skill"]
    return ShownMember(
        character=character.pk,
        name=character.name,
        facts=facts,
        own=number in viewer.characters,
        resonates_with=wording.choice(Kind.SKILL, target) if number == picture["resonator"] else "",
        heaviest_burden=2 * facts["characteristics"]["POW"],
        hand=[(card, card in lit) for card in hand],
        plays=plays,
        others=offers.at(Spot.SEAT, number),
        holdings=_holdings(facts, wording),
    )


def _holdings(facts: Data, wording: Wording) -> Holdings:
    def skills(keys: list[str]) -> list[str]:
        return [wording.choice(Kind.SKILL, key) for key in keys]

    return Holdings(
        gear=[(wording.choice(Kind.ITEM, line["item"]), line["count"]) for line in facts["gear"]],
        sets=[
            (wording.term(name), chosen["chance"], " · ".join(skills(chosen["skills"])))
            for name, chosen in facts["skill_sets"].items()
        ],
        wounds=[(wording.term(place), hurt) for place, hurt in facts["wounds"].items() if hurt],
        spells=[wording.term(spell) for spell in facts["spells"]],
        checks=[*skills(facts["checks"]), *map(wording.term, facts["set_checks"])],
        treasures=treasures(facts["treasures"], wording),
    )
