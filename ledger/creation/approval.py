"""A draft's way from its player, through the GM, into the books."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext_lazy as _

from campaign.actions import LONG_TEXT, Confirm, ask
from campaign.errors import Refused
from campaign.models import Character, Member
from campaign.permissions import any_member, gm_only, owner_or_gm
from campaign.writes import service
from ledger.books.posting import gain, post
from ledger.books.vocabulary import Cause
from ledger.creation.drafting import build_of, require_status
from ledger.creation.models import CharacterDraft
from ledger.creation.outline import Outline
from ledger.creation.paper import paper_outline
from ledger.creation.tables import Tables
from ledger.lodge.pack_edits import PackItem, pack_item, pack_starter
from ledger.lodge.packs import Packs
from ledger.sheets.services import create_character

Status = CharacterDraft.Status

STARTING_KIT = Cause("starting_kit", _("Starting belongings and spells"))


def outline_of(draft: CharacterDraft, tables: Tables) -> Outline:
    return paper_outline(draft.paper, tables) if draft.is_paper else build_of(draft, tables).outline


def may_read(member: Member, draft: CharacterDraft) -> bool:
    return owner_or_gm(member, draft) or draft.status == Status.READY_MADE


@service(owner_or_gm)
def submit_draft(actor: Member, draft: CharacterDraft, action: Confirm) -> CharacterDraft:
    """Hands a complete draft to the GM. It cannot change while it waits."""
    require_status(draft, *draft.EDITABLE)
    _complete_outline(actor, draft)
    return _now(draft, Status.SUBMITTED)


@service(owner_or_gm)
def reopen_draft(actor: Member, draft: CharacterDraft, action: Confirm) -> CharacterDraft:
    """Takes back a draft that waits for the GM, or a ready-made one, to change it."""
    require_status(draft, Status.SUBMITTED, Status.READY_MADE)
    return _now(draft, Status.OPEN)


@dataclass(frozen=True)
class SendBack:
    reply: str = ask(_("What should change"), "", max_length=LONG_TEXT)


@service(gm_only)
def send_back(actor: Member, draft: CharacterDraft, action: SendBack) -> CharacterDraft:
    """Returns a draft to its player, with its dice as they were."""
    require_status(draft, Status.SUBMITTED)
    draft.reply = action.reply
    return _now(draft, Status.RETURNED)


@service(gm_only)
def keep_ready(actor: Member, draft: CharacterDraft, action: Confirm) -> CharacterDraft:
    """Keeps a GM's own draft as a ready-made character, which every member can see and take."""
    require_status(draft, *draft.EDITABLE)
    if draft.leader or not draft.owner.is_gm:
        raise Refused(_("A player's draft or a leader cannot be kept as ready-made."))
    _complete_outline(actor, draft)
    return _now(draft, Status.READY_MADE)


@service(any_member)
def take_draft(actor: Member, draft: CharacterDraft, action: Confirm) -> CharacterDraft:
    """Makes a ready-made character the caller's own draft, to rename or submit as it is."""
    if draft.status != Status.READY_MADE:
        raise Refused(_("This character is no longer on offer."))
    draft.owner = actor
    return _now(draft, Status.OPEN)


@dataclass(frozen=True)
class Approve:
    player: str = ask(
        _("Player"),
        "",
        max_length=100,
        help_text=_("Who is handed the character. Empty is the player who made it, if any."),
    )


@service(gm_only)
def approve_draft(actor: Member, draft: CharacterDraft, action: Approve) -> Character:
    """Enters the character, with their spells, arms and pack. A GM's own needs no submitting."""
    own = draft.owner.is_gm
    require_status(draft, *(draft.UNFINISHED if own else [Status.SUBMITTED]))
    outline = _complete_outline(actor, draft)
    sheet = replace(outline.sheet, player=action.player or ("" if own else draft.owner.name))
    draft.character = character = create_character.perform(actor, actor.campaign, sheet)
    _equip(actor, character, outline)
    _now(draft, Status.APPROVED)
    return character


def _equip(gm: Member, character: Character, outline: Outline) -> None:
    moves = [gain(character, item.unit, count) for item, count in outline.belongings.items()]
    moves += [gain(character, spell.unit, points) for spell, points in outline.spells.items()]
    if moves:
        post(gm, STARTING_KIT, moves)
    if outline.pack is None:
        pack_starter.perform(gm, character, Confirm())
        return
    # A draft reserves nothing, so the shelves may have run short since.
    packs = Packs(gm.campaign_id)
    for item, wanted in outline.pack.items():
        if count := min(wanted, packs.within_reach(character.pk, item)):
            pack_item.perform(gm, character, PackItem(item=item.key, count=count))


def _complete_outline(actor: Member, draft: CharacterDraft) -> Outline:
    outline = outline_of(draft, Tables(actor.campaign))
    if outline.problems:
        raise Refused(" ".join(problem.words for problem in outline.problems))
    return outline


def _now(draft: CharacterDraft, status: Status) -> CharacterDraft:
    draft.status = status
    draft.save()
    return draft
