"""Usage: on_pytorch.py WORKLOAD DEVICE SECONDS SHRINK. What Program.cs and Workloads.cs do, on PyTorch."""

import json
import math
import sys
import time
from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

Step = Callable[[], Tensor]
RATE, CHECKED_STEPS, STEPS_BEFORE_CAPTURE = 1e-4, 6, 3


class Composite(nn.Module):
    def __init__(self, function: Callable[[Tensor], Tensor], *parts: nn.Module) -> None:
        super().__init__()
        self.function, self.parts = function, nn.ModuleList(parts)

    def forward(self, x: Tensor) -> Tensor:
        return self.function(x)


def residual(*layers: nn.Module) -> nn.Module:
    body = nn.Sequential(*layers)
    return Composite(lambda x: x + body(x), body)


def gpt(vocabulary: int, context: int, width: int, heads: int, layers: int) -> nn.Module:
    def attend(packed: Tensor) -> Tensor:
        parts = packed.unflatten(2, (3, heads, -1)).permute(2, 0, 3, 1, 4).unbind(0)
        return functional.scaled_dot_product_attention(*parts, is_causal=True).transpose(1, 2).flatten(2)

    tokens, places = nn.Embedding(vocabulary, width), nn.Embedding(context, width)
    stack = [Composite(lambda x: tokens(x) + places(torch.arange(x.size(1), device=x.device)), tokens, places)]
    for _ in range(layers):
        stack += [
            residual(nn.LayerNorm(width), nn.Linear(width, 3 * width), Composite(attend), nn.Linear(width, width)),
            residual(nn.LayerNorm(width), nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width)),
        ]
    return nn.Sequential(*stack, nn.LayerNorm(width), nn.Flatten(0, 1), nn.Linear(width, vocabulary, bias=False))


def resnet18(classes: int) -> nn.Module:
    def normalized(inputs: int, outputs: int, kernel: int, stride: int) -> nn.Module:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        return nn.Sequential(convolution, nn.BatchNorm2d(outputs))

    def block(inputs: int, outputs: int) -> nn.Module:
        stride = outputs // inputs
        body = nn.Sequential(normalized(inputs, outputs, 3, stride), nn.ReLU(True), normalized(outputs, outputs, 3, 1))
        shortcut = nn.Identity() if stride == 1 else normalized(inputs, outputs, 1, stride)
        return Composite(lambda x: body(x).add_(shortcut(x)).relu_(), body, shortcut)

    widths = [64, 64, 64, 128, 128, 256, 256, 512, 512]
    stem = [normalized(3, 64, 7, 2), nn.ReLU(True), nn.MaxPool2d(3, 2, 1)]
    head = [nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(512, classes)]
    return nn.Sequential(*stem, *map(block, widths, widths[1:]), *head)


def mlp() -> nn.Module:
    return nn.Sequential(nn.Linear(784, 256), nn.ReLU(), nn.Linear(256, 128), nn.ReLU(), nn.Linear(128, 10))


def cnn() -> nn.Module:
    features = [nn.Conv2d(1, 32, 3), nn.ReLU(), nn.MaxPool2d(2), nn.Conv2d(32, 64, 3), nn.ReLU(), nn.MaxPool2d(2)]
    return nn.Sequential(*features, nn.Flatten(), nn.Linear(1600, 128), nn.ReLU(), nn.Linear(128, 10))


def recurrent() -> nn.Module:
    lstm = nn.LSTM(32, 128, num_layers=2, batch_first=True)
    return nn.Sequential(Composite(lambda x: lstm(x)[0][:, -1], lstm), nn.Linear(128, 10))


def graphed(learn: Step) -> Step:
    """PyTorch's capture of a whole step. Its first runs must be on a stream of their own."""
    graph, side, runs, loss = torch.cuda.CUDAGraph(), torch.cuda.Stream(), 0, torch.empty(0)

    def step() -> Tensor:
        nonlocal runs, loss
        runs += 1
        if runs <= STEPS_BEFORE_CAPTURE:
            side.wait_stream(torch.cuda.current_stream())
            with torch.cuda.stream(side):
                result = learn()
            torch.cuda.current_stream().wait_stream(side)
            return result
        if runs == STEPS_BEFORE_CAPTURE + 1:
            with torch.cuda.graph(graph):
                loss = learn()
        graph.replay()
        return loss

    return step


class Workloads:
    def __init__(self, device: str, shrink: int) -> None:
        self.device, self.shrink = device, shrink

    def named(self, name: str) -> Step:
        others = {"tiny-ops": self.tiny_ops, "chain": self.chain, "gpt-infer": self.infer}
        if name in others:
            return others[name]()
        model, x, classes = self.classifier(name.removesuffix("-replay"))
        weights = self.seeded(model).parameters()
        is_replay, is_graph = name.endswith("-replay"), name.endswith("-replay") and self.device == "cuda"
        if is_replay:
            rate = torch.tensor(RATE, device=self.device)
            optimizer = torch.optim.Adam(weights, rate, fused=True, capturable=is_graph)
        else:
            optimizer = torch.optim.Adam(weights, RATE, foreach=False)
        labels = self.indices(classes, len(x) if x.is_floating_point() else x.numel()).flip(0)

        def learn() -> Tensor:
            optimizer.zero_grad()
            loss = functional.cross_entropy(model(x), labels)
            loss.backward()
            optimizer.step()
            return loss.detach()

        return graphed(learn) if is_graph else learn

    def classifier(self, name: str) -> tuple[nn.Module, Tensor, int]:
        return {
            "mlp": lambda: (mlp(), self.noise(self.batch(64), 784), 10),
            "cnn": lambda: (cnn(), self.noise(self.batch(64), 1, 28, 28), 10),
            "lstm": lambda: (recurrent(), self.noise(self.batch(32), 50, 32), 10),
            "resnet18": lambda: (resnet18(100), self.noise(self.batch(64), 3, 224, 224), 100),
            "gpt-small": lambda: (gpt(65, 64, 128, 4, 4), self.indices(65, self.batch(12), 64), 65),
            "gpt2-124m": lambda: (gpt(50304, 1024, 768, 12, 12), self.indices(50304, self.batch(8), 1024), 50304),
        }[name]()

    def infer(self) -> Step:
        model, prompt = self.seeded(gpt(1000, 16, 256, 4, 4)), self.indices(1000, 1, 16)
        return torch.no_grad()(lambda: model(prompt)[-1].softmax(0).max())

    def tiny_ops(self) -> Step:
        w = self.noise(16).requires_grad_()

        def step() -> Tensor:
            x = w
            for _ in range(100):
                x = (x * w + 0.5).tanh() - w
            x.sum().backward()
            return w.grad.sum()

        return step

    def chain(self) -> Step:
        x = 2 * self.noise(self.batch(65536), 1024)

        def step() -> Tensor:
            gelu = 0.5 * x * (1 + (0.7978846 * (x + 0.044715 * x * x * x)).tanh())
            return (gelu * (gelu.square().mean(-1, keepdim=True) + 1e-6).rsqrt()).mean()

        return step

    def batch(self, size: int) -> int:
        return max(size // self.shrink, 1)

    @torch.no_grad()
    def seeded(self, model: nn.Module) -> nn.Module:
        for name, weight in model.to(self.device).named_parameters():
            if weight.ndim > 1:
                weight.copy_(self.noise(*weight.shape) * math.sqrt(len(weight) / weight.numel()))
            else:
                weight.fill_(0 if "bias" in name else 1)
        return model

    def indices(self, limit: int, *shape: int) -> Tensor:
        count = math.prod(shape)
        places = torch.arange(count) + count
        return (places * places % 1000003 * places % 1000003 % limit).view(shape).to(self.device)

    def noise(self, *shape: int) -> Tensor:
        return self.indices(65536, *shape).float() / 32768 - 1


def stretch(step: Step, seconds: float) -> float:
    start, steps = time.perf_counter(), 0
    while not steps or time.perf_counter() - start < seconds:
        step().item()
        steps += 1
    return (time.perf_counter() - start) / steps


def main(name: str, device: str, seconds: float, shrink: int) -> None:
    step = Workloads(device, shrink).named(name)
    start = time.perf_counter()
    results = [step().item()]
    first = time.perf_counter() - start
    results += [step().item() for _ in range(CHECKED_STEPS - 1)]
    each = [stretch(step, seconds) for _ in range(2)][1] if seconds else 0
    print(json.dumps({"results": results, "first": first, "each": each}))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], float(sys.argv[3]), int(sys.argv[4]))
