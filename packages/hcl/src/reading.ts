import {
  Attributes,
  emptyReading,
  isMachine,
  type Value as Read,
  type Reading,
  UNKNOWN,
  withoutKeys,
} from "@topoform/importers";
import { findPrivateKey } from "@topoform/model";
import { ELSEWHERE } from "./functions/files.ts";
import { Module } from "./modules/module.ts";
import type { Instance } from "./modules/resource.ts";
import type { Run } from "./modules/run.ts";
import { type Question, Questions } from "./questions.ts";
import type { Block } from "./syntax/tree.ts";
import { SECRET_NAME } from "./values/hidden.ts";
import { Mapping, Secret, Sequence, Unknown, type Value } from "./values/value.ts";

/** The resources that the importers look into. Of any other they need only the address. */
const PLATFORM = /^(?:proxmox|libvirt|openstack)_/;

const PLATFORM_LINK = /(?:^|\.)(?:proxmox|libvirt|openstack)_\w+\./;

/** What a configuration comes to. */
export interface Evaluated {
  reading: Reading;
  questions: Question[];
  /** By its address, the block of each resource instance. */
  blocks: Map<string, Block>;
}

/** Walks a module and those that it calls. */
class Reader {
  readonly reading = { ...emptyReading("configuration"), uncounted: [] as string[] };
  readonly questions = new Questions();
  readonly blocks = new Map<string, Block>();

  private readonly run: Run;

  constructor(run: Run) {
    this.run = run;
  }

  module(module: Module): void {
    const prefix = withoutKeys(module.position.address).replace(/.$/, "$&.");
    for (const source of module.configuration.unread) {
      const message = "Configuration in JSON is not read";
      this.reading.uncounted.push(`the resources in ${source.path}`);
      this.questions.add(
        [{ source, offset: 0, kind: "module", name: source.path, message }],
        "the number",
        "its resources",
        true,
      );
    }
    for (const [key, block] of module.configuration.blocks) {
      const where = prefix + key.replace(/^resource\./, "");
      if (block.type === "module") {
        const { instances, value } = module.modules(key);
        if (value instanceof Unknown) this.uncounted(value, block, where, true);
        for (const each of instances) {
          if (each instanceof Module) this.module(each);
          else {
            this.questions.add([each.cause], "the number", `resources in ${where}`, true);
            this.reading.uncounted.push(`the resources in ${where}`);
          }
        }
      } else if (block.type === "resource") {
        const { instances, value } = module.resources(key);
        const isNeeded = PLATFORM.test(block.labels[0] ?? "");
        if (value instanceof Unknown) this.uncounted(value, block, where, isNeeded);
        for (const each of instances) this.resource(each, where, isNeeded);
      }
    }
  }

  private uncounted(
    { causes }: Unknown,
    { source, offset, type, labels }: Block,
    where: string,
    isNeeded: boolean,
  ): void {
    const mayHoldMachines = type === "module" || isMachine(labels[0] ?? "");
    this.reading.notCarried.push({ where, what: "Left out, since it is not known how many there are." });
    const late = {
      source,
      offset,
      kind: "fault",
      name: "",
      message: "Only an apply tells how many of these there are",
    } as const;
    if (!isNeeded) return;
    this.questions.add(causes.length > 0 ? causes : [late], "the number", where, mayHoldMachines);
    this.reading.uncounted.push(where);
  }

  private resource(instance: Instance, where: string, isNeeded: boolean): void {
    const { address, module, key, block, names } = instance;
    const [type = "", label = ""] = block.labels;
    const links = new Set<string>();
    const entries = (isNeeded ? names : []).map((name): [string, Value] => [name, instance.argument(name) ?? null]);
    const attributes = this.attributes(entries, "", where, links);
    const resource = { address, module, data: false, type, label, key: key === null ? null : String(key), attributes };
    this.reading.resources.push({ ...resource, references: [], configured: names, links: [...links] });
    this.blocks.set(address, block);
    const lifecycle = block.blocks.find((each) => each.type === "lifecycle")?.attributes.keys() ?? [];
    const steering = [...lifecycle, ...block.blocks.flatMap((each) => (each.type === "provisioner" ? each.type : []))];
    const lost = [...new Set(steering)].filter((name) => name !== "enabled");
    if (isNeeded && lost.length > 0) this.reading.notCarried.push({ where, what: `Left out: ${lost.join(", ")}.` });
  }

  private attributes(entries: [string, Value][], path: string, where: string, links: Set<string>): Attributes {
    const attributes = new Attributes();
    for (const [name, value] of entries) {
      const own: string[] = [];
      const unanswered = (): Read => {
        attributes.wanting = (attributes.wanting ?? new Set()).add(name);
        return UNKNOWN;
      };
      const convert = (part: Value): Read => {
        this.run.spend(10 + (typeof part === "string" ? part.length >> 2 : 0));
        if (part instanceof Sequence) return part.items.map(convert);
        if (part instanceof Mapping) return this.attributes(part.entries(), `${path}${name}.`, where, links);
        const isSecret = SECRET_NAME.test(name);
        if (part instanceof Unknown) {
          if (!isSecret) this.questions.add(part.causes, path + name, where);
          if (part.link) own.push(part.link);
          return part.causes.length === 0 && PLATFORM_LINK.test(part.link ?? "") ? UNKNOWN : unanswered();
        }
        if (part instanceof Secret) return part.value === null ? null : unanswered();
        if (typeof part !== "string" || part === "") return part;
        return isSecret || part.includes(ELSEWHERE) || findPrivateKey(part) >= 0 ? UNKNOWN : part;
      };
      attributes.values.set(name, convert(value));
      if (own.length > 0) attributes.links = (attributes.links ?? new Map()).set(name, own);
      for (const link of own) links.add(link);
    }
    return attributes;
  }
}

/** Works out every resource, as the importers take them. No secret is among their values. */
export function readModule(root: Module): Evaluated {
  const reader = new Reader(root.run);
  reader.module(root);
  // Maps of environments are often looked up by the workspace, and then lack the default one.
  const { workspace } = root.run;
  if (workspace && reader.questions.list().some(({ kind }) => kind === "fault"))
    reader.questions.add([workspace], "what is looked up by the name", "the workspace");
  return { reading: reader.reading, questions: reader.questions.list(), blocks: reader.blocks };
}
