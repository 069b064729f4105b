"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

HomeOption = Annotated[
    Path | None,
    Option("--home", help="The memory's folder. Default: $DECANT_HOME, else ./.decant", show_default=False),
]
JsonOption = Annotated[bool, Option("--json", help="Print JSON.")]
