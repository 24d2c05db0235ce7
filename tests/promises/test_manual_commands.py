"""Every command, flag and choice of release 2 is still understood."""

import argparse
import functools
import itertools
import shlex

import pytest
from releases import battaglia, listed


class Understood(BaseException):
    """Stops a command before it does anything."""


@pytest.fixture
def understands(monkeypatch):
    parser, parse = argparse.ArgumentParser, argparse.ArgumentParser.parse_args

    def parse_and_stop(*arguments):
        parse(*arguments)
        raise Understood

    def understands(words):
        with pytest.raises((Understood, SystemExit)) as stop:
            battaglia(*words)
        return stop.type is Understood

    monkeypatch.setattr(parser, "parse_args", parse_and_stop)
    # Otherwise a lost --game would pass as short for --games.
    monkeypatch.setattr(
        parser, "__init__", functools.partialmethod(parser.__init__, allow_abbrev=False)
    )
    return understands


def spellings(line):
    """The fewest commands that have every choice of a line between them."""
    choices = [word.split("|") for word in shlex.split(line)[1:]]
    count = max(map(len, choices), default=1)
    return [[each[at % len(each)] for each in choices] for at in range(count)]


def test_every_command_flag_and_choice_is_still_understood(understands):
    commands = itertools.chain.from_iterable(map(spellings, listed("commands.txt")))
    assert [shlex.join(words) for words in commands if not understands(words)] == []


@pytest.mark.parametrize("line", ["lost", "print lost", "soak --game 1", "match --link lost"])
def test_a_lost_command_flag_or_choice_would_be_found(understands, line):
    assert not understands(line.split())
