"""One line of settings.toml, as a beginner types it. The installer reads it the same way."""


def key_and_value(line: str) -> tuple[str, str]:
    line = line.split("#")[0].upper().replace(":", "=")
    for quote in "\"'`“”‘’«»;,":
        line = line.replace(quote, "")
    words = line.split("=" if "=" in line else None, 1) + ["", ""]
    return "_".join(words[0].replace("-", " ").split()), "".join(words[1].split())
