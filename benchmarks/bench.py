"""What every group is given: the seed, the sizes, and sites that hold the campaigns it needs."""

import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp
from zlib import crc32

from django.db.migrations.loader import MigrationLoader

from benchmarks import campaigns
from benchmarks.databases import Database, PostgreSQL, SQLite
from benchmarks.site import Site
from campaign.rulesets import RulesetName
from yobigoe.upgrading import upgrade


@dataclass(frozen=True)
class Sample:
    """A sample campaign. With the same seed, a shorter one is the beginning of a longer one."""

    weeks: int
    ruleset: str = RulesetName.CALL_OF_T


def say(progress: str) -> None:
    sys.stderr.write(f"{progress}\n")  # in one piece, since two threads may speak


class Bench:
    def __init__(
        self, seed: int, kept: Path, scratch: Path, cleanup: ExitStack, *, quick: bool, only: str
    ) -> None:
        self.seed, self.kept, self.scratch, self.quick, self.only = seed, kept, scratch, quick, only
        self.short, self.long, self.others = (1, 2, 2) if quick else (20, 200, 100)
        self.sqlite, self.postgresql = SQLite(), PostgreSQL(cleanup)
        self._schema = sorted(MigrationLoader(None).disk_migrations)

    def many(self, count: int) -> int:
        """How many samples to take, or things to make."""
        return max(2, count // 100) if self.quick else count

    def site(self, database: Database, samples: Sequence[Sample] = (), redis_url: str = "") -> Site:
        """A copy of its own, so no group sees what another has written."""
        site = self._blank(database, redis_url)
        database.load(site.database_url, self._snapshot(database, samples))
        if samples:
            database.tidy(site.database_url)
        return site

    def young(self, database: Database, redis_url: str = "") -> Site:
        """For work that does not depend on history."""
        return self.site(database, [Sample(1)], redis_url)

    def small_and_large(self, database: Database, cleanup: ExitStack) -> list[Site]:
        """A short campaign of each ruleset; and the `club`."""
        small = [Sample(self.short, ruleset) for ruleset in RulesetName]
        self.archives([*self.club, *small])
        return [cleanup.enter_context(self.site(database, held)) for held in (small, self.club)]

    @property
    def club(self) -> list[Sample]:
        """A long campaign of each ruleset, in the middle of many others."""
        others = [Sample(1)] * (self.others // 2)
        return [*others, *(Sample(self.long, ruleset) for ruleset in RulesetName), *others]

    def archives(self, samples: Sequence[Sample]) -> list[Path]:
        """Each campaign is played once, on SQLite, and reaches every site as an archive."""
        self._snapshot(self.sqlite, ())
        distinct = sorted(set(samples), key=lambda sample: -sample.weeks)
        with ThreadPoolExecutor(2) as pool:
            played = dict(zip(distinct, pool.map(self._archive, distinct), strict=True))
        return [played[sample] for sample in samples]

    def _archive(self, sample: Sample) -> Path:
        archive = self.kept / f"{self.seed}-{sample.ruleset}-{sample.weeks}.yobigoe"
        if not archive.exists():
            say(f"  playing {sample.ruleset} to week {sample.weeks}")
            with self.site(self.sqlite) as site:
                site.inside(campaigns.play, str(sample.ruleset), sample.weeks, self.seed, archive)
        return archive

    def _snapshot(self, database: Database, samples: Sequence[Sample]) -> Path:
        held = [(str(sample.ruleset), sample.weeks) for sample in samples]
        digest = crc32(repr((self._schema, held)).encode())
        snapshot = self.kept / f"{self.seed}-{digest:08x}.{database.name.lower()}"
        if not snapshot.exists():
            with self.site(database) if samples else self._blank(database) as site:
                if samples:
                    archives = self.archives(samples)
                    say(f"  importing {len(archives)} into {database.name}")
                    site.inside(campaigns.import_all, archives)
                else:
                    site.inside(upgrade)
                database.save(site.database_url, draft := snapshot.with_suffix(".draft"))
            draft.replace(snapshot)
        return snapshot

    def _blank(self, database: Database, redis_url: str = "") -> Site:
        folder = Path(mkdtemp(dir=self.scratch))
        return Site(folder, database.create(folder), redis_url)
