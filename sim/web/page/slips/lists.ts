import { jsonAsset } from "../assets";

/** See for_checks.py. */
export const lists = jsonAsset<{
  mostFileBytes: number;
  mostCompiledBytes: number;
  tables: Record<string, string>;
  players: string[];
  builtInNames: string[];
  lackedMethods: string[];
  lackedNames: string[];
  pageOnly: string[];
}>("checks.json");

export const bytesIn = (text: string) => new TextEncoder().encode(text).length;
