"""The models that a policy names. Each loads on first use."""

from dataclasses import dataclass
from functools import cache
from hashlib import blake2b

from decant.ids import digest
from decant.models.embedder import Embedder, load_embedder
from decant.models.files import WEIGHTS
from decant.models.interfaces import Comparer, Typer
from decant.models.judge import Judge
from decant.models.tagger import Tagger


@dataclass(frozen=True)
class ModelBundle:
    typer: Typer
    comparer: Comparer
    embedder_name: str
    version: str  # changes when the answers may

    @property
    def embedder(self) -> Embedder:
        return load_embedder(self.embedder_name)


@cache
def load_models(embedder: str, language: str) -> ModelBundle:
    version = digest(*(blake2b(path.read_bytes()).hexdigest() for path in sorted(WEIGHTS.iterdir())))
    return ModelBundle(Tagger(language), Judge(language), embedder, version)
