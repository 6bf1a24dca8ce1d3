"""What one viewer may know. A picture is built up from allowed facts, never cut down."""

from collections.abc import Callable, Sequence

import msgspec
from msgspec import UNSET
from msgspec.structs import asdict

from campaign.rules.sheets import Location, SuitType
from ledger.rules.loads import SLED_RELIEF
from ledger.rules.outings import CharacterId, Use
from sessions.rules.combat.pictures import Outlook, fight_seen, outlook
from sessions.rules.combat.seen import SeenFight
from sessions.rules.crawl.board import GATE, SQUARES, Square, distance, relic_square
from sessions.rules.crawl.cards import Card, number, suit
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import plain
from sessions.rules.engine.seen import (
    MapSecrets,
    Secrets,
    SeenCard,
    SeenClues,
    SeenDelver,
    SeenFoe,
    SeenGear,
    SeenLoad,
    SeenOffer,
    SeenPrompt,
    SeenScene,
    SeenSkillSet,
    SeenTable,
)
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Question
from sessions.rules.engine.viewers import Role, Viewer


class Picture:
    """Facts are worked out when asked for, since the built-in player needs few of them."""

    __slots__ = ("_question", "_state", "_viewer")

    def __init__(self, state: State, question: Question | None, viewer: Viewer) -> None:
        self._state, self._question, self._viewer = state, question, viewer

    @property
    def offers(self) -> list[Offer]:
        offers = self._question[1] if self._question else ()
        return [offer for offer in offers if self._viewer.is_among(offer.who)]

    def offers_of(self, kind: type) -> list[Offer]:
        offers = self._question[1] if self._question else ()
        return [o for o in offers if o.kind is kind and self._viewer.is_among(o.who)]

    @property
    def party(self) -> Square:
        return self._state.party

    @property
    def hours_left(self) -> int:
        """The moves that remain before the last boat, this cycle's included until it is made."""
        state = self._state
        spent = state.cycle - 1 + state.moved
        return max(0, state.house_rules.last_cycle - max(0, spent))

    @property
    def leader(self) -> CharacterId | None:
        return next((m.id for m in self._state.delvers if m.explorer.leader and m.present), None)

    @property
    def yet_to_call(self) -> list[CharacterId]:
        return [delver.id for delver in self._state.able if not delver.has_called]

    @property
    def turned(self) -> bool:
        return self._state.turned

    @property
    def recovered(self) -> bool:
        return self._state.relic.recovered

    @property
    def candidates(self) -> dict[Square, float]:
        """The relic's odds by square, from the answers heard and the diamonds seen."""
        suspects = self._state.relic.suspects
        odds: dict[Square, float] = {}
        for square in map(relic_square, suspects):
            odds[square] = odds.get(square, 0) + 1 / len(suspects)
        return odds

    @property
    def meals(self) -> int:
        return sum(delver.meals for delver in self._state.delvers if delver.present)

    @property
    def outlook(self) -> Outlook:
        return outlook(self._state)

    @property
    def lairs(self) -> set[Square]:
        """Where foes lie that the party has met and not beaten."""
        stacks = self._state.map.items()
        return {square for square, stack in stacks for laid in stack if laid.open and laid.foe}

    @property
    def open_cards(self) -> dict[Card, Square]:
        stacks = self._state.map.items()
        return {laid.card: square for square, stack in stacks for laid in stack if laid.open}

    def stack(self, square: Square) -> list[SeenCard]:
        gm = self._viewer.gm
        return [
            SeenCard(
                laid.open,
                suit(laid.card) if gm or laid.scouted else None,
                laid.card if gm or laid.open else None,
                laid.scouted,
            )
            for laid in self._state.map[square]
        ]

    def hand(self, character: CharacterId) -> list[Card | None]:
        """Ruling 10: a hand is private until the party stands at the gate."""
        shown = self._state.stage is not Stage.BRIEFING or self._viewer.is_among(character)
        return [card if shown else None for card in self._state.delver(character).hand]

    def fatigue_points(self) -> dict[CharacterId, int]:
        return {m.id: m.fatigue_points(m.load.travel) for m in self._state.delvers if m.present}

    def fatigue_points_under(self, loot: float) -> dict[CharacterId, int]:
        """What each would have left if they took it up."""
        return {
            m.id: m.fatigue_points(m.load.travel + loot / (SLED_RELIEF if m.has(Use.SLED) else 1))
            for m in self._state.delvers
            if m.present
        }

    def has(self, use: Use) -> bool:
        return self._state.has(use)

    def suit_type(self, character: CharacterId) -> SuitType | None:
        return self._state.delver(character).explorer.suit

    def magic_points(self, character: CharacterId) -> int:
        return self._state.delver(character).magic_points

    def may_resonate_at(self, square: Square) -> bool:
        state = self._state
        return square not in state.silenced and any(
            square not in delver.silenced for delver in state.delvers if delver.present
        )

    def scene(self) -> SeenScene:
        """It shares nothing with the state, so later play does not change it."""
        state = self._state
        odds = self.candidates if self._viewer.gm or state.odds_are_public else {}
        return SeenScene(
            stage=state.stage.value,
            cycle=state.cycle,
            party=state.party,
            trail=list(state.trail),
            night=state.night,
            hours_left=self.hours_left,
            distance_home=distance(state.party, GATE),
            map={square: self.stack(square) for square in SQUARES if state.map[square]},
            hands={delver.id: self.hand(delver.id) for delver in state.delvers},
            responses=state.relic.responses,
            turned=state.turned,
            relic_recovered=state.relic.recovered,
            candidates={square: round(share, 3) for square, share in odds.items()},
            silenced=list(state.silenced),
            gaze=state.gaze,
            secrets=MapSecrets(relic_square(state.relic.card)) if self._viewer.gm else UNSET,
        )

    def table(
        self,
        any_time: Sequence[Offer] = (),
        fight: Callable[[bool], SeenFight | None] | None = None,
    ) -> SeenTable:
        """The scene and everything else, with those of the `any_time` offers that are theirs.

        `fight` stands in for `fight_seen`, which is the same for every player.
        """
        state, gm = self._state, self._viewer.gm
        scene = asdict(self.scene())
        scene["secrets"] = self._secrets() if gm else UNSET
        return SeenTable(
            **scene,
            phase=state.phase.value,
            members=[self._delver(delver) for delver in state.delvers],
            turn_order=[delver.id for delver in state.present],
            resonator=state.resonator,
            target_skill=state.target_skill,
            clues=self._clues(),
            foes={
                laid.card: SeenFoe(
                    foe.creature, foe.count, foe.treasure_cap, foe.target, foe.column
                )
                for stack in state.map.values()
                for laid in stack
                if laid.open and (foe := laid.foe)
            },
            help={str(service): value for service, value in state.help.hired.items()},
            treasures=list(state.treasures),
            deck_size=len(state.deck),
            resolving=state.resolving[-1] if state.resolving else None,
            prompt=self._prompt(),
            offers=self._offers(any_time),
            fight=fight(gm) if fight else fight_seen(state, gm),
        )

    def _secrets(self) -> Secrets:
        state = self._state
        return Secrets(
            relic_square=relic_square(state.relic.card),
            relic=state.relic.card,
            deck=state.deck[::-1],
            discards=list(state.discards),
            aside=list(state.aside),
            options=[delver.id for delver in state.delvers if delver.guarded],
        )

    def _clues(self) -> SeenClues:
        relic = self._state.relic
        answered, unanswered = (list(dict.fromkeys(a)) for a in (relic.answered, relic.unanswered))
        return SeenClues(answered, unanswered, sorted(relic.diamonds_seen, key=number))

    def _prompt(self) -> SeenPrompt | None:
        if not self._question:
            return None
        prompt, offers = self._question
        data, due = plain(prompt), list(dict.fromkeys(offer.who for offer in offers))
        return SeenPrompt(
            id=data.pop("id"),
            code=prompt.code,
            data={name: value for name, value in data.items() if name not in prompt.withheld},
            section=prompt.section,
            rulings=list(prompt.rulings),
            # Who else has an offer can turn on a secret, such as what is in their purse.
            waiting_for=[Role.PARTY] if Role.PARTY in due else due,
        )

    def _offers(self, any_time: Sequence[Offer]) -> list[SeenOffer]:
        asked = (
            [offer.data(self._question[0].id) for offer in self.offers] if self._question else []
        )
        others = [offer.data(None) for offer in any_time if self._viewer.is_among(offer.who)]
        return msgspec.json.decode(msgspec.json.encode(asked + others), type=list[SeenOffer])

    def _delver(self, delver: Delver) -> SeenDelver:
        state, own, load = self._state, self._viewer.is_among(delver.id), delver.load
        hand_shown = None not in self.hand(delver.id)
        return SeenDelver(
            id=delver.id,
            leader=delver.explorer.leader,
            characteristics=delver.characteristics,
            call=delver.call,
            burden=delver.burden if hand_shown else None,
            call_at_home=state.call_at_home(delver) if hand_shown else None,
            near_madness=hand_shown and state.near_madness(delver),
            requiem=delver.requiem,
            money=delver.money if own else None,
            fatigue=delver.fatigue,
            ceiling=delver.ceiling,
            fatigue_points=delver.fatigue_points(load.travel),
            combat_fatigue_points=delver.fatigue_points(load.combat) - delver.stance.spent,
            enc=SeenLoad(load.travel, load.combat, load.rest),
            hit_points=delver.hit_points,
            most_hit_points=delver.characteristics.hit_points,
            wounds={Location(at): damage for at, damage in delver.wounds.items()},
            magic_points=delver.magic_points,
            meals=delver.meals,
            gear=[SeenGear(line.item, line.count, line.carry) for line in delver.gear],
            skill_sets={
                each.value: SeenSkillSet(list(delver.fives[each]), chance)
                for each, chance in delver.set_chances.items()
            },
            spells=list(delver.spells),
            silenced=list(delver.silenced),
            bones=delver.bones,
            heads=delver.heads,
            treasures=list(delver.treasures),
            has_called=delver.has_called,
            pow_check=delver.pow_check,
            checks=list(delver.checks),
            set_checks=list(delver.set_checks),
            able=delver.able,
            possessed=delver.possessed,
            dead=delver.dead,
            away=delver.away,
        )
