"""Times commands, and prints each result as a row of a Markdown table."""

import json
import os
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

ROOT = Path(__file__).resolve().parent.parent
BUILT = ROOT / "build" / "release"
MODWEAVE = BUILT / "modweave"
WORK = ROOT / "build" / "bench"
CORPUS = Path(os.environ.get("MODWEAVE_CORPUS", ROOT.parent / "shared" / "corpus"))

Command = Sequence[str | Path]


@dataclass
class Cost:
    seconds: float
    megabytes: float = 0


def output_of(command: Command) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def cost_of(command: Command, runs: int = 20, prepare: str = "true", status: int = 0) -> Cost:
    """The quickest of `runs`. A command that ends with another status than `status` stops the benchmark."""
    report = WORK / "report"
    subprocess.run(prepare, shell=True, check=True)
    timed = ["/usr/bin/time", "--quiet", "--format=%M", f"--output={report}", *map(str, command)]
    first = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=False)
    if first.returncode != status:
        sys.exit(f"{shlex.join(timed)} ended with {first.returncode}: {first.stderr[:2000]!r}")
    megabytes = int(report.read_text()) * 1024 / 1e6
    options = ["--shell=none", "--style=none", "--ignore-failure", f"--runs={runs}", f"--export-json={report}"]
    options += ["--prepare", shlex.join(["sh", "-c", prepare])]
    subprocess.run(["hyperfine", *options, shlex.join(map(str, command))], check=True, capture_output=True)
    return Cost(json.loads(report.read_text())["results"][0]["min"], megabytes)


def seconds_in_process(program: str, *arguments: str | Path) -> dict[str, float]:
    """The quickest repetition of each benchmark in a Google Benchmark program."""
    options = ["--benchmark_format=json", "--benchmark_repetitions=9", "--benchmark_min_time=0.05"]
    quickest: dict[str, float] = {}
    for run in json.loads(output_of([BUILT / program, *arguments, *options]))["benchmarks"]:
        if run.get("error_occurred"):
            sys.exit(f"{program}: {run['error_message']}")
        if run["run_type"] == "iteration":
            quickest[run["name"]] = min(quickest.get(run["name"], float("inf")), run["real_time"] / 1e9)
    return quickest


def print_header() -> None:
    print("| Work | Modweave | Compared with | Its time | Ratio | Target | Peak memory |")
    print("|---|--:|---|--:|--:|--:|--:|")


def print_row(work: str, own: Cost, peer_name: str, peer: Cost, target: float | None) -> None:
    """`target` is the highest ratio of our time to the peer's that is wanted."""
    ratio = own.seconds / peer.seconds
    verdict = "" if target is None else f"{target:.3g}" + (", missed" if ratio > target else "")
    memory = f"{own.megabytes:.0f} MB" if own.megabytes else ""
    cells = [work, milliseconds(own), peer_name, milliseconds(peer), f"{ratio:#.2g}".rstrip("."), verdict, memory]
    print("| " + " | ".join(cells) + " |", flush=True)


def milliseconds(cost: Cost) -> str:
    value = cost.seconds * 1000
    return f"{value:.0f} ms" if value >= 100 else f"{value:.3g} ms"


def write(name: str, text: str) -> Path:
    path = WORK / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode("latin-1"))
    return path
