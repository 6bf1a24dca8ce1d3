"""A map diagram and scripted dice in, a table to play at out.

In a diagram `.` is blank, `8D` face down, `8D?` scouted, `8D!` face up, `5S!/8D` a stack from
the top down, and `@` marks the party. Rows left out at the top are blank.
"""

from dataclasses import replace
from random import Random

from campaign.rules.house_rules import HouseRules
from campaign.rules.sheets import Characteristics
from campaign.rules.skills import STANDARD_SKILLS
from ledger.rules.outings import Carry, Explorer, Gear
from sessions.rules.crawl.board import GATE, SQUARES
from sessions.rules.crawl.briefing import seat
from sessions.rules.crawl.cards import PACK
from sessions.rules.engine.game import Game
from sessions.rules.engine.luck import Luck
from sessions.rules.engine.records import as_json
from sessions.rules.engine.state import MapCard, Phase, Relic, Stage, State
from sessions.rules.engine.viewers import GM

ROY, ANN, BEN = 1, 2, 3
CRITICAL, SPECIAL, SUCCESS, FAILURE, FUMBLE = 1, 8, 30, 90, 100  # at about 50%
RATIONS = Gear("ration", 2, 2.0, Carry.PACKED, meals=2)


def explorer(character, *, skills=None, **changes):
    """Every characteristic 12 and every skill 50%, unless changed."""
    body = {name: changes.pop(name, 12) for name in Characteristics.__slots__}
    known = {skill.key: 50 for skill in STANDARD_SKILLS} | (skills or {})
    return replace(Explorer(character, Characteristics(**body), known, character == ROY), **changes)


def party(size=3, **changes):
    return [explorer(character, **changes) for character in range(1, size + 1)]


class Loaded(Random):
    """Dice that show what the test says. Shuffles change nothing."""

    def __init__(self, faces):
        self.faces = list(faces)

    def randint(self, low, high):
        assert self.faces, f"an unscripted D{high}"
        assert low <= self.faces[0] <= high, f"{self.faces[0]} on a D{high}"
        return self.faces.pop(0)

    def shuffle(self, things):
        pass


class Scene:
    def __init__(self, game):
        self.game, self.steps = game, []

    def do(self, kind, character=None, *, dice=(), by=GM, books=None, **fields):
        if character is not None:
            fields["character"] = character
        loaded = Loaded(dice)
        self.steps.append(self.game.act(by, {"type": kind, **fields}, loaded, books=books))
        assert not loaded.faces, f"dice left over: {loaded.faces}"
        return self

    def __getitem__(self, character):
        return self.state.delver(character)

    @property
    def state(self):
        return self.game.state

    @property
    def prompt(self):
        return self.game.question[0].code

    def seen(self, viewer, newcomers=()):
        """The viewer's picture, as REST gives it."""
        return as_json(self.game.picture(viewer, newcomers))

    def offers(self, kind, viewer=GM):
        return [offer for offer in self.seen(viewer)["offers"] if offer["type"] == kind]

    def choices(self, kind, field):
        fields = self.offers(kind)[0]["fields"]
        return next(each["choices"] for each in fields if each["name"] == field)

    def events(self, code):
        return [e["data"] for step in self.steps for e in step["events"] if e["code"] == code]

    def at(self, square):
        """The square as a diagram would show it."""
        cards = (
            laid.card + ("!" if laid.open else "?" if laid.scouted else "")
            for laid in self.state.map[square]
        )
        return "/".join(cards) or "."


def marsh(
    diagram=". . @ . .",
    *,
    explorers=None,
    phase="scouting",
    cycle=1,
    hands=None,
    deck="",
    relic="6D",
    came_from=None,
    house_rules=None,
    **facts,
):
    """A game in this position. `deck` lists its top cards; `facts` are fields of `State`."""
    delvers = [seat(each) for each in explorers or party()]
    state = State(house_rules or HouseRules(), delvers, Relic(relic), [], **facts)
    state.stage, state.phase, state.target_skill = Stage.MARSH, Phase(phase), "listen"
    state.resonator = state.resonator or ROY
    state.cycle = cycle - (state.phase is Phase.EVENTS)
    cells = diagram.split()
    for square, cell in zip(SQUARES[-len(cells) :], cells, strict=True):
        if "@" in cell:
            state.party = square
        state.map[square] = [
            MapCard(card.rstrip("!?"), open="!" in card, scouted=card[-1] in "!?")
            for card in cell.strip("@.").split("/")
            if card
        ]
    if state.party != GATE:
        state.way_back = [came_from or GATE]
        state.trail = list(dict.fromkeys([GATE, *state.way_back, state.party]))
    for character, cards in (hands or {}).items():
        state.delver(character).hand = cards.split()
    state.deck = deck.split()[::-1]
    placed = all_cards(state)
    state.deck[:0] = [card for card in PACK if card not in placed]
    return Scene(Game(state, Luck(Loaded(()))))


def all_cards(state):
    piles = [state.deck, state.discards, state.aside, *(m.hand for m in state.delvers)]
    on_the_map = [laid.card for stack in state.map.values() for laid in stack]
    return sorted([state.relic.card, *on_the_map, *(card for pile in piles for card in pile)])
