"""The list of installed files, by which the next install tells them from a child's work."""

import hashlib
from io import BytesIO

from lib.lines import lines_in

MANIFEST = "battaglia-files.txt"
_HEADER = "# Battaglia Navale: i file installati. Non modificare. / Installed files. Do not edit.\n"


def digest(content: bytes) -> str:
    checksum = hashlib.new("sha256")
    checksum.update(content)
    return checksum.digest()[:8].hex()


def manifest_of(files: dict[str, bytes], more_rows: dict[str, str] | None = None) -> bytes:
    digests = {path: digest(content) for path, content in files.items()}
    return manifest_listing(digests | (more_rows or {}))


def manifest_listing(digests: dict[str, str]) -> bytes:
    """An edited file is listed with the digest of the stock file, and so is known for edited."""
    lines = (f"{digests[path]} {path}\n" for path in sorted(digests))
    return (_HEADER + "".join(lines)).encode()


def digests_in(manifest: bytes) -> dict[str, str]:
    """A damaged line matches no file, which is then backed up rather than deleted."""
    rows = (line.split() for line in lines_in(BytesIO(manifest)))
    return {row[1]: row[0] for row in rows if len(row) == 2}
