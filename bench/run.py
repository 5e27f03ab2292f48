"""Runs the groups of rows that are named, or all of them."""

import shutil
import sys
from typing import Callable

import applying
import commands
import desktop
import install
import items
import loader
import ordering
import patching
import scaling
from measure import WORK, print_header

GROUPS: dict[str, Callable[[], None]] = {
    "keyvalues": patching.keyvalues,
    "maps": patching.maps,
    "ini": patching.ini,
    "apply": applying.large_install,
    "install": install.archives,
    "manage": ordering.many_mods,
    "desktop": desktop.window,
    "items": items.items,
    "loader": loader.start,
    "patches": scaling.patches,
    "diffs": scaling.diffs,
    "installs": scaling.installs,
    "commands": commands.on_both_systems,
}


def main(names: list[str]) -> None:
    if not set(names) <= GROUPS.keys():
        sys.exit(f"The groups are: {' '.join(GROUPS)}")
    print_header()
    for name in names or GROUPS:
        shutil.rmtree(WORK, ignore_errors=True)
        WORK.mkdir(parents=True)
        GROUPS[name]()
    shutil.rmtree(WORK)


if __name__ == "__main__":
    main(sys.argv[1:])
