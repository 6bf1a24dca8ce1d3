import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

CASCADE = django.db.models.deletion.CASCADE


class Migration(migrations.Migration):
    dependencies = [("campaign", "0002_queued_task")]

    operations = [
        # The table of a member's users is there already, and only gains a model.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Device",
                    fields=[
                        ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                        ("member", models.ForeignKey(on_delete=CASCADE, to="campaign.member", verbose_name="member")),
                        ("user", models.ForeignKey(on_delete=CASCADE, to=settings.AUTH_USER_MODEL)),
                    ],
                    options={
                        "verbose_name": "device",
                        "verbose_name_plural": "devices",
                        "db_table": "campaign_member_users",
                        "ordering": ["id"],
                        "unique_together": {("member", "user")},
                    },
                ),
                migrations.AlterField(
                    model_name="member",
                    name="users",
                    field=models.ManyToManyField(editable=False, related_name="members", through="campaign.Device", to=settings.AUTH_USER_MODEL),
                ),
            ]
        ),
        # Added with no default, so that an older device is not dated to the upgrade.
        migrations.AddField(
            model_name="device",
            name="signed_in_at",
            field=models.DateTimeField(null=True, verbose_name="signed in"),
        ),
    ]
