"""Trains the reader's networks on what `pbem-bot tools reader-examples` prints, and writes their weights."""

import argparse
import json
import math
import multiprocessing
import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import save
from torch import Tensor, nn

# These sizes keep the networks under 4 MB, and a usual mail under 3 ms.
VOCABULARY, WIDTH, STATE, SUMMARY = 15_000, 64, 64, 128
# The first classes, as in src/reading/model/mod.rs. The acts follow.
SIDES, LEVELS, OTHER_MOVES, OTHER_GAMES = 3, 4, 2, 1
HEADS = ("side", "level", "move", "game", "act")
# How often a word's features are hidden, by their source: context, lexicon, spelling.
HIDDEN = (0.0, 0.06, 0.2)
DROPOUT, RATE, DECAY, SMOOTHING = 0.2, 6e-3, 0.05, 0.004
# How far the words of a text are pushed towards a wrong answer, as a share of their own size.
PUSH = 0.08
WORDS_PER_BATCH, TEXTS_PER_BATCH = 1_400, 96
IMPOSSIBLE = -1e4

Json = dict[str, Any]
Numbers = np.ndarray[Any, np.dtype[np.int64]]


@dataclass
class Bags:
    """Bags of features: the rows of all in one list, and the size of each."""

    rows: Numbers
    sizes: Numbers

    @staticmethod
    def of(bags: list[list[int]], rows: dict[int, int]) -> "Bags":
        known = [[rows[feature] for feature in bag if feature in rows] for bag in bags]
        flat = [row for bag in known for row in bag]
        return Bags(np.array(flat, np.int64), np.array([len(bag) for bag in known], np.int64))

    @staticmethod
    def join(parts: Sequence["Bags"]) -> "Bags":
        return Bags(np.concatenate([it.rows for it in parts]), np.concatenate([it.sizes for it in parts]))


class Example:
    def __init__(self, fields: Json, rows: dict[int, int]) -> None:
        self.words = Bags.of(fields["input"]["words"], rows)
        self.length = len(self.words.sizes)
        spans = fields["input"]["moves"] + fields["input"]["games"]
        self.spans = Bags.of([span["features"] for span in spans], rows)
        self.ends = [(span["first"], span["last"]) for span in spans]
        self.moves = len(fields["input"]["moves"])
        # For each head, the choices that the label allows. None stands for any.
        self.right: dict[str, list[int]] = fields.get("right", {})
        self.share: float = fields.get("share", 1.0)


class Network(nn.Module):
    def __init__(self, vocabulary: list[int], acts: int) -> None:
        super().__init__()
        self.sources = torch.tensor(vocabulary) & 3
        self.embedding = nn.EmbeddingBag(len(vocabulary), WIDTH, mode="sum")
        nn.init.normal_(self.embedding.weight, std=0.2)
        self.embedding.weight.data[self.sources == 2] *= 0.2
        self.lstm = nn.LSTM(WIDTH, STATE, 2, batch_first=True, bidirectional=True, dropout=DROPOUT)
        self.summary = nn.Linear(2 * STATE, SUMMARY)
        self.classes = nn.Linear(SUMMARY, SIDES + LEVELS + OTHER_MOVES + OTHER_GAMES + acts)
        self.span = nn.Linear(4 * STATE + WIDTH + SUMMARY, WIDTH)
        self.span_score = nn.Linear(WIDTH, 1)
        self.dropout = nn.Dropout(DROPOUT)

    def embed(self, bags: Bags, hides: bool) -> Tensor:
        rows, sizes = torch.from_numpy(bags.rows), torch.from_numpy(bags.sizes)
        shown = None
        if hides:
            sources = (torch.rand(len(sizes), len(HIDDEN)) >= torch.tensor(HIDDEN)).float()
            shown = sources[torch.repeat_interleave(sizes), self.sources[rows]]
        sums: Tensor = self.embedding(rows, sizes.cumsum(0) - sizes, shown)
        return sums

    def forward(self, batch: Sequence[Example], push: Tensor | None = None) -> dict[str, Tensor]:
        # A batch has texts of like length. Their little padding is far quicker than packing.
        lengths = torch.tensor([it.length for it in batch])
        is_word = torch.arange(int(lengths.max())) < lengths[:, None]
        words = torch.zeros(*is_word.shape, WIDTH)
        words[is_word] = self.embed(Bags.join([it.words for it in batch]), self.training)
        self.words = words
        states, _ = self.lstm(self.dropout(words if push is None else words + push))
        pooled = states.masked_fill(~is_word[..., None], -1).max(1).values
        summary = self.summary(self.dropout(pooled)).relu()
        classes = self.classes(summary)
        side, level, move, game, act = classes.tensor_split(
            np.cumsum([SIDES, LEVELS, OTHER_MOVES, OTHER_GAMES]).tolist(), 1
        )

        most = max(len(it.ends) for it in batch)
        spans = torch.full((len(batch), most), IMPOSSIBLE)
        if most:
            places = [(text, at, *ends) for text, it in enumerate(batch) for at, ends in enumerate(it.ends)]
            text, at, first, last = torch.tensor(places).T
            features = self.embed(Bags.join([it.spans for it in batch]), False)
            seen = torch.cat([states[text, first], states[text, last], features, summary[text]], 1)
            spans[text, at] = self.span_score(self.span(self.dropout(seen)).relu())[:, 0]
        is_move = torch.arange(most) < torch.tensor([it.moves for it in batch])[:, None]
        move = torch.cat([move, spans.masked_fill(~is_move, IMPOSSIBLE)], 1)
        game = torch.cat([game, spans.masked_fill(is_move, IMPOSSIBLE)], 1)
        return dict(zip(HEADS, (side, level, move, game, act), strict=True))

    def matrices(self) -> Iterator[tuple[str, Tensor, Tensor | None]]:
        yield "embedding", self.embedding.weight, None
        lstm = dict(self.lstm.named_parameters())
        for name in ("l0", "l0_reverse", "l1", "l1_reverse"):
            weights = torch.cat([lstm[f"weight_ih_{name}"], lstm[f"weight_hh_{name}"]], 1)
            yield name, weights, lstm[f"bias_ih_{name}"] + lstm[f"bias_hh_{name}"]
        for name in ("summary", "classes", "span", "span_score"):
            yield name, getattr(self, name).weight, getattr(self, name).bias


def loss_of(scores: dict[str, Tensor], batch: Sequence[Example]) -> Tensor:
    """A label may allow several choices, and then their probabilities count together."""
    total = torch.zeros(())
    for head, own in scores.items():
        is_right = np.zeros(own.shape, bool)
        for text, example in enumerate(batch):
            # The names of games come after the moves among the spans.
            skipped = example.moves if head == "game" else 0
            right = [at + skipped * (at >= OTHER_GAMES) for at in example.right[head]]
            is_right[text, right or slice(None)] = True
        chances, is_possible = own.log_softmax(1), own > IMPOSSIBLE
        total = total - chances.masked_fill(~torch.from_numpy(is_right), IMPOSSIBLE).logsumexp(1).sum()
        total = total - SMOOTHING * ((chances * is_possible).sum(1) / is_possible.sum(1)).sum()
    return total / 64


def worst_push(words: Tensor) -> Tensor:
    """The small change to each text that raises the loss most. Learning from it too prevents sure mistakes."""
    assert words.grad is not None
    size, slope = (it.detach().flatten(1).norm(dim=1)[:, None, None] for it in (words, words.grad))
    push: Tensor = PUSH * size * words.grad / (slope + 1e-12)
    return push


def batches(examples: list[Example], rng: random.Random) -> list[list[Example]]:
    """One epoch. Each example comes as often as its share says."""
    drawn = [it for it in examples for _ in range(int(it.share + rng.random()))]
    drawn.sort(key=lambda it: it.length + rng.random())
    starts = [0]
    for at, example in enumerate(drawn):
        if at - starts[-1] >= min(TEXTS_PER_BATCH, max(1, WORDS_PER_BATCH // example.length)):
            starts.append(at)
    epoch = [drawn[start:end] for start, end in pairwise([*starts, len(drawn)])]
    rng.shuffle(epoch)
    return epoch


def train(examples: list[Example], vocabulary: list[int], acts: int, epochs: int, seed: int) -> Json:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    rng, network = random.Random(seed), Network(vocabulary, acts)
    optimiser = torch.optim.AdamW(network.parameters(), RATE, (0.9, 0.98), 1e-6, DECAY, fused=True)
    for epoch in range(epochs):
        steps, total = batches(examples, rng), 0.0
        for step, batch in enumerate(steps):
            done = (epoch + step / len(steps)) / epochs
            optimiser.param_groups[0]["lr"] = RATE * min(0.02 + 25 * done, 1, 1.4 * (1 - done))
            optimiser.zero_grad()
            loss = loss_of(network(batch), batch)
            network.words.retain_grad()
            torch.autograd.backward(loss)
            torch.autograd.backward(loss_of(network(batch, worst_push(network.words)), batch))
            nn.utils.clip_grad_norm_(network.lstm.parameters(), 1.0)
            optimiser.step()
            total += loss.item()
        print(f"network {seed}, epoch {epoch + 1}: loss {total / len(steps):.3f}", file=sys.stderr)
    return {name: weights.numpy() for name, weights in network.state_dict().items()}


def quantised(network: Network, number: int) -> Iterator[tuple[str, Tensor]]:
    for name, weights, biases in network.matrices():
        scales = weights.abs().amax(1).clamp(min=1e-8) / 127
        yield f"{number}.{name}.weights", (weights / scales[:, None]).round().to(torch.int8)
        yield f"{number}.{name}.scales", scales
        if biases is not None:
            yield f"{number}.{name}.biases", biases.clone()


def probe(network: Network, fields: Json, rows: dict[int, int]) -> tuple[Json, Json]:
    """An input with its scores, to which a test holds the Rust code."""
    example = Example(fields, rows)
    side, level, move, game, act = (it[0].tolist() for it in network([example]).values())
    return fields["input"], {
        "classes": side + level + move[:OTHER_MOVES] + game[:OTHER_GAMES] + act,
        "moves": move[OTHER_MOVES:][: example.moves],
        "games": game[OTHER_GAMES + example.moves :],
    }


def vocabulary_of(examples: list[Json]) -> list[int]:
    """The commonest features. Spellings give way to all others."""
    counts: Counter[int] = Counter()
    for fields in examples:
        spans = fields["input"]["moves"] + fields["input"]["games"]
        bags = fields["input"]["words"] + [span["features"] for span in spans]
        counts.update(dict.fromkeys({it for bag in bags for it in bag}, math.ceil(10 * fields["share"])))
    ranked = sorted(counts, key=lambda it: (it & 3 == 2, -counts[it], it))
    return sorted(ranked[:VOCABULARY])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path)
    parser.add_argument("--networks", type=int, default=2)
    parser.add_argument("--epochs", type=int, default=11)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()

    acts, *lines = map(json.loads, sys.stdin)
    vocabulary = vocabulary_of(lines)
    rows = {feature: row for row, feature in enumerate(vocabulary)}
    examples = [Example(fields, rows) for fields in lines]
    short = [it for it in lines if it["input"]["moves"] and it["input"]["games"] and len(it["input"]["words"]) < 20]
    del lines

    tensors = {"vocabulary": torch.from_numpy(np.array(vocabulary, np.uint32))}
    notes = {"acts": " ".join(acts)}
    job = partial(train, examples, vocabulary, len(acts), options.epochs)
    with multiprocessing.Pool(options.jobs) as pool, torch.no_grad():
        for number, state in enumerate(pool.imap(job, range(options.networks))):
            network = Network(vocabulary, len(acts)).eval()
            network.load_state_dict({name: torch.from_numpy(it) for name, it in state.items()})
            tensors.update(quantised(network, number))
            notes["networks"] = str(number + 1)
            notes.setdefault("probes", json.dumps([probe(network, it, rows) for it in short[:3]]))
            options.weights.write_bytes(save(tensors, notes))


if __name__ == "__main__":
    main()
