"""The five routes. Each picks the lanes to search, how to rank, and how to frame the answer."""

from dataclasses import dataclass

from decant.errors import DecantError
from decant.models.linear import load_linear

SURE = 0.6


@dataclass(frozen=True)
class Route:
    name: str
    lanes: tuple[str, ...]
    favoured_kinds: tuple[str, ...]
    recency_weight: float
    framing: str


# In the order of the router's outputs.
ROUTES = (
    Route(
        "session_continuity",
        ("episodic",),
        ("write", "reading", "failure"),
        0.06,
        "Work already done or seen.",
    ),
    Route(
        "user_preference",
        ("semantic",),
        ("fact", "instruction"),
        0.01,
        "What this user has said about themselves.",
    ),
    Route(
        "project_knowledge",
        ("semantic", "episodic"),
        ("fact", "reading"),
        0.01,
        "What is known about this work.",
    ),
    Route(
        "execution_recipe",
        ("procedural", "semantic"),
        ("recipe", "sequence"),
        0.01,
        "Steps that were given or have worked.",
    ),
    Route("policy_boundary", ("semantic",), ("instruction",), 0.01, "Standing instructions and limits."),
)


def named_route(name: str) -> Route:
    for route in ROUTES:
        if route.name == name:
            return route
    raise DecantError(f"unknown route {name!r}; the routes are {', '.join(route.name for route in ROUTES)}")


def guess_route(query: str) -> tuple[Route, bool]:
    """The likeliest route, and whether the router is sure."""
    chances = load_linear("router").probabilities(query)
    return ROUTES[int(chances.argmax())], bool(chances.max() >= SURE)
