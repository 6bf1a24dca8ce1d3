"""§19-5's arithmetic: who takes how much of the tears."""

from collections.abc import Sequence


def share_tears(points: int, burdens: Sequence[int]) -> list[int]:
    """Ruling 90: a point at a time, from the lightest burden up. Ties keep the order given."""
    lightest_first = sorted(range(len(burdens)), key=burdens.__getitem__)
    each, odd = divmod(points, len(burdens) or 1)
    return [each + (lightest_first.index(place) < odd) for place in range(len(burdens))]


def deflect_tears(points: int, burdens: Sequence[int], levels: Sequence[int]) -> list[int]:
    """Ruling 91: what a requiem roll turns aside falls on those who failed theirs."""
    failed = [place for place, level in enumerate(levels) if not level]
    if not failed:
        return [0] * len(burdens)
    shares = share_tears(points, burdens)
    kept = [max(0, share - level) for share, level in zip(shares, levels, strict=True)]
    extra = share_tears(points - sum(kept), [burdens[place] for place in failed])
    for place, more in zip(failed, extra, strict=True):
        kept[place] += more
    return kept
