"""Listing items, and what scripts cost the running game."""

import inputs
from measure import MODWEAVE, ROOT, WORK, Cost, cost_of, print_row, seconds_in_process, write

FRAME = Cost(1 / 60)


def items() -> None:
    files = [
        write(f"game/Vampire/vdata/items/item_w_{number}.txt", inputs.keyvalues(inputs.item_blocks(8, number)))
        for number in range(200)
    ]
    write("game/Vampire/vdata/system/untouched.txt", "")
    write("game/Bin/loader/blse/mods/one/sound/one.wav", "")
    game = WORK / "game"
    print_row("`items`, 200 item files", cost_of([MODWEAVE, "-C", game, "items"]), "`md5sum` of them",
              cost_of(["md5sum", *files]), None)
    seconds = seconds_in_process("items_bench", game, ROOT / "build/python2/lib/libpython2.7.so")
    print_row("1,000 `set_item` calls, with 200 items loaded", Cost(seconds["set_item"]),
              "calls of an empty Python function", Cost(seconds["python"]), None)
    print_row("A frame's events: 50 characters, 400 changed fields, 20 listeners called", Cost(seconds["frame"]),
              "a frame at 60 a second", FRAME, None)
    print_row("10,000 look-ups of a file that no mod touches; none allocates", Cost(seconds["look_up"] * 1e4),
              "a frame at 60 a second", FRAME, None)
