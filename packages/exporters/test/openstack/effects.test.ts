import { type Edit, editDesign, renameItem } from "@topoform/model";
import { describe, test } from "vitest";
import { stringify } from "yaml";
import type { OpenstackMock } from "../../../../testing/openstack-mock/index.ts";
import { lacksReal, lacksTofu, type TofuPlan, type Values } from "../../../../testing/tofu/index.ts";
import { type Change, compareDesigns } from "../../src/index.ts";
import { edited, exported, remove, set, type Version } from "../libvirt/support.ts";
import { named, onMock } from "./support.ts";

// Every case has a node of its own, so one apply tries them all, and shows that no edit reaches another machine.

const KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl";
const root = { size: "10 GiB", image: "debian" };
const kept = { ...root, openstack: { keep: true } };
const data = { id: "data", size: "20 GiB" };
const live = { ...data, openstack: { attach: "live" } };

/** The effect, the node as it is first applied, and the edits to it. */
type Case = [effect: Change["effect"] | null, node: Values, edits: Record<string, Values[string]>];

function design(cases: Record<string, Case>, networks: Values): string {
  const nodes = Object.fromEntries(Object.entries(cases).map(([key, [, node]]) => [key, node]));
  return stringify({
    ...{ topoform: 1, name: "lab", platform: "openstack", openstack: { external_network: "public" } },
    access: { ssh_keys: [KEY] },
    defaults: { node: { disks: [root], interfaces: ["lan"], openstack: { flavor: "SCS-1V-2" } } },
    pools: { standard: { existing: true }, fast: { existing: true } },
    images: { debian: { existing: true }, ubuntu: { existing: true } },
    networks: { lan: { mode: "nat", ipv4: "10.0.0.0/24" }, ...networks },
    firewalls: {
      ssh: { rules: [{ protocol: "tcp", ports: 22, from: "self" }] },
      web: { rules: [{ from: "firewall:ssh" }] },
    },
    nodes,
  });
}

function editsOf(cases: Record<string, Case>): Edit[] {
  return Object.entries(cases).flatMap(([key, [, , edits]]) =>
    Object.entries(edits).map(([path, value]) => {
      const whole = path.startsWith("/") ? path.slice(1) : `nodes.${key}.${path}`;
      return value === null ? remove(whole) : set(whole, value);
    }),
  );
}

/** What an apply did to one machine, judged by the cloud's own record and by OpenTofu's plan. */
function observed({ cloud }: OpenstackMock, plan: TofuPlan, node: string, oldRoot: string | undefined) {
  const name = `lab-${node}-01`;
  const did = (action: string) =>
    cloud.events.filter((event) => event.action === action && event.name.startsWith(name));
  const now = [...cloud.servers.values()].find((server) => server.name === name);
  const lost = new Set(did("volume.delete").map((event) => event.name));
  if (oldRoot && did("server.delete").length > 0 && now?.root !== oldRoot) lost.add(`${name}-root`);
  const touched = plan.changes.some(
    ({ address, mode }) => mode === "managed" && address.startsWith(`module.node_${node}[`),
  );
  const ladder: [unknown, string][] = [
    [!oldRoot, "create"],
    [lost.size, "data-loss"],
    [did("server.delete").length, "replace"],
    [did("server.resize").length + did("server.stop").length, "restart"],
    [touched, "live"],
  ];
  return { effect: ladder.find(([holds]) => holds)?.[1] ?? "untouched", lostDisks: [...lost].sort() };
}

async function confirm(expect: typeof import("vitest").expect, cases: Record<string, Case>, networks: Values = {}) {
  const before = await exported(design(cases, networks));
  const after = await edited(before, ...editsOf(cases));
  const changes = await compareDesigns(before.analysis, after.analysis);
  const told = (node: string) => changes.find((change) => change.node === node);
  const nodes = Object.keys(cases);
  const byNode = (value: (node: string) => unknown) => Object.fromEntries(nodes.map((node) => [node, value(node)]));
  expect(byNode((node) => told(node)?.effect ?? null)).toEqual(byNode((node) => cases[node]![0]));

  await onMock([before, after], async (workspace, mock) => {
    await workspace.apply();
    const roots = new Map([...mock.cloud.servers.values()].map((server) => [server.name, server.root]));
    mock.cloud.events = [];
    await workspace.write(after.files);
    const plan = await workspace.apply();
    // What reaches new machines only, and what is left to the operator, must leave the machine as it is.
    const expected = (node: string) => ({
      effect: [undefined, "new-only", "manual"].includes(told(node)?.effect) ? "untouched" : told(node)?.effect,
      lostDisks: told(node)?.lostDisks.toSorted() ?? [],
    });
    expect(byNode((node) => observed(mock, plan, node, roots.get(`lab-${node}-01`)))).toEqual(byNode(expected));
    expect((await workspace.plan()).changes).toEqual([]);
    expect(mock.refusals).toEqual([]);
  });
  return changes;
}

describe.skipIf(lacksTofu() || lacksReal("openstack")).concurrent("what edits cost on OpenStack", () => {
  test("edits to machines do what the preview says", async ({ expect }) => {
    await confirm(expect, {
      bystander: [null, { disks: [root, data] }, {}],
      reordered: [
        null,
        { disks: [root, data, { ...data, id: "logs" }] },
        { disks: [root, { ...data, id: "logs" }, data] },
      ],
      added: ["create", { count: 0 }, { count: 1 }],
      scripted: ["new-only", {}, { cloud_init: { packages: ["htop"] } }],
      rekeyed: ["new-only", {}, { "openstack.keypair": "other" }],
      tagged: ["live", {}, { tags: ["blue"] }],
      grown: ["live", { disks: [root, data] }, { "disks.0.size": "15 GiB", "disks.1.pool": "fast" }],
      plugged: ["live", {}, { disks: [root, live] }],
      resized: ["restart", {}, { "openstack.flavor": "SCS-2V-4" }],
      stopped: ["restart", {}, { running: false }],
      keptgrown: ["manual", { disks: [kept] }, { "disks.0.size": "15 GiB" }],
      extended: ["replace", {}, { disks: [root, data] }],
      zoned: ["replace", { disks: [root, live] }, { "openstack.zone": "east" }],
      spread: ["replace", {}, { spread: "soft" }],
      keptzoned: ["data-loss", { disks: [kept, live] }, { "openstack.zone": "east" }],
      rebuilt: ["data-loss", { disks: [root, data] }, { generation: 1, "disks.0.image": "ubuntu" }],
      unplugged: ["data-loss", { disks: [root, live] }, { "disks.1": null }],
      moved: ["data-loss", { disks: [root, data] }, { "disks.1.openstack.zone": "east" }],
      removed: ["data-loss", {}, { count: 0 }],
    });
  });

  test("edits to networks, interfaces, keys and images do what the preview says", async ({ expect }) => {
    const floating = (network: string) => ({ interfaces: [{ network, floating_ip: true }] });
    const networks = {
      renumbered: { mode: "nat", ipv4: "10.1.0.0/24" },
      regated: { mode: "nat", ipv4: { cidr: "10.2.0.0/24" } },
      opened: { ipv4: "10.3.0.0/24" },
      doubled: { ipv4: "10.4.0.0/24" },
      unused: { ipv4: "10.5.0.0/24" },
    };
    const site = {
      "/access.ssh_keys": [`${KEY} rotated`],
      "/images.debian.name": "debian-14",
      "/networks.unused": null,
    };
    const changes = await confirm(
      expect,
      {
        bystander: ["new-only", floating("lan"), site],
        guarded: ["live", { firewalls: ["ssh"] }, { firewalls: ["ssh", "web"], "/firewalls.ssh.rules.0.ports": 2222 }],
        readdressed: ["live", floating("lan"), { "interfaces.0.ipv4": "10.0.0.77" }],
        floated: ["live", { interfaces: ["opened"] }, { "/networks.opened.mode": "nat", ...floating("opened") }],
        forwarding: ["live", {}, { forwarding: true }],
        regated: ["live", floating("regated"), { "/networks.regated.ipv4.gateway": "10.2.0.5" }],
        wired: ["replace", {}, { interfaces: ["lan", "opened"] }],
        remacked: ["replace", floating("lan"), { "interfaces.0.mac": "52:54:00:00:00:09" }],
        renumbered: ["replace", floating("renumbered"), { "/networks.renumbered.ipv4": "10.9.0.0/24" }],
        doubled: ["replace", { interfaces: ["doubled"] }, { "/networks.doubled.ipv6": "fd00:4::/64" }],
      },
      networks,
    );
    const others = changes.filter(({ kind }) => kind === "network" || kind === "firewall");
    expect(Object.fromEntries(others.map(({ key, effect }) => [key, effect]))).toEqual({
      ...{ renumbered: "replace", regated: "live", opened: "live", doubled: "live", unused: "destroy" },
      // Both gain IPv6 rules with the first IPv6 range.
      ...{ ssh: "live", web: "live" },
    });
  });

  test("renaming everything only moves it, and a shrunk disk fails as foretold with nothing lost", async ({
    expect,
  }) => {
    const node = { spread: "soft", firewalls: ["ssh", "web"], interfaces: [{ network: "lan", floating_ip: true }] };
    const before = await exported(
      design({ app: [null, { ...node, disks: [root, { ...live, protect: true }] }, {}] }, {}),
    );
    let renamed: Pick<Version, "text" | "analysis"> = before;
    for (const [section, key] of [
      ["nodes", "app"],
      ["networks", "lan"],
      ["firewalls", "ssh"],
      ["firewalls", "web"],
      ["images", "debian"],
      ["pools", "standard"],
    ] as const) {
      renamed = editDesign(renamed.text, renameItem(renamed.analysis, section, key, `${key}2`, { keepNames: true }));
    }
    const after = await exported(renamed.text);
    const shrunk = await edited(after, set("nodes.app2.disks.1.size", "19 GiB"));
    expect(await compareDesigns(before.analysis, after.analysis)).toEqual([]);
    expect(await compareDesigns(after.analysis, shrunk.analysis)).toMatchObject([{ effect: "manual" }]);

    await onMock([before], async (workspace, mock) => {
      await workspace.apply();
      await workspace.write(after.files);
      const plan = await workspace.plan();
      expect(plan.changes).toEqual([]);
      expect(plan.resources.filter((resource) => resource.movedFrom).length).toBeGreaterThan(10);
      await workspace.write(shrunk.files);
      await expect(workspace.apply()).rejects.toThrow("VolumeShrink");
      expect(named(mock.cloud.volumes, "lab-app-01-data").size).toBe(20);
    });
  });
});
