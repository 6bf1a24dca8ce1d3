import re

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured

from campaign.models import QueuedTask
from tests.archive.layout import RECORD, layout
from yobigoe.archive.tables import DatabaseTable, tables


def test_every_model_is_archived_with_its_campaign_or_says_that_it_is_not():
    archived = {table.model for table in tables().values() if table.path_to_campaign}
    for model in apps.get_models():
        if not model.__module__.startswith("django."):
            assert model in archived or model.archived is False, model


def test_a_model_outside_every_campaign_cannot_be_archived():
    with pytest.raises(ImproperlyConfigured, match="archived = False"):
        assert DatabaseTable(QueuedTask).path_to_campaign


def test_no_archived_column_looks_like_a_credential_or_an_address():
    suspects = re.findall(r"(?m)^\S*(?:digest|password|secret|token|webhook|url)\w*(?=:)", layout())
    assert suspects == ["marsh_step.digest"]  # of the steps so far


def test_the_models_match_the_record_of_this_format_version():
    assert layout() == RECORD.read_text(), "See “Changing the format” in docs/archive.md."
