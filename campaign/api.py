from django.db.models import QuerySet
from rest_framework import serializers

from campaign.interfaces.catalogues import Catalogue, CatalogueRow, RecordSerializer
from campaign.interfaces.endpoints import Endpoint, lists, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign, Cult, Device, Link, Member, Skill, Species, Token
from campaign.permissions import owner_or_gm
from campaign.rulesets import SHARED
from campaign.services import campaigns, members


class MemberSerializer(serializers.ModelSerializer[Member]):
    class Meta:
        model = Member
        fields = ["id", "campaign", "name", "role"]


class LinkSerializer(serializers.ModelSerializer[Link]):
    member = MemberSerializer()
    link = serializers.CharField(source="path", allow_null=True, help_text="Null in a retry.")

    class Meta:
        model = Link
        fields = ["member", "link", "expires_at"]


class TokenSerializer(serializers.ModelSerializer[Token]):
    token = serializers.CharField(
        source="secret", allow_null=True, help_text="Given once, when the token is made."
    )

    class Meta:
        model = Token
        fields = ["id", "member", "name", "read_only", "made_by", "created_at", "token"]


class DeviceSerializer(serializers.ModelSerializer[Device]):
    class Meta:
        model = Device
        fields = ["id", "member", "name", "is_account", "signed_in_at"]


class SkillSerializer(RecordSerializer):
    class Meta:
        model = Skill
        fields = ["id", "key", "name", "english_name", "category", "base", "has_check", "aliases"]


class CultSerializer(RecordSerializer):
    class Meta:
        model = Cult
        exclude = ["campaign"]


class SpeciesSerializer(RecordSerializer):
    class Meta:
        model = Species
        exclude = ["campaign"]


class Me(Endpoint):
    rulesets = SHARED

    @reads(MemberSerializer)
    def get(self, campaign: Campaign) -> Member:
        """The member, and so the campaign, that the token stands for."""
        return self.actor


class Members(Endpoint):
    rulesets = SHARED

    @lists(MemberSerializer)
    def get(self, campaign: Campaign) -> QuerySet[Member]:
        return campaign.member_set.all()

    post = performs(members.invite, LinkSerializer, status=201, credentials=["link"])


class OneMember(Endpoint):
    rulesets = SHARED
    subject_type = Member

    @reads(MemberSerializer)
    def get(self, member: Member) -> Member:
        return member

    patch = performs(members.edit_member, MemberSerializer)


class Tokens(Endpoint):
    rulesets = SHARED

    @lists(TokenSerializer)
    def get(self, campaign: Campaign) -> QuerySet[Token]:
        return members.tokens_seen_by(self.actor)

    post = performs(members.create_token, TokenSerializer, status=201, credentials=["token"])


SETTINGS = Shown.each(campaigns.EditCampaign, lambda row, viewer: campaigns.settings_of(row))


class Settings(Endpoint):
    @reads(SETTINGS)
    def get(self, campaign: Campaign) -> Campaign:
        """The campaign's name and house rules."""
        return campaign

    patch = performs(campaigns.edit_campaign, SETTINGS)


class IssueLink(Endpoint):
    post = performs(members.issue_link, LinkSerializer, status=201, credentials=["link"])


class RevokeLink(Endpoint):
    post = performs(members.revoke_link, MemberSerializer)


class ShutOut(Endpoint):
    post = performs(members.shut_out, MemberSerializer)


class Devices(Endpoint):
    rulesets = SHARED
    subject_type = Member

    @lists(DeviceSerializer, owner_or_gm)
    def get(self, member: Member) -> QuerySet[Device]:
        """The browsers and accounts that are signed in as the member."""
        return member.device_set.select_related("user")


class SignOutDevice(Endpoint):
    post = performs(members.sign_out_device, DeviceSerializer)


class RevokeToken(Endpoint):
    post = performs(members.revoke_token, TokenSerializer)


class Skills(Catalogue):
    serializer = SkillSerializer


class OneSkill(CatalogueRow):
    serializer = SkillSerializer


class Cults(Catalogue):
    serializer = CultSerializer


class OneCult(CatalogueRow):
    serializer = CultSerializer


class AllSpecies(Catalogue):
    serializer = SpeciesSerializer


class OneSpecies(CatalogueRow):
    serializer = SpeciesSerializer
