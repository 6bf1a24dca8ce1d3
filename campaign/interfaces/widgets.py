"""Form fields that suit a phone and a Japanese keyboard."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.utils.choices import BaseChoiceIterator
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaign.rules.skills import spelling

_GROUPING = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")


class TextBox(forms.TextInput):
    """Drawn without Django's three templates, as a sheet's form has a hundred of them."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        own = {"type": self.input_type, "name": name, "value": self.format_value(value)}
        return format_html("<input{}>", flatatt(own | self.build_attrs(self.attrs, attrs)))


class FlatChoices(BaseChoiceIterator):
    """Choices with no groups. Given a plain list, Django would search it for groups twice."""

    def __init__(self, pairs: list[tuple[Any, Any]]) -> None:
        self.pairs = pairs

    def __iter__(self) -> Iterator[tuple[Any, Any]]:
        return iter(self.pairs)


class Dropdown(forms.Select):
    """For ungrouped choices. Django would render two templates for each of hundreds."""

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        chosen = self.format_value(value)
        options = "".join(
            f'<option value="{escape(str(key))}"{" selected" * (str(key) in chosen)}>'
            f"{escape(str(words))}</option>"
            for key, words in self.choices
        )
        own = flatatt({"name": name} | self.build_attrs(self.attrs, attrs))
        return format_html("<select{}>{}</select>", own, SafeString(options))


class TypedNumber(forms.Field):
    """Accepts full-width digits, which a browser's own number input would refuse."""

    widget = TextBox

    def to_python(self, value: Any) -> Any:
        text = unicodedata.normalize("NFKC", "" if value is None else str(value))
        # As a sheet writes them. A comma elsewhere may be a decimal point, so it stays an error.
        text = _GROUPING.sub("", text.strip().removesuffix("%"))
        # An IME gives these for the minus key.
        return super().to_python(text.strip().replace("−", "-").replace("ー", "-"))

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        attrs = {"class": "number", "autocomplete": "off"}
        lowest = getattr(self, "min_value", None)
        # A phone's digit pad has no minus sign.
        return attrs | ({"inputmode": "decimal"} if lowest is not None and lowest >= 0 else {})


class WholeNumber(TypedNumber, forms.IntegerField):
    pass


class Number(TypedNumber, forms.FloatField):
    pass


class DecimalNumber(TypedNumber, forms.DecimalField):
    pass


class SuggestingInput(TextBox):
    def __init__(self, suggestions: Iterable[str]) -> None:
        super().__init__({"autocomplete": "off"})
        self.suggestions = list(suggestions)

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        box = super().render(name, value, {**(attrs or {}), "list": f"{name}-list"}, renderer)
        options = format_html_join("", '<option value="{}">', zip(self.suggestions))
        return format_html('{}<datalist id="{}-list">{}</datalist>', box, name, options)


class SearchedChoice(forms.CharField):
    """One of too many choices for a drop-down: type any part of its name, or give its code."""

    MOST_NAMED = 8

    def __init__(self, choices: Iterable[tuple[str, Any]], **options: Any) -> None:
        self.codes: dict[str, str] = {}  # by name
        for code, words in choices:
            self.codes[f"{words} ({code})" if str(words) in self.codes else str(words)] = code
        self.names = {code: name for name, code in self.codes.items()}
        super().__init__(widget=SuggestingInput(self.codes), **options)

    def prepare_value(self, value: Any) -> Any:
        return self.names.get(value, value)

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        if not text or text in self.names:
            return text
        if text in self.codes:
            return self.codes[text]
        wanted = spelling(text)
        found = [name for name in self.codes if wanted in spelling(name)]
        found = [name for name in found if wanted == spelling(name)] or found
        if not found:
            raise forms.ValidationError(
                _("This campaign has nothing called “%(name)s”.") % {"name": text}
            )
        if len(found) > 1:
            names = " / ".join(found[: self.MOST_NAMED])
            raise forms.ValidationError(_("Which one? %(names)s") % {"names": names})
        return self.codes[found[0]]
