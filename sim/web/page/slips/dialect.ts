// Python that a board refuses: the cases of sim/firmware/dialect.py, and what only this page has.
import { read } from "../work/work";
import { lists } from "./lists";
import { around, type Finding, importsOf, isCaught, isTarget, itemsOf } from "./source";
import { type Node, partsOf, type Source } from "./source";

export function dialectSlips(source: Source): Finding[] {
  return source.nodes.flatMap((node): Finding[] => {
    const what = fault(source, node);
    return what ? [[source.lineOf(node), "dialect", what]] : [];
  });
}

function fault(source: Source, node: Node): string | false | undefined {
  const has = (sign: string) => partsOf(node).some((part) => source.of(part) === sign);
  switch (node.name) {
    case "MatchStatement":
      return "match";
    case "TryStatement":
      return has("*") && "except*";
    case "ParamList":
      return /,\s*\/\s*[,)]/.test(source.of(node)) && "/ among parameters";
    case "ArrayExpression":
    case "TupleExpression":
    case "SetExpression":
      return has("*") && !isTarget(node) && "* inside brackets";
    case "DictionaryExpression":
      return has("**") && "** inside braces";
    case "WithStatement":
      return /^with\s*\(\s*\n/.test(source.of(node)) && "with (...) over several lines";
    case "FormatString":
      return node.matchContext(["FormatReplacement"]) && "an f-string inside an f-string";
    case "Slice":
      return (
        node.getChildren(":").length === 2 &&
        node.lastChild!.name !== ":" &&
        "a step in a slice of text or bytes"
      );
    case "CallExpression":
      return faultOfCall(source, node);
    case "VariableName":
      return lists.lackedNames.includes(source.of(node)) && source.of(node);
  }
}

function faultOfCall(source: Source, call: Node): string | undefined {
  const method = source.of(call.firstChild!.getChild("PropertyName"));
  const values = itemsOf(call.lastChild!);
  if (source.of(call.firstChild) === "next" && values.length === 2) return "next() with a default";
  if (lists.lackedMethods.includes(method)) return `.${method}()`;
  if (/^(from_bytes|decode)$/.test(method) && call.lastChild!.getChild("AssignOp")) {
    return "keyword arguments here";
  }
}

/** Modules and functions that only the page has, and lines that would change the drive or wait. */
export function pageOnly(source: Source) {
  const meanings = new Map<string, string>();
  const lacked: Finding[] = [];
  const writing: number[] = [];
  const typing: number[] = [];
  for (const node of source.nodes) {
    let used: string[] = [];
    if (node.name === "ImportStatement") {
      const imports = importsOf(source, node);
      for (const { name, meaning } of imports) meanings.set(name, meaning);
      used = imports.flatMap(({ wanted }) => [wanted.split(".")[0], wanted]);
    } else if (node.name === "MemberExpression" && meanings.has(source.of(node.firstChild))) {
      used = [`${meanings.get(source.of(node.firstChild))}.${source.of(node.lastChild)}`];
    }
    const what = used.find((each) => lists.pageOnly.includes(each) && !isOnDrive(each));
    if (what && !isSpared(source, node)) lacked.push([source.lineOf(node), "dialect", what]);
    if (used.some((each) => CHANGES_DRIVE.test(each)) || opensToWrite(source, node)) {
      writing.push(source.lineOf(node));
    }
    if (calls(source, node, "input")) typing.push(source.lineOf(node));
  }
  return { lacked, writing, typing };
}

const CHANGES_DRIVE = /^os\.(mkdir|remove|rename|rmdir|unlink)$/;

const isOnDrive = (module: string) => read(`lib/${module}.py`) !== undefined;

/** Its author has thought of boards. */
const isSpared = (source: Source, node: Node) =>
  isCaught(source, node, /ImportError|AttributeError/) ||
  around(node).some((body) => body.name === "Body" && source.of(body.prevSibling) === "False");

const calls = (source: Source, node: Node, name: string) =>
  node.name === "CallExpression" && source.of(node.firstChild) === name;

function opensToWrite(source: Source, node: Node): boolean {
  if (!calls(source, node, "open")) return false;
  const modes = itemsOf(node.lastChild!).slice(1);
  return modes.some((mode) => /^["'][rbt]*[wax+][bt+]*["']$/.test(source.of(mode.at(-1))));
}
