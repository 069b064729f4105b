from pathlib import Path

from decant.pipelines.reference import pages


def test_the_generated_pages_are_current():
    docs = Path(__file__).parents[2] / "docs"
    assert {name: (docs / name).read_text(encoding="utf-8") for name in pages()} == pages(), "run `make docs`"
