import { createRequire } from "node:module";
import { dirname } from "node:path";
import type * as Pulumi from "@pulumi/pulumi";
import type { Values } from "../../../../testing/tofu/index.ts";

/** What the engine is told about one resource, read from the runtime's own request. */
export interface Registration {
  urn: string;
  token: string;
  name: string;
  custom: boolean;
  parent: string;
  provider: string;
  inputs: Values;
  /** The top-level inputs that are or hold secrets. */
  secrets: string[];
  dependencies: string[];
  deleteBeforeReplace: boolean;
  protect: boolean;
  ignoreChanges: string[];
  trigger: unknown;
  replaceWith: string[];
  aliases: string[];
}

export interface Run {
  resources: Registration[];
  invokes: { token: string; inputs: Values }[];
  outputs: Values;
  secretOutputs: string[];
}

/** Stands in for the providers. */
export interface Cloud {
  create(token: string, name: string, inputs: Values): { id: string; state: Values };
  read(token: string, inputs: Values): Values;
}

const SECRET_MARK = "4dabf18193072939515e22adb298388d";

/** A value from the wire, without the wrappers of its secrets. */
export function opened(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(opened);
  if (typeof value !== "object" || value === null) return value;
  if (SECRET_MARK in value && "value" in value) return opened(value.value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, opened(item)]));
}

export const secretsIn = (values: Values) =>
  Object.keys(values).filter((key) => JSON.stringify(values[key]).includes(SECRET_MARK));

/** Runs a compiled project under the real runtime, with the engine mocked. */
export async function runProject(
  entry: string,
  config: Record<string, string>,
  cloud: Cloud,
  preview = false,
): Promise<Run> {
  const require = createRequire(entry);
  const { runtime }: typeof Pulumi = require("@pulumi/pulumi");
  const settings = require("@pulumi/pulumi/runtime/settings");
  const run: Run = { resources: [], invokes: [], outputs: {}, secretOutputs: [] };
  await runtime.setMocks(
    {
      newResource: ({ type, name, inputs, custom }) => {
        if (type === "pulumi:index:Stash") return { id: name, state: { ...inputs, output: inputs.input } };
        if (!custom || type.startsWith("pulumi:")) return { id: name, state: inputs };
        // In a preview, only what was given is known.
        return preview ? { id: undefined, state: inputs } : cloud.create(type, name, opened(inputs) as Values);
      },
      call: ({ token, inputs }) => {
        run.invokes.push({ token, inputs: opened(inputs) as Values });
        return cloud.read(token, opened(inputs) as Values);
      },
    },
    "project",
    "stack",
    preview,
  );
  runtime.setAllConfig(Object.fromEntries(Object.entries(config).map(([key, value]) => [`project:${key}`, value])));

  const monitor = settings.getMonitor();
  const { registerResource, registerResourceOutputs } = Object.getPrototypeOf(monitor);
  monitor.registerResource = (request: Values, respond: unknown) => {
    const inputs = request.getObject().toJavaScript();
    run.resources.push({
      urn: monitor.newUrn(request.getParent(), request.getType(), request.getName()),
      token: request.getType(),
      name: request.getName(),
      custom: request.getCustom(),
      parent: request.getParent(),
      provider: request.getProvider(),
      inputs: opened(inputs) as Values,
      secrets: secretsIn(inputs),
      dependencies: request.getDependenciesList(),
      deleteBeforeReplace: request.getDeletebeforereplace(),
      protect: request.getProtect(),
      ignoreChanges: request.getIgnorechangesList(),
      trigger: opened(request.getReplacementTrigger()?.toJavaScript()),
      replaceWith: request.getReplaceWithList(),
      aliases: request.getAliasesList().map((alias: Values) => alias.getSpec().getName()),
    });
    return registerResource.call(monitor, request, respond);
  };
  monitor.registerResourceOutputs = (request: Values, respond: unknown) => {
    if (request.getUrn().includes("::pulumi:pulumi:Stack::")) {
      const outputs = request.getOutputs().toJavaScript();
      Object.assign(run, { outputs: opened(outputs), secretOutputs: secretsIn(outputs) });
    }
    return registerResourceOutputs.call(monitor, request, respond);
  };

  for (const path of Object.keys(require.cache)) if (path.startsWith(dirname(entry))) delete require.cache[path];
  require("@pulumi/pulumi/runtime/state").setStackResource(undefined);
  await runtime.runInPulumiStack(async () => ({ ...require(entry) }));
  await settings.waitForRPCs();
  return run;
}
