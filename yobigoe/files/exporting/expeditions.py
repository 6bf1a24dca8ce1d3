"""An expedition as a document. It is made to be published, so it tells only public facts."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaign.models import Member
from campaign.words import label
from ledger.outings.models import Outing
from ledger.outings.view import ShownFind, ShownHaul, ShownOuting, show_outings
from ledger.rules.reward import Reward
from sessions.models import Expedition
from sessions.view.chapters import chapters_of, story_of
from sessions.view.seating import Seating
from yobigoe.files.exporting.documents import Block, Bullets, Document, Grid, Paragraph, section


def expedition_report(outing: Outing, viewer: Member) -> Document:
    """How it ended and, if it was played in the browser, its notes and its whole story."""
    (shown,) = show_outings([outing], viewer)
    facts = [outing.get_stage_display(), " · ".join(place.name for place in shown.party)]
    blocks: list[Block] = [Bullets([*facts, *_result(shown)])]
    if shown.reward:
        hauls = [_haul(place.name, place.haul) for place in shown.party if place.haul]
        header = [_("Name"), pgettext("unit", "Call"), _("Requiem"), _("Money"), _("Notes")]
        blocks += section(_("Party"), Grid(header, hauls))
        blocks += section(_("Loot"), Bullets([_find(find) for find in shown.loot]))
        blocks += section(_("The lodge"), _reward(shown.reward))
    expedition = Expedition.objects.filter(outing=outing).first()
    notes = expedition.notes.filter(gm_only=False).select_related("author") if expedition else ()
    remarks = [shown.notes, *(f"{note.author}: {note.text}" for note in notes)]
    blocks += section(_("Notes"), *map(Paragraph, remarks))
    if expedition:
        blocks += _story(expedition)
    return Document(f"{viewer.campaign.name} {outing}", blocks)


def _story(expedition: Expedition) -> Iterator[Block]:
    for cycle, _frame, lines in chapters_of(story_of(expedition, Seating(expedition), None)):
        title = f"{pgettext('marsh', 'Cycle')} {cycle}" if cycle else pgettext("marsh", "Briefing")
        yield from section(title, Bullets([line.text for line in lines]))


def _result(shown: ShownOuting) -> list[str]:
    if not shown.reward:
        return []
    found = shown.relic_recovered
    lines = [_("The relic was recovered") if found else _("The relic was not recovered")]
    if shown.resonator:
        lines.append(f"{_('Resonator')}: {shown.resonator_name} 〈{shown.target_skill}〉")
    if not shown.settlement:
        lines.append(_("This is a draft. The GM has not settled it yet."))
    return lines


def _haul(name: str, haul: ShownHaul) -> list[str]:
    arrival = haul.arrival
    remarks = [
        _("Died on this expedition") * haul.dead,
        _("Past the madness line") * arrival.mad,
        f"{_('Bones gathered')} {haul.bones}" * bool(haul.bones),
        *(f"{part} −{hurt}" for part, hurt in haul.wounds_by_name.items()),
        *(f"✓{check}" for check in [*map(label, haul.set_checks), *haul.checks]),
    ]
    figures = (f"{x.before} → {x.after}" for x in (arrival.call, arrival.requiem, arrival.money))
    return [name, *figures, " / ".join(filter(None, remarks))]


def _find(find: ShownFind) -> str:
    kept = _("Kept by %(name)s") % {"name": find.keeper_name}
    fate = kept if find.keeper else str(label(find.fate))
    return f"{find.name} / {fate}" + f" / {find.proceeds}L" * bool(find.proceeds)


def _reward(reward: Reward) -> Grid:
    return Grid(
        [_("Pay for each"), _("Fame"), _("Fund")], [[reward.pay, reward.fame, reward.fund_change]]
    )
