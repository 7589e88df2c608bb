import { analyse, lock } from "@topoform/model";
import { check, getFileInfo } from "prettier";
import { expect } from "vitest";
import { TEST_SSH_KEY, type Values, withWorkspace } from "../../../../testing/tofu/index.ts";
import { exportDesign } from "../../src/index.ts";
import { lowerDesign } from "../../src/lower.ts";
import { addressOf } from "../../src/plan/addresses.ts";
import { evaluateProgram, type Instance } from "../../src/plan/instances.ts";
import type { PlanValue } from "../../src/plan/plan.ts";
import { unknownsIn } from "../../src/plan/unknowns.ts";
import type { Program } from "../../src/program/program.ts";
import { attributeName, camelCase, labelOf } from "../../src/program/pulumi/names.ts";
import { conditionOf } from "../../src/program/pulumi/references.ts";
import { withoutSentinels } from "../../src/program/sentinels.ts";
import { holdsSecret } from "../../src/program/types.ts";
import { publicNames } from "../../src/targets/pulumi/stack.ts";
import type { Projects } from "./compile.ts";
import type { PythonProjects } from "./python.ts";
import { type Cloud, type Registration, type Run, runProject } from "./run.ts";
import { type Member, membersOf, PROVIDERS } from "./sdk.ts";
import { cutDownTo, decoded, essence, filledFrom, inPulumiTerms, invented, withSortedSets } from "./values.ts";

const MEMBERS = PROVIDERS.flatMap(membersOf);
const byToken = (token: string) => MEMBERS.find((member) => member.token === token)!;
const memberOf = ({ resource }: Instance) =>
  MEMBERS.find(({ mode, type }) => mode === resource.mode && type === resource.type)!;

/** The token and logical name that an instance must have. Stacks depend on these, so they never change. */
function identityOf(instance: Instance): string {
  const { call, callKey, resource, key } = instance;
  const own = conditionOf(resource) === null ? key?.replaceAll("::", ":.:") : null;
  return `${memberOf(instance).token} ${[call?.name, callKey, labelOf(resource), own].filter(Boolean).join(".")}`;
}

export interface Compiled {
  text: string;
  program: Program;
  files: { path: string; content: string }[];
  /** Runs the project, in its language, against mocks. */
  run(cloud: Cloud, preview?: boolean): Promise<Run>;
  /** Values for the required inputs, by the program's names; and as Pulumi's configuration. */
  inputs: Values;
  config: Record<string, string>;
  instances: Instance[];
}

/** Exports a design, and holds the project to Prettier and to strict tsc. */
export async function compiled(projects: Projects, design: string): Promise<Compiled> {
  const text = lock(design);
  const analysis = analyse(text);
  const { files, problems } = await exportDesign(analysis, text, { to: "pulumi" });
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  const settings = JSON.parse(files.find(({ path }) => path === "package.json")!.content).prettier;
  for (const { path, content } of files.filter((file) => !/^\.?topoform/.test(file.path))) {
    if ((await getFileInfo(path)).inferredParser)
      expect(await check(content, { filepath: path, ...settings }), path).toBe(true);
  }
  const program = withoutSentinels((await lowerDesign(analysis.topology)).program);
  const required = program.root.variables.filter((variable) => variable.default === undefined);
  const inputs = Object.fromEntries(
    required.map(({ name, type }) => [name, type.kind === "list" ? [TEST_SSH_KEY] : `given: "${name}"`]),
  );
  const keys = publicNames(program).inputs;
  const config = Object.fromEntries(
    Object.entries(inputs).map(([name, value]) => [
      keys.get(name)!,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );
  const entry = projects.compile(files);
  return {
    text,
    program,
    files,
    run: (cloud, preview) => runProject(entry, config, cloud, preview),
    inputs,
    config,
    instances: evaluateProgram(program, inputs),
  };
}

/** The same design as a project in Python. */
export async function inPython(projects: PythonProjects, project: Compiled): Promise<Compiled> {
  const { files } = await exportDesign(analyse(project.text), project.text, { to: "pulumi-python" });
  const folder = projects.add(files);
  return { ...project, files, run: (cloud, preview) => projects.run(folder, project.config, cloud, preview) };
}

const INVENTING: Cloud = {
  create: (token, name, inputs) => ({ id: `id-${name}`, state: invented(byToken(token), inputs) }),
  read: (token, inputs) => invented(byToken(token), inputs),
};

/** Each managed instance with its registration. Fails unless they match one for one. */
function paired({ instances }: Compiled, run: Run): [Instance, Registration][] {
  const custom = run.resources.filter(({ custom, token }) => custom && !token.startsWith("pulumi:"));
  const managed = instances.filter(({ resource }) => resource.mode === "managed");
  expect(custom.map(({ token, name }) => `${token} ${name}`).sort()).toEqual(managed.map(identityOf).sort());
  expect(new Set(run.resources.map(({ urn }) => urn)).size).toBe(run.resources.length);
  const registrations = new Map(custom.map((each) => [`${each.token} ${each.name}`, each]));
  return managed.map((instance) => [instance, registrations.get(identityOf(instance))!]);
}

/** The addresses that each instance waits for, directly or not. Children wait for what their component does. */
function dependencyGraph(pairs: [Instance, Registration][], run: Run): Map<string, Set<string>> {
  const addresses = new Map(pairs.map(([{ address }, { urn }]) => [urn, address]));
  const reached = new Map<string, Set<string>>();
  // The runtime registers a resource only after all that it depends on.
  for (const { urn, parent, dependencies } of run.resources) {
    const direct = [...dependencies, parent];
    reached.set(
      urn,
      new Set(direct.flatMap((each) => [addresses.get(each) ?? [], ...(reached.get(each) ?? [])].flat())),
    );
  }
  return new Map(pairs.map(([{ address }, { urn }]) => [address, reached.get(urn)!]));
}

/** The addresses that the late parts of a value come from. */
function sourcesOf(value: PlanValue): string[] {
  return unknownsIn(value).flatMap(({ $unknown }) => $unknown.sources.map(([address]) => address));
}

/** The managed instances whose values an instance takes, or that it is told to wait for. */
function neededBy(instance: Instance, all: Instance[]): string[] {
  const sources = sourcesOf([instance.args, instance.triggers]);
  const names = (references: Instance["resource"]["dependsOn"], other: Instance, scope: Instance | null) =>
    references.some((e) =>
      e.kind === "module"
        ? other.call?.name === e.name
        : e.kind === "resource" &&
          e.resourceType === other.resource.type &&
          e.name === other.resource.name &&
          other.call === (scope?.call ?? null) &&
          other.callKey === (scope?.callKey ?? null),
    );
  return all
    .filter(({ resource }) => resource.mode === "managed")
    .filter(
      (other) =>
        sources.includes(other.address) ||
        names(instance.resource.dependsOn, other, instance) ||
        names(instance.call?.dependsOn ?? [], other, null),
    )
    .map(({ address }) => address);
}

function expectOptions(project: Compiled, instance: Instance, registration: Registration, run: Run): void {
  const { resource, call, callKey, key, address } = instance;
  const member = memberOf(instance);
  expect(registration.deleteBeforeReplace, address).toBe(true);
  expect(registration.protect, address).toBe(resource.irreplaceable ?? instance.protected);
  const ignored = resource.immutable
    ? ["*"]
    : resource.ignore
        .filter((path) => path !== resource.hashed?.argument)
        .map((path) => attributeName(member, path.split(".")[0]!));
  expect(
    registration.ignoreChanges.map((path) => path.split(/[.[]/)[0]),
    address,
  ).toEqual(ignored);

  const triggers = Object.entries(instance.triggers).filter(([, value]) => value !== null);
  const wanted = {
    ...Object.fromEntries(triggers.map(([name, value]) => [camelCase(name), value])),
    ...(resource.immutable && { settings: registration.inputs }),
  };
  // A key that is null would change the trigger of every machine when one of them takes up a feature.
  expect(JSON.stringify(registration.trigger ?? {}).replace(/"(?:[^"\\]|\\.)*"/g, ""), address).not.toContain(":null");
  const trigger = essence(decoded(registration.trigger ?? {}));
  expect(trigger, address).toEqual(filledFrom(essence(decoded(wanted)), trigger));

  const formerNames = resource.formerly.map((name) => identityOf({ ...instance, resource: { ...resource, name } }));
  const formerKeys = (resource.formerKeys.get(key ?? "") ?? []).map((old) => identityOf({ ...instance, key: old }));
  expect(
    registration.aliases.map((name) => `${member.token} ${name}`),
    address,
  ).toEqual(expect.arrayContaining([...formerNames, ...formerKeys]));
  const parent = run.resources.find(({ urn }) => urn === registration.parent)!;
  if (call)
    expect(parent.aliases, address).toEqual(call.formerly.map((name) => [name, callKey].filter(Boolean).join(".")));

  const { name } = member.provider;
  const configured = project.program.configurations.some(({ provider }) => provider.name === name);
  const alias = call?.providers[name];
  expect(registration.provider.split("::").at(-2), address).toBe(
    configured ? [name, alias].filter(Boolean).join(".") : undefined,
  );
  // Pulumi would make one up.
  if (resource.schema.fields.get("name")?.optional)
    expect(registration.inputs.name, `the name of ${address}`).toBeDefined();
}

/** Runs the project, as a preview and as an update, and holds what it registers to what the program plans. */
export async function expectAsPlanned(project: Compiled): Promise<Run> {
  paired(project, await project.run(INVENTING, true));
  const run = await project.run(INVENTING);
  const pairs = paired(project, run);
  const graph = dependencyGraph(pairs, run);
  const secrets = project.program.root.variables.filter(({ type }) => holdsSecret(type)).map(({ name }) => name);
  for (const [instance, registration] of pairs) {
    const inputs = decoded(registration.inputs);
    expect(inputs, instance.address).toEqual(
      filledFrom(decoded(inPulumiTerms(memberOf(instance), instance.args)), inputs),
    );
    expectOptions(project, instance, registration, run);
    // OpenTofu replaces it whenever one of these is replaced, since its trigger is then unknown.
    const watched = sourcesOf([instance.resource.immutable ? instance.args : null, instance.triggers]);
    const siblings = pairs.filter(([other]) => other.call === instance.call && other.callKey === instance.callKey);
    const triggering = siblings.filter(([{ address }]) => watched.includes(address)).map(([, { urn }]) => urn);
    expect(triggering, instance.address).toEqual(expect.arrayContaining(registration.replaceWith));
    if (instance.resource.immutable) expect(registration.replaceWith, instance.address).toHaveLength(triggering.length);
    expect([...graph.get(instance.address)!], instance.address).toEqual(
      expect.arrayContaining(neededBy(instance, project.instances)),
    );
    const exposed = Object.keys(registration.inputs).filter((name) => !registration.secrets.includes(name));
    for (const name of secrets) {
      const holdsIt = new RegExp(`given: \\\\+"${name}\\\\`);
      expect(
        exposed.filter((each) => holdsIt.test(JSON.stringify(registration.inputs[each]))),
        instance.address,
      ).toEqual([]);
    }
  }
  const lookups = project.instances.filter(({ resource }) => resource.mode === "data");
  expect(run.invokes.map(({ token }) => token).sort()).toEqual(lookups.map((each) => memberOf(each).token).sort());
  const { outputs } = publicNames(project.program);
  const secretOutputs = project.program.root.outputs.filter(({ value }) => holdsSecret(value.type));
  expect(run.secretOutputs).toEqual(expect.arrayContaining(secretOutputs.map(({ name }) => outputs.get(name))));
  return run;
}

/**
 * Applies the OpenTofu export, then runs the project against mocks that report the same ids and addresses.
 * Every input, the late ones too, must then equal OpenTofu's, and nothing may wait for more than it does there.
 */
export async function expectAsApplied(project: Compiled, ...twins: Compiled[]): Promise<void> {
  const { files } = await exportDesign(analyse(project.text), project.text);
  const state = await withWorkspace(files, { providers: "stand-in", vars: project.inputs }, async (workspace) => {
    await workspace.apply();
    return JSON.parse((await workspace.run("state pull")).stdout);
  });
  for (const each of [project, ...twins]) await expectAsInState(each, state);
}

async function expectAsInState(project: Compiled, state: Values): Promise<void> {
  const applied = new Map<string, Values>();
  for (const { module, mode, type, name, instances } of state.resources.filter(
    (each: Values) => each.type !== "terraform_data" && each.name !== "probe",
  )) {
    for (const each of instances) {
      applied.set(
        `${module ? `${module}.` : ""}${addressOf(null, { mode, type, name, key: each.index_key ?? null })}`,
        each,
      );
    }
  }
  expect([...applied.keys()].sort()).toEqual(project.instances.map(({ address }) => address).sort());
  const reported = (instance: Instance) => inPulumiTerms(memberOf(instance), applied.get(instance.address)!.attributes);
  const comparable = (member: Member, values: Values) => decoded(withSortedSets(member, values));
  const asGiven = (instance: Instance, inputs: Values) =>
    cutDownTo(comparable(memberOf(instance), reported(instance)), comparable(memberOf(instance), inputs));

  const byIdentity = new Map(project.instances.map((instance) => [identityOf(instance), instance]));
  const run = await project.run({
    create(token, name) {
      const instance = byIdentity.get(`${token} ${name}`)!;
      return { id: String(applied.get(instance.address)!.attributes.id), state: reported(instance) };
    },
    read(token, inputs) {
      const lookups = project.instances.filter((each) => memberOf(each).token === token);
      const wanted = JSON.stringify(comparable(byToken(token), inputs));
      return reported(
        lookups.find((each) => JSON.stringify(asGiven(each, inputs)) === wanted) ??
          expect.fail(`OpenTofu has no ${token} of ${wanted}`),
      );
    },
  });
  const pairs = paired(project, run);
  const graph = dependencyGraph(pairs, run);
  const withoutKeys = (address: string) => address.replace(/\["(?:[^"\\]|\\.)*"\]/g, "");
  for (const [instance, { inputs }] of pairs) {
    expect(comparable(memberOf(instance), inputs), instance.address).toEqual(asGiven(instance, inputs));
    const waitsFor = [...graph.get(instance.address)!].map(withoutKeys);
    expect(applied.get(instance.address)!.dependencies ?? [], instance.address).toEqual(
      expect.arrayContaining(waitsFor),
    );
  }
  // Pulumi's outputs spell their own fields in camel case.
  const flat = (value: unknown): unknown[] =>
    typeof value === "object" && value !== null ? Object.values(value).flatMap(flat) : value === null ? [] : [value];
  for (const [name, exported] of publicNames(project.program).outputs) {
    expect(flat(run.outputs[exported] ?? null).sort(), name).toEqual(flat(state.outputs[name]?.value ?? null).sort());
  }
}
