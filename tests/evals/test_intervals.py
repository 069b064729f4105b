import numpy as np
import pytest
from decant.evals.intervals import estimate
from scipy import stats


@pytest.mark.parametrize("hits", [0, 7, 50])
def test_independent_trials_give_wilsons_interval(hits):
    found = estimate((np.arange(50) < hits).astype(float), np.ones(50), "share")
    expected = stats.binomtest(hits, 50).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx(expected, abs=0.003)


@pytest.mark.parametrize("hits", [0, 3])
def test_asking_the_same_facts_again_narrows_nothing(hits):
    counts = (np.arange(10) < hits).astype(float)
    once, often = estimate(counts, np.ones(10), "share"), estimate(30 * counts, np.full(10, 30), "share")
    assert (often.low, often.high) == pytest.approx((once.low, once.high))


def test_the_interval_covers_the_truth_when_units_differ():
    random, covered = np.random.default_rng(0), 0
    for _ in range(500):
        found = estimate(random.binomial(14, random.beta(0.2, 0.8, 30)), np.full(30, 14), "share")
        covered += found.low <= 0.2 <= found.high
    assert covered >= 0.92 * 500


def test_a_gain_is_a_paired_t_interval():
    differences = np.array([1.0, 0, 0, -1, 1, 1, 0, 0])
    found = estimate(differences, np.ones(8), "gain")
    assert (found.low, found.high) == pytest.approx(stats.ttest_1samp(differences, 0).confidence_interval())


def test_too_little_evidence_gives_no_false_certainty():
    assert estimate(np.array([4.0]), np.ones(1), "mean").low is None
    tied = estimate(np.zeros(5), np.ones(5), "gain")
    assert tied.low < -0.3 and tied.high > 0.3
