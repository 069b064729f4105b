"""A ratio with its 95% interval. The same fact asked on many days is one piece of evidence, not many."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri, stdtrit

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float | None  # a mean of one unit has no interval
    high: float | None
    count: float
    total: float
    units: int


def _wilson(share: float, size: float) -> tuple[float, float]:
    """SciPy's takes whole counts only, and an effective size is not whole."""
    z = float(ndtri((1 + CONFIDENCE) / 2))
    middle = share + z**2 / (2 * size)
    spread = z * math.sqrt(share * (1 - share) / size + z**2 / (4 * size**2))
    return max(0.0, (middle - spread) / (1 + z**2 / size)), min(1.0, (middle + spread) / (1 + z**2 / size))


def estimate(counts: np.ndarray, totals: np.ndarray, form: str) -> Estimate:
    """One count and total for each independent unit. The variance is the cluster-robust one of a ratio."""
    count, total, units = float(counts.sum()), float(totals.sum()), len(counts)
    value = count / total
    variance = float(((counts - value * totals) ** 2).sum()) / total**2 * units / max(units - 1, 1)
    varies = variance > 1e-15
    if form == "share":
        size = min(total, value * (1 - value) / variance) if varies else min(total, units)
        low, high = _wilson(value, size)
    elif form == "gain" and not varies:
        # No pair differed from the rest, which does not show that none could.
        unseen = _wilson(0, units)[1]
        low, high = value - unseen, value + unseen
    elif units > 1:
        spread = float(stdtrit(units - 1, (1 + CONFIDENCE) / 2)) * math.sqrt(variance)
        low, high = value - spread, value + spread
    else:
        return Estimate(value, None, None, count, total, units)
    low, high = (max(low, -1.0), min(high, 1.0)) if form == "gain" else (max(low, 0.0), high)
    return Estimate(value, min(low, value), max(high, value), count, total, units)
