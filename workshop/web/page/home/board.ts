// What boot_out.txt and settings.toml say about a board, by the rules of the installer's board.py.
import { bytesToHex } from "@noble/hashes/utils";
import { strFromU8, strToU8 } from "fflate";
import { jsonAsset } from "../assets";
import { words } from "../language";
import { ask } from "../python/readers";
import { type Build, facts, Refusal } from "./facts";

const say = words({
  noGreeting: [
    "Non capisco che scheda è: boot_out.txt non lo dice. Stacca il cavo, riattaccalo e riprova.",
    "I cannot tell which board this is: boot_out.txt does not say. Unplug it, plug it in and try again.",
  ],
  tooSmall: [
    "{} ha troppo poca memoria per il gioco. Serve una scheda RP2040, RP2350, nRF52840 o ESP32-S3.",
    "{} has too little RAM for the game. Use an RP2040, RP2350, nRF52840 or ESP32-S3 board.",
  ],
  noHashlib: [
    "{} non ha hashlib e ha poca memoria. Serve una scheda RP2040, RP2350, nRF52840 o ESP32-S3.",
    "{} lacks hashlib and is short of RAM. Use an RP2040, RP2350, nRF52840 or ESP32-S3 board.",
  ],
  tooOld: [
    "{} ha CircuitPython {}, che è troppo vecchio. Chiedi a un adulto di mettere il {} o uno più nuovo.",
    "{} has CircuitPython {}, which is too old. Ask an adult to put {} or later on it.",
  ],
  untried: [
    "CircuitPython {} non è stato provato: se il gioco non parte, torna al {}.",
    "CircuitPython {} is untried: if the game does not run, go back to {}.",
  ],
  noProfile: [
    "Non conosco i piedini di questa scheda: vanno scritti in settings.toml.",
    "This board has no pin profile: its pins must be named in settings.toml.",
  ],
  oddChip: [
    "Al chip {} potrebbe mancare qualcosa che serve al gioco.",
    "The {} chip may lack memory or modules that the game needs.",
  ],
  unset: [
    "Lo schermo resta spento finché in settings.toml mancano: {}.",
    "The screen stays dark until settings.toml names: {}.",
  ],
});

export interface Board {
  name: string;
  id: string;
  uid: string;
  build: Build;
  warnings: string[];
}

const rules = facts.board;

/** Refuses a board that cannot run the game. */
export function readBoard(bootOut: Uint8Array): Board {
  // Whatever boot.py printed follows the lines that matter, and need not even be text.
  const start = bootOut.subarray(0, rules.bootBytes).filter(Boolean);
  const text = strFromU8(start).replaceAll("\r", "\n");
  const greeting = text.match(new RegExp(rules.greeting, "i"));
  if (!greeting) throw new Refusal(say("noGreeting"));
  const [, firmware, major, minor, patch, name, chip] = greeting.map((part) => part.trim());
  const hasChip = (pattern: string) =>
    new RegExp(`^(?:${pattern})`).test(chip.toLowerCase().replace(/\W/g, ""));
  const field = (key: string) =>
    text.match(new RegExp(rules.field.replace("{}", key), "im"))?.[1] ?? "";

  if (hasChip(rules.tooSmall)) throw new Refusal(say("tooSmall", name));
  if (hasChip(rules.noHashlib)) throw new Refusal(say("noHashlib", name));
  const newer = [major, minor, patch].map((part, at) => +part - rules.oldest[at]).find(Boolean);
  if (newer ? newer < 0 : new RegExp(rules.unfinished, "i").test(firmware))
    throw new Refusal(say("tooOld", name, firmware, rules.oldest.join(".")));

  const id = field("Board ID");
  const smallDrive = id === rules.smallDrive;
  const littleRam = hasChip(rules.littleRam) && !new RegExp(rules.psram).test(id);
  const precompiled = (smallDrive || littleRam) && +major <= rules.newestWithFormat;
  const warnings = [
    +major > rules.newestTried && say("untried", firmware, rules.newestTried),
    !rules.profiles.includes(id) && say("noProfile"),
    !hasChip(rules.supported) && say("oddChip", chip),
  ].filter((warning) => warning !== false);
  const build = !precompiled ? "source" : smallDrive ? "small_modules" : "modules";
  return { name, id, uid: field("UID"), build, warnings };
}

interface Screen {
  notice: [sh1106: number, upsideDown: number];
  pins: string;
  unset: string[];
}

/** The notice that this board can show, and what keeps its screen dark. */
export function screenOf({ id }: Board, settings: Uint8Array = new Uint8Array()) {
  const start = bytesToHex(settings.subarray(0, facts.zip.mostFileBytes));
  const { notice, pins, unset } = ask<Screen>("drives.screen_of", [id, start]);
  const text = jsonAsset<string[][]>("boards/notices.json")[notice[0]][notice[1]];
  return {
    notice: strToU8(text.replace("$pins", () => pins)),
    warnings: unset.length ? [say("unset", unset.join(", "))] : [],
  };
}
