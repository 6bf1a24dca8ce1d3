"""The shape of one area's words, and of the names that they borrow from a campaign."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django_stubs_ext import StrOrPromise

Phrases = Mapping[str, StrOrPromise]


@dataclass(frozen=True, slots=True)
class Words:
    """By code. A `{name}` in an event, prompt or error stands for that field of its data.

    A `[clause]` is left out if a field in it is empty or false. A true flag there says nothing.
    """

    events: Phrases = field(default_factory=dict)
    prompts: Phrases = field(default_factory=dict)
    actions: Phrases = field(default_factory=dict)
    fields: Phrases = field(default_factory=dict)
    terms: Phrases = field(default_factory=dict)  # choices, purposes, causes and chance parts
    errors: Phrases = field(default_factory=dict)
    quotes: Phrases = field(default_factory=dict)  # what an offer buys and costs, as `{amount}`


@dataclass(frozen=True, slots=True)
class Names:
    """In the reader's language. Whatever is missing shows as its key."""

    characters: Mapping[int, str] = field(default_factory=dict)
    skills: Mapping[str, str] = field(default_factory=dict)
    items: Mapping[str, str] = field(default_factory=dict)
    creatures: Mapping[str, str] = field(default_factory=dict)
    weapons: Mapping[str, str] = field(default_factory=dict)
    spells: Mapping[str, str] = field(default_factory=dict)
