// The editor in which a line of a file is changed.
import { findFiles } from "../draw/albums";
import { sheetOf } from "../draw/pictures";
import { fleetAt, PATH as FLEETS } from "../fleets/file";
import { missionAt, PATH as MISSIONS } from "../missions/file";
import { textsOf } from "../texts/shelves";
import { PATH as TUNES } from "../tunes/tune";
import { entryAt, entryOf } from "../work/entries";
import { stock } from "../work/work";
import type { Tab } from "./place";

/** It is Code where the file's own editor cannot show that line. The readers must be ready. */
export function editorOf(path: string, line: number): Tab {
  if (path === FLEETS) return fleetAt(line) ? "fleets" : "code";
  if (path === MISSIONS) return missionAt(line) ? "missions" : "code";
  const entry = path.endsWith(".txt") && entryAt(path, line);
  if (!entry) return "code";
  // No editor changes a name, and a mistake on the line of a new name may be in its spelling.
  const isKnown = !stock.has(path) || entryOf(path, entry.name, stock.get(path));
  if (!isKnown && line === entry.line && path !== TUNES) return "code";
  if (path === TUNES) return "tunes";
  if (textsOf(path).some(({ name }) => name === entry.name)) return "texts";
  const pictures = findFiles().paths.includes(path) ? sheetOf(path).pictures : [];
  return pictures.some(({ title }) => title === entry.name) ? "draw" : "code";
}
