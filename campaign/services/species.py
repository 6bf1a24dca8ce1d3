from typing import Any

from django.apps.registry import Apps

from campaign.models import Species
from campaign.rules.species import HUMAN, STANDARD_SPECIES


def add_species(apps: Apps, campaign: Any) -> None:
    """A migration runs this too, with the models of its day."""
    model = apps.get_model("campaign", "Species")
    model.objects.bulk_create(
        model(
            campaign=campaign,
            key=row.key,
            name=row.name,
            english_name=row.english_name,
            move=row.move,
            skin=row.skin,
            starting_value=row.key != HUMAN,
            **dict(zip(Species.DICE_FIELDS, map(str, row.dice), strict=True)),
        )
        for row in STANDARD_SPECIES
    )
