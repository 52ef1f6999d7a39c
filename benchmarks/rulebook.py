"""The rulebook, the kit and the rules page, on the sample cards and their rulings."""

import subprocess
from functools import partial

from benchmarks.harness import RUIN, designers_client, median_seconds, report, start_django


def main() -> None:
    output = str(start_django() / "out.pdf")
    run = partial(subprocess.run, check=True, capture_output=True)
    run([*RUIN, "load_samples"])
    for command in ("print_rulebook", "print_rulebook --booklet", "print_kit"):
        seconds = median_seconds(partial(run, [*RUIN, *command.split(), "-o", output]), runs=3)
        report(f"{command}, whole process", seconds, "s")
    client = designers_client()
    for page in ("/rules/", "/rules/?q=rider", "/rules/open-questions/"):
        report(page, 1000 * median_seconds(partial(client.get, page)), "ms")


if __name__ == "__main__":
    main()
