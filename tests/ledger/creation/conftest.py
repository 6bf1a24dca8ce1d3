import pytest

from campaign.models import Member


@pytest.fixture
def player(campaign):
    return Member.objects.create(campaign=campaign, name="Aki")


@pytest.fixture
def rival(campaign):
    return Member.objects.create(campaign=campaign, name="Ben")
