import { readFileSync } from "node:fs";
import { describe, test } from "vitest";
import { parse } from "yaml";
import { EMPTY_IMAGE } from "../../../../testing/openstack-lab/account.ts";
import type { Project } from "../../../../testing/openstack-lab/cloud.ts";
import { lacksOpenstack } from "../../../../testing/openstack-lab/lab.ts";
import { unknownKeys } from "../../../../testing/tofu/index.ts";
import { edited, example, exported, remove, set } from "../libvirt/support.ts";
import { expectApplied } from "../state-support.ts";
import { useCloud } from "./support.ts";

const ROUTED = readFileSync(new URL("../fixtures/openstack-routed.topoform.yaml", import.meta.url), "utf8");

describe.skipIf(lacksOpenstack()).concurrent("exports on OpenStack", { timeout: 900_000 }, () => {
  const { cloud, inProject } = useCloud();

  /** Only an administrator may read user data back. */
  async function userData({ member }: Project, name: string) {
    const { server } = await cloud().admin.request("GET", "servers", `/${(await member.named("servers", name)).id}`);
    return parse(Buffer.from(server["OS-EXT-SRV-ATTR:user_data"], "base64").toString(), { version: "1.1" });
  }

  test("openstack-lab applies, and a destroy leaves nothing", async ({ expect }) => {
    await inProject([await exported(example("openstack-lab"))], async (workspace, { member, census }) => {
      const empty = await census();
      await workspace.lint();
      await workspace.apply();
      expect((await workspace.plan()).changes).toEqual([]);
      await expectApplied(workspace);
      expect((await member.list("servers")).map(({ status }) => status)).toEqual(["ACTIVE", "ACTIVE", "ACTIVE"]);
      const bastion = await member.named("ports", "cloudlab-bastion-01-private");
      expect(await member.list("floatingips")).toMatchObject([{ port_id: bastion.id }]);
      await workspace.destroy();
      expect(await census()).toEqual(empty);
    });
  });

  test("openstack-kube applies, ignores a republished image, and a destroy leaves nothing", async ({ expect }) => {
    await inProject([await exported(example("openstack-kube"))], async (workspace, project) => {
      const { member, census } = project;
      const empty = await census();
      await workspace.lint();
      await workspace.apply();

      const server = await member.named("servers", "kube2.matrix-test.example.org");
      const root = await member.named("volumes", "kube2-matrix-test-root");
      const snap = await member.named("volumes", "kube2-matrix-test-snap");
      expect(server.key_name).toBe("operator");
      expect(server["os-extended-volumes:volumes_attached"]).toEqual(
        expect.arrayContaining([root, snap].map(({ id }) => ({ id, delete_on_termination: false }))),
      );
      expect(root).toMatchObject({ size: 30, description: "System volume of node 2", bootable: "true" });
      expect(snap).toMatchObject({ size: 50, attachments: [{ server_id: server.id }] });
      expect(server.security_groups.map(({ name }) => name).sort()).toEqual([
        "all-egress",
        "matrix-test-kubenode",
        "ssh-from-jump-hosts",
      ]);
      const config = await userData(project, server.name);
      expect(config.runcmd).toEqual(['echo "ready on ${HOSTNAME}" > /etc/motd']);
      expect(config.bootcmd[0].slice(-2)).toEqual([`/dev/disk/by-id/virtio-${snap.id.slice(0, 20)}`, "/var/snap"]);

      const newer = await member.addImage({ name: "debian-12" });
      expect((await workspace.plan()).changes).toEqual([]);
      await workspace.destroy();
      expect(await census()).toEqual({ ...empty, images: [...empty.images!, newer.id].sort() });
    });
  });

  test("openstack-services applies, and is destroyed only once keep and protect are cleared", async ({ expect }) => {
    const design = await exported(example("openstack-services"));
    const unprotected = await edited(design, set("nodes.search.disks.1.protect", false));
    const released = await edited(
      unprotected,
      ...["catalogue", "search"].map((node) => remove(`nodes.${node}.disks.0.openstack`)),
    );
    await inProject([design], async (workspace, { member, census }) => {
      const empty = await census();
      await workspace.lint();
      await workspace.apply();
      expect((await workspace.plan()).changes).toEqual([]);
      await expectApplied(workspace);

      const [first, second, search] = await Promise.all(
        ["services-catalogue-01", "services-catalogue-02", "search"].map((name) => member.named("servers", name)),
      );
      expect([first, second].map((server) => server!.flavor.original_name)).toEqual(["m1.large", "m1.medium"]);
      expect(await member.named("server_groups", "services-catalogue")).toMatchObject({
        policy: "soft-anti-affinity",
        members: expect.arrayContaining([first!.id, second!.id]),
      });
      expect(search!["OS-EXT-AZ:availability_zone"]).toBe("general");
      expect((await member.named("server_groups", "search-tier")).members).toEqual([search!.id]);
      expect((await member.named("volumes", "search-index")).attachments[0].server_id).toBe(search!.id);

      const built = await census();
      await workspace.write(unprotected.files);
      expect((await workspace.run("destroy", "-auto-approve")).stderr).toContain("prevent_destroy");
      expect(await census()).toEqual(built);

      await workspace.write(released.files);
      await workspace.destroy();
      expect(await census()).toEqual(empty);
    });
  });

  test("a design with routers, IPv6 and floating IPs applies", async ({ expect }) => {
    const design = await exported(ROUTED);
    expect(await unknownKeys(design.files)).toEqual([]);
    await inProject([design], async (workspace, { member, census }) => {
      const empty = await census();
      await workspace.lint();
      await workspace.apply();
      expect((await workspace.plan()).changes).toEqual([]);
      await expectApplied(workspace);

      // The design gives its first machine the first address of the DHCP range, which Neutron's own port would take.
      expect(await member.named("subnets", "shop-front-v4")).toMatchObject({
        allocation_pools: [{ start: "10.10.0.4", end: "10.10.0.99" }],
        host_routes: [{ destination: "10.99.0.0/16", nexthop: "10.10.0.250" }],
      });
      const { machines } = await workspace.outputs();
      const floating = await member.list("floatingips");
      const behind = (name: string) =>
        floating.find((each) => each.floating_ip_address === machines[name].floating_ips.front);
      expect(behind("shop-web-01")?.fixed_ip_address).toBe("10.10.0.2");
      expect(behind("shop-gateway-01")).toMatchObject({
        floating_ip_address: "203.0.113.77",
        fixed_ip_address: "10.10.0.250",
      });
      expect(machines["shop-gateway-01"].addresses.front).toEqual(["10.10.0.250", expect.stringMatching(/^fd00:10:/)]);
      expect((await member.named("ports", "shop-gateway-01-back")).port_security_enabled).toBe(false);
      const { security_group_rules: rules } = await member.named("security_groups", "shop-db");
      expect(rules.filter(({ direction }) => direction === "egress")).toMatchObject([
        { remote_ip_prefix: "10.20.0.0/24" },
      ]);
      expect((await member.named("servers", "shop-db-01")).config_drive).toBe("True");
      const hosts = await Promise.all(["01", "02"].map((index) => member.named("servers", `shop-web-${index}`)));
      expect(hosts[0]!.hostId).not.toBe(hosts[1]!.hostId);

      await workspace.destroy();
      expect(await census()).toEqual(empty);
    });
  });

  test("clusters are told their virtual IP, its floating IP, and addresses that the cloud chose", async ({
    expect,
  }) => {
    const server = {
      role: "control-plane",
      disks: [{ size: "20 GiB", image: "debian" }],
      openstack: { flavor: "SCS-4V-8" },
    };
    const rke2 = { type: "rke2", version: "v1.31.4+rke2r1" };
    const design = await exported(
      JSON.stringify({
        ...{ topoform: 1, name: "k", platform: "openstack", openstack: { external_network: "public" } },
        images: { debian: { url: EMPTY_IMAGE } },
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
    await inProject([design], async (workspace, project) => {
      const { member, census } = project;
      const empty = await census();
      await workspace.apply();
      expect((await workspace.plan()).changes).toEqual([]);
      await expectApplied(workspace);
      const told = async (name: string) => JSON.stringify(await userData(project, name));
      const chosen = async (name: string) => (await member.named("ports", `${name}-provider`)).fixed_ips[0].ip_address;
      expect(await told("k-agent-01")).toContain(`https://${await chosen("k-first-01")}:9345`);
      expect(await told("k-agent-01")).toContain(await chosen("k-agent-01"));
      const [floating] = await member.list("floatingips");
      const vip = await member.named("ports", "k-b-vip");
      expect(floating).toMatchObject({ port_id: vip.id, fixed_ip_address: "10.0.0.9" });
      expect(await told("k-other-01")).toContain(floating!.floating_ip_address);
      expect((await member.named("ports", "k-other-01-own")).allowed_address_pairs).toMatchObject([
        { ip_address: "10.0.0.9" },
      ]);
      expect((await member.named("volumes", "k-first-01-root")).volume_image_metadata.image_name).toBe("k-debian");
      await workspace.destroy();
      expect(await census()).toEqual(empty);
    });
  });

  const small = (image: object, node: object = {}) =>
    exported(
      JSON.stringify({
        ...{ topoform: 1, name: "s", platform: "openstack", images: { os: image } },
        networks: { lan: { mode: "existing" } },
        nodes: {
          a: {
            disks: [{ size: "5 GiB", image: "os" }],
            interfaces: ["lan"],
            openstack: { flavor: "SCS-1V-2" },
            ...node,
          },
        },
      }),
    );

  test("an image's file is sent only if it has the stated sha256", async ({ expect }) => {
    const [sha256] = (await cloud().lab.run("sha256sum", EMPTY_IMAGE)).split(" ");
    const wrong = await small({ url: EMPTY_IMAGE, sha256: "a".repeat(64) });
    await inProject([wrong], async (workspace) => {
      await expect(workspace.plan()).rejects.toThrow("does not have the stated SHA-256");
      await workspace.write((await small({ url: EMPTY_IMAGE, sha256 })).files);
      await workspace.lint();
      expect((await workspace.plan()).changes).not.toEqual([]);
    });
  });

  test("a retired flavor stops the plan, and leaving it keeps the volumes", async ({ expect }) => {
    const disks = [{ size: "5 GiB", image: "os", openstack: { keep: true } }];
    const before = await small({ existing: true }, { disks, openstack: { flavor: "SCS-1V-3" } });
    const after = await edited(before, set("nodes.a.openstack.flavor", "SCS-1V-2"));
    await inProject([before, after], async (workspace, { member, census }) => {
      await workspace.apply();
      const built = await census();
      await cloud().admin.request("DELETE", "flavors", `/${(await member.named("flavors", "SCS-1V-3")).id}`);
      await expect(workspace.apply()).rejects.toThrow("openstack_compute_flavor_v2");
      expect(await census()).toEqual(built);

      await workspace.write(after.files);
      await workspace.apply();
      const server = await member.named("servers", "s-a-01");
      expect(built.servers).not.toContain(server.id);
      expect(await census()).toEqual({ ...built, servers: [server.id] });
    });
  });
});
