// The rows of fleets.py, as data. The file may be a stranger's, so it is parsed and never run.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";

export interface Fleet {
  name: string;
  letters: string;
  ships: number[];
  touching: boolean;
}

interface Span {
  from: number;
  to: number;
}

export interface Row extends Span {
  line: number;
  text: string;
  /** Undefined if only running the row would tell, or if an earlier row has its name. */
  fleet?: Fleet;
  /** Where the comma after it stands, if it has one. */
  comma?: number;
}

/** `end` is where its closing bracket stands. */
export type Table = { rows: Row[]; end: number; badLine?: number };

const PARTS = ["name", "letters", "ships", "touching"] as const;
const LISTS = ["TupleExpression", "ArrayExpression"];
const SIGNS = ["(", ")", "[", "]", ",", "Comment"];
const ESCAPE = /\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|([\\'"nt]))/g;
const LONGEST_ROW = 200;

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const found = [];
  for (let child = node.firstChild; child; child = child.nextSibling) found.push(child);
  return found;
}

const membersOf = (list: SyntaxNode) =>
  childrenOf(list).filter(({ name }) => !SIGNS.includes(name));
const partsOf = (row: string) => membersOf(parser.parse(row).topNode.firstChild!.firstChild!);

export function tableOf(source: string): Table {
  const lineAt = (at: number) => source.slice(0, at).split("\n").length;
  const broken = (at: number) => ({ rows: [], end: 0, badLine: lineAt(at) });
  const tree = parser.parse(source);
  for (const cursor = tree.cursor(); cursor.next();)
    if (cursor.type.isError) return broken(Math.min(cursor.from, source.trimEnd().length));
  const list = tree.topNode
    .getChildren("AssignStatement")
    .findLast(({ firstChild }) => source.slice(firstChild!.from, firstChild!.to) === "FLEETS")
    ?.getChild("AssignOp")?.nextSibling;
  if (!list || !LISTS.includes(list.name)) return broken(list?.from ?? 0);

  const rows: Row[] = [];
  const names = new Set<string | undefined>();
  for (const node of membersOf(list)) {
    const { from, to } = node;
    // Without a comma between them, Python takes two rows for a call.
    if (node.name === "CallExpression" && source[from] === "(") return broken(from);
    const text = source.slice(from, to);
    const fleet = LISTS.includes(node.name) ? fleetOf(text) : undefined;
    let next = node.nextSibling!;
    while (next.name === "Comment") next = next.nextSibling!;
    const comma = next.name === "," ? next.from : undefined;
    const line = lineAt(from);
    rows.push({ from, to, line, text, comma, fleet: names.has(fleet?.name) ? undefined : fleet });
    names.add(fleet?.name);
  }
  return { rows, end: list.to - 1 };
}

export function fleetOf(row: string): Fleet | undefined {
  if (row.length > LONGEST_ROW || row.includes("\n")) return;
  const parts = partsOf(row).map(({ from, to }) => row.slice(from, to));
  if (parts.length !== PARTS.length || !["True", "False"].includes(parts[3])) return;
  if (!/^[([]?\s*\d\d?(\s*,\s*\d\d?)*[\s,]*[)\]]?$/.test(parts[2])) return;
  const [name, letters] = parts.slice(0, 2).map(stringOf);
  const ships = parts[2].match(/\d+/g)!.map(Number);
  return name && letters ? { name, letters, ships, touching: parts[3] === "True" } : undefined;
}

function stringOf(literal: string): string | undefined {
  if (!/^("[^"\\]*"|'[^'\\]*')$/.test(literal.replace(ESCAPE, ""))) return;
  return literal.slice(1, -1).replace(ESCAPE, (_, byte, word, sign) => {
    if (sign) return sign === "n" ? "\n" : sign === "t" ? "\t" : sign;
    return String.fromCharCode(parseInt(byte ?? word, 16));
  });
}

function literalOf(value: Fleet[keyof Fleet]): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (Array.isArray(value)) return `(${value.join(", ")}${value.length === 1 ? "," : ""})`;
  // The handheld counts brackets and looks for # without heeding quotes.
  return JSON.stringify(value).replace(
    /[#()[\]]/g,
    (sign) => "\\x" + sign.charCodeAt(0).toString(16),
  );
}

export const rowOf = (fleet: Fleet) =>
  `(${PARTS.map((part) => literalOf(fleet[part])).join(", ")})`;

const spliced = (text: string, { from, to }: Span, other: string) =>
  text.slice(0, from) + other + text.slice(to);

/** The other parts stay as they were typed. */
export function withParts(row: string, parts: Partial<Fleet>): string {
  return partsOf(row).reduceRight((text, span, at) => {
    const value = parts[PARTS[at]];
    return value === undefined ? text : spliced(text, span, literalOf(value));
  }, row);
}

/** Replaces a row, adds one at the end, or with no text removes one. Comments stay. */
export function withRow(source: string, table: Table, row?: Row, text?: string): string {
  if (row && text) return spliced(source, row, text);
  if (row) {
    const { from, to, comma } = row;
    const before = source.slice(0, from);
    const after = comma ? source.slice(to, comma) + source.slice(comma + 1) : source.slice(to);
    const alone = /\n[ \t]*$/.test(before) && /^[ \t]*\r?\n/.test(after);
    return alone ? before.replace(/[ \t]*$/, "") + after.replace(/^[^\n]*\n/, "") : before + after;
  }
  if (!text) return source;
  const last = table.rows.at(-1);
  let before = source.slice(0, table.end).replace(/[ \t]*$/, "");
  if (last && !last.comma) before = spliced(before, last, last.text + ",");
  return `${before}${before.endsWith("\n") ? "" : "\n"}    ${text},\n${source.slice(table.end)}`;
}
