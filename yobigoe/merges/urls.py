from django.urls import path

from yobigoe.merges import api
from yobigoe.merges.pages import RemoveCult, RemoveMember, RemoveSkill

pages = [
    path("skills/<int:pk>/remove/", RemoveSkill.as_view(), name="remove-skill"),
    path("cults/<int:pk>/remove/", RemoveCult.as_view(), name="remove-cult"),
    path("members/<int:pk>/remove/", RemoveMember.as_view(), name="remove-member"),
]

endpoints = [
    path("skills/<int:pk>/remove/", api.RemoveSkill.as_view(), name="remove-skill"),
    path("cults/<int:pk>/remove/", api.RemoveCult.as_view(), name="remove-cult"),
    path("members/<int:pk>/remove/", api.RemoveMember.as_view(), name="remove-member"),
]
