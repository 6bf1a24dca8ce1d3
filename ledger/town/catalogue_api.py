"""The catalogues over REST. Articles, fixtures and places hold secrets: only a GM reads them."""

from campaign.interfaces.catalogues import Catalogue, CatalogueRow, RecordSerializer
from campaign.permissions import gm_only
from ledger.town.models import Alignment, Article, CharacterClass, Country, Fixture, Locality, Trait


class TownArticleSerializer(RecordSerializer):
    class Meta:
        model = Article
        exclude = ["campaign"]


class Articles(Catalogue):
    serializer = TownArticleSerializer
    reader = gm_only


class OneArticle(CatalogueRow):
    serializer = TownArticleSerializer
    reader = gm_only


class TownFixtureSerializer(RecordSerializer):
    class Meta:
        model = Fixture
        exclude = ["campaign"]


class Fixtures(Catalogue):
    serializer = TownFixtureSerializer
    reader = gm_only
    size = 20  # play adds doors and chests without end


class OneFixture(CatalogueRow):
    serializer = TownFixtureSerializer
    reader = gm_only


class TownLocalitySerializer(RecordSerializer):
    class Meta:
        model = Locality
        exclude = ["campaign"]


class Places(Catalogue):
    serializer = TownLocalitySerializer
    reader = gm_only


class OneLocality(CatalogueRow):
    serializer = TownLocalitySerializer
    reader = gm_only


class TownCountrySerializer(RecordSerializer):
    class Meta:
        model = Country
        exclude = ["campaign"]


class Countries(Catalogue):
    serializer = TownCountrySerializer


class OneCountry(CatalogueRow):
    serializer = TownCountrySerializer


class TownCharacterClassSerializer(RecordSerializer):
    class Meta:
        model = CharacterClass
        exclude = ["campaign"]


class Classes(Catalogue):
    serializer = TownCharacterClassSerializer


class OneCharacterClass(CatalogueRow):
    serializer = TownCharacterClassSerializer


class TownAlignmentSerializer(RecordSerializer):
    class Meta:
        model = Alignment
        exclude = ["campaign"]


class Alignments(Catalogue):
    serializer = TownAlignmentSerializer


class OneAlignment(CatalogueRow):
    serializer = TownAlignmentSerializer


class TownTraitSerializer(RecordSerializer):
    class Meta:
        model = Trait
        exclude = ["campaign"]


class Traits(Catalogue):
    serializer = TownTraitSerializer


class OneTrait(CatalogueRow):
    serializer = TownTraitSerializer
