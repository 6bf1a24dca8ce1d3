"""The reference's text. Both languages stand side by side, so that neither is left behind."""

from functools import cache
from pathlib import Path

from msgspec import Struct, toml

_HERE = Path(__file__).parent

Bilingual = tuple[str, str]  # English, Japanese


class Rule(Struct, frozen=True, forbid_unknown_fields=True):
    """Its text may name a figure of the code, as in `{gaps.ROPE_BONUS}`; see `figures.py`."""

    title: Bilingual
    section: str
    en: str
    ja: str
    prompts: tuple[str, ...] = ()  # a code, or "code:obstacle" or "code:purpose"
    rulings: tuple[int, ...] = ()
    table: str = ""
    secret: bool = False  # for the GM alone, and so are its rulings


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    title: Bilingual
    rules: dict[str, Rule]


@cache
def chapters() -> list[Chapter]:
    files = sorted((_HERE / "text").glob("*.toml"))
    return [toml.decode(file.read_bytes(), type=Chapter) for file in files]


@cache
def rules() -> dict[str, Rule]:
    return {key: rule for chapter in chapters() for key, rule in chapter.rules.items()}


@cache
def rulings() -> dict[int, Bilingual]:
    return toml.decode((_HERE / "rulings.toml").read_bytes(), type=dict[int, Bilingual])


@cache
def secret_rulings() -> frozenset[int]:
    return frozenset(n for rule in rules().values() if rule.secret for n in rule.rulings)


@cache
def rules_by_prompt() -> dict[str, str]:
    return {prompt: key for key, rule in rules().items() for prompt in rule.prompts}
