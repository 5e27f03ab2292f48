"""Patching one file, beside each format's peer."""

from pathlib import Path

import inputs
from measure import CORPUS, MODWEAVE, ROOT, Command, Cost, cost_of, output_of, print_row, seconds_in_process, write

PARSE_WITH_FAST_VDF = """
const [vdf, text] = [require(process.argv[1]), require("fs").readFileSync(process.argv[2], "latin1")];
const once = () => { const t = performance.now(); vdf.parse(text, {escapes: false}); return performance.now() - t; };
console.log(Math.min(...Array.from({length: 300}, once)) / 1000);
"""


def beside_fast_vdf(name: str, base: Path, merge: str) -> None:
    own = seconds_in_process("patch_bench", base, write("merge.txt", merge))["patch"]
    peer = output_of(["node", "-e", PARSE_WITH_FAST_VDF, ROOT / "build/bench-peers/node_modules/fast-vdf", base])
    print_row(f"Read, patch and write {name}", Cost(own), "fast-vdf, parsing only", Cost(float(peer)), 1 / 3.5)


def keyvalues() -> None:
    small = write("small.txt", inputs.keyvalues(inputs.item_blocks(2500)))
    beside_fast_vdf("1 MB of KeyValues", small, inputs.item_merge(range(1250, 1251)))
    if CORPUS.exists():
        merge = 'items_game { items { 7 { name changed } +99999 { name added } } game_info { "-last_valid_class" "" } }'
        beside_fast_vdf("a real `items_game.txt`", CORPUS / "keyvalues/items_game.txt", merge)
        merge = 'StatData { Disciplines { Stat { "@match" "InternalName=Celerity" Max 9 +Added 1 } } }'
        beside_fast_vdf("a real `stats.txt`", CORPUS / "bloodlines/game/Unofficial_Patch/vdata/system/stats.txt", merge)
    large = write("large.txt", inputs.keyvalues(inputs.item_blocks(115_000)))
    command: Command = [MODWEAVE, "patch", large, write("merge.txt", inputs.item_merge(range(99_000, 99_001)))]
    work, peer = f"`patch` {large.stat().st_size / 1e6:.0f} MB of KeyValues", cost_of(["md5sum", large])
    print_row(work, cost_of(command), "md5sum", peer, 0.75)
    out = large.with_name("out.txt")
    print_row(f"{work} into a new file", cost_of([*command, "-o", out], prepare=f"rm -f '{out}'"), "md5sum", peer, 0.75)


def beside_md5sum(work: str, jobs: list[list[Path]]) -> None:
    own = [cost_of([MODWEAVE, "patch", "--format", "entities", *files]) for files in jobs]
    peer = sum(cost_of(["md5sum", *files]).seconds for files in jobs)
    total = Cost(sum(cost.seconds for cost in own), max(cost.megabytes for cost in own))
    print_row(work, total, "md5sum", Cost(peer), 2.5)


def maps() -> None:
    made_up = [write("map.ent", inputs.entities(inputs.entity_blocks(3000))), write("map.cfg", inputs.map_rules(300))]
    beside_md5sum("`patch` a map of 3,000 entities with 300 rules", [made_up])
    if CORPUS.exists():
        configs = CORPUS / "stripper/configs"
        real = sorted((CORPUS / "stripper/entities").iterdir())
        jobs = [[text, configs / "global_filters.cfg", next(configs.rglob(f"{text.stem}.cfg"))] for text in real]
        beside_md5sum(f"`patch` {len(jobs)} real maps with their Stripper configs", jobs)


def ini() -> None:
    base = write("core.ini", inputs.ini(inputs.ini_lines(4000)))
    patch = write("core.mini", inputs.ini([f"SETTING_1_{number}=7\r\n" for number in range(0, 4000, 40)]))
    copy = base.with_name("copy.ini")
    restore = f"cp '{base}' '{copy}'"
    own = cost_of([MODWEAVE, "patch", copy, patch, "-o", copy], prepare=restore)
    peer = cost_of(["sh", "-c", f"exec crudini --merge '{copy}' < '{patch}'"], 5, restore)
    work = f"`patch` 100 keys of a {base.stat().st_size // 1000} KB INI"
    print_row(work, own, "crudini --merge", peer, 1 / 50)
    print_row(work, own, "`cp` of the file", cost_of(["cp", base, copy], prepare=restore), None)
