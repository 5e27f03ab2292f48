"""Ten times the input, beside the same work on a tenth of it."""

import random
from functools import partial
from pathlib import Path
from typing import Callable

import inputs
from measure import MODWEAVE, Command, cost_of, output_of, print_row, write


def tenfold(work: str, size: int, command_for: Callable[[int], Command]) -> None:
    tenth = cost_of([MODWEAVE, *command_for(size // 10)], 10)
    print_row(work.format(size), cost_of([MODWEAVE, *command_for(size)], 5), "a tenth of it", tenth, 12)


def many_merges(count: int) -> Command:
    base = write("base.txt", inputs.keyvalues(inputs.item_blocks(count * 10)))
    merges = [write(f"merges/{n}", inputs.item_merge(range(n * 10, n * 10 + 10))) for n in range(count)]
    return ["patch", base, *merges]


def many_rules(count: int) -> Command:
    base = write("base.ent", inputs.entities(inputs.entity_blocks(count)))
    return ["patch", base, write("rules.txt", inputs.map_rules(count))]


def many_insertions(count: int) -> Command:
    entries = "".join(f'"@at" "2" +Item {{ "InternalName" "new_{n}" }}\n' for n in range(count))
    return ["patch", write("base.txt", inputs.keyvalues(inputs.item_blocks(2))), write("at.txt", f"Items {{ {entries} }}")]


def many_searches(search: str, count: int) -> Command:
    lines = [search.format(list=n % 7, row=n) + " : iBlood=1\r\n" for n in range(1, count * 2, 2)]
    return ["patch", write("base.ini", inputs.ini(inputs.ini_lines(count * 2))), write("p.mini", inputs.ini(lines))]


def patches() -> None:
    tenfold("`patch` with {:,} merges", 1000, many_merges)
    tenfold("`patch` a map with {:,} rules", 20_000, many_rules)
    tenfold("`patch` with {:,} `@at` insertions at one place", 20_000, many_insertions)
    for kind, search in [("a field", "Rows{list}= & iType=eRow_1_{row}"), ("plain text", '"eRow_1_{row},"')]:
        tenfold(f"`patch` with {{:,}} `.mini` searches by {kind}", 10_000, partial(many_searches, search))


def diffs_of(ending: str, parts: Callable[[int, int], list[str]], whole: Callable[[list[str]], str]) -> None:
    def against(edited: list[str]) -> Command:
        return ["diff", write(f"base{ending}", whole(parts(len(edited), 1))), write(f"edited{ending}", whole(edited))]

    work = f"`diff` a `{ending}` file of {{:,}} entries"
    tenfold(f"{work}, reordered", 10_000, lambda count: against(random.Random(1).sample(parts(count, 1), count)))
    tenfold(f"{work}, wholly different", 10_000, lambda count: against(parts(count, 2)))


def diffs() -> None:
    diffs_of(".txt", inputs.item_blocks, inputs.keyvalues)
    diffs_of(".ent", inputs.entity_blocks, inputs.entities)
    diffs_of(".ini", inputs.ini_lines, inputs.ini)


def installs_of(shape: str, install_of: Callable[[int], Path]) -> None:
    games = {size: install_of(size) for size in (1, 10)}
    for game in games.values():
        output_of([MODWEAVE, "-C", game, "apply"])
    for command in ("conflicts", "check", "apply"):
        work = "`apply` with nothing changed" if command == "apply" else f"`{command}`"
        tenfold(f"{work}, {shape}", 10, lambda size: ["-C", games[size], command])


def installs() -> None:
    installs_of("5,000 tiny mods", lambda size: inputs.install(500 * size, 3))
    installs_of("one mod of 30,000 files", lambda size: inputs.install(1, 3000 * size))
    installs_of("folders 20 deep", lambda size: inputs.install(size, 200, depth=20))
