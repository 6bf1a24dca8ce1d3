from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_update
from django.contrib import admin
from django.urls import include, path
from django.views.i18n import set_language
from drf_spectacular.views import SpectacularSwaggerSplitView

from campaign import urls as campaign
from campaign.interfaces.variants import varying
from ledger import urls as ledger
from sessions import urls as sessions
from yobigoe import api
from yobigoe.archive import urls as archive
from yobigoe.files import urls as files
from yobigoe.merges import urls as merges
from yobigoe.notices import urls as notices
from yobigoe.pages import account, entrance, errors, returns
from yobigoe.reports import urls as reports
from yobigoe.sheet import urls as sheet

# Swagger UI styles its elements inline.
api_docs = csp_update({"style-src": [SELF, UNSAFE_INLINE]})(
    SpectacularSwaggerSplitView.as_view(url_name="api:schema")
)

endpoints = [
    path("schema/", api.Schema.as_view(), name="schema"),
    path("docs/", api_docs, name="docs"),
    path("campaigns/", api.Campaigns.as_view(), name="campaigns"),
    *sessions.endpoints,
    *campaign.endpoints,
    *ledger.endpoints,
    *sheet.endpoints,
    *notices.endpoints,
    *reports.endpoints,
    *files.endpoints,
    *merges.endpoints,
    *archive.endpoints,
]

# Patterns are tried one by one, so the table's come first.
urlpatterns = [
    path("api/v1/", include((endpoints, "api"))),
    *sessions.pages,
    path("", entrance.Campaigns.as_view(), name="campaigns"),
    path("join/<slug:secret>/", entrance.Join.as_view(), name="join"),
    path("sign-in/", entrance.SignIn.as_view(), name="sign-in"),
    path("return/", returns.Return.as_view(), name="return"),
    path("return-code/", returns.ReturnCode.as_view(), name="return-code"),
    path("sign-out/", account.SignOut.as_view(), name="sign-out"),
    path("password/", account.ChangePassword.as_view(), name="password"),
    path("language/", set_language, name="language"),
    path("healthz", api.health, name="health"),
    path("campaigns/new/", entrance.NewCampaign.as_view(), name="new-campaign"),
    path("campaigns/<int:pk>/", varying(lambda rules: rules.home_page), name="campaign"),
    *campaign.pages,
    *ledger.pages,
    *sheet.pages,
    *notices.pages,
    *reports.pages,
    *files.pages,
    *merges.pages,
    *archive.pages,
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
