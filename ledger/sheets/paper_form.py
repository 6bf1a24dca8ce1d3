"""The form on which a paper sheet is copied, by the GM or by a player."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from campaign.interfaces.forms import ActionForm
from campaign.models import Campaign
from campaign.rules.sheets import CHARACTERISTICS


def ask_everything_at_once(form: ActionForm, campaign: Campaign) -> ActionForm:
    """Has the form find what the service would refuse one at a time."""

    def require_unused(name: str) -> None:
        # Compared here, since a name that another check refuses may be unfit for a query.
        if name in campaign.character_set.values_list("name", flat=True):
            raise ValidationError(_("This name is already in use."))

    form.use_required_attribute = False  # or the browser would stop at the first
    form.fields["name"].validators.append(require_unused)
    for name in CHARACTERISTICS:
        form.fields[f"characteristics.{name}"].required = True
    return form
