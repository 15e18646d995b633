"""Fits the network that reads a square. scripts/fit-screenshot-network.ts runs it.

It takes a JSON file that describes the job, and prints the fitted layers as JSON.
"""

import json
import sys

import numpy
import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

job = json.load(open(sys.argv[1]))
side, channels, questions = job["side"], job["channels"], job["questions"]
patch_bytes = side * side * channels
samples = numpy.memmap(job["samples"], numpy.int8, "r").reshape(-1, patch_bytes + len(questions))
BATCH = 192
INPUT_SCALE = 1 / 64

torch.manual_seed(0)
torch.set_num_threads(job["threads"])

# Each is (outputs, window, stride, padding). The last takes the three by three that are left whole.
HIDDEN = [
    (24, 4, 2, 1),
    (40, 3, 2, 1),
    (40, 3, 1, 1),
    (64, 3, 2, 1),
    (64, 3, 1, 1),
    (72, 3, 2, 1),
    (128, 3, 1, 0),
]
blocks, inputs = [], channels
for outputs, window, stride, padding in HIDDEN:
    convolution = nn.Conv2d(inputs, outputs, window, stride, padding, bias=False)
    blocks.append(nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)))
    inputs = outputs
answers = nn.Conv2d(inputs, sum(questions), 1)
network = nn.Sequential(*blocks, answers).to(memory_format=torch.channels_last)


def loss_of(rows):
    batch = torch.from_numpy(samples[rows])
    patches = batch[:, :patch_bytes].reshape(-1, side, side, channels).permute(0, 3, 1, 2)
    scores = network(patches * INPUT_SCALE).flatten(1).split(questions, 1)
    right = batch[:, patch_bytes:].long().unbind(1)
    return sum(
        nn.functional.cross_entropy(score, answer, ignore_index=-1, reduction="sum")
        for score, answer in zip(scores, right)
    ) / len(rows)


batches = len(samples) // BATCH
optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, job["epochs"] * batches, pct_start=0.1)
for epoch in range(job["epochs"]):
    total = 0.0
    for rows in torch.randperm(len(samples))[: batches * BATCH].view(batches, BATCH).numpy():
        loss = loss_of(rows)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        total += loss.item()
    print(f"Epoch {epoch + 1}: loss {total / batches:.4f}", file=sys.stderr)

network.eval()
layers = [fuse_conv_bn_eval(block[0], block[1]) for block in blocks] + [answers]
layers[0].weight.data *= INPUT_SCALE
print(json.dumps([
    {
        "window": layer.kernel_size[0],
        "stride": layer.stride[0],
        "padding": layer.padding[0],
        "biases": layer.bias.tolist(),
        # For each output: by row, by column, and then by input.
        "weights": layer.weight.permute(0, 2, 3, 1).flatten(1).tolist(),
    }
    for layer in layers
]))
