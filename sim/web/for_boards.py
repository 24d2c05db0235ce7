"""What the page's boards take from the rest of the project."""


def assets() -> dict[str, object]:
    return {}
