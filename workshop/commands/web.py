"""`battaglia web`: builds the one page on which children play and change the game."""

import argparse
from pathlib import Path

from sim.refusal import Refusal
from workshop.web.build import build_page


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("battaglia-navale.html"),
        metavar="FILE.html",
        help="default: %(default)s",
    )


def run(args: argparse.Namespace) -> None:
    if args.output.suffix.lower() not in (".html", ".htm"):
        raise Refusal(f"the page's name must end in .html, and {args.output} does not")
    if not args.output.parent.is_dir():
        raise Refusal(f"there is no folder {args.output.parent}")
    page = build_page()
    args.output.write_bytes(page)
    print(f"Wrote {args.output} ({len(page) // 1000} KB). Open it in a browser.")
