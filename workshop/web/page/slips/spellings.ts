// The names in a file, for workshop/checker/private_uses.py, which describes them.
import { around, importsOf, isTarget, type Node, type Source, variablesOf } from "./source";

export function spellingsIn(source: Source) {
  const all = (kind: RegExp) =>
    source.nodes.filter((node) => kind.test(node.name) && !isForAnnotations(source, node));
  const ownerOf = (node: Node) =>
    node.name === "MemberExpression" && node.firstChild!.name === "VariableName"
      ? source.of(node.firstChild)
      : "";
  const attributes = all(/^PropertyName$/).map((name) => {
    const member = name.parent!;
    const isUpdated = member.parent!.name === "UpdateStatement" && !member.prevSibling;
    const isSet = isUpdated || isTarget(member);
    return [source.lineOf(member), ownerOf(member), source.of(name), isSet] as const;
  });
  const fields = all(/^CallExpression$/)
    .filter((call) => source.of(call.firstChild).includes("namedtuple"))
    .flatMap((call) => source.of(call).match(/\w+/g) ?? []);
  return {
    defined: [
      ...variablesOf(source),
      ...all(/^(Function|Class)Definition$/).map((each) =>
        source.of(each.getChild("VariableName")),
      ),
      ...attributes.filter(([, , , isSet]) => isSet).map(([, , name]) => name),
      ...fields,
    ],
    imports: all(/^ImportStatement$/)
      .filter((statement) => statement.getChild("from"))
      .flatMap((statement) =>
        importsOf(source, statement).map(({ wanted, name }) => {
          const dot = wanted.lastIndexOf(".");
          return [source.lineOf(statement), wanted.slice(0, dot), wanted.slice(dot + 1), name];
        }),
      ),
    attributes,
    keywords: all(/^AssignOp$/)
      .filter((sign) => sign.matchContext(["CallExpression", "ArgList"]))
      .map((sign) => {
        const called = sign.parent!.parent!.firstChild!;
        return [source.lineOf(sign), ownerOf(called), source.of(sign.prevSibling)];
      }),
  };
}

const isForAnnotations = (source: Source, node: Node) =>
  around(node).some(
    (outer) =>
      outer.name === "TypeDef" ||
      (outer.name === "Body" && source.of(outer.prevSibling) === "False"),
  );
