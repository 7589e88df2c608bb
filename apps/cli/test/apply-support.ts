import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Edit, editDesign } from "@topoform/model";
import { TEST_SSH_KEY } from "../../../testing/tofu/index.ts";
import { cliConfig, SCHEMAS } from "../../../testing/tofu/providers.ts";
import { scratchFolder } from "./support.ts";

const head = (image: string): string => `topoform: 1
name: lab
platform: libvirt
access: { ssh_keys: ["${TEST_SSH_KEY}"] }
defaults:
  node: { cpus: 2, memory: 128 MiB, libvirt: { type: qemu }, interfaces: [lan] }
pools: { own: {} }
images: { base: { url: ${image} } }
networks: { lan: { mode: nat, ipv4: 10.7.0.0/24 } }
`;

export const machine = (image: string): string => `${head(image)}nodes:
  web:
    disks: [{ size: 1 GiB, image: base }, { id: data, size: 1 GiB }]
`;

export const cluster = (image: string): string => `${head(image)}clusters:
  main: { type: k3s, version: v1.35.7+k3s1, network: lan, vip: auto }
nodes:
  server: { count: 3, memory: 2 GiB, cluster: main, role: control-plane, disks: [{ size: 10 GiB, image: base }] }
`;

export const set = (path: string, value: number | string): Edit => ({
  op: "set",
  path: path.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
  value,
});

interface Setting {
  /** The bundled command. */
  command: string;
  /** Where the providers come from. */
  mirror: string;
  env?: Record<string, string>;
  /** The prefix that runs a program in a network namespace of the test's own. */
  enter(cwd: string): string[];
}

/** A folder with `lab.yaml`, in which to run `topoform apply`. */
export function project(design: string, { command, mirror, enter, env: more }: Setting) {
  const cwd = scratchFolder();
  const path = (name: string): string => join(cwd, name);
  writeFileSync(path("lab.yaml"), design);
  writeFileSync(
    path("tofurc"),
    cliConfig(
      new Map([
        ["libvirt", mirror],
        ["proxmox", mirror],
      ]),
    ),
  );
  const env = {
    PATH: process.env.PATH,
    HOME: cwd,
    TMPDIR: cwd,
    GOGC: "400",
    TF_CLI_CONFIG_FILE: path("tofurc"),
    TF_CLI_ARGS: "-no-color",
    TF_VAR_state_passphrase: "a passphrase for the tests",
    TF_VAR_main_token: "a-token-for-the-tests",
    TOPOFORM_SCHEMAS: SCHEMAS,
    ...more,
  };
  const line = (flags: string): string[] => [
    ...[process.execPath, command, "apply", "lab.yaml", "--out", "infra"],
    ...flags.split(" ").filter(Boolean),
  ];
  function start(argv: string[]) {
    const [program = "", ...args] = [...enter(cwd), ...argv];
    const child = spawn(program, args, { cwd, env, detached: true });
    const run = { child, output: "" };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (run.output += chunk));
    const ended = once(child, "close").then(([code]) => ({ code, output: run.output }));
    return Object.assign(run, { ended });
  }
  return {
    path,
    start: (flags: string) => start(line(flags)),
    apply: (flags: string) => start(line(flags)).ended,
    /** Runs it in a terminal, and types an answer ahead. */
    answering(answer: string, flags = "") {
      const run = start(["script", "--quiet", "--return", "--command", line(flags).join(" "), "/dev/null"]);
      run.child.stdin.write(`${answer}\n`);
      return run.ended;
    },
    edit: (...edits: Edit[]) =>
      writeFileSync(path("lab.yaml"), editDesign(readFileSync(path("lab.yaml"), "utf8"), edits).text),
  };
}
