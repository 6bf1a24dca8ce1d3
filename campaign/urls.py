from django.urls import path

from campaign import api
from campaign.interfaces.record_pages import ConfirmStartingValues
from campaign.interfaces.variants import varying
from campaign.pages import catalogues
from campaign.pages import members as member_pages
from campaign.pages.profiles import EditProfile, EditStory
from campaign.pages.species import EditSpecies, NewSpecies, SpeciesList

pages = [
    path(
        "campaigns/<int:pk>/settings/", varying(lambda rules: rules.settings_page), name="settings"
    ),
    path("campaigns/<int:pk>/members/", member_pages.Members.as_view(), name="members"),
    path("campaigns/<int:pk>/invite/", member_pages.Invite.as_view(), name="invite"),
    path("campaigns/<int:pk>/links/", member_pages.IssuePlayerLinks.as_view(), name="player-links"),
    path("campaigns/<int:pk>/tokens/", member_pages.Tokens.as_view(), name="tokens"),
    path("campaigns/<int:pk>/tokens/new/", member_pages.CreateToken.as_view(), name="new-token"),
    path("members/<int:pk>/edit/", member_pages.EditMember.as_view(), name="edit-member"),
    path("members/<int:pk>/link/", member_pages.IssueLink.as_view(), name="issue-link"),
    path("members/<int:pk>/add-device/", member_pages.AddDevice.as_view(), name="add-device"),
    path("members/<int:pk>/revoke-link/", member_pages.RevokeLink.as_view(), name="revoke-link"),
    path("members/<int:pk>/shut-out/", member_pages.ShutOut.as_view(), name="shut-out"),
    path(
        "devices/<int:pk>/sign-out/", member_pages.SignOutDevice.as_view(), name="sign-out-device"
    ),
    path("tokens/<int:pk>/revoke/", member_pages.RevokeToken.as_view(), name="revoke-token"),
    path("characters/<int:pk>/profile/", EditProfile.as_view(), name="edit-profile"),
    path("characters/<int:pk>/story/", EditStory.as_view(), name="edit-story"),
    path("campaigns/<int:pk>/skills/", catalogues.Skills.as_view(), name="skills"),
    path("campaigns/<int:pk>/skills/new/", catalogues.NewSkill.as_view(), name="new-skill"),
    path("skills/<int:pk>/", catalogues.EditSkill.as_view(), name="edit-skill"),
    path("campaigns/<int:pk>/cults/", catalogues.Cults.as_view(), name="cults"),
    path("campaigns/<int:pk>/cults/new/", catalogues.NewCult.as_view(), name="new-cult"),
    path("cults/<int:pk>/", catalogues.EditCult.as_view(), name="edit-cult"),
    path("campaigns/<int:pk>/species/", SpeciesList.as_view(), name="species"),
    path("campaigns/<int:pk>/species/new/", NewSpecies.as_view(), name="new-species"),
    path("species/<int:pk>/", EditSpecies.as_view(), name="edit-species"),
    path("campaigns/<int:pk>/confirm/", ConfirmStartingValues.as_view(), name="confirm-values"),
]

endpoints = [
    path("me/", api.Me.as_view(), name="me"),
    path(
        "campaigns/<int:pk>/settings/",
        varying(lambda rules: rules.settings_endpoint),
        name="settings",
    ),
    path("campaigns/<int:pk>/members/", api.Members.as_view(), name="members"),
    path("campaigns/<int:pk>/tokens/", api.Tokens.as_view(), name="tokens"),
    path("members/<int:pk>/", api.OneMember.as_view(), name="member"),
    path("members/<int:pk>/link/", api.IssueLink.as_view(), name="issue-link"),
    path("members/<int:pk>/revoke-link/", api.RevokeLink.as_view(), name="revoke-link"),
    path("members/<int:pk>/shut-out/", api.ShutOut.as_view(), name="shut-out"),
    path("members/<int:pk>/devices/", api.Devices.as_view(), name="devices"),
    path("devices/<int:pk>/sign-out/", api.SignOutDevice.as_view(), name="sign-out-device"),
    path("tokens/<int:pk>/revoke/", api.RevokeToken.as_view(), name="revoke-token"),
    path("campaigns/<int:pk>/skills/", api.Skills.as_view(), name="skills"),
    path("skills/<int:pk>/", api.OneSkill.as_view(), name="skills-detail"),
    path("campaigns/<int:pk>/cults/", api.Cults.as_view(), name="cults"),
    path("cults/<int:pk>/", api.OneCult.as_view(), name="cults-detail"),
    path("campaigns/<int:pk>/species/", api.AllSpecies.as_view(), name="species"),
    path("species/<int:pk>/", api.OneSpecies.as_view(), name="species-detail"),
]
