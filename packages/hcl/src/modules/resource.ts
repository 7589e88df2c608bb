import { evaluate } from "../evaluate/evaluate.ts";
import { bind, type Scope } from "../evaluate/scope.ts";
import type { Block, Body } from "../syntax/tree.ts";
import { pairs } from "../values/access.ts";
import { hide, unknownFrom } from "../values/hidden.ts";
import { LazyMapping, Mapping, mapParts, Secret, Sequence, Unknown, type Value } from "../values/value.ts";
import { blockName } from "./configuration.ts";
import { iterator, type Turn } from "./expand.ts";
import { memo, type Run, settle } from "./run.ts";

/** What tells the tool how to treat a resource, and is no part of it. */
const META = new Set(["count", "for_each", "depends_on", "provider", "lifecycle", "provisioner", "connection"]);

/** By a resource's type, the argument that its provider makes its id. */
const IDS: [type: RegExp, argument: string][] = [
  [/^proxmox_virtual_environment_(?:vm|container)$/, "vm_id"],
  [/^proxmox_virtual_environment_pool$/, "pool_id"],
];

const SECRET_STORES = /^(?:sops|vault|onepassword|bitwarden|infisical|doppler|keepass|pass)_|secret|sensitive/;

function repeated(block: Block, scope: Scope): Value[] | Unknown {
  const [forEach, named] = [block.attributes.get("for_each"), block.attributes.get("iterator")];
  const content = block.blocks.find(({ type }) => type === "content");
  if (block.type !== "dynamic" || !forEach || !content) return [objectOf(block, scope)];
  const given = evaluate(forEach, scope);
  const collection = given instanceof Secret ? given.value : given;
  if (collection instanceof Unknown) return collection;
  const name = named?.kind === "name" ? named.name : blockName(block);
  const mark = (value: Value): Value => (given instanceof Secret ? hide(value) : value);
  return pairs(collection).map(([key, value]) =>
    objectOf(content, bind(scope, name, iterator(mark(key), mark(value)))),
  );
}

/** An argument, or the list of the nested blocks of that name. Undefined if the body has neither. */
function member(body: Body, scope: Scope, name: string): Value | undefined {
  const expression = body.attributes.get(name);
  if (expression) return settle(expression, () => evaluate(expression, scope));
  const blocks = body.blocks.filter((block) => blockName(block) === name);
  if (!blocks[0]) return undefined;
  return settle(blocks[0], () => {
    const made = blocks.flatMap((block) => repeated(block, scope));
    const unknown = made.filter((each) => each instanceof Unknown);
    return unknown.length > 0 ? unknownFrom(unknown) : new Sequence("list", made);
  });
}

function namesIn({ attributes, blocks }: Body): string[] {
  return [...new Set([...attributes.keys(), ...blocks.map(blockName)])];
}

function objectOf(body: Body, scope: Scope): Value {
  scope.world.spend(10);
  return new Mapping(
    "object",
    namesIn(body).map((name) => [name, member(body, scope, name) ?? null]),
  );
}

/** A nested block as expressions see it: the provider may fill in whatever it does not set. */
function completed(value: Value): Value {
  if (!(value instanceof Mapping)) return mapParts(value, completed);
  const get = (name: string): Value => completed(value.get(name) ?? new Unknown());
  return new LazyMapping(get, () => value.entries().map(([name]) => name));
}

/** One instance of a resource or a data source. */
export class Instance {
  readonly block: Block;
  readonly address: string;
  readonly module: string;
  readonly key: Turn["key"];
  /** What expressions see: its arguments, and an unknown for all that only its provider tells. */
  readonly value: Value;
  /** One of its arguments or nested blocks. */
  readonly argument: (name: string) => Value | undefined;
  private readonly run: Run;

  constructor(run: Run, block: Block, module: string, { key, suffix, scope }: Turn) {
    const own = [...(block.type === "resource" ? [] : [block.type]), ...block.labels].join(".");
    this.run = run;
    this.block = block;
    this.module = module;
    this.key = key;
    this.address = `${module && `${module}.`}${own}${suffix}`;
    this.argument = memo((name) => (META.has(name) ? undefined : member(block, scope, name)));
    const get = (name: string): Value => {
      const value = this.argument(name) ?? this.computed(name);
      // libvirt 0.9 has objects where other providers have blocks.
      return !block.attributes.has(name) || own.startsWith("libvirt_") ? completed(value) : value;
    };
    this.value = new LazyMapping(get, () => [...this.names, "id"]);
  }

  /** The names of the arguments and nested blocks that it sets. */
  get names(): string[] {
    return namesIn(this.block).filter((name) => !META.has(name));
  }

  private computed(name: string): Value {
    const { block, run, address } = this;
    const [type = ""] = block.labels;
    const argument = (wanted: string | undefined): Value => (wanted ? (this.argument(wanted) ?? null) : null);
    const id = name === "id" ? argument(IDS.find(([pattern]) => pattern.test(type))?.[1]) : null;
    if (id !== null) return id;
    if (block.type !== "data") return new Unknown([], address);

    // These data sources need no server.
    if (type === "template_file" && name === "rendered") {
      return run.call("templatestring", [argument("template"), argument("vars") ?? new Mapping("object", [])], block);
    }
    if (type === "local_file" && name === "content") return run.call("file", [argument("filename")], block);
    if (/^(?:template_)?cloudinit_config$/.test(type)) return new Unknown();
    // A design names what a cloud has already, so the name that finds it can stand for its id.
    if (type.startsWith("openstack_") && name === "id" && argument("name") !== null) return argument("name");

    const wanted = `${address}.${name}`;
    const message = `Only its provider can read ${wanted}`;
    const { source, offset } = block;
    return run.answered({ source, offset, kind: "data", name: wanted, message, secret: SECRET_STORES.test(type) });
  }
}
