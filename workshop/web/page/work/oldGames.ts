// Turns each line of an older release's games.py into a game.txt, as the installer's old_games.py does.
import { jsonAsset } from "../assets";

export const GAMES_PY = "game/games.py";

const { builtIn, listedGame } = jsonAsset<{ builtIn: string[]; listedGame: string }>("code.json");

/** One for each listed game that is among these files. Its saves are under that number. */
export function gameTxts(files: ReadonlyMap<string, string>): Map<string, string> {
  const spelled = (start: string) =>
    [...files.keys()].find((path) => path.toLowerCase().startsWith(start));
  const code = (files.get(GAMES_PY) ?? "").replace(/#.*/g, "").toLowerCase();
  const made = new Map<string, string>();
  for (const [, number, name] of code.matchAll(new RegExp(listedGame, "g"))) {
    const folder = `game/${name}/`;
    const inside = spelled(folder);
    if (!inside || builtIn.includes(name)) continue;
    const path = spelled(folder + "game.txt") ?? inside.slice(0, folder.length) + "game.txt";
    const old = files.get(path)?.trimEnd().split(/\r?\n/) ?? [];
    const lines = old.filter((line) => !/^number/i.test(line));
    if (!lines.some((line) => /^name/i.test(line))) lines.push(...namesOf(name, files));
    made.set(path, [`number: ${number}`, ...lines, ""].join("\n"));
  }
  return made;
}

function namesOf(folder: string, files: ReadonlyMap<string, string>): string[] {
  const entry = new RegExp(`^[ \\t]*item_${folder}[ \\t]*:\\s*(.*\\S)`, "im");
  return ["it", "en"].flatMap((language) => {
    const found = files.get(`game/texts_${language}.txt`)?.match(entry);
    return found ? [`name_${language}: ${found[1]}`] : [];
  });
}
