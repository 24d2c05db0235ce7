"""A visitor whose page has no clock but the test's, so that a busy PC changes nothing."""

from browsing import Visitor

SCRIPT = """
const ticks = [], asked = new Set(), { port1, port2 } = new MessageChannel(), every = setInterval;
let nowMs = 0;
performance.now = () => nowMs;
setInterval = (tick, ms) => (ms == 16 ? -ticks.push(tick) : every(tick, ms));
Worker = class extends Worker {
    constructor(url) { super(url); this.addEventListener("message", () => asked.delete(this)); }
    postMessage(message) { asked.add(this); super.postMessage(message); }
    terminate() { asked.delete(this); super.terminate(); }
};
async function answered() {
    do await new Promise((done) => { port1.onmessage = done; port2.postMessage(0); });
    while (asked.size);
}
window.letPass = async (ms) => {
    for (await answered(); ms > 0; ms -= 20) {
        nowMs += 20;
        ticks.forEach((tick) => tick());
        await answered();
    }
};
"""


class Stepped(Visitor):
    def __init__(self, browser, url, script="", **how):
        super().__init__(browser, url, script=f"{{{SCRIPT}}};{script}", **how)

    def wait(self, duration_ms):
        self.page.evaluate("letPass", duration_ms)
        return self
