"""What the page's checks take from the rest of the project."""


def assets() -> dict[str, object]:
    return {}
