import { expect, test } from "vitest";
import { type Cluster, drivesOf, lacksProxmoxLab } from "../../../testing/proxmox-simulator/index.ts";
import { guestNamed, inLab, site, takeEvents } from "../../exporters/test/proxmox/lab-support.ts";
import { reviewMarkdown } from "../src/index.ts";
import { reasonsOf, reviewOf, verdicts, written } from "./support.ts";

const disks = (...list: [device: string, size?: number][]): string =>
  list
    .map(([device, size = 4]) => `disk {\ndatastore_id = "local-zfs"\ninterface = "${device}"\nsize = ${size}\n}`)
    .join("\n");
const memory = (size: number): string => `memory {\ndedicated = ${size}\n}`;
const account = (user: string, password: string): string =>
  `initialization {\ndatastore_id = "local-zfs"\nuser_account {\nusername = "${user}"\npassword = "${password}"\n}\n}`;
const ROOT = disks(["scsi0"]);
const TWO = disks(["scsi0"], ["scsi1"]);

/** By name: a VM's arguments before and after, the review's verdict, and what its guest notices. */
const CASES: Record<string, [before: string, after: string, verdict: string, ...noticed: string[]]> = {
  dropped: [TWO, ROOT, "data-loss dropped-scsi1"],
  middle: [disks(["scsi0"], ["scsi1"], ["scsi2"]), disks(["scsi0"], ["scsi2"]), "data-loss middle-scsi1"],
  replugged: [TWO, disks(["scsi0"], ["virtio1"]), "manual"],
  inserted: [disks(["scsi0"], ["scsi2"]), disks(["scsi0"], ["scsi1"], ["scsi2"]), "data-loss inserted-scsi2"],
  appended: [ROOT, TWO, "live"],
  grown: [ROOT, disks(["scsi0", 8]), "live"],
  larger: [`${ROOT}\n${memory(1024)}`, `${ROOT}\n${memory(2048)}`, "restart", "power cut", "start"],
  password: [
    `${ROOT}\n${account("me", "planted-1")}`,
    `${ROOT}\n${account("you", "planted-2")}`,
    "restart",
    "power cut",
    "start",
    "cloud-init",
  ],
  noted: [`${ROOT}\ndescription = "planted-3"`, `${ROOT}\ndescription = "planted-4"`, "live"],
  moved: [`${ROOT}\nnode_name = "pve1"`, `${ROOT}\nnode_name = "pve2"`, "data-loss moved-scsi0", "power cut", "start"],
};

function configuration(side: 0 | 1) {
  const vms = Object.entries(CASES).map(([name, { [side]: own }], position) => {
    const host = own.includes("node_name") ? "" : 'node_name = "pve1"';
    return `resource "proxmox_virtual_environment_vm" "${name}" {\nname = "${name}"\nvm_id = ${200 + position}\n${host}\n${own}\n}`;
  });
  return written("proxmox", `provider "proxmox" {\ninsecure = true\n}\n${vms.join("\n")}`);
}

/** The data that a guest's disks hold, once for each device that has it. */
function held(cluster: Cluster, name: string): unknown[] {
  const guest = guestNamed(cluster, name);
  const attached = drivesOf(guest).filter(([device]) => /^(scsi|virtio)/.test(device));
  return attached.map(([, { file }]) => cluster.volume(guest.host, file)?.identity);
}

test.skipIf(lacksProxmoxLab())("hand-written edits to bpg's VMs do what their review says", async () => {
  const cluster = site("pve1", "pve2");
  await inLab(cluster, configuration(0), async (workspace) => {
    await workspace.apply();
    const before = new Map(Object.keys(CASES).map((name) => [name, held(cluster, name)]));
    takeEvents(cluster);
    await workspace.write(configuration(1));
    const plan = await workspace.apply();
    const review = await reviewOf(plan);

    const byName = (value: (name: string) => unknown) =>
      Object.fromEntries(Object.keys(CASES).map((name) => [name, value(name)]));
    const isHarmed = (name: string): boolean =>
      before.get(name)!.some((data) => held(cluster, name).filter((each) => each === data).length !== 1);
    expect.soft(byName(isHarmed)).toEqual(byName((name) => CASES[name]![2].startsWith("data-loss")));
    const events = takeEvents(cluster);
    expect.soft(byName((name) => events[name] ?? [])).toEqual(byName((name) => CASES[name]!.slice(3)));
    expect(verdicts(review)).toEqual(byName((name) => CASES[name]![2]));
    expect(plan.changes.filter(({ action }) => action !== "update").map(({ values }) => values.name)).toEqual([
      "moved",
    ]);
    expect(reasonsOf(review, "larger")).toContain("cuts its power");
    expect(reasonsOf(review, "moved")).toContain("node_name pve1 → pve2");
    expect(JSON.stringify(review) + reviewMarkdown(review)).not.toContain("planted");
  });
});
