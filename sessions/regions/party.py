"""Each character's place at the table: gauges, cards, pack and their own offers."""

from msgspec import Struct

from ledger.rules.outings import Treasure
from sessions.regions.drawing import Part, Region
from sessions.regions.forms import Fold, Spot
from sessions.regions.sight import Sight
from sessions.rules.crawl.cards import Card
from sessions.rules.engine.records import Data, Kind
from sessions.rules.engine.seen import SeenDelver
from sessions.words.wording import Wording


class Cards(Part, frozen=True):
    template = "sessions/regions/cards.html"

    cards: list[Card | None]
    playable: list[Card]  # each has an effect to play now


class Gauges(Part, frozen=True):
    template = "sessions/regions/gauges.html"

    id: int
    fatigue: int
    call: int
    fatigue_points: int
    ceiling: int
    burden: int | None
    power: int

    def context(self, wording: Wording) -> Data:
        return {"heaviest_burden": 2 * self.power}


class Particulars(Part, frozen=True):
    """The rest of what is known of a character, and their seldom-used forms."""

    template = "sessions/regions/particulars.html"

    facts: SeenDelver
    folds: list[Fold]

    def context(self, wording: Wording) -> Data:
        def skills(keys: list[str]) -> list[str]:
            return [wording.choice(Kind.SKILL, key) for key in keys]

        facts = self.facts
        return {
            "gear": [(wording.choice(Kind.ITEM, line.item), line.count) for line in facts.gear],
            "sets": [
                (wording.term(name), chosen.chance, skills(chosen.skills))
                for name, chosen in facts.skill_sets.items()
            ],
            "wounds": [(wording.term(place), hurt) for place, hurt in facts.wounds.items() if hurt],
            "spells": [wording.term(spell) for spell in facts.spells],
            "checks": [*skills(facts.checks), *map(wording.term, facts.set_checks)],
            "treasures": treasure_words(facts.treasures, wording),
        }


class Play(Struct, frozen=True):
    """One way to use a card in hand."""

    fold: Fold
    cards: list[Card]  # those whose effect it plays


class SeatPanel(Part, frozen=True):
    template = "sessions/regions/seat.html"

    id: int
    name: str
    sheet: int | None  # the character, unless this is the shared screen
    own: bool
    resonates_with: str  # the skill, if they are the resonator
    able: bool
    dead: bool
    away: bool
    possessed: bool
    madness: tuple[int | None, int] | None  # the call that homecoming would leave, and POW
    hit_points: int
    most_hit_points: int
    magic_points: int
    bones: int
    meals: int
    cards: Region
    gauges: Region
    plays: list[Play]
    particulars: Region
    refused: bool  # a form among the particulars was turned down


class Seats(Part, frozen=True):
    template = "sessions/regions/seats.html"

    seats: list[Region]


def hand(sight: Sight) -> Region:
    """The viewer's own characters."""
    own = [one for one in sight.shown.members if one.id in sight.viewer.characters]
    return Region("hand", Seats([_seat(sight, one) for one in own]))


def party(sight: Sight) -> Region:
    """Everyone else's."""
    others = [one for one in sight.shown.members if one.id not in sight.viewer.characters]
    return Region("party", Seats([_seat(sight, one) for one in others]))


def treasure_words(found: list[Treasure], wording: Wording) -> list[str]:
    return [f"{one.name or wording.term(one.kind)} {one.worth or ''}".strip() for one in found]


def _seat(sight: Sight, facts: SeenDelver) -> Region:
    shown, wording, number, power = sight.shown, sight.wording, facts.id, facts.characteristics.POW
    plays, playable = [], []
    for form in sight.offers.at(Spot.HAND, number):
        playable += (cards := sight.offers.effect_cards(form))
        plays.append(Play(form.fold(wording), cards))
    others = sight.offers.at(Spot.SEAT, number)
    refused = any(form.rebuff for form in others)

    def particulars() -> Particulars:
        return Particulars(facts, sight.loaded(others))

    resonates = number == shown.resonator
    gauges = Gauges(
        number, facts.fatigue, facts.call, facts.fatigue_points, facts.ceiling, facts.burden, power
    )
    seat = SeatPanel(
        id=number,
        name=wording.who(number),
        sheet=sight.characters[number].pk if sight.member else None,
        own=number in sight.viewer.characters,
        resonates_with=wording.choice(Kind.SKILL, shown.target_skill) if resonates else "",
        able=facts.able,
        dead=facts.dead,
        away=facts.away,
        possessed=facts.possessed,
        madness=(facts.call_at_home, power) if facts.near_madness else None,
        hit_points=facts.hit_points,
        most_hit_points=facts.most_hit_points,
        magic_points=facts.magic_points,
        bones=facts.bones,
        meals=facts.meals,
        cards=Region(f"cards-{number}", Cards(shown.hands[number], playable)),
        gauges=Region(f"gauges-{number}", gauges),
        plays=plays,
        particulars=Region(f"particulars-{number}", particulars() if refused else particulars),
        refused=refused,
    )
    return Region(f"seat-{number}", seat)
