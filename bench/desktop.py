"""The desktop app on a large install."""

import os
import subprocess
import time

import inputs
from measure import BUILT, WORK, Command, Cost, print_row, seconds_in_process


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
