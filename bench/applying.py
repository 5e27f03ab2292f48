"""Whole installs, beside the tools that only copy or list the same files."""

from pathlib import Path

import inputs
from measure import MODWEAVE, WORK, Command, cost_of, print_row


def clear(folder: Path) -> str:
    """Moved and not removed, because ext4 is slow to make files right after many were deleted."""
    return f"[ ! -e '{folder}' ] || mv '{folder}' \"$(mktemp -d -p '{WORK}')\"; sync"


def large_install() -> None:
    game = inputs.install(mods=1000, files_each=100)
    mods, copy = game / "Bin/loader/blse/mods", WORK / "copy"
    modweave: Command = [MODWEAVE, "-C", game]

    own = cost_of([*modweave, "apply"], 3, clear(game / "Modweave"))
    peer = cost_of(["cp", "-a", mods, copy], 3, clear(copy))
    print_row("First `apply`, 1,000 mods and 100,000 files", own, "cp -a", peer, 0.8)

    peer = cost_of(["rsync", "-a", f"{mods}/", copy], 5)
    print_row("`apply` with nothing changed", cost_of([*modweave, "apply"], 5), "rsync -a", peer, 0.5)
    own = cost_of([*modweave, "apply"], 5, f"date +%N > '{mods}/mod_1/sound/shared/hit_0.wav'")
    print_row("`apply` with one file changed", own, "rsync -a", peer, 0.5)

    peer = cost_of(["find", mods, game / "Vampire", "-printf", "%s %T@\n"], 5)
    for command in (["list"], ["conflicts"], ["check"], ["why", "vdata/system/items.txt"]):
        print_row(f"`{command[0]}` on that install", cost_of([*modweave, *command], 5), "find", peer, 1.5)
