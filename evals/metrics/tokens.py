"""What memory costs in tokens, counted with the embedder's tokenizer."""

from collections.abc import Iterator

import polars as pl

from decant.store import tables

from ..evaluation import Day
from ..measures import COUNTED
from ..observations import Observation, observed
from ..systems import DECANT, NEWEST, TOP_K, event_text

MAX_CONVERSATIONS = 200


def token_cost(day: Day) -> Iterator[Observation]:
    """Tokens logged and spent for each durable entry, and tokens served for each question."""
    run = day.run
    events = run.store.scan(tables.EVIDENCE).filter(day.during)
    # A conversation's key is a digest, so the first in order are a fair sample.
    sampled = events.select("conversation").unique().sort("conversation").head(MAX_CONVERSATIONS)
    texts = events.join(sampled, "conversation").select("conversation", event_text()).collect()
    texts = texts.with_columns(tokens=pl.Series(run.count_tokens(texts["text"].to_list()), dtype=pl.Int64))
    durable = pl.concat(run.store.scan(table) for table in (tables.BELIEFS, tables.COMMITMENTS))
    born = durable.group_by(candidate_id="item_id").agg(ts=pl.col("valid_from").min()).filter(day.during)
    origins = run.store.scan(tables.CANDIDATES).join(born, "candidate_id", "semi")
    made = dict(origins.group_by("conversation").len().collect().iter_rows())
    uses_llm = bool(run.policy.model_dump().get("llm"))
    logged = texts.group_by("conversation").agg(pl.col("tokens").sum(), pl.len()).sort("conversation")
    for conversation, tokens, count in logged.iter_rows():
        for system, entries in {DECANT: made.get(conversation, 0), TOP_K: count, NEWEST: count}.items():
            yield Observation("raw_tokens", COUNTED, system, conversation, tokens, entries)
            if system != DECANT or not uses_llm:  # local models and baselines send nothing to an LLM
                yield Observation("llm_tokens", COUNTED, system, conversation, 0, entries)
    lengths = run.count_tokens([answer.served.prompt for answer in day.answers])
    for answer, length in zip(day.answers, lengths, strict=True):
        yield observed("served_tokens", answer, length)
