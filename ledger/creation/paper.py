"""A draft that is a player's copy of a paper sheet. The GM judges it, and the rules do not."""

from collections import Counter
from dataclasses import fields, replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.errors import Invalid, Refused
from campaign.models import Campaign, Member
from campaign.permissions import any_member, owner_or_gm
from campaign.rules.sheets import CHARACTERISTICS
from campaign.writes import service
from ledger.creation.decisions import PaperSheet
from ledger.creation.drafting import key_in, keys_in, new_draft, require_known, require_status
from ledger.creation.models import CharacterDraft
from ledger.creation.outline import Outline, name_problems
from ledger.creation.tables import Tables
from ledger.lodge.models import Item
from ledger.sheets.services import NewCharacter
from ledger.spells.models import Spell


@service(any_member)
def copy_sheet(actor: Member, campaign: Campaign, action: PaperSheet) -> CharacterDraft:
    """Begins a draft from a paper sheet. A skill that is left out starts at its base chance."""
    draft = new_draft(actor, CharacterDraft.Way.PAPER)
    draft.keep(_by_keys(action, Tables(campaign)))
    return draft


def copied(draft: CharacterDraft) -> dict[str, Any]:
    return dict(draft.content) if draft.is_paper else {}


@service(owner_or_gm, current=copied)
def correct_copy(actor: Member, draft: CharacterDraft, action: PaperSheet) -> CharacterDraft:
    require_status(draft, *draft.EDITABLE)
    if not draft.is_paper:
        raise Refused(_("This draft is not a copy of a paper sheet."))
    draft.keep(_by_keys(action, Tables(actor.campaign)))
    return draft


def paper_outline(paper: PaperSheet, tables: Tables) -> Outline:
    shared = {one.name for one in fields(NewCharacter)} & {one.name for one in fields(paper)}
    sheet = NewCharacter(**{name: getattr(paper, name) for name in shared})
    # The GM may have merged a row away since the copy was made.
    sheet = replace(sheet, skills={k: n for k, n in paper.skills.items() if k in tables.skills})
    spells, belongings = Counter[Spell](), Counter[Item]()
    for known in paper.spells:
        if spell := tables.spells.get(known.spell):
            spells[spell] += known.points
    for owned in paper.belongings:
        if item := tables.items.get(owned.item):
            belongings[item] += owned.count
    return Outline(sheet, +spells, belongings, None, name_problems(tables, paper.name))


def _by_keys(paper: PaperSheet, tables: Tables) -> PaperSheet:
    require_known(paper.characteristics, CHARACTERISTICS, "characteristics")
    if missing := [name for name in CHARACTERISTICS if name not in paper.characteristics]:
        raise Invalid(
            _("These are missing: %(names)s") % {"names": ", ".join(missing)}, "characteristics"
        )
    spells, items = tables.spells.values(), tables.items.values()
    return replace(
        paper,
        species=key_in(tables.species.values(), paper.species, "species"),
        cult=key_in(tables.cults.values(), paper.cult, "cult"),
        skills=keys_in(tables.skills.values(), paper.skills, "skills"),
        spells=[
            replace(row, spell=key_in(spells, row.spell, f"spells.{number}.spell"))
            for number, row in enumerate(paper.spells)
        ],
        belongings=[
            replace(row, item=key_in(items, row.item, f"belongings.{number}.item"))
            for number, row in enumerate(paper.belongings)
        ],
    )
