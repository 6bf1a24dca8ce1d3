"""The engine's one door: start or restore an expedition, look at it, act on it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from hashlib import blake2b
from random import Random
from typing import Any, TypedDict

import msgspec

from campaign.rules.house_rules import HouseRules
from ledger.rules.outings import CharacterId, Explorer, Outcome
from sessions.rules.crawl.briefing import gather
from sessions.rules.crawl.calls import nearing_madness, warn_of_madness
from sessions.rules.crawl.homecoming import outcome
from sessions.rules.crawl.latecomers import join_offers
from sessions.rules.engine.actions import Action, parse
from sessions.rules.engine.luck import Luck
from sessions.rules.engine.offers import Offer, admit
from sessions.rules.engine.pictures import Picture
from sessions.rules.engine.records import Data, encoded, plain
from sessions.rules.engine.refusals import Diverged, Illegal, Reason, Refusal, Stale
from sessions.rules.engine.rulebook import CHAPTERS, RULEBOOK
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Books, Halted, Procedure, Question, Strategies, Table
from sessions.rules.engine.viewers import GM, Viewer


class StepData(TypedDict):
    """One input and all that came of it, ready for JSON."""

    action: Data
    books: Data | None
    luck: list[list[int]]  # every face that the server rolled, and every shuffle
    events: list[Data]  # each {code, data, audience}
    before: str  # digests of the game
    digest: str
    revealed: bool  # it rolled or showed something, so a player may not undo it
    posts: bool  # it reaches the ledger, so nobody may undo it
    checkpoint: Data | None  # restore from this, with the steps that follow


class Game:
    def __init__(self, state: State, luck: Luck, *, recorded: bool = True) -> None:
        self._table = Table(state, RULEBOOK, luck)
        self._recorded = recorded
        self._checkpoint: tuple[Data, int] | None = None
        self._reached = ""  # the digest after the last step, which is the next one's `before`
        self._warned: list[CharacterId] | None = None  # who was near madness after the last step
        self._play = self._chapters()
        self.question: Question | None = next(self._play, None)

    @classmethod
    def start(
        cls, explorers: Sequence[Explorer], house_rules: HouseRules, chance: Random
    ) -> tuple["Game", StepData]:
        """Draws the relic and deals. The step holds the first checkpoint."""
        game = cls(gather(explorers, house_rules, Luck(chance)), Luck(chance))
        return game, game._step({"type": "start"}, before="", posts=True)

    @classmethod
    def restore(cls, checkpoint: Data, steps: Iterable[Mapping[str, Any]] = ()) -> "Game":
        """Replays the steps since a checkpoint. To undo a step, leave it out."""
        try:
            game = cls(_load(checkpoint["state"], State), Luck(None, checkpoint["luck"]))
            digest = None
            for step in steps:
                action = parse(step["action"])
                books = _load(step["books"], Books) if step["books"] else None
                game._admit(GM, action, books)
                game._advance(action, Luck(None, step["luck"]), books)
                digest = step["digest"]
        except (Refusal, msgspec.ValidationError) as error:
            raise Diverged(Reason.DIVERGED) from error
        if digest and digest != game.digest:
            raise Diverged(Reason.DIVERGED)
        game._reached = digest or ""
        return game

    @classmethod
    def simulate(
        cls, explorers: Sequence[Explorer], house_rules: HouseRules, chance: Random
    ) -> "Game":
        """A whole expedition by the built-in player, with nothing kept for storage."""
        luck = Luck(chance)
        game = cls(gather(explorers, house_rules, luck), luck, recorded=False)
        game.play_out(cls.suggest, chance)
        return game

    def play_out(self, decide: Callable[["Game"], Action], chance: Random) -> None:
        """Plays to the end, keeping nothing for storage. `decide` must stay within the offers."""
        self._recorded, luck = False, Luck(chance)
        while self.question:
            self._advance(decide(self), luck, None)

    @property
    def state(self) -> State:
        return self._table.state

    @property
    def stage(self) -> Stage:
        return self.state.stage

    @property
    def digest(self) -> str:
        prompt = self.question[0] if self.question else None
        return blake2b(encoded((self.state, prompt)), digest_size=8).hexdigest()

    def picture(self, viewer: Viewer, newcomers: Iterable[int] = ()) -> Data:
        """`newcomers` are the characters whom the GM could bring in late."""
        picture = Picture(self.state, self.question, self._seated(viewer))
        return picture.data(self.any_time_offers(newcomers))

    def outcome(self) -> Outcome:
        return outcome(self.state)

    def any_time_offers(self, newcomers: Iterable[int] = ()) -> list[Offer]:
        if not self.question:
            return []
        state, prompt = self.state, self.question[0]
        offers = [offer for more in RULEBOOK.any_time for offer in more(state, prompt)]
        return [*offers, *join_offers(state, prompt, map(CharacterId, newcomers))]

    def suggest(self, strategies: Strategies = RULEBOOK.strategies) -> Action:
        """The built-in player's next step, chosen from the players' picture. Act on it as GM."""
        if not self.question:
            raise Illegal(Reason.NOT_OFFERED, "type")
        prompt, offers = self.question
        if strategy := strategies.get(type(prompt)):
            players = Viewer(characters=frozenset([delver.id for delver in self.state.delvers]))
            if action := strategy(Picture(self.state, self.question, players), prompt):
                return action
        return offers[0].action()

    def act(
        self,
        viewer: Viewer,
        action: Action | Mapping[str, Any],
        chance: Random,
        *,
        books: Books | None = None,
        undone: Iterable[Mapping[str, Any]] = (),
    ) -> StepData:
        """Takes one input, or raises a `Refusal` and changes nothing.

        A step among `undone` that did the same from the same position lends its rolls.
        """
        action = action if isinstance(action, Action) else parse(action)
        books = _load(plain(books), Books) if books and action.needs_books else None
        self._admit(self._seated(viewer), action, books)
        data, before, stage = action.data(), self._reached or self.digest, self.stage
        data.pop("prompt", None)
        same = (step for step in undone if (step["before"], step["action"]) == (before, data))
        warned = nearing_madness(self.state) if self._warned is None else self._warned
        self._advance(action, Luck(chance, next((step["luck"] for step in same), ())), books)
        self._warned = warn_of_madness(self._table, warned)
        suspending = self.stage is Stage.SUSPENDED and stage is not Stage.SUSPENDED
        return self._step(data, before, posts=action.posts or suspending)

    def _seated(self, viewer: Viewer) -> Viewer:
        """A player with no character in the party only watches."""
        return Viewer(viewer.gm, viewer.characters & {delver.id for delver in self.state.delvers})

    def _admit(self, viewer: Viewer, action: Action, books: Books | None) -> None:
        if not self.question:
            raise Illegal(Reason.NOT_OFFERED, "type")
        prompt, offers = self.question
        if action.prompt not in (None, prompt.id):
            raise Stale(Reason.STALE, "prompt")
        if not any(offer.kind is type(action) for offer in offers):
            offers = self.any_time_offers(e.id for e in (books.explorers if books else ()))
        admit(action, viewer, offers)
        if books and not {m.id for m in self.state.delvers} <= {e.id for e in books.explorers}:
            raise Illegal(Reason.OTHER_PARTY)

    def _advance(self, action: Action, luck: Luck, books: Books | None) -> None:
        self._table.begin_step(luck, books)
        self._checkpoint, self._reached, self._warned = None, "", None
        self.state.inputs += 1
        try:
            self.question = self._play.send(action)
        except StopIteration:
            self.question = None

    def _chapters(self) -> Procedure[None]:
        table = self._table
        while True:
            if self._recorded:
                # Playing on from the stored form makes it the same as reloading.
                stored = plain(table.state)
                table.state = _load(stored, State)
                self._checkpoint = stored, len(table.luck.log)
            if table.state.stage is Stage.SETTLED:
                return
            try:
                yield from CHAPTERS[table.state.stage](table)
            except Halted:
                continue

    def _step(self, action: Data, before: str, *, posts: bool) -> StepData:
        table, checkpoint = self._table, None
        luck = plain(table.luck.log)
        if self._checkpoint:
            # The chapter's opening has already drawn on luck, and must do the same when restored.
            state, drawn = self._checkpoint
            checkpoint = {"state": state, "luck": luck[drawn:]}
        events = [{"code": e.code, "data": e, "audience": to} for e, to in table.events]
        self._reached = self.digest
        return StepData(
            action=action,
            books=plain(table.books),
            luck=luck,
            events=plain(events),
            before=before,
            digest=self._reached,
            revealed=table.revealed or bool(luck),
            posts=posts,
            checkpoint=checkpoint,
        )


def _load(data: Data, kind: type[Any]) -> Any:
    return msgspec.convert(data, kind, str_keys=True)
