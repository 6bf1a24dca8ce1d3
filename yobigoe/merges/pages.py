from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import Choices
from campaign.interfaces.pages import ActionPage
from yobigoe.merges import services


class RemovePage(ActionPage[Any]):
    title = button = _("Remove or merge")
    done = _("Removed.")
    back_route = "import-characters"

    def choices(self) -> Choices:
        return {"into": [(row.pk, row) for row in services.others_like(self.subject)]}


class RemoveSkill(RemovePage):
    service = services.remove_skill
    intro = _("It leaves every sheet. If you merge it, each character keeps the better total.")


class RemoveCult(RemovePage):
    service = services.remove_cult
    intro = _("If you merge it, its followers join the other cult.")


class RemoveMember(RemovePage):
    service = services.remove_member
    section = "members"
    intro = _("Their links and tokens end. If you merge them, the other gets their characters.")
    back_route = "members"
