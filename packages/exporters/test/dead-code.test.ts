import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { analyse, groupBy, lock, PLATFORMS, writeDesign } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { sampleDesigns } from "../../../testing/random-design.ts";
import { lacksStandIn, lacksTofu, planExport } from "../../../testing/tofu/index.ts";
import { withoutDeadCode } from "../src/dead-code.ts";
import { lowerDesign } from "../src/lower.ts";
import { buildPlan } from "../src/plan/build.ts";
import { evaluateProgram } from "../src/plan/instances.ts";
import type { Program } from "../src/program/program.ts";
import { withLifecycle } from "../src/targets/opentofu/index.ts";
import { example, exported, fixture } from "./libvirt/support.ts";

/** For a longer search: RANDOM_DESIGNS=100. */
const count = Number(process.env.RANDOM_DESIGNS ?? 6);

const DESIGNS = [
  ...readdirSync(new URL("fixtures/released", import.meta.url))
    .flatMap((file) => /^(.*)\.topoform\.yaml$/.exec(file)?.[1] ?? [])
    .map((name) => ({ name, text: fixture(`released/${name}`) })),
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

  test("prints no resource, variable or local that is not used, and no comment on what is absent", async () => {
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
    // Nodes that differ in ignore_changes get whole copies of a module, each with what the others' calls use.
    const isCopied = [...folders.keys()].some((folder) => folder.includes("_node_"));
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
      return [
        ...resources.filter((name) => !isCopied && !made.has(`${module} ${name}`)),
        ...all(code, /^variable "(\w+)"/gm).filter((name) => !(isCopied || isSet(name)) || !reads(`var.${name}`)),
        ...locals.filter((name) => !reads(`local.${name}`)),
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

test("a branch goes only while no machine takes it", async () => {
  const module = async (text: string) =>
    (await exported(text)).files.find(({ path }) => path === "modules/machine/main.tf")!.content;
  const lab = example("proxmox-lab");
  expect(await module(lab)).toContain("    dns {");
  expect(await module(`${lab}  alone:\n    disks: [{ size: 20 GiB, image: debian }]\n`)).toContain('dynamic "dns"');
});
