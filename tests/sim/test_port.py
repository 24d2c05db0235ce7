"""`--port`, over pseudo-terminals that stand in for USB serial adapters."""

import contextlib
import os
import select
import threading

import pytest

from pseudo_terminal import Terminal, needs_ptys, wait_for
from sim.parts.port import Port
from sim.refusal import Refusal
from sim.views.desk import Desk, Options
from workshop.cli import main

pytestmark = needs_ptys


class Adapter:
    """Keeps its name when it is plugged in again, as a USB adapter does."""

    def __init__(self, path):
        self.path = path
        self.plug()

    def plug(self):
        import tty

        self.wire, self._device = os.openpty()
        tty.setraw(self._device)
        os.set_blocking(self.wire, False)
        self.path.symlink_to(os.ttyname(self._device))

    def unplug(self):
        self.path.unlink()
        os.close(self.wire)
        os.close(self._device)


@contextlib.contextmanager
def crossed(first, second):
    def carry():
        while not done.is_set():
            for wire in select.select(list(other), [], [], 0.02)[0]:
                with contextlib.suppress(BlockingIOError):
                    os.write(other[wire], os.read(wire, 4096))

    other = {first.wire: second.wire, second.wire: first.wire}
    done, thread = threading.Event(), threading.Thread(target=carry)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@pytest.fixture
def adapters(tmp_path):
    pair = Adapter(tmp_path / "a"), Adapter(tmp_path / "b")
    yield pair
    for adapter in pair:
        adapter.unplug()


def test_two_processes_exchange_shots_across_an_unplugged_adapter(tmp_path, adapters):
    """This process is one player, so that its match can be read; the command is the other."""

    def duel():
        app = seat.handheld.globals.get("app")
        book = app and app.connection and app.connection.referee and app.connection.referee.__self__
        return book if hasattr(book, "shots") else None  # The lot comes first.

    def play():
        if desk.room.now_ms % 400 == 0:
            terminal.text()
            terminal.type("df" if duel() else "f")
            for button in ["right", "a"] if duel() else ["a"]:
                seat.tap(button)
        desk.advance(20)

    with (
        Desk(Options(seed=1, language="en", port=str(adapters[0].path))) as desk,
        Terminal(tmp_path, "--port", "b", "--seed", 2, "--language", "en") as terminal,
    ):
        (seat,) = desk.seats
        with crossed(*adapters):
            wait_for(lambda: duel() and duel().shots() >= 1, play, 0.02)
        adapters[1].unplug()
        wait_for(lambda: "b is unplugged" in terminal.text())
        adapters[1].plug()
        wait_for(lambda: "b is back" in terminal.text())
        before = bytes(duel().history)
        with crossed(*adapters):
            wait_for(lambda: duel().shots() >= len(before) // 2 + 2, play, 0.02)
        assert duel().history.startswith(before) and not duel().foul
        assert {duel().shot(number)[0] for number in (0, 1)} == {0, 1}
    assert [path.name for path in (tmp_path / "saves").glob("*.nvm")] == ["rp2-port-b.nvm"]


def test_every_byte_passes_at_115200_baud_unless_the_cable_is_pulled(adapters):
    import termios

    everything, received = bytes(range(256)), bytearray()
    first, second = (Port(str(adapter.path)) for adapter in adapters)
    with contextlib.closing(first), contextlib.closing(second), crossed(*adapters):
        assert termios.tcgetattr(adapters[0].wire)[5] == termios.B115200
        first.plugged = False
        first.send(b"lost", 0, 87)
        first.plugged = True
        first.send(everything, 0, 87)
        wait_for(lambda: len(received) >= 256, lambda: received.extend(second.arrived(0)))
    assert received == everything


def test_a_far_end_that_never_reads_is_not_taken_for_unplugged(adapters):
    with contextlib.closing(Port(str(adapters[0].path))) as port:
        for _ in range(30):
            port.send(bytes(4096), 0, 87)
        assert port.present


def test_a_wrong_port_is_explained(tmp_path, adapters, monkeypatch, capsys):
    monkeypatch.setenv("BATTAGLIA_SAVES", str(tmp_path))
    (tmp_path / "file").touch()
    for name, reason in (("missing", "there is no serial port"), ("file", "does not work as")):
        assert main(["--terminal", "--port", str(tmp_path / name)]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        assert reason in line and name in line
    name = str(adapters[0].path)
    with contextlib.closing(Port(name)), pytest.raises(Refusal, match="busy"):
        Port(name)
