// One handheld: a sandbox that runs the game, and the parts that outlast its restarts.
import { signal } from "@preact/signals";
import { chooseLanguage, language, LANGUAGES } from "../language";
import { Ended, Sandbox, Stuck } from "../python/sandbox";
import { driveToRun } from "../slips/loops";
import { asSlip, type Slip } from "../slips/slip";
import { crashes } from "../slips/slips";
import { store, stored } from "../storage";
import { changes } from "../work/work";
import { asFrame, type Frame, type Whereabouts } from "./frame";
import { Journal, type Start, type Step, TICK_MS } from "./journal";
import { replay, STUCK_MS } from "./replay";
import { Piezo } from "./speaker";

export const BUTTONS = ["up", "down", "left", "right", "a", "b"] as const;
export type Button = (typeof BUTTONS)[number];

const LONGEST_STEP_MS = 100; // After a longer pause the game has lost time, and does not rush.
const SOUND_DELAY_MS = 30; // Tones are told after the step in which they fell.
const MOST_PRINTED = 2000;
const HOME: Whereabouts = ["", ""];
const ENDLESS = {
  it: "Il programma non si fermava più, e l'ho spento. Cerca un ciclo troppo lungo, forse in questo file.",
  en: "The program would not stop, so I ended it. Look for a loop that is too long, perhaps in this file.",
};

export class Handheld {
  readonly on = signal(false);
  readonly pages = signal("");
  readonly covered = signal(false);
  readonly brightness = signal(1);
  /** The buttons light up with the answer, which a frame of their own would delay. */
  readonly pressed = signal<ReadonlySet<Button>>(new Set());
  readonly printed = signal("");
  /** Whether another handheld lies beside it. */
  sharesScreen = false;
  /** True while it is going through its journal again. */
  readonly catchingUp = signal(false);
  onSend?: (bytes: string) => void;

  private sandbox?: Sandbox;
  private piezo = new Piezo();
  private saved = "";
  private journal?: Journal;
  private code = ""; // The changed .py files of the game that is on, as it began.
  private audible = false;
  private used = false; // Whether anybody has pressed a button since it was switched on.
  private down = new Set<Button>();
  private busy = false;
  private waitedMs = 0;
  private changes: number[] = [];
  private heard = "";

  constructor(readonly seat: number) {}

  get crash(): Slip | undefined {
    return crashes.value[this.seat];
  }

  get isAwake(): boolean {
    return this.sandbox !== undefined && this.brightness.peek() > 0;
  }

  private get whereabouts(): Whereabouts {
    return this.journal?.whereabouts ?? HOME;
  }

  switch(on: boolean): void {
    this.stop();
    this.on.value = on;
    this.pages.value = "";
    this.used = false;
    this.journal = undefined;
    if (on) this.start(false);
  }

  /** Reads its save. If it is to be `on`, it goes to the screen that putAway() has stored. */
  takeOut(on: boolean): void {
    this.saved = stored(`save/${this.seat + 1}`) ?? "";
    this.journal = Journal.unpacked(stored(`journal/${this.seat + 1}`) ?? "", this.saved);
    if (!on || !this.journal) return this.switch(on);
    this.on.value = this.used = true;
    this.code = codeIn(this.whereabouts[0]);
    this.changes = BUTTONS.map((_, at) => -(at + 1)); // Any that were held have been let go.
    this.reload();
  }

  /** For when the page may be about to close. It plays on. */
  putAway(): void {
    store(`journal/${this.seat + 1}`, this.used ? this.journal?.packed() : undefined);
  }

  /** With the work and the language as they are now, and back where it was. */
  reload(): void {
    if (!this.on.peek()) return;
    // To a game whose code has changed, the same presses may mean anything.
    const isSameGame = this.code === codeIn(this.whereabouts[0]);
    if (this.journal?.canReplay && isSameGame) void this.catchUp(this.journal);
    else this.start(this.used, this.whereabouts);
  }

  /** Switches it on, and goes into a game's folder unless it is there already. */
  open(folder: string): void {
    if (this.sandbox && (!folder || this.whereabouts[0] === folder)) return;
    this.on.value = this.used = true;
    this.start(true, [folder, ""]);
  }

  press(button: Button, down: boolean): void {
    if (this.down.has(button) === down) return;
    this.down = new Set(this.down);
    this.down[down ? "add" : "delete"](button);
    if (!this.sandbox) this.pressed.value = this.down;
    if (this.crash && !down && button === "a") return this.start(true);
    if (!this.sandbox) return;
    this.used = true;
    this.changes.push((BUTTONS.indexOf(button) + 1) * (down ? 1 : -1));
    this.step();
  }

  letGo(): void {
    for (const button of this.down) this.press(button, false);
  }

  hear(bytes: string): void {
    if (this.sandbox) this.heard = (this.heard + bytes).slice(0, 2048);
  }

  pass(elapsedMs: number): void {
    this.waitedMs = Math.min(this.waitedMs + elapsedMs, LONGEST_STEP_MS);
    this.step();
  }

  makeAudible(audible: boolean): void {
    this.audible = audible;
    if (!audible) this.piezo.hush();
  }

  /** After an edit of the work, whose reload then starts it from the amended save. */
  amend(change: (saved: string) => string): void {
    const saved = change(this.saved);
    if (saved === this.saved) return;
    this.stop();
    this.journal?.dropSteps(); // They lead to the old save.
    if (this.journal) this.journal.saved = saved;
    store(`save/${this.seat + 1}`, (this.saved = saved));
  }

  private start(restarted: boolean, backTo = HOME): void {
    this.newSandbox();
    this.changes = [...this.down].map((button) => BUTTONS.indexOf(button) + 1);
    this.beginJournal(restarted, backTo);
  }

  private beginJournal(restarted: boolean, backTo: Whereabouts): void {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.journal = new Journal({ seed, saved: this.saved, restarted, backTo });
    this.code = codeIn(backTo[0]);
    void this.call("switch_on", this.settings(this.journal.start), () => this.pass(TICK_MS));
  }

  private settings(start: Start): unknown[] {
    return [start, LANGUAGES.indexOf(language.peek()) + 1, this.sharesScreen];
  }

  /** Nothing is heard, sent or stored. If it ends up elsewhere, it starts from its save instead. */
  private async catchUp(journal: Journal): Promise<void> {
    const sandbox = this.newSandbox();
    this.busy = this.catchingUp.value = true;
    const end = await replay(sandbox, journal, this.settings(journal.start));
    if (sandbox !== this.sandbox) return;
    if (!end) return this.start(true, journal.whereabouts);
    this.busy = this.catchingUp.value = false;
    this.pages.value = end.pages;
    this.brightness.value = end.brightness;
    this.step();
  }

  private newSandbox(): Sandbox {
    this.stop();
    const sandbox = (this.sandbox = new Sandbox(driveToRun()));
    sandbox.onPrint = (text) => {
      this.printed.value = (this.printed.value + text).slice(-MOST_PRINTED);
    };
    this.printed.value = "";
    return sandbox;
  }

  private stop(crash?: Slip): void {
    this.sandbox?.end();
    this.sandbox = undefined;
    this.busy = this.catchingUp.value = false;
    this.heard = "";
    this.piezo.hush();
    this.brightness.value = 1;
    if (crash || crashes.peek()[this.seat]) {
      crashes.value = Object.assign([...crashes.peek()], { [this.seat]: crash });
    }
  }

  private step(): void {
    if (this.busy || !this.sandbox) return;
    const step: Step = [[...this.changes], this.heard, Math.floor(this.waitedMs / TICK_MS)];
    this.waitedMs %= TICK_MS;
    this.heard = "";
    void this.call("run", [[step]], (answer) => {
      this.changes.splice(0, step[0].length); // Only now, so that a reload loses no press.
      this.journal!.add(step);
      this.show(asFrame(answer));
    });
  }

  private async call(name: string, values: unknown[], then: (answer: unknown) => void) {
    const sandbox = this.sandbox!;
    this.busy = true;
    try {
      const answer = await sandbox.call("port.power." + name, values, STUCK_MS);
      if (sandbox !== this.sandbox) return;
      this.busy = false;
      then(answer);
    } catch (error) {
      if (error instanceof Ended) return;
      const words = error instanceof Stuck ? ENDLESS : { it: error, en: error };
      this.stop(asSlip({ path: this.suspect(), words }));
    }
  }

  /** A Worker that was ended tells no place. The latest change to the running game is likeliest. */
  private suspect(): string | undefined {
    const code = [...changes.peek().keys()].filter((path) => path.endsWith(".py"));
    const game = `game/${this.whereabouts[0].split("/")[0]}/`;
    return code.findLast((path) => path.startsWith(game)) ?? code.at(-1);
  }

  private show(frame: Frame): void {
    this.pressed.value = this.down;
    if (frame.pages) this.pages.value = frame.pages;
    if (frame.saved) store(`save/${this.seat + 1}`, (this.saved = frame.saved));
    this.journal!.saved = this.saved;
    if (frame.sent) this.onSend?.(frame.sent);
    this.brightness.value = frame.brightness;
    for (const { hertz, agoMs } of this.audible ? frame.tones : []) {
      this.piezo.tone(hertz, Math.max(SOUND_DELAY_MS - agoMs, 0));
    }
    if (frame.crash) return this.stop(frame.crash);
    if (frame.restart) return this.start(true);
    if (frame.entering) return this.beginJournal(true, frame.whereabouts);
    this.journal!.whereabouts = frame.whereabouts;
    if (frame.language) chooseLanguage(LANGUAGES[frame.language - 1]);
    if (this.changes.length) this.step();
  }
}

function codeIn(folder: string): string {
  const game = `game/${folder.split("/")[0]}/`;
  const code = [...changes.peek()].filter(
    ([path]) => path.startsWith(game) && path.endsWith(".py"),
  );
  return JSON.stringify(code.sort());
}
