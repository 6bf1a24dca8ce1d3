from importlib import import_module

from django.apps import AppConfig
from django.conf import settings
from django.utils.module_loading import autodiscover_modules

from campaign.rulesets import RULESETS


class ProjectConfig(AppConfig):
    name = "yobigoe"

    def ready(self) -> None:
        # These import models, which do not exist until now.
        RULESETS.update(import_module("yobigoe.rulesets").BY_NAME)
        import_module("yobigoe.celery")
        import_module("yobigoe.notices.deadlines")  # for its tasks and hooks
        autodiscover_modules("tasks")
        if settings.REDIS_URL:
            import_module("yobigoe.live.relay").start_publishing()
