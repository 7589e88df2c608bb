import { isPrefixOf } from "../../resolve/numbers.ts";
import { type Rule, reassign, suggest } from "../support/index.ts";

export const designCopied: Rule = {
  id: "design-copied",
  severity: "note",
  explanation:
    "MACs and VM ids are made from the design's name and then recorded, so a new `name` keeps them, and the addresses too. That is right for a design that was renamed. A copy would clash with its original: make it with Duplicate in the designer, or `topoform duplicate`. Topoform tells by the MACs, so it cannot tell on a cloud or under `naming.mac`.",
  *check(context) {
    const { name, nodes, machines } = context.topology;
    const formerly = new Map(nodes.map((node) => [node.key, node.formerly]));
    const known = machines.filter(({ macPrefix }) => macPrefix !== null);
    const foreign = known.filter(({ macPrefix, node, index }) =>
      [node, ...(formerly.get(node) ?? [])].every((key) => !isPrefixOf(macPrefix ?? "", name, `${key}.${index}`)),
    );
    // A few differ in any design: a node was renamed long ago, or two hashes met.
    if (!name || foreign.length <= known.length / 2) return;
    const what = context.platform.ids ? `MACs and ${context.platform.ids.noun}s` : "MACs";
    const forget = foreign.map((machine) =>
      reassign(context, machine, () => ({ macPrefix: undefined, vmid: undefined })),
    );
    yield {
      path: ["name"],
      message: `${name} keeps the ${what} that were chosen under another name, and the addresses too. If this is a copy, they clash with its original's: use Duplicate, or topoform duplicate.`,
      machines: foreign,
      fixes: [{ ...suggest(`They are not applied yet: choose new ${what}`), edits: forget }],
    };
  },
};
