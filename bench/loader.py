"""The in-game loader's start, in the stand-in game under Wine."""

import json
import shutil

import inputs
from measure import ROOT, Cost, output_of, print_row

WINDOWS = ROOT / "build" / "windows"


def start() -> None:
    game = inputs.install(200, 100)
    shutil.copytree(WINDOWS / "stand_in", game, dirs_exist_ok=True)
    shutil.copy(WINDOWS / "modweave.vtm", game / "Bin/loader")
    runs = [json.loads(output_of([ROOT / "scripts/wine", game / "Vampire.exe", "-measure"])) for _ in range(15)]
    log = (game / "Bin/loader/blse/blse.log").read_text()
    if log.count("conflict: sound/shared") != 100:
        raise SystemExit(f"The loader did not read the mods:\n{log[:2000]}")
    own = Cost(min(run["plugins"] for run in runs), max(run["megabytes"] for run in runs))
    print_row("Loader start under Wine, 200 mods and 20,000 files", own, "a bare `FindFirstFileExW` walk",
              Cost(min(run["walk"] for run in runs)), 1.5)
