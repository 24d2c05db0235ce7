"""What the page's exercises take from the rest of the project."""


def assets() -> dict[str, object]:
    return {}
