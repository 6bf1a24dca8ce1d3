"""The GM's tools. Each is loaded when it is opened."""

from campaign.models import Member
from sessions.regions.drawing import Part, Region
from sessions.regions.forms import Fold, Spot
from sessions.regions.sight import Sight
from sessions.rules.engine.seen import Secrets


class Piles(Part, frozen=True):
    template = "sessions/regions/piles.html"

    secrets: Secrets


class Overrides(Part, frozen=True):
    template = "sessions/regions/overrides.html"

    folds: list[Fold]
    expedition: int
    undoable: int | None


class OtherViews(Part, frozen=True):
    template = "sessions/regions/other_views.html"

    campaign: int
    players: list[tuple[int, str]]


class Tools(Part, frozen=True):
    template = "sessions/regions/tools.html"

    piles: Region
    overrides: Region | None
    refused: bool  # one of the overrides was turned down
    other_views: Region


def tools(sight: Sight) -> Region | None:
    shown, secrets, campaign = sight.shown, sight.shown.secrets, sight.expedition.campaign_id
    if not isinstance(secrets, Secrets):
        return None
    forms = sight.offers.at(Spot.GM)
    refused = any(form.rebuff for form in forms)

    def overrides() -> Overrides:
        folds = [form.fold(sight.wording, loaded=True) for form in forms]
        return Overrides(folds, shown.id, shown.undoable)

    def other_views() -> OtherViews:
        players = Member.objects.filter(campaign=campaign, role=Member.Role.PLAYER)
        return OtherViews(campaign, list(players.values_list("pk", "name")))

    changes = Region("overrides", overrides() if refused else overrides)
    part = Tools(
        piles=Region("piles", lambda: Piles(secrets)),
        overrides=None if sight.expedition.is_over else changes,
        refused=refused,
        other_views=Region("other-views", other_views),
    )
    return Region("tools", part)
