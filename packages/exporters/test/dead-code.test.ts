import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { analyse, groupBy, lock, PLATFORMS, writeDesign } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { sampleDesigns } from "../../../testing/random-design.ts";
import { lacksStandIn, lacksTofu, planExport, withWorkspace } from "../../../testing/tofu/index.ts";
import { withoutDeadCode } from "../src/dead-code/index.ts";
import { lowerDesign } from "../src/lower.ts";
import { buildPlan } from "../src/plan/build.ts";
import { evaluateProgram, evaluateRoot } from "../src/plan/instances.ts";
import type { Expr } from "../src/program/expression.ts";
import type { Program } from "../src/program/program.ts";
import { flat } from "../src/targets/opentofu/expressions.ts";
import { printOpenTofu, withLifecycle } from "../src/targets/opentofu/index.ts";
import { example, exported, fixture } from "./libvirt/support.ts";
import { UNLIKE } from "./pulumi/designs.ts";

/** For a longer search: RANDOM_DESIGNS=100. */
const count = Number(process.env.RANDOM_DESIGNS ?? 6);

const DESIGNS = [
  ...readdirSync(new URL("fixtures/released", import.meta.url))
    .flatMap((file) => /^(.*)\.topoform\.yaml$/.exec(file)?.[1] ?? [])
    .map((name) => ({ name, text: fixture(`released/${name}`) })),
  ...Object.entries(UNLIKE).map(([name, text]) => ({ name, text })),
  ...PLATFORMS.flatMap((platform) =>
    sampleDesigns(count, { platform, clusters: true }, 22).map((design, at) => ({
      name: `random ${platform} design ${at}`,
      text: writeDesign(design),
    })),
  ),
];

const all = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => match[1]!);

describe.each(DESIGNS)("$name", ({ text }) => {
  test("plans the same values and triggers without its dead code, whatever the inputs", async () => {
    const { topology } = analyse(lock(text));
    const { program } = await lowerDesign(topology);
    const lean = withoutDeadCode(program);
    for (const inputs of [{}, { restart_members: true, host_input_policy: "DROP", ssh_keys: ["a", "b"] }]) {
      const planned = (each: Program) =>
        buildPlan(evaluateProgram(withLifecycle(each, topology.machines), inputs), topology).resources.map(
          ({ address, values }) => [address, values],
        );
      expect(planned(lean)).toEqual(planned(program));
    }
  });

  test("leaves no branch that is never taken", async () => {
    const { root } = withoutDeadCode((await lowerDesign(analyse(lock(text)).topology)).program);
    const seen = new Map<Expr, Set<unknown>>();
    const variables = root.variables.map((variable) => ({ ...variable, default: undefined }));
    evaluateRoot({ ...root, variables, outputs: [] }, {}, (module) => (e, verdict) => {
      if ((e.kind === "conditional" || e.kind === "for") && module.name !== root.name)
        seen.set(e, (seen.get(e) ?? new Set()).add(verdict));
    });
    const decided = [...seen].filter(([, [only, other]]) => typeof only === "boolean" && other === undefined);
    expect(decided.map(([e]) => flat(e))).toEqual([]);
  });

  test("prints no resource, variable, field or local that is not used, and no comment on what is absent", async () => {
    const { files } = await exported(text);
    const instances = evaluateProgram((await lowerDesign(analyse(lock(text)).topology)).program);
    const made = new Set(
      instances.map(({ call, resource }) => `${call?.module.name} ${resource.type}.${resource.name}`),
    );
    const folders = groupBy(
      files.filter(({ path }) => path.endsWith(".tf")),
      ({ path }) => dirname(path),
    );
    const root = folders
      .get(".")!
      .map(({ content }) => content)
      .join("");
    const dead = [...folders].flatMap(([folder, own]) => {
      if (folder === ".") return [];
      const module = folder.replace("modules/", "");
      const source = own.map(({ content }) => content).join("");
      const prose = /^ *(?:#|description += ")(.*)$/gm;
      const code = source.replace(prose, "");
      const calls = all(root, /^module "[^"]*" \{$([\s\S]*?)^\}/gm).filter((call) => call.includes(`"./${folder}"`));
      const reads = (name: string): boolean => new RegExp(`${name}\\b`).test(code);
      const isSet = (name: string): boolean => calls.some((call) => new RegExp(`^  ${name} +=`, "m").test(call));
      const locals = all(code, /^locals \{$([\s\S]*?)^\}/gm).flatMap((block) => all(block, /^ {2}(\w+) +=/gm));
      const resources = all(code, /^(?:resource|data) "(?!terraform_data)(\w+" "\w+)"/gm).map((name) =>
        name.replace('" "', "."),
      );
      // The provider's own objects, which come from extra, are handed on whole.
      const fields = all(code, /^variable "(?!extra_)\w+" \{$([\s\S]*?)^\}/gm)
        .filter((block) => !block.includes("extra_"))
        .flatMap((block) => all(block, /(?<!^ {2})\b(\w+) += (?:string|number|bool|optional|list|map|object)\b/gm));
      return [
        ...resources.filter((name) => !made.has(`${module} ${name}`)),
        ...all(code, /^variable "(\w+)"/gm).filter((name) => !isSet(name) || !reads(`var.${name}`)),
        ...locals.filter((name) => !reads(`local.${name}`)),
        ...fields.filter((name) => !reads(`\\.${name}`)).map((name) => `the field ${name}`),
        ...all(source, prose)
          .flatMap((line) => all(line, /\b((?:var|local)\.\w+|[a-z][a-z\d]*(?:_[a-z\d]+)+)/g))
          .filter((name) => !reads(name)),
        ...all(code, /(for [^:]* : \[\]\])/g),
      ].map((name) => `${folder}: ${name}`);
    });
    expect(dead).toEqual([]);
  });
});

test.skipIf(lacksTofu() || lacksStandIn())("OpenTofu finds an instance of every resource of the home lab", async () => {
  const { files } = await exported(example("home-lab"));
  const { json } = await planExport(files, { providers: "stand-in" });
  const planned = json.resource_changes.map(({ type, name }: Record<string, string>) => `${type}" "${name}`);
  const declared = files.flatMap(({ path, content }) =>
    path.endsWith(".tf") ? all(content, /^resource "(.*)" \{/gm) : [],
  );
  expect(new Set(declared)).toEqual(new Set(planned));
});

// OpenTofu converts the branches of a conditional to one type, which could show in a trigger's text.
test.skipIf(lacksTofu() || lacksStandIn())("OpenTofu changes nothing when the dead code goes", async () => {
  const { topology } = analyse(fixture("released/libvirt-hardware"));
  const { program } = await lowerDesign(topology);
  const [whole, lean] = [program, withoutDeadCode(program)].map((each) =>
    printOpenTofu(withLifecycle(each, topology.machines)),
  );
  expect(lean).not.toEqual(whole);
  await withWorkspace(whole!, { providers: "stand-in" }, async (workspace) => {
    await workspace.apply();
    await workspace.write(lean!);
    expect((await workspace.run("plan", "-detailed-exitcode")).code).toBe(0);
  });
});

test("a branch goes only while no machine takes it", async () => {
  const module = async (text: string) =>
    (await exported(text)).files.find(({ path }) => path === "modules/machine/main.tf")!.content;
  const lab = example("proxmox-lab");
  expect(await module(lab)).toContain("    dns {");
  expect(await module(`${lab}  alone:\n    disks: [{ size: 20 GiB, image: debian }]\n`)).toContain('dynamic "dns"');
});
