"""The `luckywin` command, from the program in this package."""

import os
import subprocess
import sys

from luckywin._errors import LuckywinError
from luckywin._program import command


def main() -> None:
    try:
        argv = command(*sys.argv[1:])
    except LuckywinError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    if os.name == "nt":
        # There, exec starts a second process and loses its exit code.
        sys.exit(subprocess.call(argv))
    os.execv(argv[0], argv)


if __name__ == "__main__":
    main()
