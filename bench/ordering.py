"""Changing a long load order."""

import inputs
from measure import MODWEAVE, Command, cost_of, print_row, write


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
