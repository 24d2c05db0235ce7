"""A visitor whose page has no clock but the test's, so that a busy PC changes nothing."""

from web_visitor import Visitor
from workshop.web.browser import PAGES_OF, Seat

SMALL = (600, 480)  # The least with two handhelds. Painting is much of what a visit costs.
SCRIPT = """
const ticks = [], asked = new Set(), { port1, port2 } = new MessageChannel(), every = setInterval;
let nowMs = 0;
performance.now = () => nowMs;
setInterval = (tick, ms) => (ms == 16 ? -ticks.push(tick) : every(tick, ms));
const look = () => port2.postMessage(0); // Later than whatever the page does with an answer.
Worker = class extends Worker {
    constructor(url) { super(url); this.addEventListener("message", () => this.done()); }
    postMessage(message) { asked.add(this); super.postMessage(message); }
    terminate() { this.done(); super.terminate(); }
    done() { if (asked.delete(this) && !asked.size) look(); }
};
const answered = () => new Promise((done) => {
    port1.onmessage = () => asked.size || done();
    look();
});
window.letPass = async (ms) => {
    for (await answered(); ms > 0; ms -= 100) {
        nowMs += Math.min(ms, 100); // The longest step that a handheld takes.
        ticks.forEach((tick) => tick());
        await answered();
    }
};
"""
_WAIT = f"""(ms) => letPass(ms).then(() =>
    [1, 2].map((number) => ({PAGES_OF})(`[data-handheld="${{number}}"]`)))"""


class Stepped(Visitor):
    last_seen = (bytes(1024),) * 2

    def __init__(self, browser, url, script="", size=SMALL, **how):
        super().__init__(browser, url, script=f"{{{SCRIPT}}};{script}", size=size, **how)

    def wait(self, duration_ms):
        self.last_seen = [bytes.fromhex(each) for each in self.page.evaluate(_WAIT, duration_ms)]
        return self

    def beat(self, duration_ms):
        """For a player, who need not look as often as at a board: here no press is ever slow."""
        self.wait(5 * duration_ms)


class Held(Seat):
    """For a player, who looks after each wait. Asking the page again would treble the time."""

    def __init__(self, visitor, seat):
        super().__init__(visitor.page, seat)
        self.pages = lambda: visitor.last_seen[seat]
