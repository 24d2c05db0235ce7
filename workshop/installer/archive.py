"""One zip to drag onto a drive, from a computer that has nothing installed."""

import codecs
import importlib.metadata
import io
import zipfile
from pathlib import Path

from sim.drive_names import LIBRARIES
from sim.refusal import Refusal
from workshop.installer.options import Options
from workshop.installer.planner.build import files_to_drag
from workshop.installer.planner.paths import CLASS_LIST
from workshop.installer.settings import with_presets

# Under its real name it would replace a board's own settings.
EXAMPLE_SETTINGS = "settings-example.toml"


def write_archive(path: Path, options: Options) -> None:
    if path.suffix.lower() != ".zip":
        raise Refusal(f"the archive's name must end in .zip, and {path} does not")
    options.check()
    files = papers(options)
    if options.names:
        files[CLASS_LIST] = options.class_list()
    files |= files_to_drag(options)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # Its fixed date makes equal installs equal archives.
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    try:
        path.write_bytes(packed.getvalue())
    except OSError as error:
        raise Refusal(f"cannot write {path}: {error.strerror}") from error


def papers(options: Options) -> dict[str, bytes]:
    """What goes with the game in an archive."""
    readme = Path(__file__).with_name("readme.txt").read_text("utf-8")
    return {
        "LEGGIMI-README.txt": codecs.BOM_UTF8 + readme.replace("\n", "\r\n").encode(),
        EXAMPLE_SETTINGS: with_presets(b"", options.presets()),
    } | {f"licenses/{name}.txt": licence_of(name) for name in ("battaglia-navale", *LIBRARIES)}


def licence_of(library: str) -> bytes:
    package = library.replace("adafruit_", "adafruit_circuitpython_")
    try:
        files = importlib.metadata.files(package) or []
    except importlib.metadata.PackageNotFoundError:
        files = []
    records = [file for file in files if file.parts[0].endswith(".dist-info")]
    texts = [file.read_binary() for file in records if file.name.upper().startswith("LICEN")]
    if not texts:
        raise Refusal(f"the licence of {library} is missing; install {package} again")
    return b"\n".join(texts)
