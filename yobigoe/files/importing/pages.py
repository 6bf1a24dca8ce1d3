"""Choose a file or paste text, see how it was read, correct that, and only then import it."""

from dataclasses import asdict, replace
from typing import Any

import msgspec
from django import forms
from django.core import signing
from django.core.exceptions import BadRequest
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext_lazy as _

from campaign.errors import Invalid, Refused, Rejection
from campaign.interfaces.pages import ActionPage
from campaign.models import Campaign
from campaign.receipts import fingerprint
from campaign.rules.cults import STANDARD_CULTS
from campaign.rules.skills import STANDARD_SKILLS
from yobigoe.files.importing.catalogues import Catalogues
from yobigoe.files.importing.faults import Unreadable
from yobigoe.files.importing.mapping import PARTS, Mapping
from yobigoe.files.importing.outcome import Outcome
from yobigoe.files.importing.preview import UNCHANGED, Preview
from yobigoe.files.importing.services import Import, import_characters, read_import, rehearse
from yobigoe.files.importing.sources.formats import content_of, read_file, read_pasted

_SIGNER = signing.Signer(salt="character import")


class SourceForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        required=False,
        help_text=_("A workbook (.xlsx, .xls, .ods), CSV, or pieces from CCFOLIA or Udonarium."),
    )
    text = forms.CharField(
        label=_("Or paste it here"),
        required=False,
        strip=False,  # a leading tab is an empty first cell
        widget=forms.Textarea({"rows": 5, "spellcheck": "false", "wrap": "off"}),
        help_text=_("Cells copied from a spreadsheet, a wiki page, or a CCFOLIA piece."),
    )

    def read(self, campaign: Campaign) -> Import:
        if not self.is_valid():
            raise Invalid(_("The server could not read this request."))
        upload, text = self.cleaned_data["file"], self.cleaned_data["text"]
        is_label = Catalogues(campaign).vocabulary.is_label
        if upload:
            return Import(read_file(content_of(upload), is_label))
        if text.strip():
            return Import(read_pasted(text, is_label))
        raise Invalid(_("Choose a file, or paste its text."))


class ImportCharacters(ActionPage[Campaign]):
    service = import_characters
    title = _("Import characters")
    intro = _("You will see what changes before anything is saved.")
    done = _("The characters were imported.")

    def get_form(self, data: Any = None) -> Any:
        return SourceForm(data, self.request.FILES or None, label_suffix="")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        skills, cults = self.subject.skill_set, self.subject.cult_set
        weapons = self.subject.weapon_set.all()
        return super().get_context_data(
            added_skills=skills.exclude(
                Q(key__in=[one.key for one in STANDARD_SKILLS])
                | Q(pk__in=weapons.values("attack_skill"))
                | Q(pk__in=weapons.exclude(parry_skill=None).values("parry_skill"))
            ),
            added_cults=cults.exclude(key__in=[one.key for one in STANDARD_CULTS]),
            **kwargs,
        )

    def get_template_names(self) -> list[str]:
        return ["files/admin_import.html" if self.admin_context else "files/import.html"]

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        form = self.get_form(request.POST)
        try:
            if "reading" not in request.POST:
                return self._preview(form.read(self.subject))
            shown = _unseal(request.POST["reading"])
            action = replace(shown, mapping=_corrected(shown.mapping, request.POST))
            return self._preview(action) if "correct" in request.POST else self._confirm(action)
        except Rejection as rejection:
            context = self.get_context_data(form=form, faults=rejection.message.splitlines())
            return self.render_to_response(context, status=rejection.status)

    def _preview(self, action: Import, refusal: str = "") -> HttpResponse:
        outcome = rehearse(self.actor, action)
        context = self.get_context_data(
            outcome=outcome,
            preview=Preview(outcome, Catalogues(self.subject)),
            reading=_SIGNER.sign_object(msgspec.to_builtins(action), compress=True),
            stamp=_stamp(outcome),
            faults=outcome.faults[: Unreadable.SHOWN] or ([refusal] if refusal else []),
        )
        status = Unreadable.status if outcome.faults else Refused.status if refusal else 200
        return self.render_to_response(context, status=status)

    def _confirm(self, action: Import) -> HttpResponse:
        def write() -> dict[str, Any]:
            outcome = import_characters(self.actor, self.subject, read)
            if _stamp(outcome) != self.request.POST.get("_stamp"):
                raise Refused("")
            return self.reply(outcome)

        try:
            read = read_import(self.actor, action)
            return self.respond(self.once(write))
        except (Refused, Unreadable) as rejection:
            refusal = _("The result is no longer what the preview showed. Look it over again.")
            if rejection.field == "mapping.conflicts":
                refusal = _("Some figures have changed on both sides. Choose which to keep.")
            return self._preview(action, str(refusal))


def _corrected(mapping: Mapping, posted: QueryDict) -> Mapping:
    """A menu is named “part:key”, and beside it “was:part:key” has what the page showed.

    The grid's one menu goes with whichever row, column or cell is picked.
    """
    rules = asdict(mapping)
    answers = {
        name: str(posted[name])
        for name in posted
        if f"was:{name}" in posted and posted[name] != posted[f"was:{name}"]
    }
    if "picked" in posted and "meaning" in posted and posted["meaning"] != UNCHANGED:
        answers[str(posted["picked"])] = str(posted["meaning"])
    for name, meaning in answers.items():
        part, _colon, key = name.partition(":")
        if part not in PARTS:
            raise BadRequest
        rules[part][key] = meaning
    return Mapping.checked(rules)


def _stamp(outcome: Outcome) -> str:
    """In no order, since a new item's place depends on its key, which is random."""
    return fingerprint([(x.name, sorted(map(repr, x.differences))) for x in outcome.imported])


def _unseal(sealed: str) -> Import:
    try:
        return msgspec.convert(_SIGNER.unsign_object(sealed), Import)
    except signing.BadSignature as error:
        raise BadRequest from error
