from django.db import migrations


def cancel_running_forecasts(apps, schema_editor):
    """Their runs assumed melee, and cannot join runs that play it. No archive holds one."""
    forecasts = apps.get_model("marsh", "Forecast").objects
    forecasts.filter(status="running").update(status="cancelled", plan=None)
    apps.get_model("marsh", "Batch").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("marsh", "0007_forecasts_that_fight")]

    operations = [migrations.RunPython(cancel_running_forecasts, migrations.RunPython.noop)]
