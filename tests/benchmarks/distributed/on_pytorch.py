"""Usage: on_pytorch.py BATCH STEPS RANKS. DistributedBenchmark's work, on DistributedDataParallel and gloo."""

import os
import statistics
import sys
import tempfile
import time

import torch
from torch import distributed, multiprocessing, nn

ALPHABET, CONTEXT, WIDTH, HEADS, LAYERS = 65, 64, 128, 4, 4


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.projections = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH))
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 4 * WIDTH), nn.GELU(), nn.Linear(4 * WIDTH, WIDTH)
        )

    def forward(self, x):
        parts = [part.unflatten(2, (HEADS, -1)).transpose(1, 2) for part in self.projections(x).chunk(3, -1)]
        x = x + self.mix(nn.functional.scaled_dot_product_attention(*parts, is_causal=True).transpose(1, 2).flatten(2))
        return x + self.feed_forward(x)


class Gpt(nn.Module):
    def __init__(self):
        super().__init__()
        self.characters, self.places = nn.Embedding(ALPHABET, WIDTH), nn.Embedding(CONTEXT, WIDTH)
        self.blocks = nn.Sequential(*(Block() for _ in range(LAYERS)))
        self.head = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, ALPHABET))

    def forward(self, text):
        return self.head(self.blocks(self.characters(text) + self.places(torch.arange(text.size(1)))))


def train(rank, batch, steps, ranks, folder):
    torch.set_num_threads(1)
    torch.manual_seed(rank)
    distributed.init_process_group("gloo", f"file://{folder}/meeting", world_size=ranks, rank=rank)
    model = nn.parallel.DistributedDataParallel(Gpt(), gradient_as_bucket_view=True)
    optimizer = torch.optim.AdamW(model.parameters(), fused=True)
    seconds = []
    for _ in range(steps):
        start = time.perf_counter()
        text = torch.randint(ALPHABET, (batch, CONTEXT + 1))
        loss = nn.functional.cross_entropy(model(text[:, :-1]).flatten(0, 1), text[:, 1:].flatten())
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        loss.item()
        seconds.append(time.perf_counter() - start)
    if rank == 0:
        print(statistics.median(seconds[steps // 3 :]))
    distributed.destroy_process_group()


if __name__ == "__main__":
    os.environ |= {"GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
    given = [int(argument) for argument in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as scratch:
        multiprocessing.spawn(train, (*given, scratch), nprocs=given[2])
