// The installer's own planner, in a sandbox. Its other end is the Installer of studio/drives.py.
import { hexToBytes } from "@noble/hashes/utils";
import { assetsIn } from "../assets";
import { language } from "../language";
import type { Contents } from "../python/interpreter";
import { Sandbox } from "../python/sandbox";
import { readSlips } from "../slips/check";
import { stock } from "../work/work";

/** Its message is for the child. */
export class Refusal extends Error {}

export interface Problem {
  path: string;
  line: number;
  words: string;
}

type Question =
  | [kind: "check", key: string, texts: Record<string, string>]
  | [kind: "room", key: number, bytes: number];

const LIMIT_MS = 60_000;

export class Installer {
  /** Set by whoever has a drive. */
  hasRoom?: (bytes: number) => Promise<boolean>;
  private sandbox = new Sandbox(
    new Map<string, string | Uint8Array>([...stock, ...assetsIn("installer/")]),
  );
  private stopper = new AbortController();
  private begun = this.sandbox.call("studio.drives.begin", [language.value], LIMIT_MS);

  async ask<Answer>(method: string, ...values: unknown[]): Promise<Answer> {
    await this.begun;
    for (;;) {
      const reply = await this.sandbox.call("studio.drives.reply", [method, values], LIMIT_MS);
      const { answer, refusal, question } = reply as {
        answer: Answer;
        refusal?: string;
        question?: Question;
      };
      if (refusal) throw new Refusal(refusal);
      if (!question) return answer;
      await this.ask("learn", question[0], question[1], await this.answerTo(question));
    }
  }

  /** For a method whose first value is the paths of some files. */
  async askAbout<Answer>(files: Contents, method: string, ...values: unknown[]): Promise<Answer> {
    await this.begun;
    await this.sandbox.write(new Map([...files.values()].map((each, at) => [`given/${at}`, each])));
    return this.ask(method, [...files.keys()], ...values);
  }

  /** Of the file or the step of that number, in the latest answer that had any. */
  content = async (at: number) => hexToBytes(await this.ask<string>("content", at));

  end(): void {
    this.begun.catch(() => {}); // Nobody waits for it any more.
    this.stopper.abort();
    this.sandbox.end();
  }

  private answerTo([kind, , subject]: Question) {
    if (kind === "room") return this.hasRoom!(subject);
    return readSlips(new Map(Object.entries(subject)), this.stopper.signal).catch(() => null);
  }
}

export async function withInstaller<Answer>(use: (installer: Installer) => Promise<Answer>) {
  const installer = new Installer();
  try {
    return await use(installer);
  } finally {
    installer.end();
  }
}
