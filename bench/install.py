"""Installing a download beside only unpacking it, and changing a long load order."""

import os
import random
import subprocess
import time

import inputs
from measure import BUILT, MODWEAVE, WORK, Command, Cost, cost_of, print_row, seconds_in_process, write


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


def many_mods() -> None:
    game = inputs.install(mods=1000, files_each=4)
    modweave: Command = [MODWEAVE, "-C", game]
    for mod in range(999):
        with open(game / f"Bin/loader/blse/mods/mod_{mod}/mod.ini", "a", encoding="ascii") as ini:
            ini.write(f"requires = mod_{mod + 1}\n" if mod % 10 else "")
    order = write("loadorder.txt", "".join(f"mod_{mod}\n" for mod in range(1000)))
    config = game / "Bin/loader/blse/config"
    reset = f"mkdir -p '{config}'; cp '{order}' '{config}'"
    peer = cost_of([*modweave, "list"], 5, reset)
    cost_of([*modweave, "profile", "save", "all"], 1)
    for command in (["disable", "mod_1"], ["move", "mod_1", "--last"], ["sort"], ["profile", "use", "all"]):
        print_row(f"`{command[0]}` among 1,000 mods", cost_of([*modweave, *command], 5, reset), "`list`", peer, None)


def seconds_until_on_screen(command: Command, environment: dict[str, str]) -> float:
    """The title names the game once its mods are listed."""
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as app:
        search = ["xdotool", "search", "--onlyvisible", "--name", "^Bloodlines - "]
        while subprocess.run(search, env=environment, stdout=subprocess.DEVNULL, check=False).returncode != 0:
            if app.poll() is not None:
                raise subprocess.CalledProcessError(app.returncode, command)
            time.sleep(0.01)
        seconds = time.perf_counter() - start
        app.terminate()
    return seconds


def window() -> None:
    game = inputs.install(mods=1000, files_each=100)
    command: Command = [BUILT / "modweave-gui", game]
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as display:
        try:
            assert display.stdout is not None
            environment = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}"}
            environment |= {"GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1", "XDG_CONFIG_HOME": str(WORK)}
            own = Cost(min(seconds_until_on_screen(command, environment) for _ in range(5)))
        finally:
            display.terminate()
    print_row("Desktop app on screen with 1,000 mods and 100,000 files", own, "one second", Cost(1), 1)
    seconds = seconds_in_process("desktop_bench", game, "vdata/system/items.txt")
    print_row("Its worker finding the conflicts, problems and state", Cost(seconds["survey"]), "one second", Cost(1), None)
    print_row("Its worker comparing a file that all those mods patch", Cost(seconds["compare"]), "one second", Cost(1), None)
