"""The open question, with the viewer's ways to answer it."""

from msgspec import Struct
from msgspec.structs import asdict

from ledger.outings.models import Outing
from ledger.rules.outings import Treasure
from sessions.reference.view import ShownRule, rule_behind
from sessions.regions.drawing import Part, Region
from sessions.regions.forms import Fold, OfferForm, Spot
from sessions.regions.offers import field_of
from sessions.regions.party import treasure_words
from sessions.regions.sight import Sight
from sessions.rules.crawl.board import Square
from sessions.rules.crawl.cards import Card
from sessions.rules.engine.records import Data, Kind
from sessions.rules.engine.seen import SeenFoe, SeenPrompt
from sessions.rules.engine.viewers import Audience
from sessions.view.expedition import ShownSeat
from sessions.view.readiness import Readiness
from sessions.words.wording import Wording

MOST_OPEN_FORMS = 2


class QuestionPanel(Part, frozen=True):
    template = "sessions/regions/question.html"

    stage: Outing.Stage
    phase: str
    prompt: SeenPrompt | None
    diverged: bool
    resolving: Card | None

    def context(self, wording: Wording) -> Data:
        in_marsh = self.stage == Outing.Stage.MARSH
        return {
            "moment": wording.term(self.phase) if in_marsh else self.stage.label,
            "question": self.prompt and wording.prompt(asdict(self.prompt)),
        }


class CompanyPanel(Part, frozen=True):
    """Who and what the party has about it."""

    template = "sessions/regions/company.html"

    foes: dict[Card, SeenFoe]
    help: dict[str, int]
    treasures: list[Treasure]

    def context(self, wording: Wording) -> Data:
        return {
            "met": [
                (card, wording.choice(Kind.CREATURE, foe.creature), foe.count)
                for card, foe in self.foes.items()
            ],
            "hired": [(wording.term(service), value) for service, value in self.help.items()],
            "found": treasure_words(self.treasures, wording),
        }


class RollCall(Part, frozen=True):
    template = "sessions/regions/roll_call.html"

    readiness: list[Readiness]
    party: Square

    def context(self, wording: Wording) -> Data:
        return {
            "people": [(wording.who(one.character), one) for one in self.readiness],
            "stalled": all(one.ready for one in self.readiness),
        }


class RulePanel(Part, frozen=True):
    template = "sessions/regions/rule.html"

    rule: ShownRule | None
    campaign: int | None  # none at the shared screen, which cannot open the reference


class UndoButton(Part, frozen=True):
    template = "sessions/regions/undo.html"

    step: int
    shortcut: bool


class Links(Struct, frozen=True):
    """The ids in the addresses to which the prompt may lead."""

    campaign: int
    expedition: int
    outing: int


class PromptPanel(Part, frozen=True):
    template = "sessions/regions/prompt.html"

    question: Region
    error: str  # a refusal that belongs to no form on the page
    lit_forms: list[Region]
    quick_forms: list[Region]
    forms: list[Region]
    folds: list[Fold]
    roll_call: Region | None
    waiting_for: list[Audience]
    with_effects: list[ShownSeat]
    packing: list[ShownSeat]
    company: Region
    section: str
    rule: Region | None
    undo: Region | None
    stage: Outing.Stage
    diverged: bool
    as_gm: bool
    links: Links | None  # none at the shared screen

    def context(self, wording: Wording) -> Data:
        return {
            "awaited": [wording.who(who) for who in wording.in_seat_order(self.waiting_for)],
            "is_over": self.stage in Outing.OVER,
        }


def prompt(sight: Sight) -> Region:
    shown, offers, gm = sight.shown, sight.offers, sight.viewer.gm
    asked, now = offers.at(Spot.PROMPT), shown.prompt
    open_forms, folded = _open_and_folded([f for f in asked if not (f.is_quick or f.is_lit)])
    quick = sorted((form for form in asked if form.is_quick), key=lambda form: not form.choice)
    players = {form.first.who for form in offers.at(Spot.HAND) if offers.effect_cards(form)}
    packers = [seat for seat in shown.seats if gm or seat.id in sight.viewer.characters]
    unplaced = sight.rebuff if not any(form.rebuff for form in offers.forms) else None
    question = QuestionPanel(shown.stage, shown.phase, now, shown.diverged, shown.resolving)
    marked = any(one.ready for one in shown.readiness)
    links = Links(sight.expedition.campaign_id, shown.id, shown.outing)
    part = PromptPanel(
        question=Region("question", question),
        error=unplaced.message if unplaced else "",
        lit_forms=[form.region() for form in asked if form.is_lit and not form.is_quick],
        quick_forms=[form.region() for form in quick],
        forms=[form.region() for form in open_forms],
        folds=[form.fold(sight.wording) for form in folded + offers.at(Spot.FOLD)],
        roll_call=Region("roll-call", RollCall(shown.readiness, shown.party)) if marked else None,
        waiting_for=now.waiting_for if now and not asked else [],
        with_effects=[seat for seat in shown.seats if seat.id in players],
        packing=packers if shown.stage == Outing.Stage.BRIEFING else [],
        company=Region("company", CompanyPanel(shown.foes, shown.help, shown.treasures)),
        section=now.section if now else "",
        rule=Region("rule", lambda: _rule(sight, now)) if now else None,
        undo=Region("undo", UndoButton(shown.undoable, gm)) if shown.undoable else None,
        stage=shown.stage,
        diverged=shown.diverged,
        as_gm=gm,
        links=links if sight.member else None,
    )
    return Region("prompt", part)


def _rule(sight: Sight, asked: SeenPrompt) -> RulePanel:
    campaign = sight.expedition.campaign
    return RulePanel(
        rule_behind(campaign, asked.code, asked.data), campaign.pk if sight.member else None
    )


def _open_and_folded(forms: list[OfferForm]) -> tuple[list[OfferForm], list[OfferForm]]:
    """A long list, such as a trader's, is folded, except the forms that the map's buttons send."""
    if len(forms) <= MOST_OPEN_FORMS:
        return forms, []
    on_map = [form for form in forms if field_of(form.first, Kind.SQUARE)]
    return on_map, [form for form in forms if form not in on_map]
