// A .py file as a tree, for the checks that `battaglia check` makes with Python's `ast`.
import { Text } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";

export type Node = SyntaxNode;
/** A line, the name of some words in lib/slips_*.txt, and what fills their blanks. */
export type Finding = [line: number, why: string, ...values: (string | number)[]];

const BARE_YIELD = /\byield(?=[ \t]*([#;)\r\n]|$))/g;

export class Source {
  readonly top: Node;
  readonly nodes: Node[] = [];
  readonly lines: Text;

  constructor(readonly text: string) {
    // The grammar lacks a `yield` without a value.
    const tree = parser.parse(text.replace(BARE_YIELD, "None "));
    tree.iterate({ enter: ({ node }) => void this.nodes.push(node) });
    this.top = tree.topNode;
    this.lines = Text.of(text.split("\n"));
  }

  of(node: Node | null | undefined): string {
    return node ? this.text.slice(node.from, node.to) : "";
  }

  lineOf(node: Node): number {
    return this.lines.lineAt(node.from).number;
  }
}

/** Its children, without comments. */
export function partsOf(node: Node): Node[] {
  const parts = [];
  for (let part = node.firstChild; part; part = part.nextSibling) parts.push(part);
  return parts.filter((part) => part.name !== "Comment");
}

/** What stands between its brackets, cut at the commas. */
export function itemsOf(node: Node): Node[][] {
  const items: Node[][] = [[]];
  for (const part of partsOf(node).slice(1, -1)) {
    if (part.name === ",") items.push([]);
    else items.at(-1)!.push(part);
  }
  return items.filter((item) => item.length);
}

export function around(node: Node): Node[] {
  return node.parent ? [node.parent, ...around(node.parent)] : [];
}

/** What an import statement asks for, such as "os.path", and what it makes each name stand for. */
export function importsOf(source: Source, statement: Node) {
  const text = source.of(statement).replace(/#.*|[\\()]/g, " ");
  const [, from, list = ""] = text.match(/^(?:from\b(.*?))?\bimport\b(.*)/s) ?? [];
  return list.split(",").flatMap((item) => {
    const [own, alias] = item.split(/\sas\s/).map((each) => each.trim());
    const wanted = from ? `${from.trim()}.${own}` : own;
    const name = alias ?? own.split(".")[0];
    return own ? [{ wanted, name, meaning: from || alias ? wanted : name }] : [];
  });
}

/** Whether a `try` around it has one of these exceptions, or a bare `except`. */
export function isCaught(source: Source, node: Node, exceptions: RegExp): boolean {
  return around(node).some(
    (body) =>
      body.prevSibling?.name === "try" &&
      body
        .parent!.getChildren("except")
        .some(
          ({ nextSibling }) =>
            nextSibling?.name === "Body" || exceptions.test(source.of(nextSibling)),
        ),
  );
}

/** Whether a value is put into it: `a` in `a, b = 1, 2`, in `for a in b` and in `with b as a`. */
export function isTarget(node: Node): boolean {
  const parent = node.parent!;
  if (/^(Tuple|Array|Parenthesized)Expression$/.test(parent.name)) return isTarget(parent);
  if (/^(AssignStatement|NamedExpression)$/.test(parent.name)) {
    return node.to <= (parent.getChildren("AssignOp").at(-1)?.from ?? 0);
  }
  let before = node.prevSibling;
  if (before?.name === "as") return true;
  if (!parent.getChild("for")) return false;
  while (before && before.name !== "for" && before.name !== "in") before = before.prevSibling;
  return before?.name === "for";
}

/** The names that are given a value somewhere in the file, or are a function's parameters. */
export function variablesOf(source: Source): string[] {
  const isParameter = (node: Node) =>
    node.parent!.name === "ParamList" && node.prevSibling?.name !== "AssignOp";
  return source.nodes
    .filter((node) => node.name === "VariableName" && (isTarget(node) || isParameter(node)))
    .filter((node) => node.parent!.name !== "ImportStatement")
    .map((node) => source.of(node));
}
