"""One metric a file. Each turns a day into observations, and its docstring describes its asset."""

from collections.abc import Callable, Iterator

from ..evaluation import Day
from ..observations import Observation
from .contamination import contamination
from .contradiction import contradiction_rate
from .planted import planted_recovery
from .precision import retrieval_precision
from .rederivation import rederivation_rate
from .speculation import speculation_promoted
from .staleness import stale_reuse
from .tasks import task_success
from .tokens import token_cost

METRICS: dict[str, Callable[[Day], Iterator[Observation]]] = {
    metric.__name__: metric
    for metric in (
        stale_reuse,
        contradiction_rate,
        planted_recovery,
        task_success,
        retrieval_precision,
        speculation_promoted,
        contamination,
        rederivation_rate,
        token_cost,
    )
}
