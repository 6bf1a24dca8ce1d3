"""An expedition's stored steps: loading the open cycle, and appending to it."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from django.db.models import QuerySet, Subquery

from campaign.models import Member
from sessions.models import Expedition, Step
from sessions.rules.engine.game import Game
from sessions.rules.engine.pictures import Picture
from sessions.rules.engine.records import Data, as_json, plain
from sessions.rules.engine.refusals import Diverged
from sessions.rules.engine.seen import SeenScene
from sessions.rules.engine.viewers import GM, PUBLIC, Role

_VIEWS = {Role.GM: GM, Role.PUBLIC: PUBLIC}
_TOLD = ("at", "scenes")  # of no use to a replay


@dataclass(frozen=True)
class OpenCycle:
    """The newest checkpoint in force, and the steps in force since."""

    opening: Step
    in_force: list[Step]

    @classmethod
    def of(cls, expedition: Expedition) -> "OpenCycle":
        opening, *in_force = _open_cycle(expedition.pk)
        return cls(opening, in_force)

    def after(self, step: Step) -> "OpenCycle":
        if step.checkpoint:
            return OpenCycle(step, [])
        return OpenCycle(self.opening, [*self.in_force, step])

    @property
    def last(self) -> Step:
        return [self.opening, *self.in_force][-1]

    def lenders(self) -> list[Data]:
        """The undone steps whose rolls a redo gets, back to the GM's last call for a new roll."""
        newest_first = _undone(self.last.expedition_id, self.last.digest)
        kept = takewhile(lambda step: step.undone_by.kind != Step.Kind.REROLL, newest_first)
        return [step.for_replay() for step in kept]

    def restore(self) -> Game:
        """Raises `Diverged` if today's rules no longer reproduce the cycle."""
        assert self.opening.checkpoint is not None
        game = Game.restore(self.opening.checkpoint, [s.for_replay() for s in self.in_force])
        game.digest = self.last.digest
        return game

    def replayed(self) -> Game | None:
        try:
            return self.restore()
        except Diverged:
            return None


def _open_cycle(expedition: int) -> QuerySet[Step]:
    steps = Step.objects.in_force().filter(expedition=expedition)
    opening = steps.filter(checkpoint__isnull=False).order_by("-number").values("number")[:1]
    return steps.filter(number__gte=Subquery(opening)).defer(*_TOLD).order_by("number")


def undone_from(expedition: Expedition) -> frozenset[str]:
    """The digests of the positions at which a step has been taken back."""
    undone = Step.objects.filter(expedition=expedition.pk, undone_by__isnull=False)
    return frozenset(undone.values_list("before", flat=True))


def _undone(expedition: int, before: str) -> QuerySet[Step]:
    undone = Step.objects.filter(expedition=expedition, before=before, undone_by__isnull=False)
    return undone.select_related("undone_by").order_by("-number")


def digest_and_revision(expedition: Expedition) -> tuple[str, int]:
    """Its newest step's digest, and its campaign's revision.

    A step's number proves nothing, since a restored backup may reach it by other steps.
    """
    newest = Step.objects.filter(expedition=expedition.pk, number=expedition.revision)
    return next(iter(newest.values_list("digest", "campaign__revision")), ("", 0))


def append(actor: Member, expedition: Expedition, kind: Step.Kind, **values: Any) -> Step:
    expedition.revision += 1
    step = Step(
        campaign_id=expedition.campaign_id,
        expedition_id=expedition.pk,
        number=expedition.revision,
        kind=kind,
        actor_id=actor.pk,
        **values,
    )
    step.save()
    expedition.save(update_fields=["revision"])
    return step


def drop_earlier_checkpoints(expedition: Expedition) -> None:
    """For when undo can no longer reach them. They are most of what a game stores."""
    checkpointed = expedition.steps.filter(checkpoint__isnull=False)
    opening = checkpointed.in_force().order_by("-number").values("pk")[:1]
    checkpointed.exclude(pk=Subquery(opening)).update(checkpoint=None)


def take_pictures(expedition: Expedition, game: Game) -> None:
    """For when the game is no longer replayed: it is over, or the rules have changed.

    In the marsh once a cycle is enough, since a cycle that no longer replays is restarted.
    """
    expedition.pictures = {
        role: as_json(Picture(game.state, None, viewer).table()) for role, viewer in _VIEWS.items()
    }
    expedition.save(update_fields=["pictures"])


def scene_of(game: Game, role: Role = Role.GM) -> SeenScene:
    return Picture(game.state, None, _VIEWS[role]).scene()


def changed_scenes(game: Game, before: SeenScene | None) -> Data | None:
    """The public scene follows from the GM's, so `before` is the GM's alone."""
    if (after := scene_of(game)) == before:
        return None
    return plain({Role.GM: after, Role.PUBLIC: scene_of(game, Role.PUBLIC)})  # type: ignore[no-any-return]
