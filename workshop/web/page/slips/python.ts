// What workshop/checker/python.py finds in one .py file, and the fleets in fleets.py.
import { dialectSlips } from "./dialect";
import { lists } from "./lists";
import { unknownNames } from "./names";
import { type Finding, itemsOf, type Node, partsOf, type Source } from "./source";

/** `refusal` is MicroPython's, if it could not compile the file. */
export function pythonSlips(path: string, source: Source, refusal: Finding | null): Finding[] {
  const found = dialectSlips(source);
  const whole = !source.nodes.some((node) => node.type.isError);
  const onlyPcsReadIt = whole && found.length && refusal?.[1] === "syntaxerror";
  if (refusal && !onlyPcsReadIt) return [placed(source, refusal)];
  // With a piece of the tree missing, a name may only seem unknown.
  if (whole) found.push(...unknownNames(source));
  const isEmpty = (value: Node) => /^[([]\s*[)\]]$/.test(bare(source, value));
  if (path === lists.fleets && fleetTables(source).every(isEmpty))
    found.push([1, "no_table", "FLEETS"]);
  return found;
}

const bare = (source: Source, node: Node) => source.of(node).replace(/#.*/g, "");

/** MicroPython tells where it gave up. A PC's Python tells the cause, and so does this. */
function placed(source: Source, [line, why]: Finding): Finding {
  if (why !== "syntaxerror") return [line, why];
  const open: Node[] = [];
  for (const node of source.nodes) {
    if (/^[([{]$/.test(node.name)) open.push(node);
    else if (/^[)\]}]$/.test(node.name)) open.pop();
  }
  const unclosed = open.map((node) => source.lineOf(node)).findLast((each) => each <= line);
  if (unclosed) return [unclosed, why];
  const code = source.text.split("\n").map((text) => text.replace(/#.*/, "").trimEnd());
  const above = code.slice(0, line - 1).findLastIndex(Boolean);
  const own = code[line - 1] ?? "";
  if (!code[above]?.endsWith(":") || own.search(/\S/) > code[above].search(/\S/))
    return [line, why];
  return [own ? line : above + 1, "indentationerror"];
}

function fleetTables(source: Source): Node[] {
  return source.nodes
    .filter((node) => /^(Assign|Update)Statement$/.test(node.name))
    .filter((node) => source.of(node.firstChild) === "FLEETS")
    .map((node) => node.lastChild!);
}

const PLAIN =
  /^((Tuple|Array|Set|Parenthesized|Unary)Expression|String|Escape|Number|Boolean|None|ArithOp|\W)$/;
const isPlain = (node: Node): boolean =>
  !node.type.isError && PLAIN.test(node.name) && partsOf(node).every(isPlain);

/** Those rows of FLEETS that are plain data, so that reading them runs nothing. */
export function fleetsIn(source: Source): string[] {
  return fleetTables(source)
    .map(unwrapped)
    .filter((value) => /^(Tuple|Array|Set)Expression$/.test(value.name))
    .flatMap(itemsOf)
    .filter((row) => row.length === 1 && isPlain(row[0]))
    .map(([row]) => source.of(row));
}

const unwrapped = (node: Node): Node =>
  node.name === "ParenthesizedExpression" ? unwrapped(partsOf(node)[1]) : node;
