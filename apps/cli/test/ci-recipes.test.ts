import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { lacksStandIn, lacksTofu, ROOT, type Values } from "../../../testing/tofu/index.ts";
import { cliConfig, SCHEMAS, standInMirror } from "../../../testing/tofu/providers.ts";
import { LAB, scratchFolder, useBundle } from "./support.ts";

const bundle = useBundle();

const withoutDataDisk = (design: string): string => design.replace(/^.*\{ id: data, .*\n/m, "");

/** The steps of the workflow under "In CI" on a page of the docs. */
function stepsOf(page: string): Values[] {
  const [, workflow] = /## In CI\n.*?```yaml\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs", page), "utf8"))!;
  return Object.values<Values>(parse(workflow!).jobs)[0]!.steps;
}

/** A repository with the lab's design, in which `npx topoform` is the bundled command. */
function repository(design: string, variables: Record<string, string> = {}) {
  const [cwd, home] = [scratchFolder(), scratchFolder()];
  const npx = `#!/bin/sh\nshift\nexec "${process.execPath}" "${bundle.command}" "$@"\n`;
  writeFileSync(join(home, "npx"), npx, { mode: 0o755 });
  writeFileSync(join(home, ".gitconfig"), "[user]\nname = a\nemail = a@example.org\n");
  const env = {
    PATH: `${home}:${process.env.PATH}`,
    HOME: home,
    GITHUB_STEP_SUMMARY: join(home, "summary"),
    ...variables,
  };
  // As GitHub runs a step.
  const shell = (script: string) => spawnSync("bash", ["-e", "-c", script], { cwd, env, encoding: "utf8" });
  const must = (script: string): void => expect(shell(script)).toMatchObject({ status: 0 });
  const path = join(cwd, "lab.topoform.yaml");
  const commit = (edit: (text: string) => string, flags = "--allow-data-loss"): void => {
    writeFileSync(path, edit(readFileSync(path, "utf8")));
    must(`${flags && `npx topoform export lab.topoform.yaml --out infra ${flags};`} git add -A; git commit -qm edit`);
  };
  writeFileSync(path, design);
  must("git init -q");
  commit((text) => text);
  must("git update-ref refs/remotes/origin/main HEAD");
  /** The first step that fails, with what it printed. */
  const failure = (steps: Values[]): string | null => {
    for (const { run } of steps.filter((step) => step.run && step.run !== "npm ci")) {
      const { status, stderr } = shell(run);
      if (status !== 0) return `${run}\n${stderr}`;
    }
    return null;
  };
  return { must, commit, failure, summary: () => readFileSync(env.GITHUB_STEP_SUMMARY, "utf8") };
}

test("the design's recipe fails on a committed disk drop, and on a stale export", () => {
  const steps = stepsOf("command.md");
  const { commit, failure } = repository(LAB);
  commit((text) => text.replace("memory: 4 GiB", "memory: 6 GiB"));
  expect(failure(steps)).toBeNull();

  commit(withoutDataDisk);
  expect(failure(steps)).toMatch(/topoform diff.*lab-db-01-data.qcow2 would be lost/s);
  const labelled = steps.filter((step) => !step.if);
  expect(failure(labelled)).toBeNull();

  commit((text) => text.replace("memory: 6 GiB", "memory: 8 GiB"), "");
  expect(failure(labelled)).toContain("git status");
});

test.skipIf(lacksTofu() || lacksStandIn())("the plan's recipe fails on a committed disk drop", async () => {
  const TF_CLI_CONFIG_FILE = join(scratchFolder(), "tofurc");
  writeFileSync(TF_CLI_CONFIG_FILE, cliConfig(new Map([["libvirt", await standInMirror()]])));
  const variables = { TF_CLI_CONFIG_FILE, TOPOFORM_SCHEMAS: SCHEMAS, TF_VAR_ssh_keys: '["ssh-ed25519 AAAA test"]' };
  const { must, commit, failure, summary } = repository(LAB, variables);
  const steps = stepsOf("review.md");
  expect(failure(steps)).toBeNull();
  must("tofu -chdir=infra apply tfplan");

  commit(withoutDataDisk);
  expect(failure(steps)).toMatch(/topoform review.*lab-db-01-data.qcow2 would be lost/s);
  expect(summary()).toContain("- **data-loss**: machine `lab-db-01`");
});
