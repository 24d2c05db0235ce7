import { jsonAsset } from "../assets";

/** See for_checks.py. */
export const lists = jsonAsset<{
  mostFileBytes: number;
  mostCompiledBytes: number;
  fleets: string;
  builtInNames: string[];
  lackedMethods: string[];
  lackedNames: string[];
  privateNames: string[];
  unlinked: string[];
  libraries: string[];
  caught: string;
  conditions: string;
}>("checks.json");

export const bytesIn = (text: string) => new TextEncoder().encode(text).length;
