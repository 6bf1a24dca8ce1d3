from django.urls import path

from yobigoe.reports import api
from yobigoe.reports.pages import EditReport, PostReport, ReportPage

pages = [
    path("outings/<int:pk>/report/", ReportPage.as_view(), name="report"),
    path("outings/<int:pk>/report/edit/", EditReport.as_view(), name="edit-report"),
    path("outings/<int:pk>/report/post/", PostReport.as_view(), name="post-report"),
]

endpoints = [
    path("outings/<int:pk>/report/", api.OneReport.as_view(), name="report"),
    path("outings/<int:pk>/report/post/", api.PostReport.as_view(), name="post-report"),
]
