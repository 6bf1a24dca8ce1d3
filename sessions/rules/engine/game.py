"""The engine's one door: start or restore an expedition, look at it, act on it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from hashlib import blake2b
from random import Random
from typing import Any, TypedDict

import msgspec

from campaign.rules.house_rules import HouseRules
from ledger.rules.outings import CharacterId, Explorer, Outcome
from sessions.rules.combat.pictures import fight_seen
from sessions.rules.crawl.briefing import gather
from sessions.rules.crawl.calls import nearing_madness, warn_of_madness
from sessions.rules.crawl.homecoming import outcome
from sessions.rules.crawl.latecomers import join_offers
from sessions.rules.crawl.own_rolls import sheet_offers
from sessions.rules.engine.actions import Action, parse
from sessions.rules.engine.checkpoints import Journal, load
from sessions.rules.engine.luck import Luck
from sessions.rules.engine.offers import Offer, admit
from sessions.rules.engine.pictures import Picture
from sessions.rules.engine.records import Data, as_json
from sessions.rules.engine.refusals import Diverged, Illegal, Reason, Refusal, Stale
from sessions.rules.engine.replays import agree, happened_again
from sessions.rules.engine.rulebook import CHAPTERS, RULEBOOK
from sessions.rules.engine.seen import SeenTable
from sessions.rules.engine.state import EDITION, Stage, State
from sessions.rules.engine.table import Books, Halted, Procedure, Question, Strategies, Table
from sessions.rules.engine.viewers import GM, Viewer

Pictures = Callable[[Viewer, Iterable[int]], SeenTable]


class StepData(TypedDict):
    """One input and all that came of it, ready for JSON."""

    action: Data
    books: Data | None
    luck: list[list[int]]  # every face that the server rolled, and every shuffle
    events: list[Data]  # each {code, data, audience}
    before: str  # the digest of the step before
    digest: str  # of this step and all that led to it
    revealed: bool  # it rolled or showed something, so a player may not undo it
    posts: bool  # it reaches the ledger, so nobody may undo it
    checkpoint: Data | None  # restore from this, with the steps that follow


class Game:
    def __init__(
        self,
        state: State,
        luck: Luck,
        *,
        recorded: bool = True,
        restoring: Data | None = None,
        only: Callable[[Table], Procedure[None]] | None = None,
    ) -> None:
        """With `only`, it plays that one procedure and not the whole expedition."""
        self._journal = Journal(restoring)
        self._table = Table(state, RULEBOOK, luck, self._journal if recorded else None)
        self.digest = ""  # the last step's
        self._warned: list[CharacterId] | None = None  # who was near madness after the last step
        self._play = only(self._table) if only else self._chapters()
        self.question: Question | None = next(self._play, None)
        self._checkpoint = self._journal.end_step(luck)

    @classmethod
    def start(
        cls, explorers: Sequence[Explorer], house_rules: HouseRules, chance: Random
    ) -> tuple["Game", StepData]:
        """Draws the relic and deals. The step holds the first checkpoint."""
        game = cls(gather(explorers, house_rules, Luck(chance)), Luck(chance))
        return game, game._step({"action": {"type": "start"}, "books": None}, posts=True)

    @classmethod
    def restore(cls, checkpoint: Data, steps: Iterable[Mapping[str, Any]] = ()) -> "Game":
        """Replays the steps since a checkpoint. To undo a step, leave it out."""
        try:
            game = cls._open(checkpoint)
            for step in steps:
                game._replay(step)
                if not happened_again(step["events"], game._events()):
                    raise Diverged(Reason.DIVERGED)
                game.digest = step["digest"]
        except (Refusal, msgspec.ValidationError) as error:
            raise Diverged(Reason.DIVERGED) from error
        return game

    @classmethod
    def _open(cls, checkpoint: Data) -> "Game":
        if not (beneath := checkpoint.get("beneath")):
            state, luck = load(checkpoint["state"], State), Luck(None, checkpoint["luck"])
            return cls(state, luck, restoring=checkpoint)
        game, (*earlier, last) = cls._open(beneath["checkpoint"]), beneath["steps"]
        for step in earlier:
            game._replay(step)
        game._journal.awaited = checkpoint
        game._replay(last)
        if game._journal.awaited:
            raise Diverged(Reason.DIVERGED)
        return game

    def play_out(self, decide: Callable[["Game"], Action], chance: Random) -> None:
        """Plays to the end, keeping nothing for storage. `decide` must stay within the offers."""
        self._table.journal, luck = None, Luck(chance)
        while self.question:
            self._advance(decide(self), luck, None)

    @property
    def state(self) -> State:
        return self._table.state

    @property
    def stage(self) -> Stage:
        return self.state.stage

    def picture(self, viewer: Viewer, newcomers: Iterable[int] = ()) -> SeenTable:
        """`newcomers` are the characters whom the GM could bring in late."""
        return self.pictures()(viewer, newcomers)

    def pictures(self) -> Pictures:
        """`picture` for several viewers, until the next step. What they share is found once."""
        state, question, any_time = self.state, self.question, self.any_time_offers()
        fight = cache(partial(fight_seen, state))

        def picture(viewer: Viewer, newcomers: Iterable[int]) -> SeenTable:
            offers = [*any_time, *self._join_offers(newcomers)]
            return Picture(state, question, self._seated(viewer)).table(offers, fight)

        return picture

    def outcome(self) -> Outcome:
        return outcome(self.state)

    def any_time_offers(self, newcomers: Iterable[int] = ()) -> list[Offer]:
        if not self.question:
            return []
        state, prompt = self.state, self.question[0]
        offers = [offer for more in RULEBOOK.any_time for offer in more(state, prompt)]
        return [*offers, *self._join_offers(newcomers)]

    def _join_offers(self, newcomers: Iterable[int]) -> Iterable[Offer]:
        known = map(CharacterId, newcomers)
        return join_offers(self.state, self.question[0], known) if self.question else ()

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

        `undone` are steps taken back from this position. One that did the same lends its rolls.
        """
        action = action if isinstance(action, Action) else parse(action)
        sent = as_json(books) if books and action.needs_books else None
        books = load(sent, Books) if sent else None
        self._admit(self._seated(viewer), action, books)
        data, stage = action.data(), self.stage
        lent = next((step["luck"] for step in undone if agree(step["action"], data)), ())
        self._take(action, Luck(chance, lent), books, given := {"action": data, "books": sent})
        suspending = self.stage is Stage.SUSPENDED and stage is not Stage.SUSPENDED
        return self._step(given, posts=action.posts or suspending)

    def _seated(self, viewer: Viewer) -> Viewer:
        """A player with no character in the party only watches."""
        return Viewer(viewer.gm, viewer.characters & {delver.id for delver in self.state.delvers})

    def _admit(self, viewer: Viewer, action: Action, books: Books | None) -> None:
        if not self.question:
            raise Illegal(Reason.NOT_OFFERED, "type")
        prompt, offers = self.question
        if action.prompt not in (None, prompt.id) or self._table.was_just_taken(action, prompt):
            raise Stale(Reason.STALE, "prompt")
        if not any(offer.kind is type(action) for offer in offers):
            offers = self.any_time_offers(e.id for e in (books.explorers if books else ()))
            offers += sheet_offers(self.state)
        admit(action, viewer, offers)
        if books and not {m.id for m in self.state.delvers} <= {e.id for e in books.explorers}:
            raise Illegal(Reason.OTHER_PARTY)

    def _replay(self, step: Mapping[str, Any]) -> None:
        action = parse(step["action"])
        books = load(step["books"], Books) if step["books"] else None
        self._admit(GM, action, books)
        self._take(action, Luck(None, step["luck"]), books, step)

    def _take(
        self, action: Action, luck: Luck, books: Books | None, given: Mapping[str, Any]
    ) -> None:
        """Advances, and keeps what storage needs. `given` has the action and the books as JSON."""
        warned = nearing_madness(self.state) if self._warned is None else self._warned
        self._journal.inputs.append(
            {"action": given["action"], "books": given["books"], "luck": luck.log}
        )
        self._advance(action, luck, books)
        self._warned = warn_of_madness(self._table, warned)
        self._checkpoint = self._journal.end_step(luck)

    def _advance(self, action: Action, luck: Luck, books: Books | None) -> None:
        self._table.begin_step(luck, books)
        self.state.inputs += 1
        try:
            self.question = self._play.send(action)
        except StopIteration:
            self.question = None

    def _chapters(self) -> Procedure[None]:
        table, state = self._table, self.state
        while True:
            if not self._journal.awaited:
                state.edition = EDITION
            if table.journal:
                table.journal.begin_chapter(state, table.luck)
            if state.stage is Stage.SETTLED:
                return
            try:
                yield from CHAPTERS[state.stage](table)
            except Halted:
                continue

    def _events(self) -> list[Data]:
        told = [{"code": e.code, "data": e, "audience": to} for e, to in self._table.events]
        events: list[Data] = as_json(told)
        return events

    def _step(self, given: Data, *, posts: bool) -> StepData:
        table, before, events = self._table, self.digest, self._events()
        history = msgspec.json.encode((before, given, table.luck.log, events))
        self.digest = blake2b(history, digest_size=8).hexdigest()
        return StepData(
            action=given["action"],
            books=given["books"],
            luck=[list(drawn) for drawn in table.luck.log],
            events=events,
            before=before,
            digest=self.digest,
            revealed=table.revealed or bool(table.luck.log),
            posts=posts,
            checkpoint=self._checkpoint,
        )
