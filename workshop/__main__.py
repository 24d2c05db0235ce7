import sys

from workshop.cli import main

# Run from the project's folder, our code.py would hide Python's `code`, which pyelftools imports.
_here = sys.path.pop(0)
import code  # noqa: E402, F401

sys.path.insert(0, _here)
sys.exit(main())
