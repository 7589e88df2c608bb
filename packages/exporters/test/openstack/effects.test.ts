import { type Edit, editDesign, renameItem } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import type { Account } from "../../../../testing/openstack-lab/account.ts";
import { lacksOpenstack } from "../../../../testing/openstack-lab/lab.ts";
import type { Values } from "../../../../testing/tofu/index.ts";
import { type Change, compareDesigns } from "../../src/internal.ts";
import { edited, exported, remove, set, type Version } from "../libvirt/support.ts";
import { lacksPulumi } from "../pulumi/cli.ts";
import { builtEarlier, lacksTime, useCloud, withOpenTofu, withPulumi } from "./support.ts";

// Every case has a node of its own, so one apply tries them all, and shows that no edit reaches another machine.

const KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl";
const root = { size: "10 GiB", image: "debian" };
const kept = { ...root, openstack: { keep: true } };
const data = { id: "data", size: "20 GiB" };
const live = { ...data, openstack: { attach: "live" } };
const floating = (network: string) => ({ interfaces: [{ network, floating_ip: true }] });

/** The effect, the node as it is first applied, the edits to it, and what the apply does if that is not the effect. */
type Case = [effect: Change["effect"] | null, node: Values, edits: Record<string, Values[string]>, applied?: string];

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

/** Each node's instance, what Nova has done to it, and the volumes that it holds. */
async function survey(member: Account) {
  const volumes = await member.list("volumes");
  const machines = (await member.list("servers")).map(async ({ id, name }) => {
    const { instanceActions } = await member.request("GET", "servers", `/${id}/os-instance-actions`);
    const stops = instanceActions.filter(({ action }) => /stop|resize|reboot|rebuild/.test(action)).length;
    const held = volumes.filter(({ attachments }) => attachments.some(({ server_id }) => server_id === id));
    // A volume that Nova makes has no name.
    const disks = new Map(held.map((volume) => [volume.id, volume.name || `${name}-root`]));
    return [name.split("-")[1], { id, stops, disks }] as const;
  });
  return new Map(await Promise.all(machines));
}

/** What an apply did to one machine, judged by the cloud's own record and by the tool's plan. */
function observed(node: string, resources: string[], ...surveys: Awaited<ReturnType<typeof survey>>[]) {
  const [before, after] = surveys.map((each) => each.get(node));
  const lost = [...(before?.disks ?? [])].filter(([id]) => !after?.disks.has(id)).map(([, name]) => name);
  const touched = resources.some((name) => new RegExp(`\\bnode_${node}[.[]`).test(name));
  const ladder: [unknown, string][] = [
    [!before, "create"],
    [lost.length, "data-loss"],
    [before?.id !== after?.id, "replace"],
    [before?.stops !== after?.stops, "restart"],
    [touched, "live"],
  ];
  return { effect: ladder.find(([holds]) => holds)?.[1] ?? "untouched", lostDisks: lost.sort() };
}

describe.skipIf(lacksOpenstack())("what edits cost on OpenStack", { timeout: 1_800_000 }, () => {
  const { cloud } = useCloud();

  async function confirm(
    cases: Record<string, Case>,
    networks: Values = {},
    { build = exported, open = withOpenTofu } = {},
  ) {
    const before = await build(design(cases, networks));
    const after = await edited(before, ...editsOf(cases));
    const changes = await compareDesigns(before.analysis, after.analysis);
    const told = (node: string) => changes.find((change) => change.node === node);
    const nodes = Object.keys(cases);
    const byNode = (value: (node: string) => unknown) => Object.fromEntries(nodes.map((node) => [node, value(node)]));
    expect(byNode((node) => told(node)?.effect ?? null)).toEqual(byNode((node) => cases[node]![0]));

    const project = await cloud().project(before.analysis.topology, after.analysis.topology);
    const deployment = await open(before, project);
    await deployment.apply(before);
    const built = await survey(project.member);
    const touched = await deployment.apply(after, changes);
    const now = await survey(project.member);
    const expected = (node: string) => {
      const { effect = "new-only", lostDisks = [] } = told(node) ?? {};
      return {
        effect: cases[node]![3] ?? (effect === "new-only" ? "untouched" : effect),
        lostDisks: lostDisks.toSorted(),
      };
    };
    expect(byNode((node) => observed(node, touched, built, now))).toEqual(byNode(expected));
    expect(await deployment.pending()).toEqual([]);
    return changes;
  }

  test("edits to machines do what the preview says", async () => {
    await confirm({
      reordered: [
        null,
        { disks: [root, data, { ...data, id: "logs" }] },
        { disks: [root, { ...data, id: "logs" }, data] },
      ],
      added: ["create", { count: 0 }, { count: 1 }],
      scripted: ["new-only", {}, { cloud_init: { packages: ["htop"] }, "openstack.keypair": "other" }],
      tagged: ["live", {}, { tags: ["blue"] }],
      grown: ["live", { disks: [kept, data] }, { "disks.0.size": "15 GiB", "disks.1.pool": "fast" }],
      plugged: ["live", {}, { disks: [root, live] }],
      resized: ["restart", {}, { "openstack.flavor": "SCS-2V-4" }],
      stopped: ["restart", {}, { running: false }],
      extended: ["replace", {}, { disks: [root, data] }],
      spread: ["replace", {}, { spread: "soft" }],
      keptzoned: ["replace", { disks: [kept, live] }, { "openstack.zone": "east" }],
      rebuilt: ["data-loss", { disks: [root, data] }, { generation: 1, "disks.0.image": "ubuntu" }],
      unplugged: ["data-loss", { disks: [root, live] }, { "disks.1": null }],
      moved: ["data-loss", { disks: [root, data] }, { "disks.1.openstack.zone": "east" }],
      removed: ["data-loss", {}, { count: 0 }],
    });
  });

  test.skipIf(lacksTime())("edits to machines whose kept boot volume Nova made do what the preview says", async () => {
    const cases: Record<string, Case> = {
      grown: ["manual", { disks: [kept] }, { "disks.0.size": "15 GiB" }, "untouched"],
      resized: ["unknown", { disks: [kept] }, { "openstack.flavor": "SCS-2V-4" }, "restart"],
      zoned: ["data-loss", { disks: [kept, live] }, { "openstack.zone": "east" }],
      rebuilt: ["data-loss", { disks: [kept, live] }, { generation: 1 }],
    };
    await confirm(cases, {}, { build: builtEarlier });
  });

  test.skipIf(lacksTime())(
    "edits of several things at once, and their reverses, do what the preview says",
    async () => {
      const stopped = { running: false };
      await confirm({
        started: ["live", stopped, { running: true }],
        coldgrown: [
          "live",
          { ...stopped, disks: [root, live] },
          { "disks.0.size": "15 GiB", "disks.1.size": "25 GiB" },
        ],
        upsized: ["restart", { disks: [root, data] }, { "openstack.flavor": "SCS-2V-4", "disks.0.size": "15 GiB" }],
        resizedstopped: ["restart", {}, { "openstack.flavor": "SCS-2V-4", running: false }],
        grownmoved: ["replace", { disks: [root, live] }, { "disks.1.size": "25 GiB", "openstack.zone": "east" }],
        tolive: ["replace", { disks: [root, data] }, { "disks.1.openstack.attach": "live" }],
        unspread: ["replace", { spread: "soft" }, { spread: null }],
        unguarded: ["manual", { firewalls: ["ssh"] }, { firewalls: null }, "live"],
        unforwarded: ["manual", { forwarding: true }, { forwarding: false }, "live"],
        filtered: ["live", { forwarding: true }, { firewalls: ["ssh"] }],
      });
    },
  );

  test("edits to networks, interfaces, keys and images do what the preview says", async () => {
    const networks = {
      renumbered: { mode: "nat", ipv4: "10.1.0.0/24" },
      regated: { mode: "nat", ipv4: { cidr: "10.2.0.0/24" } },
      opened: { ipv4: "10.3.0.0/24" },
      doubled: { ipv4: "10.4.0.0/24" },
      inner: { ipv4: "10.6.0.0/24" },
      behind: { ipv4: "10.7.0.0/24" },
      unused: { ipv4: "10.5.0.0/24" },
    };
    const site = {
      "/access.ssh_keys": [`${KEY} rotated`],
      "/images.debian.name": "debian-14",
      "/networks.unused": null,
    };
    const changes = await confirm(
      {
        bystander: ["new-only", floating("lan"), site],
        guarded: ["live", { firewalls: ["ssh"] }, { firewalls: ["ssh", "web"], "/firewalls.ssh.rules.0.ports": 2222 }],
        readdressed: ["manual", floating("lan"), { "interfaces.0.ipv4": "10.0.0.77" }, "live"],
        floated: ["live", { interfaces: ["opened"] }, { "/networks.opened.mode": "nat", ...floating("opened") }],
        forwarding: ["live", { interfaces: ["lan", "behind"] }, { forwarding: true }],
        regated: ["live", floating("regated"), { "/networks.regated.ipv4.gateway": "10.2.0.5" }],
        wired: ["replace", {}, { interfaces: ["lan", "inner"] }],
        remacked: ["replace", floating("lan"), { "interfaces.0.mac": "52:54:00:00:00:09" }],
        renumbered: ["replace", floating("renumbered"), { "/networks.renumbered.ipv4": "10.9.0.0/24" }],
        doubled: ["replace", { interfaces: ["doubled"] }, { "/networks.doubled.ipv6": "fd00:4::/64" }],
      },
      networks,
    );
    const others = changes.filter(({ kind }) => kind === "network" || kind === "firewall");
    expect(Object.fromEntries(others.map(({ key, effect }) => [key, effect]))).toEqual({
      ...{ renumbered: "replace", regated: "live", opened: "live", doubled: "live", behind: "live", unused: "destroy" },
      // Both gain IPv6 rules with the first IPv6 range.
      ...{ ssh: "live", web: "live" },
    });
  });

  test.skipIf(lacksPulumi())("Pulumi's edits that replace several resources do what the preview says", async () => {
    const cases: Record<string, Case> = {
      renumbered: ["replace", floating("renumbered"), { "/networks.renumbered.ipv4": "10.9.0.0/24" }],
      rebuilt: ["data-loss", { disks: [root, live] }, { generation: 1 }],
      resized: [
        "restart",
        {},
        { "openstack.flavor": "SCS-2V-4", "disks.0.size": "15 GiB", cloud_init: { packages: ["htop"] } },
      ],
    };
    await confirm(cases, { renumbered: { mode: "nat", ipv4: "10.1.0.0/24" } }, { open: withPulumi });
  });

  const RENAMES = "renames touch nothing, a shrink and a protected disk are refused, and a destroy leaves nothing";
  test(`with OpenTofu, ${RENAMES}`, () => confirmRenames(withOpenTofu));
  test.skipIf(lacksPulumi())(`with Pulumi, ${RENAMES}`, () => confirmRenames(withPulumi));

  async function confirmRenames(open: typeof withOpenTofu) {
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
    expect(await compareDesigns(after.analysis, shrunk.analysis)).toMatchObject([{ effect: "refused" }]);

    const project = await cloud().project(before.analysis.topology);
    const empty = await project.census();
    const deployment = await open(before, project);
    await deployment.apply(before);
    const built = await project.census();
    expect(await deployment.apply(after)).toEqual([]);
    await expect(deployment.apply(shrunk)).rejects.toThrow("New size for extend must be greater than current size");
    await expect(deployment.destroy()).rejects.toThrow(/prevent_destroy|protected/);
    expect(await project.census()).toEqual(built);

    await deployment.apply(await edited(after, set("nodes.app2.disks.1.protect", false)));
    await deployment.destroy();
    expect(await project.census()).toEqual(empty);
  }
});
