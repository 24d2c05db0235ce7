// A MicroPython in a Worker, for a child's code or an opened file's. Trust nothing that it answers.
import type { Contents } from "./interpreter";
import { dataUrl, portFiles, wasm } from "./runtime";
import type { Reply, Request } from "./worker";

// Made from a data: address, a Worker has no origin, and so none of the page's storage.
const workerUrl = dataUrl("text/javascript", "worker.js");
const WATCH_MS = 250;

/** The call took too long, and the Worker has been ended. */
export class Stuck extends Error {}
/** Somebody called end() meanwhile. */
export class Ended extends Error {}

export class Sandbox {
  onPrint?: (text: string) => void;
  private worker = new Worker(workerUrl);
  private started: Promise<unknown>;
  private waiting?: (outcome: Reply | Error) => void;
  private ended = false;

  constructor(files: Contents) {
    this.worker.onmessage = ({ data }) => this.waiting?.(data);
    this.worker.onerror = ({ message }) => this.waiting?.(new Error(message));
    this.started = this.send({ wasm, files: new Map([...files, ...portFiles]) }, Infinity);
    this.started.catch(() => {}); // The first call tells of it.
  }

  /** Calls a function of workshop/web, named like "port.power.step". One call at a time. */
  async call(name: string, values: unknown[], limitMs: number): Promise<unknown> {
    await this.started;
    const { json, printed } = await this.send({ name, values }, limitMs);
    if (printed) this.onPrint?.(String(printed));
    return JSON.parse(String(json));
  }

  /** Adds these to its files. */
  async write(files: Contents): Promise<void> {
    await this.started;
    await this.send({ files }, Infinity);
  }

  end(why: Error = new Ended()): void {
    this.ended = true;
    this.worker.terminate();
    this.waiting?.(why);
  }

  private send(request: Request, limitMs: number): Promise<Reply> {
    if (this.ended) return Promise.reject(new Ended());
    return new Promise((resolve, reject) => {
      // Ticks are counted and no clock is read, so a laptop's sleep is not taken for a loop.
      const watch = setInterval(() => (limitMs -= WATCH_MS) < 0 && this.end(new Stuck()), WATCH_MS);
      this.waiting = (outcome) => {
        clearInterval(watch);
        this.waiting = undefined;
        if (outcome instanceof Error) reject(outcome);
        else if (outcome.error) reject(new Error(outcome.error));
        else resolve(outcome);
      };
      this.worker.postMessage(request);
    });
  }
}
