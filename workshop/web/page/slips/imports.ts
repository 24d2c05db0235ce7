// What a file takes from other modules, as workshop/checker/imports.py finds it.
import { lists } from "./lists";
import { around, importsOf, type Node, type Source, variablesOf } from "./source";

/** A line that asks for a module, such as "random", or for a part, like "random.shuffle". */
export type Use = [line: number, used: string];

export function usesIn(source: Source): Use[] {
  const meanings = new Map<string, string>();
  const uses: Use[] = [];
  const named = (kind: string) =>
    source.nodes.filter((node) => node.name === kind && !isGuarded(source, node));
  for (const node of named("ImportStatement")) {
    for (const { name, meaning, wanted } of importsOf(source, node)) {
      if (wanted.startsWith(".")) continue;
      meanings.set(name, meaning);
      for (const used of new Set([wanted.split(".")[0], wanted])) {
        uses.push([source.lineOf(node), used]);
      }
    }
  }
  for (const name of variablesOf(source)) meanings.delete(name);
  for (const node of named("MemberExpression")) {
    const meaning = meanings.get(source.of(node.firstChild));
    const part = source.of(node.getChild("PropertyName"));
    if (meaning && part) uses.push([source.lineOf(node), `${meaning}.${part}`]);
  }
  return uses;
}

/** Its author has thought of boards, or a board never works it out. */
const isGuarded = (source: Source, node: Node) =>
  around(node).some((outer) => outer.name === "TypeDef" || isGuard(source, outer));

function isGuard(source: Source, node: Node): boolean {
  const after = (keyword: string) => node.getChildren(keyword).map((each) => each.nextSibling!);
  if (node.name === "IfStatement") {
    const tests = [...after("if"), ...after("elif")];
    return tests.some((test) => RegExp(lists.conditions).test(source.of(test)));
  }
  const catches = (what: Node) =>
    what.name === "Body" || RegExp(lists.caught).test(source.of(what));
  return node.name === "TryStatement" && after("except").some(catches);
}
