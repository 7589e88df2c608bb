import type { Instance } from "../../plan/instances.ts";
import {
  type Call,
  expressionsOf,
  type Module,
  type Program,
  type ProviderConfiguration,
  providersOf,
  type Resource,
} from "../program.ts";
import type { Provider } from "../schema.ts";
import { KEY_ESCAPE } from "./names.ts";
import { keyOf, referencesIn } from "./references.ts";

/** The release of the plugin that turns a provider into a Pulumi package. */
const BRIDGE_VERSION = "1.3.0";

/** What a Pulumi project is made of, in any language. */
export interface Project {
  name: string;
  /** Each has an SDK. */
  providers: Provider[];
  /** What `Pulumi.yaml` holds after the name and the runtime. */
  settings: { options?: object; packages: object };
  configurations: ProviderConfiguration[];
  resources: Resource[];
  /** The resources with an instance whose key needs `KEY_ESCAPE`. */
  escapedKeys: ReadonlySet<Resource>;
}

/** A name that both Pulumi and npm take. */
function projectName({ name }: Program): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const short = plain
    .replace(/[^a-z\d_.-]+/g, "-")
    .replace(/^[-_.]+/, "")
    .slice(0, 100)
    .replace(/-+$/, "");
  // Pulumi keeps this namespace of the configuration for itself.
  return short === "" || short === "pulumi" ? "infrastructure" : short;
}

export function projectOf(program: Program, instances: Instance[]): Project {
  const { configurations } = program;
  const modules = [...program.modules, program.root];
  const providers = [...new Set([...configurations.map(({ provider }) => provider), ...providersOf(modules)])];
  const packages = providers.map(({ name, source, version }) => [
    name,
    { source: "terraform-provider", version: BRIDGE_VERSION, parameters: [source, version] },
  ]);
  // OpenTofu reads what exists before every plan; Pulumi only when asked.
  const options = providers.some((provider) => provider.unsafeToRefresh) ? undefined : { refresh: "always" };
  return {
    name: projectName(program),
    providers,
    settings: { options, packages: Object.fromEntries(packages) },
    configurations,
    resources: modules.flatMap(({ body }) => body.filter((statement) => statement.statement === "resource")),
    escapedKeys: new Set(instances.filter(({ key }) => key?.includes(KEY_ESCAPE[0])).map(({ resource }) => resource)),
  };
}

/** The configurations that the stack hands to a resource or component of its own. */
export function configurationsFor(statement: Resource | Call, { configurations }: Project): ProviderConfiguration[] {
  const providers = statement.statement === "call" ? providersOf([statement.module]) : [statement.provider];
  const aliases =
    statement.statement === "call" ? statement.providers : { [statement.provider?.name ?? ""]: statement.alias };
  return providers.flatMap(
    (wanted) =>
      configurations.find(({ provider, alias }) => provider === wanted && alias === (aliases[provider.name] ?? null)) ??
      [],
  );
}

/**
 * The file of each root statement. One that asks for a file of its own gets it if the main file needs it and it needs
 * nothing from there, so that imports never form a cycle and everything is reached from the main file.
 */
export function homesOf(root: Module, main: string): Map<string, string> {
  const homes = new Map<string, string>();
  const references = new Map(root.body.map((statement) => [keyOf(statement), referencesIn(expressionsOf(statement))]));
  for (const statement of root.body) {
    const { file = main } = statement;
    const alone = [...(references.get(keyOf(statement)) ?? [])].every((key) => homes.get(key) === file);
    homes.set(keyOf(statement), alone ? file : main);
  }
  const fromMain = [...references].flatMap(([key, keys]) => (homes.get(key) === main ? [...keys] : []));
  const reached = new Set(
    [...fromMain, ...referencesIn(root.outputs.map(({ value }) => value))].map((key) => homes.get(key)),
  );
  return new Map([...homes].filter(([, file]) => reached.has(file)));
}
