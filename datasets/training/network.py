# pyright: reportMissingImports=false
"""The language base (DeBERTa-v3) as a function of its weights, with low-rank adapters.

It is written out because the stock module scores all 512 relative positions for every token, which
is most of the cost on inputs as short as ours. This one scores only the distances that occur.
"""

import io
import json
import math
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
import torch
from safetensors.numpy import save_file
from torch import Tensor, nn
from torch.nn import functional

from decant.models.encoder import WORD_VECTORS, base_weights
from decant.models.files import LANGUAGE_BASE, model_file
from decant.models.inputs import MAX_TOKENS

CONFIG = json.loads(model_file(LANGUAGE_BASE, "config.json").read_text())
WIDTH, HEADS = CONFIG["hidden_size"], CONFIG["num_attention_heads"]
RANK = 24
Linear = Callable[[str, Tensor], Tensor]


def _distance_rows() -> Tensor:
    """The row of the position table for each distance from 1 - MAX_TOKENS to MAX_TOKENS - 1."""
    buckets, distance = CONFIG["position_buckets"], np.arange(1 - MAX_TOKENS, MAX_TOKENS)
    middle = buckets // 2
    far = np.log(np.maximum(abs(distance), middle) / middle) / np.log((MAX_TOKENS - 1) / middle)
    bucket = np.where(
        abs(distance) <= middle, distance, np.sign(distance) * (np.ceil(far * (middle - 1)) + middle)
    )
    return torch.tensor(np.clip(bucket + buckets, 0, 2 * buckets - 1)).long()


DISTANCE_ROWS = _distance_rows()


def encode(weights: dict[str, Tensor], linear: Linear, vectors: Tensor, mask: Tensor | None) -> Tensor:
    def norm(name: str, x: Tensor) -> Tensor:
        scale, shift = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]
        return functional.layer_norm(x, (WIDTH,), scale, shift, CONFIG["layer_norm_eps"])

    def by_head(x: Tensor) -> Tensor:
        return x.reshape(x.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)

    hidden, length = norm("embeddings", vectors), vectors.shape[1]
    rows = DISTANCE_ROWS[MAX_TOKENS - length : MAX_TOKENS + length - 1]
    positions = norm("encoder", weights["encoder.rel_embeddings.weight"][rows])[None]
    steps = torch.arange(length)
    distance = (steps[:, None] - steps[None, :] + length - 1).expand(vectors.shape[0], HEADS, length, length)
    for number in range(CONFIG["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        q, k, v = (f"{layer}.attention.self.{part}_proj" for part in ("query", "key", "value"))
        query, key, value = (by_head(linear(name, hidden)) for name in (q, k, v))
        to_position = (query @ by_head(linear(k, positions)).transpose(2, 3)).gather(3, distance)
        from_position = (by_head(linear(q, positions)) @ key.transpose(2, 3)).gather(2, distance)
        scores = (query @ key.transpose(2, 3) + to_position + from_position) / math.sqrt(3 * WIDTH / HEADS)
        if mask is not None:
            scores = scores.masked_fill(~mask[:, None, None, :], -1e4)
        mixed = (scores.softmax(3) @ value).transpose(1, 2).flatten(2)
        hidden = norm(f"{layer}.attention.output", hidden + linear(f"{layer}.attention.output.dense", mixed))
        inner = functional.gelu(linear(f"{layer}.intermediate.dense", hidden))
        hidden = norm(f"{layer}.output", hidden + linear(f"{layer}.output.dense", inner))
    return hidden


def _is_linear(name: str, weight: Tensor) -> bool:
    return name.startswith("encoder.layer.") and weight.ndim == 2


def _load_base() -> dict[str, Tensor]:
    return {name: torch.tensor(array) for name, array in base_weights(LANGUAGE_BASE).items()}


class Adapted(nn.Module):
    """The frozen base, an adapter on each of its linear layers, and one linear head."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.base = _load_base()
        self.head = nn.Linear(WIDTH, outputs)
        self.adapters: dict[str, Tensor] = {}
        for name, weight in list(self.base.items()):
            if _is_linear(name, weight):
                layer, (rows, columns) = name.removesuffix(".weight"), weight.shape
                self.base[name] = weight.bfloat16()
                self.adapters[f"{layer}.down"] = nn.Parameter(torch.randn(RANK, columns) / math.sqrt(columns))
                self.adapters[f"{layer}.up"] = nn.Parameter(torch.zeros(rows, RANK))
        self.registered = nn.ParameterList(self.adapters.values())

    def _linear(self, layer: str, x: Tensor) -> Tensor:
        rows = x.flatten(0, 1).bfloat16()
        plain = functional.linear(rows, self.base[f"{layer}.weight"], self.base[f"{layer}.bias"])
        plain.addmm_(rows @ self.adapters[f"{layer}.down"].T, self.adapters[f"{layer}.up"].T.bfloat16())
        return plain.unflatten(0, x.shape[:2])

    def forward(self, sequences: list[list[int]]) -> Tensor:
        ids = nn.utils.rnn.pad_sequence([torch.tensor(s) for s in sequences], batch_first=True)
        vectors = functional.dropout(self.base[WORD_VECTORS][ids], 0.1, self.training)
        with torch.autocast("cpu", torch.bfloat16):
            hidden = encode(self.base, self._linear, vectors, ids != 0)
        return self.head(functional.dropout(hidden.float(), 0.1, self.training))

    def save(self, path: Path, temperatures: Tensor) -> None:
        """Calibration is folded into the head: one temperature an output."""
        head = {
            "head.weight": self.head.weight / temperatures[:, None],
            "head.bias": self.head.bias / temperatures,
        }
        tensors = {name: tensor.detach().half().numpy() for name, tensor in (self.adapters | head).items()}
        save_file(tensors | {"base_mark": self.base[WORD_VECTORS][1000].numpy()}, path)


class _Merged(nn.Module):
    def __init__(self, names: list[str]) -> None:
        super().__init__()
        self.names = names

    def forward(self, vectors: Tensor, *tensors: Tensor) -> Tensor:
        weights = dict(zip(self.names, tensors, strict=True))
        return encode(weights, lambda n, x: x @ weights[f"{n}.weight"] + weights[f"{n}.bias"], vectors, None)


def export_graph(path: Path) -> None:
    """Writes the graph with a named, empty slot for each weight, which Encoder fills at load."""
    weights = {
        name: weight.T.contiguous() if _is_linear(name, weight) else weight
        for name, weight in _load_base().items()
        if name.startswith(("encoder.", "embeddings.")) and name != WORD_VECTORS
    }
    exported, axes = io.BytesIO(), {0: "batch", 1: "tokens"}
    torch.onnx.export(
        _Merged(list(weights)),
        (torch.randn(2, 9, WIDTH), *weights.values()),
        exported,
        input_names=["vectors", *weights],
        output_names=["hidden"],
        dynamic_axes={"vectors": axes, "hidden": axes},
        dynamo=False,
        opset_version=20,
    )
    model = onnx.load_from_string(exported.getvalue())
    del model.graph.input[1:]
    for name, weight in weights.items():
        slot = model.graph.initializer.add(name=name, dims=weight.shape, data_type=onnx.TensorProto.FLOAT)
        slot.data_location = onnx.TensorProto.EXTERNAL
        slot.external_data.add(key="location", value="merged-at-load")
    path.write_bytes(model.SerializeToString())
