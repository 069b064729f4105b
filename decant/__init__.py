"""Decant: a memory for AI agents that decides, when it writes, what is worth trusting."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from decant.errors import DecantError

if TYPE_CHECKING:
    from decant.agents.logger import Logger
    from decant.recall.memory import Memory

__all__ = ["DecantError", "Logger", "Memory"]
_MODULES = {"Logger": "decant.agents.logger", "Memory": "decant.recall.memory"}


def __getattr__(name: str) -> Any:
    # Late, so that `decant --help` loads neither FAISS nor ONNX Runtime.
    if name in _MODULES:
        return getattr(import_module(_MODULES[name]), name)
    raise AttributeError(f"module 'decant' has no attribute {name!r}")
