# pyright: reportMissingImports=false
"""Retrains the shipped models: python -m decant.datasets.training [PART...]"""

import argparse
from pathlib import Path

from decant.models.files import WEIGHTS

from . import judge, linear, network, tagger

PARTS = {
    "graph": lambda folder: network.export_graph(folder / "encoder.onnx"),
    "linear": linear.train,
    "tagger": tagger.train,
    "judge": judge.train,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; default all")
parser.add_argument("--out", type=Path, default=WEIGHTS)
arguments = parser.parse_args()
for part in arguments.parts or PARTS:
    PARTS[part](arguments.out)
