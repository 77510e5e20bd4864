"""The ``loopwise`` command, which is the Rust program."""

import signal
import sys

from loopwise import _native


def main() -> None:
    # Python's own handler would wait for Rust to return.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.main(sys.argv))


if __name__ == "__main__":
    main()
