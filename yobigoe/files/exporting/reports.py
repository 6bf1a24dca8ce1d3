"""A sheet and a week as documents, with only what the viewer may know."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaign.models import Character, Member
from campaign.rules.sheets import CHARACTERISTICS
from campaign.words import label
from ledger.books.history import ShownEntry
from ledger.downtime.models import Closing, Stay
from ledger.downtime.view import ShownActivity
from ledger.lodge.view import show_packs
from ledger.weeks.summary import summarize
from yobigoe.files.columns import BALANCES, written
from yobigoe.files.exporting.armament import lists_of, with_armour
from yobigoe.files.exporting.documents import Block, Bullets, Document, Grid, Paragraph, section
from yobigoe.files.exporting.palette import set_chances
from yobigoe.files.exporting.pieces import vitals
from yobigoe.sheet.live import live_sheet
from yobigoe.sheet.view import show_body, show_weapons


def sheet_document(character: Character, viewer: Member) -> Document:
    """Made to be published, so the GM's private notes stay out even for the GM."""
    live = live_sheet(character)
    sheet = live.sheet
    facts, scores = written(sheet), sheet.characteristics
    profile = [facts[key] for key in ("player", "leader", "suit", "classes", "cult", "rank")]
    told = [facts[key] for key in ("species", "age", "culture", "occupation", "lost_one")]
    origins = [pair for pair in told if pair[1]]
    derived = [(name, f"{left}/{most}") for name, left, most in vitals(live)]
    body = [(with_armour(part), f"{part.left}/{part.whole}") for part in show_body(sheet, live)]
    weapons: list[list[str | int]] = [
        [
            x.name,
            x.attack,
            x.parry or "",
            x.damage,
            x.strike_rank,
            x.ap,
            f"{x.range} {x.rate}".strip(),
        ]
        for x in show_weapons(live)
    ]
    figures = [pgettext("category", "Attack"), pgettext("category", "Parry"), _("Damage dealt")]
    header = [_("Weapons"), *figures, "SR", "AP", _("Range")]
    skills: list[list[str | int]] = [
        [f"{label(category)} ({bonus:+})", str(line.skill), line.total]
        for category, bonus in sheet.modifiers.items()
        for line in sheet.listed_skills.values()
        if line.skill.category == category and line.total
    ]
    belongings = [f"{x.name} ×{x.count}" for x in show_packs([character])[0].belongings]
    _weapons, *lists = lists_of(live).items()
    return Document(
        character.name,
        [
            _across(*(pair for pair in profile if pair[1]), *(facts[unit] for unit in BALANCES)),
            *([_across(*origins)] if origins else []),
            *section(
                _("Characteristics"),
                _across(*(facts[name] for name in CHARACTERISTICS)),
                _across(
                    *derived,
                    (_("Damage modifier"), scores.damage_modifier),
                    ("DEX SR", scores.dex_strike_rank),
                    ("SIZ SR", scores.siz_strike_rank),
                ),
                _across(*body),
            ),
            *section(_("Skill sets"), _across(*set_chances(sheet).items())),
            *section(_("Skills"), Grid([_("Category"), _("Skill"), "%"], skills)),
            *section(_("Weapons"), Grid(header, weapons)),
            *(block for heading, lines in lists for block in section(heading, Bullets(lines))),
            *section(_("Belongings"), Bullets(belongings)),
            *section(_("Story"), Paragraph(character.story)),
            *section(_("Notes"), Paragraph(character.notes)),
        ],
    )


def week_summary(closing: Closing, viewer: Member) -> Document:
    summary = summarize(closing, viewer)
    purses: list[list[str | int]] = [
        [one.name, str(one.presence.label), one.money, one.living_cost * one.paid, one.leaves]
        for one in summary.characters
    ]
    header = [_("Name"), _("Presence"), _("Money before"), _("Living cost"), _("Money after")]
    blocks: list[Block] = [Grid(header, purses)]
    for one in summary.characters:
        if one.presence != Stay.Presence.FROZEN:
            blocks += section(one.name, Bullets([*map(_activity, one.activities), *one.warnings]))
    blocks += section(_("Also this week"), Bullets([_entry(x) for x in summary.other_entries]))
    return Document(f"{viewer.campaign.name} {closing}", blocks)


def _across(*pairs: tuple[str, str | int]) -> Grid:
    return Grid([heading for heading, _value in pairs], [[value for _heading, value in pairs]])


def _activity(activity: ShownActivity) -> str:
    parts = [
        activity.title,
        f"−{activity.fee}L" if activity.fee else "",
        activity.particulars,
        activity.outcome,
        activity.problem and f"{_('Skipped:')} {activity.problem}",
        activity.reply and f"{_('GM')}: {activity.reply}",
    ]
    return " / ".join(filter(None, parts))


def _entry(entry: ShownEntry) -> str:
    changes = (f"{x.holder} {x.unit_name} {x.amount:+}{x.suffix}" for x in entry.changes)
    return " / ".join(filter(None, [entry.summary, entry.reason, *changes]))
