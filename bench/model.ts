import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { resolveAfter as ResolveAfter } from "../packages/model/src/core/resolve/resolve.ts";
import type * as Model from "../packages/model/src/internal.ts";
import { TEST_SSH_KEY } from "../testing/tofu/inputs.ts";
import { median } from "./median.ts";
import { report, runMeasures } from "./report.ts";

/** The model as it ships. tsx would wrap every closure to keep its name, which costs more than the work measured. */
async function bundledModel(): Promise<typeof Model & { resolveAfter: typeof ResolveAfter }> {
  const { outputFiles } = await build({
    stdin: {
      contents: 'export * from "./internal.ts"; export { resolveAfter } from "./core/resolve/resolve.ts";',
      resolveDir: fileURLToPath(new URL("../packages/model/src", import.meta.url)),
    },
    bundle: true,
    format: "iife",
    globalName: "model",
    write: false,
  });
  return new Function(`${outputFiles[0]?.text}; return model;`)();
}

const { check, lock, readDesign, resolve, resolveAfter } = await bundledModel();

const NETWORKS = 50;
const FRAME_MS = 16;

interface Shape {
  machines: number;
  /** Machines in each node. */
  count: number;
  locked: boolean;
  /** The prefix length of each network. */
  prefix?: number;
}

/** Machines with an image, a data disk and two interfaces, to be placed on twenty hosts. */
function designOf({ machines, count, locked, prefix = 22 }: Shape): Model.Design {
  const lines = (length: number, line: (index: number) => string): string[] =>
    Array.from({ length }, (_, index) => `  ${line(index)}`);
  const subnet = (index: number): string => {
    const net = prefix === 8 ? `${index + 11}.0` : `10.${index}`;
    return `{ cidr: ${net}.0.0/${prefix}, gateway: ${net}.0.1, static: ${net}.0.0/${prefix} }`;
  };
  const text = [
    "topoform: 1",
    "name: large",
    "platform: proxmox",
    `access: { ssh_keys: ["${TEST_SSH_KEY}"] }`,
    "images: { debian: { url: https://images.example.org/debian.qcow2, size: 4 GiB } }",
    "hosts:",
    ...lines(20, (index) => `pve${index}: { cpus: 256, memory: 1 TiB }`),
    "networks:",
    ...lines(
      NETWORKS,
      (index) =>
        `net${index}: { mode: bridge, bridge: vmbr0, vlan: ${index + 1}, dns: 9.9.9.9, ipv4: ${subnet(index)} }`,
    ),
    "nodes:",
    ...lines(machines / count, (index) => {
      const disks = "[{ size: 20 GiB, image: debian }, { id: data, size: 50 GiB }]";
      return `node${index}: { count: ${count}, disks: ${disks}, interfaces: [net${index % NETWORKS}, net${(index + 1) % NETWORKS}] }`;
    }),
    "",
  ].join("\n");
  const { design } = readDesign(locked ? lock(text) : text);
  const problems = check(design, resolve(design));
  if (problems.length > 0) throw new Error(`The benchmark's design is not sound: ${problems[0]?.message}`);
  return design;
}

/** The median milliseconds of some work, once warm. CPU time caps each run, so that waiting for a core is left out. */
function warmTime(runs: number, work: () => unknown): number {
  const times = Array.from({ length: runs }, () => {
    const [wall, cpu] = [performance.now(), process.cpuUsage()];
    work();
    const { user, system } = process.cpuUsage(cpu);
    return Math.min(performance.now() - wall, (user + system) / 1000);
  });
  return median(times.slice(runs / 2));
}

function cost(shape: Shape): number {
  const design = designOf(shape);
  return warmTime(shape.machines > 1000 ? 20 : 200, () => check(design, resolve(design)));
}

/** As the designer works: each run follows an edit of one node, and reuses the other nodes' machines. */
function costAfterEdit(shape: Shape): number {
  const start = designOf(shape);
  const edited = Array.from({ length: 200 }, (_, run) => ({
    ...start,
    nodes: { ...start.nodes, node0: { ...start.nodes?.node0, cpus: 1 + (run % 4) } },
  }));
  let topology = resolveAfter(undefined, start);
  return warmTime(edited.length, () => {
    const design = edited.pop() ?? start;
    topology = resolveAfter(topology, design);
    check(design, topology);
  });
}

function reportFrames(work: string, time: number): void {
  report({ work: `${work}, in frames`, detail: `${time.toFixed(1)} ms`, value: time / FRAME_MS, atMost: 1.25 });
}

function measure(title: string, count: number, locked: boolean): void {
  const thousand = cost({ machines: 1000, count, locked });
  const fiveThousand = cost({ machines: 5000, count, locked });
  const what = `${title}, ${locked ? "locked" : "unlocked"}`;
  reportFrames(`Resolve and check 1,000 machines on 50 networks (${what})`, thousand);
  if (locked) reportFrames(`The same after an edit (${what})`, costAfterEdit({ machines: 1000, count, locked }));
  // Copying the result, as a worker must, is a yardstick that slows down with the machine as the work does.
  const topology = resolve(designOf({ machines: 1000, count, locked }));
  const copy = warmTime(10, () => structuredClone(topology));
  report({
    work: `The same against copying its topology once (${what})`,
    detail: `${copy.toFixed(1)} ms to copy`,
    value: thousand / copy,
    atMost: 2,
  });
  report({
    work: `5,000 machines against 1,000 (${what})`,
    detail: `${fiveThousand.toFixed(1)} ms; 5 is linear, 25 quadratic`,
    value: fiveThousand / thousand,
    // Only the larger outgrows the young heap, so each of its runs also pays for collections.
    atMost: 12,
  });
}

await runMeasures({
  groups: () => {
    for (const locked of [false, true]) measure("nodes of 20", 20, locked);
  },
  singles: () => {
    for (const locked of [false, true]) measure("single nodes", 1, locked);
  },
  wide: () => {
    const [narrow = 0, wide = 0] = [24, 8].map((prefix) => cost({ machines: 1000, count: 20, locked: false, prefix }));
    report({
      work: "Networks of /8 against /24",
      detail: `${wide.toFixed(1)} ms and ${narrow.toFixed(1)} ms`,
      value: wide / narrow,
      atMost: 1.5,
    });
  },
});
