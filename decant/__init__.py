"""Decant: a memory for AI agents that decides, when it writes, what is worth trusting."""

from typing import TYPE_CHECKING, Any

from decant.errors import DecantError

if TYPE_CHECKING:
    from decant.recall.memory import Memory

__all__ = ["DecantError", "Memory"]


def __getattr__(name: str) -> Any:
    # Late, so that `decant --help` loads neither FAISS nor ONNX Runtime.
    if name == "Memory":
        from decant.recall.memory import Memory

        return Memory
    raise AttributeError(f"module 'decant' has no attribute {name!r}")
