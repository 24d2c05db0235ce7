// Names that Python does not know, by the rules of pyflakes: a file is read from the top, and a
// function only once all around it has been.
import { lists } from "./lists";
import { type Finding, importsOf, isCaught, isTarget } from "./source";
import { type Node, partsOf, type Source } from "./source";

interface Scope {
  names: Set<string>;
  outer?: Scope;
  isClass?: boolean;
}

const inside = (outer: Scope): Scope => ({
  names: new Set(),
  outer: outer.isClass ? outer.outer : outer,
});
const knows = (scope: Scope | undefined, name: string): boolean =>
  scope !== undefined && (scope.names.has(name) || knows(scope.outer, name));

export function unknownNames(source: Source): Finding[] {
  const file: Scope = { names: new Set(lists.builtInNames) };
  for (const node of source.nodes) {
    if (node.prevSibling && source.of(node.parent!.firstChild) === "global") {
      file.names.add(source.of(node));
    }
  }
  const functions: [body: Node, scope: Scope][] = [];
  const comprehensions = new Set<Scope>();
  const found: Finding[] = [];

  function read(node: Node, scope: Scope): void {
    const parts = partsOf(node);
    const all = (nodes: Node[], within = scope) => nodes.forEach((each) => read(each, within));
    const firstFor = parts.findIndex((part) => part.name === "for");
    switch (node.name) {
      case "VariableName":
        return meet(node, scope);
      case "TypeDef": // A board never works out an annotation.
      case "ScopeStatement":
        return;
      case "ImportStatement":
        return importsOf(source, node).forEach(({ name }) => scope.names.add(name));
      case "CapturePattern":
        return void scope.names.add(source.of(node));
      case "Decorator":
        return all(parts.filter((part) => part.prevSibling?.name !== "."));
      case "AssignStatement":
      case "NamedExpression": {
        const sign = parts.findLastIndex((part) => part.name === "AssignOp");
        if (sign < 0) return;
        all(parts.slice(sign));
        // In a comprehension, := gives a name to the scope around it.
        const leaks = node.name === "NamedExpression" && comprehensions.has(scope);
        return all(parts.slice(0, sign), leaks ? scope.outer : scope);
      }
      case "FunctionDefinition":
      case "LambdaExpression": {
        const own = inside(scope);
        for (const part of node.getChildren("ParamList").flatMap(partsOf)) {
          if (part.prevSibling?.name === "AssignOp") read(part, scope);
          else if (part.name === "VariableName") own.names.add(source.of(part));
        }
        if (node.name === "FunctionDefinition") define(node, scope);
        return void functions.push([node.lastChild!, own]);
      }
      case "ClassDefinition":
        all(node.getChildren("ArgList"));
        read(node.lastChild!, { ...inside(scope), isClass: true });
        return define(node, scope);
    }
    if (firstFor < 0 || node.name === "ForStatement") return all(parts);
    const own: Scope = { names: new Set(), outer: scope };
    comprehensions.add(own);
    all([...parts.slice(firstFor), ...parts.slice(0, firstFor)], own);
  }

  function define(node: Node, scope: Scope): void {
    scope.names.add(source.of(node.getChild("VariableName")));
  }

  function meet(node: Node, scope: Scope): void {
    const name = source.of(node);
    const sign = node.parent!.name === "ArgList" ? source.of(node.nextSibling) : "";
    if (isTarget(node) || sign === ":=") scope.names.add(name);
    else if (sign === "=" || knows(scope, name) || knows(scope, "*")) return;
    else if (!isCaught(source, node, /\bNameError\b/)) {
      found.push([source.lineOf(node), "no_name", name]);
    }
  }

  read(source.top, file);
  for (const [body, scope] of functions) read(body, scope);
  return found;
}
