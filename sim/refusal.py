class Refusal(Exception):
    """A mistake that the user can mend. The command line prints it as one line and exits."""
