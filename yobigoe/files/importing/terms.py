"""What a cell's words stand for, whatever lies around it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from campaign.models import Skill
from campaign.rules.sheets import CHARACTERISTICS, Category
from campaign.rules.skills import spelling
from ledger.books import units
from yobigoe.files.columns import COLUMNS, HEADINGS, NUMBER, SKILL_SETS, unprefixed
from yobigoe.files.importing.mapping import IGNORE, Rules, by_gist
from yobigoe.files.values import Words, as_number, gist, read_name, split_remark

NEW_SKILL = "new_skill"
_LONGEST = 120  # characters; anything longer is no label


class Kind(Enum):
    LABEL = auto()  # has a value: STR, 泳ぎ
    LIST = auto()  # has entries: 武器
    PART = auto()  # tells one of a label's several figures from the others: 基本, 合計
    HEADING = auto()  # only groups other labels: 能力値, 運動


class Part(StrEnum):
    PLAIN = ""
    TOTAL = "total"
    BASE = "base"
    OTHER = "other"  # a bonus, ×5, a weapon's damage
    TRAINING = "training"
    RESEARCH = "research"
    RESONANCES = "resonances"
    ATTACK = "attack"
    PARRY = "parry"
    COUNT = "count"
    SPENT = "spent"


@dataclass(frozen=True, slots=True)
class Term:
    kind: Kind
    key: str = ""  # of a label, empty if its value is derived or is not kept
    part: Part = Part.PLAIN

    @property
    def is_skill(self) -> bool:
        return self.key.startswith((units.SKILL(""), NEW_SKILL))

    @property
    def is_figure(self) -> bool:
        """Whether a sheet may give it in parts."""
        return self.is_skill or self.key in CHARACTERISTICS

    @property
    def is_number(self) -> bool:
        return (
            self.kind is Kind.LABEL and bool(self.key) and COLUMNS.get(self.key, NUMBER) is NUMBER
        )


NAME, UNKEPT, HEADING = Term(Kind.LABEL, "name"), Term(Kind.LABEL), Term(Kind.HEADING)
OTHER_PART = Term(Kind.PART, part=Part.OTHER)

LODGE_FIGURES = Words(
    fund="共有財産, Fund, 共有資金, 共同資金, 共有金, 小屋の資金, パーティー資金, Lodge fund",
    fame="名声値, Fame, 名声",
)
LISTS = Words(
    weapons="武器, Weapons, Weapon, 武器名, 武装, 武器・盾, 武器と盾, 白兵武器, 射撃武器, 飛び道具,"
    " 盾, Weapons and shields, Shield",
    armour="防具, Armour, Armor, 鎧, 防具名",
    spells="呪文, Spells, Spell, 呪文名, 魔法, 習得呪文",
    spirit_spells="精霊呪文, Spirit spells, Spirit magic, 精霊魔術, 精霊魔法",
    divine_spells="神性呪文, Divine spells, Divine magic, 神性魔術, 神性魔法, 神聖魔術, 神聖呪文",
    belongings="持ち物, Belongings, 所持品, 装備, 装備品, アイテム, アイテム名, 品名, 品目, 道具,"
    " 荷物, Items, Gear, Equipment, Inventory",
    stock="小屋の備品, Lodge stock, 備品, 備品名, 小屋の在庫, 貸出品, 共有装備",
    resonances="共鳴, Resonances, 共鳴履歴, 共鳴技能, 過去の共鳴, 共鳴済み, Past resonances",
)
_HEADINGS = Words(
    any="項目, Item, Field, 能力値, 能力, 能力名, 特性値, Characteristics, Characteristic, Stats,"
    " Stat, 技能, 技能名, スキル, Skill, Skills, 技能セット, Skill sets, 分類, 分野, 系統, 種別,"
    " 区分, カテゴリ, カテゴリー, 技能分野, Category, 部位, 命中部位, Location, 基本情報,"
    " プロフィール, Profile",
)
_GROUPS = re.compile(
    r"(?:運動|交渉|意思疎通|知識|操作|知覚|隠密|魔術|agility|communication|knowledge|manipulation"
    r"|perception|stealth|magic)(?:分野|系)?(?:技能|skills)?(?:\(?[-+±−]?\d+%?\)?)?"
)
_NOT_KEPT = Words(
    any="負傷, Wounds,"
    " HP, MP, FP, SR, DEX SR, SIZ SR, ENC, AP, 耐久力, 総耐久力, ヒットポイント, 疲労, 長期疲労,"
    " 疲労ポイント, 移動力, 装甲, 防護点, アーマー, 移動, ダメージ, ダメージ修正,"
    " ダメージボーナス, DB, マジックポイント, 魔力ポイント, ストライクランク, 活動ポイント,"
    " 経験点, 共鳴回数, 性別, 身長, 体重, 出身, 出身地, 番号, No, ID, #, Index, 価格, 値段, 重量,"
    " 射程, 更新日, Hit points, Magic points, Fatigue, Fatigue points, Move, Damage,"
    " Damage modifier, Strike rank, Activity points, Sex, Gender, Height, Weight, Price,"
    " Range, 頭, 胸, 腹, 右腕, 左腕, 右脚, 左脚, 頭部, 胸部, 腹部, 右足, 左足, Head, Chest,"
    " Abdomen, Right arm, Left arm, Right leg, Left leg"
)
_DERIVED = re.compile(r".+(?:修正値?|ボーナス|補正|modifier|bonus)|(?:最大|現在|総)[hmf]p")
# Matched against a whole cell's `spelling`, less its brackets.
_PARTS = {
    Part.TOTAL: r"(?:合計|総計|現在|最終|成功|判定|目標)(?:値|率|成功率)?%?|技能(?:値|%)|計"
    r"|値\d?|数値|内容|%|確率|トータル|total%?|current|now|value|score|chance|final",
    Part.BASE: r"(?:基本|初期|基礎|作成時|元)の?(?:値|成功率|確率|技能値)?%?|base(?:chance)?%?"
    r"|ベース|initial|original|start(?:ing)?",
    Part.OTHER: r"[×x*✕]\d|\d倍|(?:分野|カテゴリー?|能力値?)?(?:修正|補正|ボーナス)値?|平均|最大値?"
    r"|(?:成長|上昇|増加|経験|職業|文化|興味|追加|加算|割り?振り?)(?:分|値|p|ポイント)|成長|上昇"
    r"|増加|経験|追加|加算|割り?振り?|その他|一時|増減|(?:経験)?チェック|✓|☑|決定的(?:成功)?"
    r"|効果的(?:成功)?|クリティカル|スペシャル|ファンブル|1/(?:2|5|20)|bonus|mod(?:ifier)?"
    r"|growth|gain|experience|exp|check|critical|special|fumble|max|sum|average",
    Part.TRAINING: r"(?:訓練)?の?[○◯〇](?:の?数)?|訓練|training○?|banked○?",
    Part.RESEARCH: r"(?:研究|自習)の?[○◯〇]?|research○?",
    Part.ATTACK: r"(?:攻撃|命中)(?:成功率|率|技能|値)?%?|attack%?|a%",
    Part.PARRY: r"受け(?:成功率|率|技能|値)?%?|parry%?|p%",
    Part.COUNT: r"数|数量|個数|所持数|在庫数?|ポイント数?|点数|強度|レベル|lv|pts?|points?|count"
    r"|qty|quantity|howmany|stock",
    Part.SPENT: r"使用済み?|消費済み?|spent",
}
_PART = re.compile("|".join(f"(?P<{part}>{words})" for part, words in _PARTS.items()))
_LAST_PART = re.compile(f"(?:{_PART.pattern})$")
_BRACKETS = re.compile(r"[()【】\[\]:・_■●◆▼]")
_HINTS = {
    Category.PARRY: "受け|parry",
    Category.ATTACK: "攻撃|attack",
    Category.COMMUNICATION: "会話|speak",
    Category.MANIPULATION: "演奏|play",
}


class Vocabulary:
    """One campaign's words, and the meanings that its GM gave to others."""

    def __init__(self, skills: Iterable[Skill], labels: Rules) -> None:
        self._skills: dict[str, str] = {}
        for skill in skills:
            unit = units.SKILL(skill.key)
            for name in (*skill.spellings, unit):
                self._skills.setdefault(gist(name), unit)
            self._skills |= dict.fromkeys((skill.name, str(skill)), unit)
        self._labels = by_gist(labels)
        self._terms: dict[str, Term | None] = {}

    def term(self, text: str) -> Term | None:
        if text not in self._terms:
            wordy = len(text) <= _LONGEST and as_number(text) is None
            self._terms[text] = self._corrected(read_name(text)) if wordy else None
        return self._terms[text]

    def is_label(self, text: str) -> bool:
        return self.term(text) is not None

    def declines(self, text: str) -> bool:
        return self._labels.get(gist(read_name(text))) == IGNORE

    def skill(self, text: str) -> str | None:
        return self._skills.get(text) or self._skills.get(gist(text))

    def meaning(self, meaning: str) -> Term | None:
        """A key, such as DEX, weapons or new_skill:agility, or any word that a heading may be."""
        kind, _colon, category = meaning.partition(":")
        if kind == NEW_SKILL and (not category or category in list(Category)):
            return Term(Kind.LABEL, meaning)
        if meaning in COLUMNS:
            return Term(Kind.LABEL, meaning)
        if meaning in list(Part) and meaning != Part.RESONANCES:
            return Term(Kind.PART, part=Part(meaning))
        return self._read(meaning[:_LONGEST])

    def _corrected(self, text: str) -> Term | None:
        rule = self._labels.get(gist(text))
        if rule and rule != IGNORE:
            return self.meaning(rule)
        term = self._read(text)
        if rule and term:
            return {Kind.LABEL: UNKEPT, Kind.PART: OTHER_PART}.get(term.kind, HEADING)
        return term

    def _read(self, text: str) -> Term | None:
        if (name := unprefixed(text)) != text:
            return Term(Kind.LABEL, self.skill(name) or NEW_SKILL) if name else HEADING
        bare = _BRACKETS.sub("", spelling(text))
        if found := _PART.fullmatch(bare):
            return Term(Kind.PART, part=Part(found.lastgroup or ""))
        # A gist has no marks, so 泳ぎ○ must not be taken for 泳ぎ.
        if not re.search("[○◯〇]", text) and (term := self._word(text)):
            return term
        return self._with_part(bare) or self._with_remark(text) or _unkept(bare)

    def _word(self, text: str) -> Term | None:
        if key := HEADINGS.get(text) or LODGE_FIGURES.get(text):
            return Term(Kind.LABEL, key)
        if _NOT_KEPT.get(text) or SKILL_SETS.get(text):
            return UNKEPT
        if key := self.skill(text):
            return Term(Kind.LABEL, key)
        if key := LISTS.get(text):
            return Term(Kind.LIST, key)
        return HEADING if _HEADINGS.get(text) else None

    def _with_part(self, bare: str) -> Term | None:
        """STR×5, 泳ぎ(合計) or 初期STR."""
        for found in filter(None, (_LAST_PART.search(bare), _PART.match(bare))):
            term = self._word(bare[: found.start()] + bare[found.end() :])
            if term and term.is_number:
                return replace(term, part=Part(found.lastgroup or ""))
            if term == UNKEPT:
                return term
        return None

    def _with_remark(self, text: str) -> Term | None:
        """Brackets may give a unit, a base chance, a category or another name: STR(筋力)."""
        name, remark = split_remark(text)
        if not remark:
            name, _space, remark = text.replace("/", " ").partition(" ")
            same = remark and self._word(name) == self._word(remark)
            return self._word(name) if same else None
        if not (term := self._word(name)):
            return None
        figure = as_number("0" + re.sub("^(?:基本|初期値?) ?", "", remark)) is not None
        harmless = figure or _GROUPS.fullmatch(spelling(remark)) or self._word(remark) == term
        return term if harmless or not term.is_skill else None


def _unkept(bare: str) -> Term | None:
    if _GROUPS.fullmatch(bare) or re.fullmatch(r"(?:技能名?|skill)\d\d?", bare):
        return HEADING
    return UNKEPT if _DERIVED.fullmatch(bare) else None


def category_of(term: Term, name: str) -> Category:
    """Of a new skill. Its total is kept, so this matters only once a characteristic changes."""
    if chosen := term.key.partition(":")[2]:
        return Category(chosen)
    hinted = (one for one, hint in _HINTS.items() if re.search(hint, name, re.I))
    return next(hinted, Category.KNOWLEDGE)
