import { type Expr, walk } from "../program/expression.ts";
import { type Call, expressionsIn, type Module, type Program } from "../program/program.ts";
import type { Type } from "../program/types.ts";

/** Tells whether the root reads an output of a module, itself or through a call that is given all of them. */
export function outputsRead({ root }: Program, alsoUsed: Expr[]): (module: Module, output: string) => boolean {
  // Each holds the outputs that an expression's type has, and those that it reads.
  const reads = new Map<string, { among: Set<string>; read: Set<string> }>();
  const note = (holder: Type, fields: string[]): void => {
    const among = holder.kind === "object" ? Object.keys(holder.fields) : [];
    const own = reads.get(among.join()) ?? { among: new Set(among), read: new Set() };
    for (const field of fields) own.read.add(field);
    reads.set(among.join(), own);
  };
  const visit = (e: Expr): void => {
    if (e.kind === "get" && e.target.type.kind === "object" && e.target.type.isCall) note(e.target.type, [e.field]);
  };
  const passed = ({ module, args }: Call): void => {
    for (const [name, { type }] of args) {
      const wanted = module.variables.find((variable) => variable.name === name)?.type;
      if (type.kind === "object" && type.isCall && wanted?.kind === "object") note(type, Object.keys(wanted.fields));
    }
  };
  for (const e of [...expressionsIn(root), ...alsoUsed]) walk(e, visit);
  for (const statement of root.body) if (statement.statement === "call") passed(statement);

  return ({ outputs }, output) =>
    [...reads.values()].some(({ among, read }) => read.has(output) && outputs.every(({ name }) => among.has(name)));
}
