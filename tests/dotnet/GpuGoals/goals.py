"""Times Wick beside PyTorch on one GPU, against the goals. It fails if their results differ, but not for a missed goal.

Both train with TorchSharp's kind of Adam, a parameter at a time. In a replay, Wick has its own optimizer, and PyTorch a
CUDA graph and its fused Adam. Each measurement has a new process, which reads every step's result.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
SPEED_UPS = {
    "mlp": 3,
    "cnn": 3,
    "gpt-small": 3,
    "gpt-infer": 3,
    "chain": 3,
    "tiny-ops": 2,
    "lstm": 1.2,
    "resnet18": 1.2,
    "gpt2-124m": 1,
    "mlp-replay": 1,
    "gpt-small-replay": 1,
}
COLD_WORKLOAD, COLD_SECONDS = "gpt-small", 5
# Both sides convolve in TF32, and Adam's first steps follow only the signs of the gradients, even of the tiniest.
TOLERANCE, RESNET_TOLERANCE = 2e-3, 5e-2


class Measurement(NamedTuple):
    results: list[float]
    first: float
    each: float


def measure(command: list[str], **settings: str) -> Measurement:
    printed = subprocess.run(command, env=os.environ | settings, stdout=subprocess.PIPE, check=True).stdout
    return Measurement(**json.loads(printed))


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def compare(name: str, options: argparse.Namespace) -> None:
    sizes = [str(options.seconds), str(options.shrink)]
    on_wick = [options.dotnet, str(HERE / "GpuGoals.dll"), name, options.device, *sizes]
    on_pytorch = [sys.executable, str(HERE / "on_pytorch.py"), name, options.pytorch_device or options.device, *sizes]
    wick, pytorch = measure(on_wick), measure(on_pytorch)
    tolerance = RESNET_TOLERANCE if name == "resnet18" else TOLERANCE
    pairs = zip(wick.results, pytorch.results, strict=True)
    if not all(math.isclose(float(ours), theirs, rel_tol=tolerance) for ours, theirs in pairs):
        raise ValueError(f"Wick gave {wick.results}, and PyTorch {pytorch.results}")
    if not options.seconds:
        print(f"| {name} | | | | results agree |")
        return
    ratio, goal = pytorch.each / wick.each, SPEED_UPS[name]
    times = f"{pytorch.each * 1e3:.3f} | {wick.each * 1e3:.3f}"
    print(f"| {name} | {times} | {ratio:.2f}x | {goal}x: {verdict(ratio >= goal)} |")
    if name == COLD_WORKLOAD:
        with tempfile.TemporaryDirectory() as empty:
            first = measure([*on_wick[:4], "0", sizes[1]], WICK_CACHE_PATH=empty).first
        goal = f"{COLD_SECONDS} s: {verdict(first < COLD_SECONDS)}"
        print(f"| its first step, with no kernels cached | {pytorch.first * 1e3:.0f} | {first * 1e3:.0f} | | {goal} |")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", metavar="WORKLOAD", help=f"of {', '.join(SPEED_UPS)}; by default all")
    parser.add_argument("--seconds", type=float, default=1, help="to warm up, and to measure; 0 only compares results")
    parser.add_argument("--shrink", type=int, default=1, help="divides the sizes of batches, for a quick check")
    parser.add_argument("--device", choices=["cuda", "cpu"], default="cuda")
    parser.add_argument("--pytorch-device", choices=["cuda", "cpu"], help="if it differs, as beside a simulated GPU")
    parser.add_argument("--dotnet", default="dotnet")
    options = parser.parse_intermixed_args()
    if unknown := set(options.workloads) - set(SPEED_UPS):
        parser.error(f"there is no workload {min(unknown)}")
    if not 0 <= options.seconds < math.inf or options.shrink < 1:
        parser.error("--seconds must be at least 0, and --shrink at least 1")

    print("| workload | PyTorch ms | Wick ms | speed-up | goal |\n| --- | ---: | ---: | ---: | --- |")
    status = 0
    for name in options.workloads or SPEED_UPS:
        try:
            compare(name, options)
        except (subprocess.CalledProcessError, ValueError) as failure:
            print(f"| {name} | | | | FAILED: {failure} |")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
