import { records, word } from "@topoform/model";
import { evaluate } from "../evaluate/evaluate.ts";
import type { Scope } from "../evaluate/scope.ts";
import { LIMITS } from "../limits.ts";
import { overLimit } from "../place.ts";
import { cleanParts, inside } from "../repository.ts";
import type { Block } from "../syntax/tree.ts";
import { hide, SECRET_NAME } from "../values/hidden.ts";
import { type Cause, LazyMapping, type Value } from "../values/value.ts";
import type { Configuration } from "./configuration.ts";
import { type Expanded, expand } from "./expand.ts";
import { Instance } from "./resource.ts";
import { memo, type Run, settle } from "./run.ts";
import { type Given, isSensitive, variableValue } from "./variables.ts";

/** Where an instance of a module stands. */
interface Position {
  /** Such as `module.node["a"]`; empty at the root. */
  address: string;
  /** The names of the calls that lead to it. */
  calls: string[];
  /** Its folder from the root module's, as `path.module` has it. */
  path: string;
  given(name: string): Given | undefined;
}

/** An instance of a module whose files are not at hand. */
export interface Absent {
  address: string;
  cause: Cause;
  value: Value;
}

/** The folder into which `tofu init` has fetched a remote module. */
function fetchedTo(run: Run, calls: string[]): string | undefined {
  const { repository, folder } = run.setting;
  const manifest = repository.read(cleanParts(folder, ".terraform/modules/modules.json").join("/"));
  try {
    return (
      word(records(JSON.parse(manifest?.text ?? "{}").Modules).find(({ Key }) => Key === calls.join("."))?.Dir) ||
      undefined
    );
  } catch {
    return undefined;
  }
}

/** One instance of a module. Nothing in it is worked out until it is asked for, so that modules may use each other. */
export class Module {
  readonly configuration: Configuration;
  readonly scope: Scope;
  /** Its outputs. */
  readonly value: Value;
  /** By a key of the configuration's blocks. */
  readonly resources: (key: string) => Expanded<Instance>;
  readonly modules: (key: string) => Expanded<Module | Absent>;
  readonly position: Position;
  readonly run: Run;

  constructor(run: Run, configuration: Configuration, position: Position) {
    const { blocks, locals } = configuration;
    this.run = run;
    this.configuration = configuration;
    this.position = position;
    this.resources = memo((key) => {
      const block = blocks.get(key) as Block;
      return expand(run, block, this.scope, (turn) => new Instance(run, block, position.address, turn));
    });
    this.modules = memo((key) => this.call(blocks.get(key) as Block));

    const declared = (prefix: string, compute: (block: Block, key: string) => Value): LazyMapping =>
      new LazyMapping(
        memo((name) => {
          const block = blocks.get(prefix + name);
          return block && compute(block, prefix + name);
        }),
        () => [...blocks.keys()].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)),
      );
    const ofType = (mode: string, type: string): Value =>
      declared(`${mode}.${type}.`, (_, key) => this.resources(key).value);
    const local = (name: string): Value | undefined => {
      const expression = locals.get(name);
      return expression && settle(expression, () => evaluate(expression, this.scope));
    };
    const lookup = memo((name): Value | undefined => {
      switch (name) {
        case "var":
          return declared("variable.", (block) =>
            variableValue(run, block, position.given(block.labels[0] ?? ""), position.address === ""),
          );
        case "local":
          return new LazyMapping(memo(local), () => locals.keys());
        case "module":
          return declared("module.", (_, key) => this.modules(key).value);
        case "resource":
        case "data":
        case "ephemeral":
          return new LazyMapping((type) => ofType(name, type));
        case "path":
          return new LazyMapping((key) =>
            new Map(Object.entries({ module: position.path, root: ".", cwd: run.files.absolute(".") })).get(key),
          );
        case "terraform":
        case "tofu":
          return new LazyMapping((key) => (key === "workspace" ? run.workspaceName() : undefined));
        default:
          return configuration.types.has(name) ? ofType("resource", name) : undefined;
      }
    });
    this.scope = { world: run, lookup };
    this.value = declared("output.", (block) => {
      const expression = block.attributes.get("value");
      const value = expression ? settle(expression, () => evaluate(expression, this.scope)) : null;
      return isSensitive(block) ? hide(value) : value;
    });
  }

  private call(block: Block): Expanded<Module | Absent> {
    const { run, position } = this;
    const [name = ""] = block.labels;
    const calls = [...position.calls, name];
    if (calls.length > LIMITS.modules) throw overLimit(`Modules are nested over ${LIMITS.modules} deep`, block);
    const written = block.attributes.get("source");
    const source = written && settle(written, () => evaluate(written, this.scope));
    const isLocal = typeof source === "string" && /^\.\.?(?:[\\/]|$)/.test(source);
    const path = isLocal ? cleanParts(position.path, source).join("/") || "." : fetchedTo(run, calls);
    const folder = path && inside(run.setting.folder, path);
    const configuration = folder === undefined ? undefined : run.configuration(folder);
    // A remote source is not repeated, since its URL may hold a token.
    const message = isLocal
      ? `The module ${name} is at ${source}, which ${folder === undefined ? "is outside the repository" : "holds no .tf file"}`
      : `The module ${name} is not in the repository. Run tofu get in the folder to fetch it`;
    const place = { source: block.source, offset: block.offset };

    return expand(run, block, this.scope, ({ suffix, scope }): Module | Absent => {
      const address = `${position.address && `${position.address}.`}module.${name}${suffix}`;
      if (!configuration || !path) {
        const output = (key: string): Value =>
          run.answered({
            ...place,
            kind: "data",
            name: `${address}.${key}`,
            message: `${address}.${key} comes from a module that is not at hand`,
            secret: SECRET_NAME.test(key),
          });
        return {
          address,
          cause: { ...place, kind: "module", name: `module.${name}`, message },
          value: new LazyMapping(output, () => ["id"]),
        };
      }
      const given = (variable: string): Given | undefined => {
        const expression = block.attributes.get(variable);
        return (
          expression && {
            source: expression.source,
            offset: expression.offset,
            value: () => evaluate(expression, scope),
          }
        );
      };
      return new Module(run, configuration, { address, calls, path, given });
    });
  }
}
