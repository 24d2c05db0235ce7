// Python that a board refuses: the cases of sim/firmware/dialect.py, and what only this page can do.
import type { Use } from "./imports";
import { lists } from "./lists";
import { type Finding, importsOf, isTarget, itemsOf } from "./source";
import { type Node, partsOf, type Source, variablesOf } from "./source";

export function dialectSlips(source: Source): Finding[] {
  const imported = source.nodes
    .filter((node) => node.name === "ImportStatement")
    .flatMap((node) => importsOf(source, node).map(({ name }) => name));
  const defined = source.nodes
    .filter((node) => /^(Function|Class)Definition$/.test(node.name))
    .map((node) => source.of(node.getChild("VariableName")));
  const own = new Set([...imported, ...defined, ...variablesOf(source)]);
  return source.nodes.flatMap((node): Finding[] => {
    const what = fault(source, node) || lackedName(source, node, own, imported);
    return what ? [[source.lineOf(node), "dialect", what]] : [];
  });
}

/** A file may have a `title()` or `vars` of its own. */
function lackedName(source: Source, node: Node, own: Set<string>, imported: string[]) {
  if (node.name === "CallExpression") {
    const method = source.of(node.firstChild!.getChild("PropertyName"));
    const isOwn = own.has(method) || imported.includes(source.of(node.firstChild!.firstChild));
    return lists.lackedMethods.includes(method) && !isOwn && `.${method}()`;
  }
  if (node.name !== "VariableName" || node.parent!.name === "ImportStatement") return;
  const [name, isKeyword] = [source.of(node), node.nextSibling?.name === "AssignOp"];
  return lists.lackedNames.includes(name) && !own.has(name) && !isKeyword && name;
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
    case "CallExpression":
      return faultOfCall(source, node);
  }
}

function faultOfCall(source: Source, call: Node): string | undefined {
  const method = source.of(call.firstChild!.getChild("PropertyName"));
  const values = itemsOf(call.lastChild!);
  if (source.of(call.firstChild) === "next" && values.length === 2) return "next() with a default";
  if (/^(from_bytes|decode)$/.test(method) && call.lastChild!.getChild("AssignOp")) {
    return "keyword arguments here";
  }
}

/** The lines that would change the drive, and those that would wait for a keyboard. */
export function pageOnly(source: Source, uses: Use[]) {
  const linesWith = (wanted: (node: Node) => boolean) =>
    source.nodes.filter(wanted).map((node) => source.lineOf(node));
  const changing = uses.filter(([, used]) => CHANGES_DRIVE.test(used)).map(([line]) => line);
  return {
    writing: [...changing, ...linesWith((node) => opensToWrite(source, node))],
    typing: linesWith((node) => calls(source, node, "input")),
  };
}

const CHANGES_DRIVE = /^os\.(mkdir|remove|rename|rmdir|unlink)$/;

const calls = (source: Source, node: Node, name: string) =>
  node.name === "CallExpression" && source.of(node.firstChild) === name;

function opensToWrite(source: Source, node: Node): boolean {
  if (!calls(source, node, "open")) return false;
  const modes = itemsOf(node.lastChild!).slice(1);
  return modes.some((mode) => /^["'][rbt]*[wax+][bt+]*["']$/.test(source.of(mode.at(-1))));
}
