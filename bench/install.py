"""Installing a download, beside only unpacking it."""

import random
import subprocess

import inputs
from measure import MODWEAVE, WORK, cost_of, print_row, write


def archives() -> None:
    chance = random.Random(1)
    for number in range(5000):
        write(f"big/materials/set_{number % 50}/wall_{number}.vmt", inputs.words(chance, 1500))
    for number in range(40):
        write(f"big/sound/track_{number}.mp3", chance.randbytes(500_000).decode("latin-1"))
    game, unpacked = WORK / "game", WORK / "unpacked"
    (game / "Vampire").mkdir(parents=True)
    for ending, options in [("zip", "compression=deflate"), ("7z", "compression=lzma2,compression-level=1")]:
        archive = WORK / f"big.{ending}"
        subprocess.run(["bsdtar", "-a", "-cf", archive, "--options", options, "-C", WORK, "big"], check=True)
        own = cost_of([MODWEAVE, "-C", game, "install", archive], 7, f"rm -rf '{game}/Bin'; sync")
        emptied = f"rm -rf '{unpacked}'; mkdir '{unpacked}'; sync"
        peer = cost_of(["bsdtar", "-xf", archive, "-C", unpacked], 7, emptied)
        print_row(f"`install` a {ending} of 5,040 files and 66 MB", own, "bsdtar -x", peer, 1)
