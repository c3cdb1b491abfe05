"""Tunes the encoder to the lessons on standard input, and writes the classifier as an ONNX graph.

The encoder's matrices stay as they are, and each gets a low-rank addition (LoRA, arXiv 2106.09685).
The graph holds only what was learned, and points into the encoder's own file for the rest.
"""

import io
import json
import random
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import onnx
import torch
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

RANK, BATCH, RATE, WARM_UP = 48, 32, 2e-3, 150
HIDDEN_WORDS = 0.03
WIDTH, HEADS, LAYERS = 384, 12, 6

folder, target, label_count = Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3])
source = folder / "model_quantized.onnx"
base = onnx.load(source).graph
stored = {one.name: torch.tensor(onnx.numpy_helper.to_array(one)) for one in base.initializer}
matrix_of = {
    node.name: node.input[1].removesuffix("_quantized") for node in base.node if node.op_type == "MatMulInteger"
}
tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
tokenizer.no_padding()


class Dense(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        matrix = matrix_of[f"/{name.replace('.', '/').replace('layer/', 'layer.')}/MatMul_quant"]
        self.matrix, self.scale = nn.Buffer(stored[f"{matrix}_quantized"]), nn.Buffer(stored[f"{matrix}_scale"])
        self.bias = nn.Parameter(stored[f"{name}.bias"])
        rows, columns = self.matrix.shape
        self.down = nn.Parameter(torch.randn(rows, RANK) / rows**0.5 / 2)
        self.up = nn.Parameter(torch.zeros(RANK, columns))

    def forward(self, x: Tensor) -> Tensor:
        # To add the two parts up first would be quicker, but loading the graph would take far more memory.
        return x @ self.matrix.float() * self.scale + x @ self.down.float() @ self.up.float() + self.bias


def layer_norm(name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(WIDTH, eps=1e-12)
    norm.load_state_dict({part: stored[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias")})
    return norm


class Layer(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.attention = nn.ModuleList(Dense(f"{name}.attention.self.{part}") for part in ("query", "key", "value"))
        self.mix, self.mixed = Dense(f"{name}.attention.output.dense"), layer_norm(f"{name}.attention.output")
        self.widen, self.narrow = Dense(f"{name}.intermediate.dense"), Dense(f"{name}.output.dense")
        self.narrowed, self.drop = layer_norm(f"{name}.output"), nn.Dropout(0.05)

    def forward(self, x: Tensor, padding: Tensor) -> Tensor:
        query, key, value = (
            part(x).view(x.size(0), -1, HEADS, WIDTH // HEADS).transpose(1, 2) for part in self.attention
        )
        weights = (query @ key.transpose(2, 3) / (WIDTH // HEADS) ** 0.5 + padding[:, None, None]).softmax(-1)
        x = self.mixed(x + self.drop(self.mix((weights @ value).transpose(1, 2).flatten(2))))
        return self.narrowed(x + self.drop(self.narrow(functional.gelu(self.widen(x)))))


class Table(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows, self.zero, self.scale = (
            nn.Buffer(stored[f"embeddings.{name}_embeddings.weight_{part}"])
            for part in ("quantized", "zero_point", "scale")
        )

    def forward(self, ids: Tensor) -> Tensor:
        return (self.rows[ids].float() - self.zero.float()) * self.scale


class Classifier(nn.Module):
    def __init__(self, flag_count: int) -> None:
        super().__init__()
        self.word, self.position, self.kind = Table("word"), Table("position"), Table("token_type")
        self.flags = nn.Parameter(torch.randn(flag_count, WIDTH) * 0.02)
        self.norm = layer_norm("embeddings")
        self.layers = nn.ModuleList(Layer(f"encoder.layer.{index}") for index in range(LAYERS))
        self.score, self.heed = nn.Linear(WIDTH, label_count), nn.Linear(WIDTH, label_count)

    def forward(self, ids: Tensor, flags: Tensor, starts: Tensor) -> Tensor:
        """A row of scores for the whole text, where each label heeds its own pieces, then a row for each word."""
        padding = (ids == 0).float() * -1e4
        x = self.word(ids) + self.position(torch.arange(ids.size(1))) + self.kind(ids * 0)
        x = self.norm(x + flags @ self.flags)
        for layer in self.layers:
            x = layer(x, padding)
        scores = 2 * self.score(x)
        whole = (scores * (self.heed(x) + padding[..., None]).softmax(1)).sum(1, keepdim=True)
        return torch.cat([whole, scores.gather(1, starts[..., None].expand(-1, -1, label_count))], 1)


@dataclass
class Sample:
    ids: list[int]
    flags: list[bytes]
    starts: list[int]
    lessons: list[tuple[int, tuple[int, ...], int]]


@cache
def pieces_of(text: str) -> list[int]:
    return tokenizer.encode(text or ",", add_special_tokens=False).ids


@cache
def only(among: tuple[int, ...]) -> Tensor:
    return torch.full([label_count], -1e4).index_fill(0, torch.tensor(among), 0)


def read_sample(line: str) -> Sample:
    given = json.loads(line)
    opening, closing = tokenizer.encode("").ids
    blank = bytes(len(given["words"][0]["flags"]))
    lessons = [
        (0 if one["at"] is None else one["at"] + 1, tuple(one["among"]), one["right"]) for one in given["lessons"]
    ]
    sample = Sample([opening], [blank], [], lessons)
    for word in given["words"]:
        # Some words are hidden, so that no answer hangs on one of them.
        pieces = pieces_of("[MASK]" if random.random() < HIDDEN_WORDS else word["text"])
        sample.starts.append(len(sample.ids))
        sample.ids += pieces
        sample.flags += [bytes(word["flags"])] * len(pieces)
    sample.ids.append(closing)
    sample.flags.append(blank)
    return sample


def batches_of(samples: list[Sample]) -> list[list[Sample]]:
    """Samples of much the same length go together, which saves padding."""
    ordered = sorted(samples, key=lambda sample: len(sample.ids) + 4 * random.random())
    batches = [ordered[start : start + BATCH] for start in range(0, len(ordered), BATCH)]
    random.shuffle(batches)
    return batches


def inputs_of(batch: list[Sample]) -> tuple[Tensor, ...]:
    ids, starts = [torch.tensor(one.ids) for one in batch], [torch.tensor(one.starts) for one in batch]
    flags = [torch.tensor([list(row) for row in one.flags]).float() for one in batch]
    return tuple(nn.utils.rnn.pad_sequence(rows, batch_first=True) for rows in (ids, flags, starts))


def train(model: Classifier, batches: list[list[Sample]]) -> None:
    optimizer = torch.optim.AdamW(model.parameters(), lr=RATE, weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / WARM_UP, 1 - step / len(batches))
    )
    recent = 0.0
    for step, batch in enumerate(batches, 1):
        lessons = [(index, *lesson) for index, sample in enumerate(batch) for lesson in sample.lessons]
        indexes, rows, among, right = (list(column) for column in zip(*lessons, strict=True))
        scores = model(*inputs_of(batch))[indexes, rows] + torch.stack([only(one) for one in among])
        loss = functional.cross_entropy(scores, torch.tensor(right), reduction="sum") / len(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        recent += loss.item() / 200
        if step % 200 == 0:
            print(f"Step {step} of {len(batches)}, loss {recent:.3f}", flush=True)
            recent = 0


def export(model: Classifier, sample: Sample) -> None:
    for dense in model.modules():
        if isinstance(dense, Dense):
            dense.down.data, dense.up.data = dense.down.half(), dense.up.half()
    written = io.BytesIO()
    axes = {"ids": {1: "pieces"}, "flags": {1: "pieces"}, "starts": {1: "words"}}
    torch.onnx.export(
        model.eval(),
        inputs_of([sample]),
        written,
        input_names=list(axes),
        output_names=["scores"],
        dynamic_axes=axes,
        do_constant_folding=False,
        dynamo=False,
    )
    graph, content = onnx.load_from_string(written.getvalue()), source.read_bytes()
    for tensor in graph.graph.initializer:
        offset = content.find(tensor.raw_data) if len(tensor.raw_data) > 10_000 else -1
        if offset >= 0:
            onnx.external_data_helper.set_external_data(tensor, source.name, offset, len(tensor.raw_data))
            tensor.ClearField("raw_data")
    target.write_bytes(graph.SerializeToString())


if __name__ == "__main__":
    random.seed(0)
    torch.manual_seed(0)
    samples = [read_sample(line) for line in sys.stdin]
    classifier = Classifier(len(samples[0].flags[0]))
    train(classifier, batches_of(samples))
    export(classifier, samples[0])
