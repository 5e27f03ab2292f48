"""Every command on a small install: the Windows build under Wine, beside the Linux build."""

import os
import shlex
import shutil

import inputs
from measure import MODWEAVE, ROOT, WORK, Command, cost_of, output_of, print_row, write

WINDOWS: Command = [ROOT / "scripts/wine", ROOT / "build/windows/modweave.exe"]


def on_both_systems() -> None:
    game = inputs.install(mods=20, files_each=20)
    shutil.copytree(ROOT / "examples/game", game, dirs_exist_ok=True)
    shutil.copytree(ROOT / "examples/mods", game / "Bin/loader/blse/mods", dirs_exist_ok=True)
    write("xcom/XComGameCore.ini", inputs.ini(inputs.ini_lines(4000)))
    write("tweak/XComGameCore.mini", "SETTING_1_0=7\r\n")
    os.chdir(game)
    katana = "vdata/items/item_w_katana.txt"
    # Each command, with what must happen before each run of it.
    jobs = {
        "--version": "true",
        "list": "true",
        f"cat {katana}": "true",
        "conflicts": "true",
        f"why {katana}": "true",
        "check": "true",
        "items": "true",
        "build --out ../built": "rm -rf ../built",
        "apply": "{own} revert",
        "status": "{own} apply",
        "revert": "{own} apply",
        "combine on --all": "{own} combine off --all",
        "convert heavy_steel --out ../built": "rm -rf ../built",
        f"patch Vampire/{katana} Bin/loader/blse/mods/cheap_blades/blse/merge/{katana}": "true",
        f"diff Vampire/{katana} Bin/loader/blse/mods/heavy_steel/{katana}": "true",
        "pack mod_1 --out ../mod_1.zip": "rm -f ../mod_1.zip",
        "install ../mod_1.zip": "{own} remove mod_1 || true",
        "disable mod_2": "{own} enable mod_2",
        "sort": "true",
        "mini ../tweak ../xcom": "{own} -C ../xcom revert",
    }
    output_of([ROOT / "scripts/wine", "wineboot", "--init"])
    for line, prepare in jobs.items():
        linux, wine = (
            cost_of([*program, *line.split()], 5, prepare.format(own=f"{shlex.join(map(str, program))} >/dev/null 2>&1"))
            for program in ([MODWEAVE], WINDOWS)
        )
        wine.megabytes = 0
        print_row(f"`{line.split()[0]}` under Wine", wine, "on Linux", linux, None)
    os.chdir(WORK.parent)
