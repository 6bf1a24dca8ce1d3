from campaign.interfaces.catalogues import Catalogue, CatalogueRow, RecordSerializer
from ledger.arms.models import Weapon


class WeaponSerializer(RecordSerializer):
    class Meta:
        model = Weapon
        exclude = ["campaign"]


class Weapons(Catalogue):
    serializer = WeaponSerializer


class OneWeapon(CatalogueRow):
    serializer = WeaponSerializer
