"""Made-up files in the games' formats. The same arguments always give the same bytes."""

import random
from pathlib import Path

from measure import WORK, write

WORDS = "night blade street blood clan prince door key light shadow alley club haven quest elder".split()


def words(chance: random.Random, count: int) -> str:
    return " ".join(chance.choices(WORDS, k=count))


def item_blocks(count: int, seed: int = 1) -> list[str]:
    """About 450 bytes each."""
    chance = random.Random(seed)
    blocks = []
    for number in range(count):
        pairs = [("InternalName", f"item_{seed}_{number}"), ("Description", words(chance, 14))]
        pairs += [(f"{word}_rating", str(chance.randrange(999))) for word in chance.sample(WORDS, 7)]
        lines = "".join(f'\t\t"{key}"\t\t"{value}"\r\n' for key, value in pairs)
        sound = f'\t\tSound\r\n\t\t{{\r\n\t\t\t"file"\t"{words(chance, 2)}.wav"\t// {words(chance, 3)}\r\n\t\t}}\r\n'
        blocks.append(f"\tItem\r\n\t{{\r\n{lines}{sound}\t}}\r\n")
    return blocks


def keyvalues(blocks: list[str]) -> str:
    return "Items\r\n{\r\n" + "".join(blocks) + "}\r\n"


def item_merge(numbers: range) -> str:
    entry = 'Item {{ "@match" "InternalName=item_1_{}" "Description" "changed" "added" "1" }}\n'
    return "Items\n{\n" + "".join(entry.format(number) for number in numbers) + "}\n"


def entity_blocks(count: int, seed: int = 1) -> list[str]:
    chance = random.Random(seed)
    blocks = []
    for number in range(count):
        origin = " ".join(str(chance.randrange(-4000, 4000)) for _ in range(3))
        pairs = [("classname", f"prop_{chance.choice(WORDS)}"), ("targetname", f"thing_{seed}_{number}")]
        pairs += [("origin", origin), ("angles", "0 90 0"), ("model", f"models/{words(chance, 2)}.mdl")]
        pairs += [("spawnflags", str(chance.randrange(64))), ("OnUse", f"thing_{seed}_{number // 2},Kill,,0,-1,,")]
        blocks.append("{\n" + "".join(f'"{key}" "{value}"\n' for key, value in pairs) + "}\n")
    return blocks


def entities(blocks: list[str]) -> str:
    return '{\n"classname" "worldspawn"\n}\n' + "".join(blocks)


def map_rules(count: int) -> str:
    rules = [
        'modify:\n{{\nmatch:\n{{\n"targetname" "thing_1_{}"\n}}\nreplace:\n{{\n"spawnflags" "99"\n}}\n}}\n',
        'filter:\n{{\n"targetname" "thing_1_{}"\n}}\n',
        'add:\n{{\n"classname" "info_target"\n"targetname" "new_{}"\n}}\n',
    ]
    return "".join(rules[number % 3].format(number) for number in range(count))


def ini_lines(count: int, seed: int = 1) -> list[str]:
    """About 110 bytes each: by turns a plain key and a row of a list."""
    chance = random.Random(seed)
    lines = []
    for number in range(count):
        fields = ", ".join(f"i{word.title()}={chance.randrange(99)}" for word in WORDS[:13])
        plain = f"SETTING_{seed}_{number}={chance.randrange(999)} ; {words(chance, 6)}\r\n"
        lines.append(f"Rows{number % 7}=(iType=eRow_{seed}_{number}, {fields})\r\n" if number % 2 else plain)
    return lines


def ini(lines: list[str]) -> str:
    return "[Game.Core]\r\n" + "".join(lines)


def install(mods: int, files_each: int, depth: int = 0) -> Path:
    """A game whose mods each merge into one shared file, replace another's sound, and add files of 2 KB."""
    root = f"install-{mods}-{files_each}-{depth}"
    chance = random.Random(1)
    write(f"{root}/Vampire/vdata/system/items.txt", keyvalues(item_blocks(mods)))
    for mod in range(mods):
        folder = f"{root}/Bin/loader/blse/mods/mod_{mod}"
        write(f"{folder}/mod.ini", f"[mod]\nname = Mod {mod}\nversion = 1.{mod}\n")
        write(f"{folder}/blse/merge/vdata/system/items.txt", item_merge(range(mod // 2, mod // 2 + 1)))
        write(f"{folder}/sound/shared/hit_{mod // 2}.wav", words(chance, 300))
        for number in range(files_each - 3):
            kind, ending = [("sound", "wav"), ("models", "mdl"), ("materials", "vmt")][number % 3]
            name = "/".join(chance.choices(WORDS[:2], k=depth) + [f"{chance.choice(WORDS)}_{number}.{ending}"])
            write(f"{folder}/{kind}/mod_{mod}/{name}", words(chance, 350))
    return WORK / root
