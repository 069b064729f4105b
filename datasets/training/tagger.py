# pyright: reportMissingImports=false
"""Trains the adapter that cuts a message into statements and types them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from decant.models import inputs
from decant.models.files import LANGUAGE_BASE
from decant.models.inputs import DEPENDENT, PERSONAL, RISKY, STARTS, TOPIC, WORD
from decant.models.runtime import load_tokenizer
from decant.models.sieve import SENTENCE_END

from .corpus import DATA, load_attributes, load_messages
from .crossing import statements
from .fitting import SEED, batches, calibrate, fit
from .formats import Message, Segment, read_messages, unmark
from .network import Adapted

TAGS = ["fact", "rule", "recipe", "temp", "ask", "guess", "chat", "quote", "undo", "play", "real"]
DURABLE_TAGS = TAGS[:3]
EPOCHS = 4
PASTES_PER_FRAME = 12


@dataclass(frozen=True)
class Example:
    ids: list[int]
    first_tokens: list[int]
    topic: list[bool]
    spans: list[tuple[int, int, Segment]]  # in words, counted from the context's first


def _words(marked: str) -> list[tuple[str, int, bool]]:
    """Each word, where it starts, and whether it lies in a topic."""
    text, topics = unmark(marked)
    return [
        (m[0], m.start(), any(m.start() < end and start < m.end() for start, end in topics))
        for m in WORD.finditer(text)
    ]


def to_examples(messages: Sequence[Message]) -> list[Example]:
    windows, labels = [], []
    for message in messages:
        context = _words(message.context)[-inputs.CONTEXT_WORDS :]
        body = _words("".join(segment.marked for segment in message.segments))
        lengths = (len(s.marked.replace("{{", "").replace("}}", "")) for s in message.segments)
        edges = [
            len(context) + sum(start < edge for _, start, _ in body)
            for edge in accumulate(lengths, initial=0)
        ]
        spans = [span for span in zip(edges, edges[1:], message.segments, strict=False) if span[0] < span[1]]
        windows.append(([word for word, _, _ in context], [word for word, _, _ in body]))
        labels.append(([in_topic for _, _, in_topic in context + body], spans))
    encoded = inputs.encode_windows(load_tokenizer(LANGUAGE_BASE), windows)
    return [Example(w.ids, w.first_tokens, *label) for w, label in zip(encoded, labels, strict=True)]


def vary(messages: list[Message], chance: random.Random) -> list[Message]:
    """Changes that keep the labels true: case, another turn before, and two messages run together."""

    def stands_alone(message: Message) -> bool:
        return not message.context and message.segments[0].tag != "undo"

    def plain(message: Message) -> str:
        return unmark("".join(segment.marked for segment in message.segments))[0]

    tails = [m for m in messages if stands_alone(m) and all(s.tag in TAGS[:7] for s in m.segments)]
    varied = []
    for message in messages:
        last = message.segments[-1]
        if chance.random() < 0.1 and last.tag in ("fact", "rule", "temp", "ask", "chat"):
            gap = chance.choice([" ", " ", "\n", "\n\n"]) if last.marked[-1] in ".?!" else ". "
            joined = (*message.segments[:-1], replace(last, marked=last.marked + gap))
            message = replace(message, segments=joined + chance.choice(tails).segments)
        if stands_alone(message) and chance.random() < 0.35:
            message = replace(message, context=unmark(chance.choice(messages).context)[0])
        elif message.context and chance.random() < 0.3:
            earlier = chance.choice(tails)
            message = replace(message, context=f"{plain(earlier)} {message.context}")
        if chance.random() < 0.1:
            lowered = tuple(replace(s, marked=s.marked.lower()) for s in message.segments)
            message = replace(message, segments=lowered)
        varied.append(message)
    return varied


def bare_claims(messages: list[Message], chance: random.Random) -> list[Message]:
    """Plain claims with nothing around them, of which written messages have too few."""
    segments = [s for m in messages if len(m.segments) > 1 for s in m.segments if s.tag in DURABLE_TAGS]
    lifted = [
        replace(s, marked=s.marked.strip()) for s in segments if not s.dependent and chance.random() < 0.2
    ]
    filled = [
        Segment(text, attribute.tag, attribute.personal, attribute.risky)
        for attribute in load_attributes()[0]
        for text in statements(attribute, chance, 3 if attribute.risky else 2)
        if not SENTENCE_END.search(text)
    ]
    return [Message("", (segment,)) for segment in lifted + filled]


def pastes(messages: list[Message], chance: random.Random) -> list[Message]:
    """Other lines' claims passed on as somebody else's, so that only the frame can tell them apart."""
    claims = [
        unmark("".join(s.marked for s in m.segments))[0]
        for m in messages
        if all(s.tag in (*DURABLE_TAGS, "chat") and not s.dependent for s in m.segments)
        and any(s.tag in DURABLE_TAGS for s in m.segments)
    ]
    filled = []
    for frame in read_messages(DATA / "frames.txt") * PASTES_PER_FRAME:
        body = " ".join(chance.sample(claims, chance.choice([1, 1, 2])))
        segments = tuple(replace(s, marked=s.marked.replace("{}", body)) for s in frame.segments)
        filled.append(replace(frame, segments=segments))
    return filled


def _outputs(logits: Tensor, batch: list[Example]) -> dict[int, tuple[Tensor, Tensor]]:
    """Logits and labels by output column; column 0 stands for all the kinds."""
    pooled, segments, words, starts, everything, topics = [], [], [], [], [], []
    for row, example in zip(logits, batch, strict=True):
        by_word = row[example.first_tokens]
        everything.append(by_word)
        topics += example.topic
        words.append(by_word[example.spans[0][0] :])
        for start, end, segment in example.spans:
            pooled.append(by_word[start:end].mean(0))
            segments.append(segment)
            starts += [1] + [0] * (end - start - 1)
    means = torch.stack(pooled)
    durable = torch.tensor([s.tag in DURABLE_TAGS for s in segments])

    def marks(column: int, values: list[bool]) -> tuple[Tensor, Tensor]:
        return means[durable, column], torch.tensor(values).long()[durable]

    return {
        0: (means[:, :STARTS], torch.tensor([TAGS.index(s.tag) for s in segments])),
        STARTS: (torch.cat(words)[:, STARTS], torch.tensor(starts)),
        PERSONAL: marks(PERSONAL, [s.personal for s in segments]),
        RISKY: marks(RISKY, [s.risky for s in segments]),
        DEPENDENT: marks(DEPENDENT, [s.dependent for s in segments]),
        TOPIC: (torch.cat(everything)[:, TOPIC], torch.tensor(topics).long()),
    }


def _loss(logits: Tensor, batch: list[Example]) -> Tensor:
    outputs = _outputs(logits, batch)
    kinds, labels = outputs.pop(0)
    total = functional.cross_entropy(kinds, labels, reduction="sum", label_smoothing=0.02)
    for column, (found, wanted) in outputs.items():
        weight = {STARTS: 0.5, TOPIC: 0.3, RISKY: 1.5}.get(column, 0.8)
        total += weight * functional.binary_cross_entropy_with_logits(found, wanted.float(), reduction="sum")
    return total / len(labels)


def train(folder: Path) -> None:
    torch.manual_seed(SEED)
    messages, held_out = load_messages()
    model, chance = Adapted(TOPIC + 1), random.Random(SEED)
    fit(
        model,
        [
            to_examples(vary(messages + bare_claims(messages, chance) + pastes(messages, chance), chance))
            for _ in range(EPOCHS)
        ],
        _loss,
    )

    with torch.no_grad():
        results = [_outputs(model([e.ids for e in b]), b) for b in batches(to_examples(held_out))]
    temperatures = torch.ones(TOPIC + 1)
    names = {
        0: "kind",
        STARTS: "cut",
        PERSONAL: "personal",
        RISKY: "risk",
        DEPENDENT: "dependent",
        TOPIC: "topic",
    }
    for column, name in names.items():
        found, wanted = (torch.cat([result[column][part] for result in results]) for part in (0, 1))
        temperatures[column : column + 1 if column else STARTS] = calibrate(name, found, wanted)
    model.save(folder / "tagger.safetensors", temperatures)
