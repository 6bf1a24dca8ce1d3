from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm
from campaign.interfaces.admin import CatalogueAdmin, ReadOnlyInline, ScopedAdmin
from campaign.interfaces.admin_batches import CONFIRM_ACTION, batch
from campaign.interfaces.admin_site import Shelf
from campaign.models import Campaign, Character, Cult, Device, Member, Skill, Species, Token
from campaign.pages import members
from campaign.pages.profiles import EditProfile, EditStory
from campaign.rulesets import SHARED
from campaign.services.members import revoke_link, revoke_token
from campaign.words import label

ScopedAdmin.add_actions(
    {
        "settings": members.EditCampaign,
        "invite": members.Invite,
        "player-links": members.IssuePlayerLinks,
        "new-token": members.CreateToken,
        "edit": members.EditMember,
        "link": members.IssueLink,
        "revoke-link": members.RevokeLink,
        "shut-out": members.ShutOut,
        "sign-out": members.SignOutDevice,
        "revoke": members.RevokeToken,
        "profile": EditProfile,
        "story": EditStory,
    }
)


class CharacterInline(ReadOnlyInline):
    model = Character
    fields = ["name", "suit", "status", "leader"]
    show_change_link = True


@admin.register(Campaign)
class CampaignAdmin(ScopedAdmin):
    inlines = [CharacterInline]
    rulesets = SHARED
    list_display = ["name", "ruleset", "now"]
    fields = ["name", "ruleset", "now"]

    @admin.display(description=_("game date"))
    def now(self, campaign: Campaign) -> str:
        return campaign.now


@admin.register(Member)
class MemberAdmin(ScopedAdmin):
    shelf = Shelf.ACCESS
    inlines = [CharacterInline]
    actions = [batch("revoke_link", _("Revoke the link"), revoke_link, Confirm())]
    rulesets = SHARED
    add_page = "invite"
    list_display = ["name", "role", "campaign"]
    list_filter = ["campaign", "role"]
    search_fields = ["name"]


@admin.register(Device)
class DeviceAdmin(ScopedAdmin):
    shelf = Shelf.ACCESS
    rulesets = SHARED
    campaign_field = "member__campaign"
    search_fields = ["member__name", "label"]
    list_display = ["__str__", "signed_in_at"]
    list_select_related = ["member", "user"]
    fields = ["member", "signed_in_at"]


@admin.register(Token)
class TokenAdmin(ScopedAdmin):
    shelf = Shelf.ACCESS
    actions = [batch("revoke", _("Revoke the token"), revoke_token, Confirm())]
    search_fields = ["name", "member__name"]
    rulesets = SHARED
    add_page = "new-token"
    list_display = ["name", "member", "read_only", "created_at", "campaign"]
    list_filter = ["campaign"]


@admin.register(Character)
class CharacterAdmin(ScopedAdmin):
    add_page = "new-character"
    list_display = ["name", "player", "suit", "cult", "status", "leader", "campaign"]
    list_select_related = ["player", "cult", "campaign"]
    list_filter = ["campaign", "status", "suit"]
    search_fields = ["name", "player__name"]
    fieldsets = [
        (None, {"fields": ["campaign", "name", "player", "status", "leader", "suit"]}),
        (
            _("Origins"),
            {"fields": ["species", "age", "culture", "occupation", "lost_one", "story"]},
        ),
        (
            _("The week in town"),
            {"fields": ["cult", "rank", "standing", "allied_spirit", "exempt"]},
        ),
        (_("Notes"), {"fields": ["notes", "gm_notes"]}),
    ]

    @admin.display(description=_("social classes"))
    def standing(self, character: Character) -> str:
        return " · ".join(str(label(one)) for one in character.social_classes)


@admin.register(Skill)
class SkillAdmin(CatalogueAdmin):
    list_display = ["name", "english_name", "category", "base", "has_check", "campaign"]
    list_filter = ["campaign", "category", "has_check"]
    search_fields = ["name", "english_name", "aliases"]


@admin.register(Cult)
class CultAdmin(CatalogueAdmin):
    list_display = ["name", "english_name", "has_shrine", "teaching_cap", "holy_week", "campaign"]
    list_filter = ["campaign"]
    search_fields = ["name", "english_name"]
    filter_horizontal = ["skills", "friends"]


@admin.register(Species)
class SpeciesAdmin(CatalogueAdmin):
    actions = [CONFIRM_ACTION]
    list_display = ["name", "english_name", "move", "starting_value", "campaign"]
    list_filter = ["campaign", "starting_value"]
    search_fields = ["name", "english_name"]
