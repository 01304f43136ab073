"""The entry point."""

import gc
import os
import sys
from pathlib import Path


def main() -> None:
    gc.disable()  # Start-up makes little garbage. Whatever runs for long turns collection back on.
    # Each BLAS thread costs memory, forty times over on a teaching server, and none is needed.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # An installed copy keeps its other packages in _app. They go ahead of anyone's own model.py.
    here = Path(__file__).parent
    sys.path.insert(0, str(here / "_app" if (here / "_app").is_dir() else here.parent))

    from baserate.cli import run

    status = run(sys.argv[1:])
    gc.freeze()  # Python would otherwise search all of pandas for garbage on its way out.
    sys.exit(status)


if __name__ == "__main__":
    main()
