"""The reference in its reader's language, without what only the GM may read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize

from campaign.models import Campaign, Member
from campaign.words import in_readers_language
from sessions.reference import source
from sessions.reference.figures import Figures
from sessions.reference.tables import TABLES, RuleTable


@dataclass(frozen=True)
class ShownRuling:
    number: int
    text: str


@dataclass(frozen=True)
class ShownRule:
    key: str
    section: str
    title: str
    paragraphs: list[str]
    rulings: list[ShownRuling]
    table: RuleTable | None
    secret: bool


@dataclass(frozen=True)
class ShownChapter:
    title: str
    rules: list[ShownRule]


@dataclass(frozen=True)
class Reference:
    chapters: list[ShownChapter]
    rulings: list[ShownRuling]


def look_up(reader: Member, query: str = "") -> Reference:
    """Whatever holds every word of the query. A ruling is also found by its number."""
    figures, words, chapters = Figures(reader.campaign), _folded(query).split(), []

    def holds(*texts: str) -> bool:
        text = _folded(" ".join(texts))
        return all(word in text for word in words)

    for chapter in source.chapters():
        keys = (key for key, rule in chapter.rules.items() if reader.is_gm or not rule.secret)
        shown = (_shown(key, figures, with_table=True) for key in keys)
        if found := [rule for rule in shown if holds(*_texts(rule))]:
            chapters.append(ShownChapter(_said(chapter.title), found))
    numbers = (n for n in source.rulings() if reader.is_gm or n not in source.secret_rulings())
    rulings = [one for one in _rulings(numbers) if words == [str(one.number)] or holds(one.text)]
    return Reference(chapters, rulings)


def rule_behind(campaign: Campaign, code: str, data: Mapping[str, Any]) -> ShownRule | None:
    """For the open prompt: the rule of its own obstacle or roll, or else of its kind."""
    by_prompt, about = source.rules_by_prompt(), data.get("obstacle") or data.get("purpose")
    key = by_prompt.get(f"{code}:{about}") or by_prompt.get(code)
    return _shown(key, Figures(campaign), with_table=False) if key else None


def _shown(key: str, figures: Figures, *, with_table: bool) -> ShownRule:
    rule = source.rules()[key]
    return ShownRule(
        key=key,
        section=f"§{rule.section}" if rule.section[:1].isdigit() else rule.section,
        title=_said(rule.title),
        paragraphs=_said((rule.en, rule.ja)).format_map(figures).split("\n\n"),
        rulings=_rulings(rule.rulings),
        table=TABLES[rule.table](figures) if rule.table and with_table else None,
        secret=rule.secret,
    )


def _rulings(numbers: Iterable[int]) -> list[ShownRuling]:
    return [ShownRuling(number, _said(source.rulings()[number])) for number in numbers]


def _texts(rule: ShownRule) -> list[str]:
    texts = [rule.section, rule.title, *rule.paragraphs]
    if table := rule.table:
        texts += [table.caption, *table.headings, *(cell for row in table.rows for cell in row)]
    return texts


def _said(text: source.Bilingual) -> str:
    english, japanese = text
    return in_readers_language(japanese, english)


def _folded(text: str) -> str:
    return normalize("NFKC", text).casefold()
