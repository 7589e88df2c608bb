import { editDesign, renameItem } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import type { Account } from "../../../../testing/openstack-lab/account.ts";
import { lacksOpenstack } from "../../../../testing/openstack-lab/lab.ts";
import { compareDesigns } from "../../src/internal.ts";
import { edited, example, exported, set, type Version } from "../libvirt/support.ts";
import { lacksPulumi } from "../pulumi/cli.ts";
import { expectApplied } from "../state-support.ts";
import { lacksTime, useCloud, withOpenTofu, withPulumi } from "./support.ts";

const CLUSTER = JSON.stringify({
  ...{ topoform: 1, name: "k", platform: "openstack", openstack: { external_network: "public" } },
  images: { debian: { existing: true } },
  networks: { own: { mode: "nat", ipv4: "10.0.0.0/24" } },
  firewalls: { own: { rules: [{ from: "network:own" }] } },
  clusters: { main: { type: "rke2", version: "v1.31.4+rke2r1", balancer: "api" } },
  balancers: { api: { network: "own", vip: "dhcp", floating_ip: true } },
  defaults: {
    node: {
      ...{ cluster: "main", firewalls: ["own"], interfaces: [{ network: "own", ipv4: "dhcp" }] },
      ...{ disks: [{ size: "20 GiB", image: "debian" }], openstack: { flavor: "SCS-4V-8" } },
    },
  },
  nodes: { server: { role: "control-plane" }, agent: {} },
});

async function effects(before: Version, after: Version) {
  const changes = await compareDesigns(before.analysis, after.analysis);
  return Object.fromEntries(changes.map(({ key, effect }) => [key, effect]));
}

test.each([
  ["balancers.front.listeners.0.method", "source-ip", { front: "live" }],
  ["balancers.front.listeners.0.check", false, { front: "live" }],
  ["balancers.front.listeners.0.protocol", "tcp", { front: "replace" }],
  ["balancers.front.vip", "10.30.0.5", { front: "replace" }],
  ["nodes.web.count", 4, { front: "live", "web.4": "create" }],
  ["nodes.web.machines.1.openstack.zone", "east", { "web.1": "data-loss" }],
  ["nodes.web.machines.1.generation", 1, { "web.1": "data-loss" }],
  ["nodes.web.machines.1.disk.root", { size: "20 GiB", openstack: { volume: true } }, { "web.1": "data-loss" }],
  ["nodes.db.disks.0", { image: "debian", openstack: { volume: false } }, { "db.1": "data-loss" }],
])("the preview of %s", async (path, value, expected) => {
  const before = await exported(example("openstack-web"));
  expect(await effects(before, await edited(before, set(path, value)))).toEqual(expected);
});

test("a cluster whose load balancer gets another address needs its operator", async () => {
  const before = await exported(CLUSTER);
  const after = await edited(before, set("balancers.api.vip", "10.0.0.5"));
  expect(await effects(before, after)).toMatchObject({ api: "replace", main: "manual" });
});

/** Each pool's members, as `ADDRESS:PORT`. */
async function membersOf(member: Account): Promise<Record<string, string[]>> {
  const pools = (await member.list("pools")).map(async ({ id, name }) => {
    const { members } = await member.request("GET", "pools", `/${id}/members`);
    return [name, members.map(({ address, protocol_port }) => `${address}:${protocol_port}`).sort()];
  });
  return Object.fromEntries(await Promise.all(pools));
}

describe.skipIf(lacksOpenstack() || lacksTime()).concurrent("load balancers on Octavia", { timeout: 900_000 }, () => {
  const { cloud, inProject } = useCloud({ octavia: true });

  for (const [tool, open] of [
    ["OpenTofu", withOpenTofu],
    ["Pulumi", withPulumi],
  ] as const) {
    test.sequential.skipIf(tool === "Pulumi" && lacksPulumi())(
      `${tool} applies, edits and destroys openstack-web`,
      async () => {
        const first = await exported(example("openstack-web"));
        const renamed = await exported(
          editDesign(first.text, renameItem(first.analysis, "balancers", "front", "edge", { keepNames: true })).text,
        );
        const tuned = await edited(
          renamed,
          set("balancers.edge.listeners.0.method", "least-connections"),
          set("balancers.edge.listeners.0.check.interval", 9),
          set("balancers.edge.listeners.1", { port: 53, protocol: "udp", nodes: ["db"], from: ["10.0.0.0/8"] }),
          set("nodes.web.disks.1", { id: "cache", size: "5 GiB" }),
          set("nodes.web.machines.1.memory", "4 GiB"),
          set("images.debian.name", "debian-14"),
        );
        const moved = await edited(
          tuned,
          set("balancers.edge.vip", "10.30.0.5"),
          set("nodes.web.machines.2.generation", 1),
        );
        const project = await cloud().project(first.analysis.topology, moved.analysis.topology);
        const { member, census } = project;
        const empty = await census();
        const deployment = await open(first, project);
        await deployment.apply(first);
        expect(await deployment.pending()).toEqual([]);
        const balancer = await member.named("loadbalancers", "shop-front");
        const [floating] = await member.list("floatingips");
        expect(floating).toMatchObject({ port_id: balancer.vip_port_id, fixed_ip_address: "10.30.0.14" });
        const web = ["10.30.0.10:8080", "10.30.0.11:8080", "10.30.0.12:8080"];
        expect(await membersOf(member)).toEqual({ "shop-front-80": web });
        const server = await member.named("servers", "shop-web-01");
        expect(server).toMatchObject({ image: { id: expect.any(String) }, "os-extended-volumes:volumes_attached": [] });
        const { servers } = await census();

        await deployment.apply(tuned, await compareDesigns(first.analysis, tuned.analysis));
        expect(await deployment.pending()).toEqual([]);
        expect((await census()).servers).toEqual(servers);
        expect((await member.named("loadbalancers", "shop-front")).id).toBe(balancer.id);
        expect(await membersOf(member)).toEqual({ "shop-front-80": web, "shop-front-53-udp": ["10.30.0.13:53"] });
        expect(await member.named("servers", "shop-web-01")).toMatchObject({
          image: server.image,
          flavor: { original_name: "m1.medium" },
        });

        await deployment.apply(moved, await compareDesigns(tuned.analysis, moved.analysis));
        expect(await deployment.pending()).toEqual([]);
        expect(await member.list("floatingips")).toMatchObject([{ id: floating!.id, fixed_ip_address: "10.30.0.5" }]);
        expect((await census()).servers!.filter((id) => !servers!.includes(id))).toEqual([
          (await member.named("servers", "shop-web-02")).id,
        ]);

        await deployment.destroy();
        expect(await member.list("loadbalancers")).toEqual([]);
        expect(await census()).toEqual(empty);
      },
    );
  }

  test("a cluster's members are told the address that the cloud gave its balancer", async ({ expect }) => {
    await inProject([await exported(CLUSTER)], async (workspace, { member }) => {
      await workspace.lint();
      await workspace.apply();
      expect((await workspace.plan()).changes).toEqual([]);
      await expectApplied(workspace);
      const told = async (name: string) => {
        const { server } = await cloud().admin.request(
          "GET",
          "servers",
          `/${(await member.named("servers", name)).id}`,
        );
        return JSON.stringify(parse(Buffer.from(server["OS-EXT-SRV-ATTR:user_data"], "base64").toString()));
      };
      const { vip_address: address } = await member.named("loadbalancers", "k-api");
      const [floating] = await member.list("floatingips");
      const server = (await member.named("ports", "k-server-01-own")).fixed_ips[0].ip_address;
      expect(await told("k-agent-01")).toContain(`https://${address}:9345`);
      expect(await told("k-server-01")).toContain(floating!.floating_ip_address);
      expect(await membersOf(member)).toEqual({ "k-api-6443": [`${server}:6443`], "k-api-9345": [`${server}:9345`] });
      expect((await workspace.outputs()).main_api).toBe(`https://${floating!.floating_ip_address}:6443`);
    });
  });
});
