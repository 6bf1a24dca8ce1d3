from django.utils.translation import pgettext_lazy

from campaign.words import choices, name_members
from ledger.rules.arms import Edge, Form

name_members(
    {
        Form.MELEE: pgettext_lazy("weapon form", "Melee weapon"),
        Form.SHIELD: pgettext_lazy("weapon form", "Shield"),
        Form.THROWN: pgettext_lazy("weapon form", "Thrown weapon"),
        Form.SHOT: pgettext_lazy("weapon form", "Bow, crossbow or sling"),
        Form.NATURAL: pgettext_lazy("weapon form", "Natural weapon"),
    }
)
name_members(
    {
        Edge.BLUNT: pgettext_lazy("edge", "Blunt"),
        Edge.CUT: pgettext_lazy("edge", "Cuts"),
        Edge.POINT: pgettext_lazy("edge", "Impales"),
        Edge.CUT_OR_THRUST: pgettext_lazy("edge", "Cut or thrust"),
    }
)

FORMS, EDGES = choices(Form), choices(Edge)
