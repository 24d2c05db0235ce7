"""The page writes to a board as the installer does.

A headless browser has no picker, so each drive is a folder of the browser's own. Only a page from a
server has those.
"""

import base64
import functools
import http.server
import re
import threading

import pytest
from playwright.sync_api import expect

from extra_files import edited, tris
from pretend_boards import (  # noqa: F401
    FEATHER,
    PICO,
    PICO_W,
    command,
    files_in,
    make_board,
    no_real_drives,
    put,
)
from sim.refusal import Refusal
from web_saving import (
    FLEETS,
    MANIFEST,
    SPRITES,
    TUNES,
    afternoon,
    encoded,
    opens,
    press,
    saved,
    tune,
    zipped,
)
from web_visitor import PATIENCE_S, PHONE
from workshop.installer.board import read_board
from workshop.installer.disk import Disk
from workshop.installer.install import is_up_to_date
from workshop.installer.notice import notice_for
from workshop.installer.options import Options
from workshop.installer.planner.manifest import digest
from workshop.installer.planner.plan import bytes_needed
from workshop.installer.planner.screen import values_in
from workshop.web import for_boards
from workshop.web.build import build_page

NEW = {"code.py": 'print("Hello World!")\n', "settings.toml": "", "sd/placeholder.txt": "SD"}
# `usb.left` changes succeed, and then the cable is out. A write that it cuts leaves its twin.
_USB = """
window.requestAnimationFrame = () => 0; // The handhelds stand still, and leave the processor.
window.usb = { drives: 0, left: Infinity, log: [], spoil: "" };
const { getFileHandle, removeEntry } = FileSystemDirectoryHandle.prototype;
const { createWritable } = FileSystemFileHandle.prototype;
window.showDirectoryPicker = async () =>
    (await navigator.storage.getDirectory()).getDirectoryHandle("d" + usb.drives, { create: true });
const change = (name) => {
    if (usb.left-- <= 0) throw new DOMException("gone", "NotFoundError");
    usb.log.push(name);
};
FileSystemDirectoryHandle.prototype.removeEntry = async function (name) {
    change(name);
    return removeEntry.call(this, name);
};
FileSystemDirectoryHandle.prototype.getFileHandle = async function (name, how) {
    const file = await getFileHandle.call(this, name, how);
    file.createWritable = async () => {
        if (usb.left === 0) await fill(this, name + ".crswap", "hal");
        change(name);
        const stream = await createWritable.call(file);
        const { write, truncate } = stream;
        stream.write = (bytes) => write.call(stream, name === usb.spoil ? bytes.slice(1) : bytes);
        stream.truncate = (bytes) => truncate.call(stream, (usb.asked = bytes));
        return stream;
    };
    return file;
};
window.fill = async (folder, path, content) => {
    const names = path.split("/"), last = names.pop();
    for (const name of names) folder = await folder.getDirectoryHandle(name, { create: true });
    const file = await getFileHandle.call(folder, last, { create: true });
    const stream = await createWritable.call(file);
    await stream.write(content);
    await stream.close();
};
window.dump = async (folder, start = "") => {
    const found = [];
    for await (const [name, each] of folder.entries()) {
        const read = (file) => file.arrayBuffer().then((bytes) => new Uint8Array(bytes).toBase64());
        if (each.kind === "directory") found.push(dump(each, start + name + "/"));
        else found.push(each.getFile().then(read).then((content) => [[start + name, content]]));
    }
    return (await Promise.all(found)).flat();
};
"""
_FILL = """async (files) => {
    const root = await showDirectoryPicker();
    await Promise.all(files.map(([path, text]) => fill(root, path, Uint8Array.fromBase64(text))));
}"""


class Usb:
    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.open("home").page

    def plug(self, files):
        self.page.evaluate("usb.drives++")
        return self.add(files)

    def add(self, files):
        rows = [[path, base64.b64encode(data).decode()] for path, data in encoded(files).items()]
        self.page.evaluate(_FILL, rows)
        return self

    def files(self):
        rows = self.page.evaluate("showDirectoryPicker().then(dump)")
        return {path: base64.b64decode(content) for path, content in rows}

    def put(self, agree=True):
        """Returns all that the child was told."""
        self.page.evaluate("usb.log = []")
        self.page.locator(".home-board").press("Enter")
        told = self._after("Choose CIRCUITPY")
        if agree and "in the way" in told:
            told += self._after("Fine, go on")
        self.page.keyboard.press("Escape")
        return told

    def _after(self, label):
        dialog = self.page.get_by_role("dialog")
        dialog.get_by_role("button", name=label).press("Enter")
        settled = dialog.filter(has=self.page.get_by_role("button"))
        settled = settled.filter(has_not=self.page.get_by_role("button", name=label))
        return settled.inner_text(timeout=5000 * PATIENCE_S)  # A whole game is 270 writes.

    @property
    def changed(self):
        return self.page.evaluate("usb.log")


@pytest.fixture
def usb(make, page_file, tmp_path):
    folder = put(tmp_path / "site", {"index.html": page_file.read_bytes()})
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        yield lambda files=None: Usb(make(url=url, files=files, script=_USB, size=PHONE))
        server.shutdown()


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    assert command(drive := make_board(tmp_path_factory.mktemp("installed"))) == 0
    return files_in(drive)


def test_a_drive_becomes_what_the_installer_makes_of_it(usb, installed, tmp_path, monkeypatch):
    hiding = edited("game/naval/hiding.py", "\ndef hide", "\n# Mine\ndef hide")
    board = usb(afternoon() | hiding)
    file = saved(board.page, tmp_path)
    own = edited("game/texts_en.txt", "Options", "Knobs") | {"class.txt": "Mia\n", "notes.doc": "x"}
    own |= {path: text.replace("number: 3", "number: 4") for path, text in tris(folder="b").items()}
    drives = {
        "blank": make_board(tmp_path / "blank", NEW),
        "installed": put(tmp_path / "installed", installed | own),
        "small": make_board(tmp_path / "small", NEW, model=PICO_W),
    }
    monkeypatch.setattr(Disk, "cluster_bytes", lambda disk: 512)
    asked = []
    monkeypatch.setattr(
        "workshop.installer.install._check_room", lambda *plan: asked.append(bytes_needed(*plan))
    )
    for name, drive in drives.items():
        told = board.plug(files_in(drive)).put()
        assert command(drive, "--from", file) == 0
        assert "Done!" in told and board.files() == files_in(drive), name
        assert abs(board.page.evaluate("usb.asked") - asked[-1]) <= 2048, name
        assert board.changed[2] == board.changed[-1] == "code.txt"
        if name == "installed":
            assert "game/texts_en.txt" in told and "game/b" in told
            written = {path.rpartition("/")[2] for path in afternoon() | hiding}
            assert set(board.changed) - {"battaglia.tmp", "code.txt"} == written
        assert is_up_to_date(drive, Options())
        assert "has it all already" in board.put() and not board.changed


def test_all_that_is_in_the_way_is_backed_up_and_told(usb, installed, tmp_path):
    library = "lib/adafruit_display_text/"
    older = installed[MANIFEST].replace(digest(installed[FLEETS]).encode(), b"0" * 16)
    moving = encoded(
        {"code.py": "print(1)", "code.txt": "print(2)", "game/ui/__init__.mpy": "C6"}
        | {library + "label.mpy": "theirs", "adafruit_displayio_sh1106.py": "hides ours"}
        | {"game/Tris/main.py": "# Another", "game/Tris/more.py": "# Its other half"}
        | {"hw/handheld/main.py": "# A folder comes first", "game/gone.py": "# Edited"}
        | tune("G3", "place", "E5")
        | edited(FLEETS, '"quick"', '"fast"')
        | edited(SPRITES, "cell_water_5x5:", "cell_water_5x5")
    )
    staying = encoded({"settings.toml": 'WIFI = "x"\r\n', "class.txt": "Mia", "backup-1/a": "a"})
    staying |= {"lib/neopixel.mpy": b"C6", "boot.py": b"pass", "game/._tunes.txt": b"\0"}
    gone = {"game/old.py": b"ours", "game/gone.py": b"# Stock"}
    listed = gone | {"class.txt": staying["class.txt"]}
    older += "".join(f"{digest(data)} {path}\n" for path, data in listed.items()).encode()
    before = installed | gone | moving | staying | {MANIFEST: older}
    board = usb(tune("C4") | tris()).plug(before)
    assert "backup-2" in board.put(agree=False) and not board.changed
    told = board.put()
    assert all(path.lower() in told for path in moving) and "boot.py stays" in told
    moving |= {path: data for path, data in installed.items() if path.startswith(library)}
    backup = {f"backup-2/{path}": data for path, data in moving.items()}
    assert board.files() == installed | encoded(tune("C4") | tris()) | staying | backup


def test_a_line_in_the_boards_games_py_becomes_a_game_txt(usb, installed):
    games = {"game/games.py": 'GAMES = ((1, "naval"), (7, "tris"))  # (8, "tris")'}
    main = {"game/tris/main.py": tris()["game/tris/main.py"]}
    board = usb().plug(installed | games | main)
    assert "Done!" in board.put()
    new = {"game/tris/game.txt": "number: 7\n", "backup-1/game/games.py": games["game/games.py"]}
    assert board.files() == installed | encoded(main | new)


def test_the_page_leaves_no_source_beside_linked_modules(usb, tmp_path):
    mine = edited("game/version.py", "VERSION", "# Mine\nVERSION")
    assert command(drive := make_board(tmp_path / "drive", model=PICO_W)) == 0
    kept = {"game/version.edited.py": mine["game/version.py"]}
    board = usb()
    for files in (mine, kept):
        assert (
            "battaglia install" in board.plug(files_in(drive) | files).put() and not board.changed
        )
    board = usb(mine).plug({"boot_out.txt": greeting(FEATHER)})
    assert "game/version.py must be compiled" in board.put() and not board.changed


def test_what_the_page_put_there_is_replaced_until_the_page_holds_other_work(usb, installed):
    board = usb(tune("C4")).plug(installed)
    board.put()

    def edit(text):
        """In another tab."""
        board.page.evaluate(
            """(text) => {
                const key = "battaglia/file/game/tunes.txt";
                localStorage[key] = localStorage[key].split("\\n")[0] + "\\n" + text;
                dispatchEvent(new StorageEvent("storage", { key }));
            }""",
            text[TUNES],
        )

    edit(tune("D4"))
    assert "backup" not in board.put() and board.files() == installed | encoded(tune("D4"))
    edit(tune("ree"))
    press(board.page, "Put it on my board")
    board.page.get_by_role("dialog").get_by_role("button", name="tunes.txt, line 24").click()
    expect(board.page.locator('[data-tab="tunes"]')).to_have_attribute("aria-current", "true")

    opens(board.visitor.open("home"), zipped(tune("E4") | {MANIFEST: installed[MANIFEST]}))
    board.put()
    backup = {"backup-1/" + TUNES: tune("D4")[TUNES]}
    assert board.files() == installed | encoded(tune("E4") | backup)


def test_a_cut_leaves_the_notice_and_the_next_try_finishes(usb, installed, tmp_path):
    settings = b'BATTAGLIA_SCREEN = "sh1106"\nBATTAGLIA_ROTATION = 180\nBATTAGLIA_PIN_SDA = "20"\n'
    notice = notice_for(PICO[1], values_in(settings))
    theirs = encoded(tune("G3", "place", "E5"))
    before = installed | {"settings.toml": settings} | theirs
    wanted = installed | {"settings.toml": settings} | encoded(tune("C4") | tris())
    board = usb(tune("C4") | tris()).plug(before)

    def in_play(files):
        return {path: data for path, data in files.items() if not re.match("backup-", path)}

    cuts = []
    # Each try gets one change further than the last. The first two only try the drive's room.
    for changes in range(30):
        board.page.evaluate(f"usb.left = {changes}")
        told, files = board.put(), board.files()
        assert theirs[TUNES] in files.values()
        if "Done!" in told:
            break
        assert "plug" in told.lower()
        if files.get("code.txt") == notice:
            cuts.append(files)
        else:
            assert before.items() <= files.items()
    assert len(cuts) >= 4 and "cut short" in told and in_play(files) == wanted

    # The installer finishes it too.
    assert (
        command(drive := put(tmp_path / "cut", cuts[-1]), "--from", saved(board.page, tmp_path))
        == 0
    )
    assert in_play(files_in(drive)) == wanted


def test_a_full_drive_is_refused_untouched_and_a_bad_write_is_noticed(usb, tmp_path):
    before = files_in(make_board(tmp_path / "drive"))
    board = usb().plug(before)
    devtools = board.page.context.new_cdp_session(board.page)
    origin = {"origin": board.page.url.rstrip("/")}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 500_000})
    assert re.search(r"too full: it needs 9\d\d KB", board.put()) and board.files() == before
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    board.page.evaluate("usb.spoil = 'label.py'")
    assert "stopped at lib/adafruit_display_text/label.py" in board.put()
    assert board.files()["code.txt"] == notice_for(PICO[1], {})


def greeting(model=PICO, version="10.2.1"):
    return f"Adafruit CircuitPython {version} on 2026-05-01; {model[0]}\r\nBoard ID:{model[1]}\r\n"


def test_the_page_and_the_installer_judge_boards_alike(usb, tmp_path):
    texts = [
        *(greeting(version=each) for each in ("9.2.9", "10.0.3", "10.1.0-rc.1", "10.1.0")),
        greeting(FEATHER),
        greeting(PICO_W, "11.0.0-beta.1"),
        greeting(("Trinket M0 with samd21e18", "trinket_m0"), "8.0.0"),
        greeting(("micro:bit v2 with nRF52833", "microbit_v2")),
        greeting(("Feather M4 with samd51j19", "feather_m4_express")),
        greeting(("Odd with STM32F405", "odd")),
        greeting(PICO_W).replace("\r\n", "\r").upper().encode("utf-16-le") + b"\xff" * 9000,
        "x" * 4096 + greeting(),
    ]
    drives = [{"BOOT_OUT.TXT": text} for text in texts] + [{"INFO_UF2.TXT": ""}, {}]
    reasons = "too old|too little RAM|lacks hashlib|waiting for its firmware|no boot_out.txt"
    doubts = "untried|no pin profile|may lack memory"
    board = usb()
    for number, files in enumerate(drives):
        drive = put(tmp_path / str(number), files | {"code.py": "print(1)"})
        told = board.plug(files_in(drive)).put(agree=False)
        assert not board.changed
        try:
            found = read_board(drive)
        except Refusal as refusal:
            assert re.findall(reasons, told) == re.findall(reasons, str(refusal))
            assert "did not work" in told
            continue
        assert f"Board: {found.name}" in told
        assert ("precompiled" in told) == bool(Options().suited_to(found).compiler)
        assert re.findall(doubts, told) == re.findall(doubts, " ".join(found.warnings()))
        assert ("stays dark" in told) == bool(found.lacks({}))


def test_a_page_built_without_a_compiler_refuses_a_pico_w(usb, tmp_path, monkeypatch):
    def no_compiler():
        raise Refusal("this computer has no compiler")

    monkeypatch.setattr(for_boards, "own_compiler", no_compiler)
    put(tmp_path / "site", {"index.html": build_page()})
    board = usb().plug({"boot_out.txt": greeting(PICO_W)})
    assert "lacks the game for a Pico W" in board.put() and not board.changed
