"""The GM's tools. Each is loaded when it is opened."""

from django.db.models import TextChoices
from django.utils.translation import pgettext_lazy

from campaign.models import Member
from sessions.regions.drawing import Part, Region
from sessions.regions.forms import Fold, OfferForm, Spot
from sessions.regions.sight import Sight
from sessions.rules.engine.records import Data, Kind
from sessions.rules.engine.seen import Secrets
from sessions.words.wording import Wording


class Topic(TextChoices):
    PEOPLE = "people", pgettext_lazy("overrides", "Characters")
    CARDS = "cards", pgettext_lazy("overrides", "Cards and the map")
    PLAY = "play", pgettext_lazy("overrides", "The course of play")


class Piles(Part, frozen=True):
    template = "sessions/regions/piles.html"

    secrets: Secrets


class Overrides(Part, frozen=True):
    template = "sessions/regions/overrides.html"

    groups: dict[Topic, list[Fold]]
    expedition: int
    undoable: int | None

    def context(self, wording: Wording) -> Data:
        return {"topics": [(topic.label, folds) for topic, folds in self.groups.items() if folds]}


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
        groups: dict[Topic, list[Fold]] = {topic: [] for topic in Topic}
        for form, fold in zip(forms, sight.loaded(forms), strict=True):
            groups[_topic(form)].append(fold)
        return Overrides(groups, shown.id, shown.undoable)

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


def _topic(form: OfferForm) -> Topic:
    kinds = {field.kind for field in form.first.fields}
    if kinds & {Kind.CARD, Kind.SQUARE}:
        return Topic.CARDS
    return Topic.PEOPLE if Kind.CHARACTER in kinds else Topic.PLAY
