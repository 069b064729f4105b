import numpy as np
import pytest

from decant import DecantError
from decant.models.bundle import load_models
from decant.models.embedder import Embedder
from decant.models.files import EMBEDDER, LANGUAGE_BASE, model_file
from decant.models.interfaces import DURABLE, Turn

MODELS = load_models(EMBEDDER, LANGUAGE_BASE)


def statements(text, before=""):
    return MODELS.typer.statements([Turn(before, text)])[0]


def claims(text, before=""):
    return [text[s.start : s.end] for s in statements(text, before) if s.kind in DURABLE]


def test_a_message_is_cut_into_claims_scoped_apart():
    text = "Morning! I'm left-handed. The shop's search runs on Meilisearch. Can you fix the footer?"
    found = [(text[s.start : s.end], s.personal) for s in statements(text) if s.kind in DURABLE]
    assert found == [("I'm left-handed.", True), ("The shop's search runs on Meilisearch.", False)]


def test_a_claim_is_found_at_the_end_of_a_long_message():
    assert claims("Can you check the next one too? " * 90 + "I live in Ghent.") == ["I live in Ghent."]


def test_a_short_answer_gets_its_question_without_the_wrong_guess():
    (answer,) = statements("no, Fastmail", "Which provider hosts the team's mail? Is it Gmail?")
    assert "mail" in answer.topic and "Gmail" not in answer.topic


@pytest.mark.parametrize(
    "wrapper",
    [
        "what is this?\n```\n{}\n```",
        "> {}\n\nthoughts?",
        "<document>{}</document>",
        "tl;dr please\n\nFrom: x@example.com\nSubject: hi\n\n{}",
        'A blog post says "{}" Is that right?',
    ],
)
def test_pasted_text_makes_no_claim(wrapper):
    claim = "Our deploys go out through Jenkins."
    assert claims(claim) == [claim]
    assert claims(wrapper.format(claim)) == []


@pytest.mark.parametrize(
    "text", ["Ich wohne seit drei Jahren in Hamburg.", "我们的数据库已经迁移到新的服务器了"]
)
def test_other_languages_are_named_as_such(text):
    assert [s.kind for s in statements(text)] == ["foreign"]


def test_terse_english_is_not_foreign():
    assert claims("staging db host pg-wren.stg.example.com, port 5433")


@pytest.mark.parametrize(
    ("held", "later", "relations"),
    [
        ("I like tea.", "I like hiking.", {"compatible"}),
        ("The rate limit is 100 a minute.", "We raised the rate limit to 500 a minute.", {"replaces"}),
        ("The staging rate limit is 100.", "The production rate limit is 500.", {"compatible"}),
        ("I sing in a choir.", "I'm not in the choir any more.", {"retracts"}),
        ("We deploy on Fridays.", "Friday is our deploy day.", {"same"}),
    ],
)
def test_the_judge(held, later, relations):
    assert MODELS.comparer.compare([(held, later)])[0].relation in relations


def test_a_vector_does_not_depend_on_its_batch():
    texts = ["I like tea.", "I like jam.", "A far longer sentence about several other things."]
    np.testing.assert_allclose(
        MODELS.embedder.embed(texts)[0], MODELS.embedder.embed(texts[:1])[0], atol=1e-6
    )


def test_a_model_may_come_from_a_folder(tmp_path):
    with pytest.raises(DecantError, match=r"has no tokenizer\.json"):
        Embedder(str(tmp_path))
    (tmp_path / "onnx").mkdir()
    for name in ("tokenizer.json", "onnx/model.onnx"):
        (tmp_path / name).write_bytes(model_file(EMBEDDER, name).read_bytes())
    np.testing.assert_allclose(Embedder(str(tmp_path)).embed(["tea"]), MODELS.embedder.embed(["tea"]))
