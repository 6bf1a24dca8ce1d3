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
from yobigoe.files.importing.reading import Reader, Reading
from yobigoe.files.importing.terms import Vocabulary


@dataclass(frozen=True)
class Import:
    grids: list[Grid]
    mapping: Mapping = field(default_factory=Mapping)


@dataclass(frozen=True)
class ReadImport:
    """An import whose grids have been read. It can be entered once."""

    source: Import
    basis: object  # what the reading took from the campaign
    outcome: Outcome
    reading: Reading


def read_import(actor: Member, source: Import) -> ReadImport:
    """This can take seconds, so call it before the campaign's lock is taken."""
    catalogues, names = Catalogues(actor.campaign), _names_in(actor.campaign)
    outcome = Outcome(memory.with_kept(source.mapping, source.grids, catalogues))
    vocabulary = Vocabulary(catalogues.skills, outcome.mapping.labels)
    reading = Reader(outcome, catalogues, vocabulary, names).read(source.grids)
    return ReadImport(source, _basis(outcome.mapping, catalogues, names), outcome, reading)


def _names_in(campaign: Campaign) -> list[str]:
    return sorted(campaign.character_set.values_list("name", flat=True))


def _basis(mapping: Mapping, catalogues: Catalogues, names: list[str]) -> object:
    return mapping, names, {skill.key: list(skill.spellings) for skill in catalogues.skills}


@service(gm_only)
def import_characters(actor: Member, campaign: Campaign, action: ReadImport) -> Outcome:
    """Creates each character, or updates the one of that name with what has changed in the file."""
    outcome = _attempt(actor, action)
    if outcome.faults:
        raise Unreadable(*outcome.faults)
    if outcome.conflicts:
        raise Refused("\n".join(map(_conflict, outcome.conflicts)), "mapping.conflicts")
    memory.keep(campaign, action.source.mapping, action.source.grids)
    return outcome


def rehearse(actor: Member, action: Import) -> Outcome:
    """What importing would do, faults and all, found by doing it and taking it back."""
    read = read_import(actor, action)
    with writing(actor.campaign):
        outcome = _attempt(actor, read)
        transaction.set_rollback(True)
    actor.campaign.refresh_from_db()
    return outcome


def _attempt(actor: Member, read: ReadImport) -> Outcome:
    catalogues, party = Catalogues(actor.campaign), Party(actor)
    mapping = memory.with_kept(read.source.mapping, read.source.grids, catalogues)
    if read.basis != _basis(mapping, catalogues, _names_in(actor.campaign)):
        read = read_import(actor, read.source)  # another write changed what its words mean
    outcome, reading = read.outcome, read.reading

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
