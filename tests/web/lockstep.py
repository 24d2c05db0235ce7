"""A visitor whose page has no clock but the test's, so that a busy PC changes nothing."""

from browsing import Visitor

SCRIPT = """
const frames = new Map(), asked = new Set(), { port1, port2 } = new MessageChannel();
let nowMs = 0, lastFrame = 0;
requestAnimationFrame = (draw) => (frames.set(++lastFrame, draw), lastFrame);
cancelAnimationFrame = (frame) => frames.delete(frame); // The real one would cancel Playwright's.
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
        for (const [frame, draw] of [...frames]) if (frames.delete(frame)) draw(nowMs);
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
