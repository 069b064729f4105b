"""Finds a base model's files, by hub name or in a folder."""

from pathlib import Path

from decant.errors import DecantError

WEIGHTS = Path(__file__).with_name("weights")
EMBEDDER = "Xenova/all-MiniLM-L6-v2"
LANGUAGE_BASE = "cross-encoder/nli-deberta-v3-xsmall"


def model_file(model: str, name: str) -> Path:
    folder = Path(model)
    if folder.is_absolute():
        if not (folder / name).is_file():
            raise DecantError(f"{folder}: the model folder has no {name}")
        return folder / name

    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    # The cache comes first, so that a night never waits for the network or changes models unasked.
    cached = try_to_load_from_cache(model, name)
    if isinstance(cached, str):
        return Path(cached)
    try:
        return Path(hf_hub_download(model, name))
    except Exception as error:  # the hub client raises several libraries' errors
        raise DecantError(
            f"Could not download {name} of {model} ({type(error).__name__}). Get it from "
            f"https://huggingface.co/{model}, put it in a folder under that same name, "
            "and name the folder under [models] in the policy."
        ) from error
