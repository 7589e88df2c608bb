import { readFileSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "vitest";
import { parse } from "yaml";
import { addImage } from "../../../../testing/openstack-mock/images.ts";
import type { OpenstackMock } from "../../../../testing/openstack-mock/index.ts";
import { lacksReal, lacksTofu, unknownKeys } from "../../../../testing/tofu/index.ts";
import { edited, example, exported, set } from "../libvirt/support.ts";
import { census, named, onMock } from "./support.ts";

const ROUTED = readFileSync(new URL("../fixtures/openstack-routed.topoform.yaml", import.meta.url), "utf8");

const userData = ({ cloud }: OpenstackMock, name: string) =>
  parse(Buffer.from(named(cloud.servers, name).user_data ?? "", "base64").toString(), { version: "1.1" });
const groupsOf = ({ cloud }: OpenstackMock, port: string) =>
  named(cloud.ports, port)
    .security_groups.map((id) => cloud.groups.get(id)?.name)
    .sort();

describe.skipIf(lacksTofu() || lacksReal("openstack")).concurrent("the real provider, against the mock", () => {
  test("applies openstack-kube, ignores a republished image, and destroys it all", async ({ expect }) => {
    const design = await exported(example("openstack-kube"));
    await onMock([design], async (workspace, mock) => {
      const { cloud } = mock;
      const empty = census(mock);
      await workspace.lint();
      await workspace.apply();

      const server = named(cloud.servers, "kube2.matrix-test.example.org");
      const [root, snap] = ["root", "snap"].map((disk) => named(cloud.volumes, `kube2-matrix-test-${disk}`));
      expect(server).toMatchObject({ root: root!.id, key_name: "operator", deleteOnTermination: [] });
      expect(root).toMatchObject({ size: 30, description: "System volume of node 2" });
      expect(snap).toMatchObject({ size: 50, attachments: [{ server_id: server.id }] });
      expect(groupsOf(mock, "kube2-matrix-test-port")).toEqual([
        "all-egress",
        "matrix-test-kubenode",
        "ssh-from-jump-hosts",
      ]);
      const config = userData(mock, server.name);
      expect(config.runcmd).toEqual(['echo "ready on ${HOSTNAME}" > /etc/motd']);
      expect(config.bootcmd[0].slice(-2)).toEqual([`/dev/disk/by-id/virtio-${snap!.id.slice(0, 20)}`, "/var/snap"]);

      addImage(cloud, { name: "debian-12" });
      expect((await workspace.plan()).changes).toEqual([]);
      await workspace.destroy();
      expect(census(mock)).toEqual({ ...empty, images: 2 });
      expect(mock.refusals).toEqual([]);
    });
  });

  test("applies openstack-services, guards its protected disk, and leaves only the kept volumes", async ({
    expect,
  }) => {
    const design = await exported(example("openstack-services"));
    const unprotected = await edited(design, set("nodes.search.disks.1.protect", false));
    await onMock([design], async (workspace, mock) => {
      const { cloud } = mock;
      const empty = census(mock);
      await workspace.lint();
      await workspace.apply();
      expect((await workspace.plan()).changes).toEqual([]);

      const [first, second, search] = ["services-catalogue-01", "services-catalogue-02", "search"].map((name) =>
        named(cloud.servers, name),
      );
      expect([first, second].map((server) => cloud.flavors.get(server!.flavor.id)?.name)).toEqual([
        "m1.large",
        "m1.medium",
      ]);
      expect(cloud.serverGroups.get(first!.group!)?.policy).toBe("soft-anti-affinity");
      expect(search).toMatchObject({ zone: "general", group: named(cloud.serverGroups, "search-tier").id });
      expect(named(cloud.volumes, "search-index").attachments[0]?.server_id).toBe(search!.id);

      const built = census(mock);
      const refused = await workspace.run("destroy", "-auto-approve");
      expect(refused.code).toBe(1);
      expect(refused.stderr).toContain("prevent_destroy");
      expect(census(mock)).toEqual(built);

      await workspace.write(unprotected.files);
      await workspace.destroy();
      expect([...cloud.volumes.keys()].sort()).toEqual([first!.root, second!.root, search!.root].sort());
      expect(census(mock)).toEqual({ ...empty, volumes: 3 });
      expect(mock.refusals).toEqual([]);
    });
  });

  test("applies a design with routers and floating IPs", async ({ expect }) => {
    const design = await exported(ROUTED);
    expect(await unknownKeys(design.files)).toEqual([]);
    await onMock([design], async (workspace, mock) => {
      const { cloud } = mock;
      const empty = census(mock);
      await workspace.lint();
      await workspace.apply();
      expect((await workspace.plan()).changes).toEqual([]);

      // The design gives its first machine the first address of the DHCP range, which Neutron's own port would take.
      expect(named(cloud.subnets, "shop-front-v4").allocation_pools).toEqual([
        { start: "10.10.0.4", end: "10.10.0.99" },
      ]);
      expect(named(cloud.subnets, "shop-front-v4")).toMatchObject({
        host_routes: [{ destination: "10.99.0.0/16", nexthop: "10.10.0.250" }],
      });
      const { machines } = await workspace.outputs();
      const behind = (name: string) =>
        [...cloud.floatingIps.values()].find((each) => each.floating_ip_address === machines[name].floating_ips.front);
      expect(behind("shop-web-01")?.fixed_ip_address).toBe("10.10.0.2");
      expect(behind("shop-gateway-01")).toMatchObject({
        floating_ip_address: "203.0.113.77",
        fixed_ip_address: "10.10.0.250",
      });
      expect(machines["shop-gateway-01"].addresses.front).toEqual([
        "10.10.0.250",
        expect.stringMatching(/^fd00:10::8/),
      ]);
      expect(named(cloud.ports, "shop-gateway-01-back").port_security_enabled).toBe(false);
      const outbound = [...cloud.rules.values()].filter(
        (rule) => rule.security_group_id === named(cloud.groups, "shop-db").id && rule.direction === "egress",
      );
      expect(outbound.map((rule) => rule.remote_ip_prefix)).toEqual(["10.20.0.0/24"]);
      expect(named(cloud.servers, "shop-db-01").config_drive).toBe(true);

      await workspace.destroy();
      expect(census(mock)).toEqual(empty);
      expect(mock.refusals).toEqual([]);
    });
  });

  test("tells clusters their virtual IP, its floating IP, and addresses that the cloud chose", async ({ expect }) => {
    const folder = await mkdtemp(join(tmpdir(), "image-"));
    await writeFile(join(folder, "debian.qcow2"), "an image");
    const server = {
      role: "control-plane",
      disks: [{ size: "20 GiB", image: "debian" }],
      openstack: { flavor: "SCS-4V-8" },
    };
    const rke2 = { type: "rke2", version: "v1.31.4+rke2r1" };
    const design = await exported(
      JSON.stringify({
        ...{ topoform: 1, name: "k", platform: "openstack", openstack: { external_network: "public" } },
        images: { debian: { url: join(folder, "debian.qcow2") } },
        networks: { provider: { mode: "existing" }, own: { mode: "nat", ipv4: "10.0.0.0/24" } },
        clusters: {
          a: { ...rke2, network: "provider" },
          b: { ...rke2, network: "own", vip: "10.0.0.9", floating_ip: true },
        },
        nodes: {
          first: { ...server, cluster: "a", interfaces: ["provider"] },
          agent: { ...server, cluster: "a", role: "worker", interfaces: ["provider"] },
          other: { ...server, cluster: "b", interfaces: ["own"] },
        },
      }),
    );
    await onMock([design], async (workspace, mock) => {
      const { cloud } = mock;
      await workspace.apply();
      expect((await workspace.plan()).changes).toEqual([]);
      const told = (name: string) => JSON.stringify(userData(mock, name));
      const chosen = (name: string) => named(cloud.ports, `${name}-provider`).fixed_ips[0]?.ip_address;
      expect(told("k-agent-01")).toContain(`https://${chosen("k-first-01")}:9345`);
      expect(told("k-agent-01")).toContain(chosen("k-agent-01"));
      const [floating] = cloud.floatingIps.values();
      expect(floating).toMatchObject({ port_id: named(cloud.ports, "k-b-vip").id, fixed_ip_address: "10.0.0.9" });
      expect(told("k-other-01")).toContain(floating?.floating_ip_address);
      expect(named(cloud.ports, "k-other-01-own").allowed_address_pairs).toMatchObject([{ ip_address: "10.0.0.9" }]);
      expect(named(cloud.volumes, "k-first-01-root").imageRef).toBe(named(cloud.images, "k-debian").id);
      expect(mock.refusals).toEqual([]);
    }).finally(() => rm(folder, { recursive: true }));
  });
});
