"""Enters a file in the books: all of it, or nothing."""

from dataclasses import dataclass, field

from django.db import transaction
from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Campaign, Member
from campaign.permissions import gm_only
from campaign.writes import service, writing
from yobigoe.files.importing import memory
from yobigoe.files.importing.catalogues import Catalogues
from yobigoe.files.importing.entering import Clerk, Party
from yobigoe.files.importing.faults import Unreadable
from yobigoe.files.importing.figures import Filler
from yobigoe.files.importing.grids import Grid
from yobigoe.files.importing.mapping import Mapping
from yobigoe.files.importing.outcome import Divergence, Outcome
from yobigoe.files.importing.reading import Reader
from yobigoe.files.importing.terms import Vocabulary


@dataclass(frozen=True)
class Import:
    grids: list[Grid]
    mapping: Mapping = field(default_factory=Mapping)


@service(gm_only)
def import_characters(actor: Member, campaign: Campaign, action: Import) -> Outcome:
    """Creates each character, or updates the one of that name with what has changed in the file."""
    outcome = _attempt(actor, action)
    if outcome.faults:
        raise Unreadable(*outcome.faults)
    if outcome.conflicts:
        raise Refused("\n".join(map(_conflict, outcome.conflicts)), "mapping.conflicts")
    memory.keep(campaign, action.mapping, action.grids)
    return outcome


def rehearse(actor: Member, action: Import) -> Outcome:
    """What importing would do, faults and all, found by doing it and taking it back."""
    with writing(actor.campaign):
        outcome = _attempt(actor, action)
        transaction.set_rollback(True)
    actor.campaign.refresh_from_db()
    return outcome


def _attempt(actor: Member, action: Import) -> Outcome:
    catalogues, party = Catalogues(actor.campaign), Party(actor)
    outcome = Outcome(memory.with_kept(action.mapping, action.grids, catalogues))
    vocabulary = Vocabulary(catalogues.skills, outcome.mapping.labels)
    reading = Reader(outcome, catalogues, vocabulary, sorted(party.names)).read(action.grids)

    filler = Filler(actor, catalogues, outcome)
    characters = [filler.fill(subject) for subject in reading.characters.values()]
    lodge = [filler.fill(reading.lodge)] if reading.lodge else []

    clerk = Clerk(actor, catalogues, party, outcome)
    clerk.enter_all(characters)
    for draft in lodge:
        clerk.enter_lodge(draft)
    for subject in reading.creatures.values():
        clerk.enter_creature(subject)
    drafts = [*characters, *lodge, *(subject.draft for subject in reading.creatures.values())]
    outcome.faults += [fault for draft in drafts for fault in draft.faults]
    if not (outcome.faults or outcome.imported or any(map(party.knows, characters))):
        outcome.faults.append(
            _("No characters were found. Each needs a name, and labels such as STR and CON.")
        )
    return outcome


def _conflict(one: Divergence) -> str:
    message = _(
        "%(name)s, %(heading)s: the campaign has %(campaign)s and the file %(file)s, "
        "and both have changed. Choose “file” or “campaign” for “%(key)s”."
    )
    return message % vars(one)
