import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { analyse, lock, writeDesign } from "@topoform/model";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { stringsIn } from "../../../testing/cloud-init.ts";
import { lacksNamespace, type Namespace, openNamespace } from "../../../testing/kubernetes/namespace.ts";
import { findCluster } from "../src/clusters/rancher/scripts.ts";
import { RKE2 as DISTRIBUTION } from "../src/clusters/rke2/index.ts";
import { planDesign } from "../src/internal.ts";
import { clusterDesign } from "./clusters.designs.ts";

const RKE2 = { type: "rke2", version: "v1.35.1+rke2r1" };
const TALOS = { type: "talos", version: "1.12.4", kubernetes: "v1.35.0" };

/** What each machine is given, by id. `earlier` plans it as a design that the last release locked. */
async function given(design, { earlier = false } = {}) {
  const locked = lock(writeDesign(design));
  const analysis = analyse(earlier ? locked.replace(/defaults=2 /g, "") : locked);
  const inputs = { main_token: "servers", secret_join: "agents", secret_s3: "bucket", ssh_keys: ["ssh-ed25519 A"] };
  const plan = await planDesign(analysis, { inputs });
  return (id) => {
    const values = plan.resources
      .filter(({ subject }) => plan.subjects[subject]?.key === id)
      .map((each) => each.values);
    const config = parse(stringsIn(values).find((text) => text.startsWith("#cloud-config")) ?? "{}");
    return {
      machine: analysis.topology.machines.find((machine) => machine.id === id),
      commands: config.runcmd?.map((command) => command.join(" ")),
      file: (name) => config.write_files.find(({ path }) => path.endsWith(name))?.content,
      patches: values
        .flatMap((each) => each.config_patches ?? [])
        .map((patch) => (typeof patch === "string" ? parse(patch) : patch)),
    };
  };
}

describe("RKE2", () => {
  test("the CIS profile gets its kernel settings everywhere, and its user on servers, before RKE2 starts", async () => {
    const to = await given(clusterDesign("libvirt", { ...RKE2, config: { profile: "cis" } }));
    for (const id of ["control.1", "work.1"]) {
      const { commands, file } = to(id);
      expect(file("60-rke2-cis.conf")).toMatch(/kernel.panic = 10.*vm.overcommit_memory = 1/s);
      expect(commands[0]).toBe("sysctl -p /etc/sysctl.d/60-rke2-cis.conf");
      expect(commands.slice(0, -1).some((command) => command.includes("useradd"))).toBe(id === "control.1");
    }
  });

  test("workers join with the agent-token of config, and hold none of the servers' secrets", async () => {
    const config = { "agent-token": "<<secret:join>>", "etcd-s3-secret-key": "<<secret:s3>>", selinux: true };
    const to = await given(clusterDesign("libvirt", { ...RKE2, config }));
    expect(parse(to("control.1").file("config.yaml"))).toMatchObject({ token: "servers", "agent-token": "agents" });
    expect(parse(to("work.1").file("config.yaml"))).toMatchObject({ token: "agents", selinux: true });
    expect(to("work.1").file("config.yaml")).not.toMatch(/servers|bucket/);
  });

  test.each([
    ["canal", "--iface-can-reach=10.2.0.0"],
    ["flannel", "--iface-can-reach=10.2.0.0"],
    ["calico", "NodeInternalIP"],
  ])("%s is kept on a second interface, in a new cluster only", async (cni, setting) => {
    const design = clusterDesign("libvirt", { ...RKE2, cni });
    const { metadata, spec } = parse((await given(design))("control.2").file("plugin-settings.yaml"));
    expect([metadata.name, spec.valuesContent]).toEqual([`rke2-${cni}`, expect.stringContaining(setting)]);
    expect((await given(design, { earlier: true }))("control.2").file("plugin-settings.yaml")).toBeUndefined();
  });

  test("Calico's pool follows a pod range in config", async () => {
    const cluster = { ...RKE2, addons: { calico: "v3.30.2" }, config: { "cluster-cidr": "10.80.0.0/16,fd00:80::/56" } };
    const { spec } = parse((await given(clusterDesign("libvirt", cluster)))("control.1").file("calico-settings.yaml"));
    expect(spec.calicoNetwork.ipPools.map(({ cidr }) => cidr)).toEqual(["10.80.0.0/16", "fd00:80::/56"]);
  });

  test("the first server looks for the others before it starts", async () => {
    const to = await given(clusterDesign("libvirt", { ...RKE2, vip: undefined }));
    const addresses = [1, 2, 3].map((index) => to(`control.${index}`).machine.interfaces[1].ipv4.address);
    expect(to("control.1").commands.slice(-2)).toEqual([
      `/usr/local/sbin/find-cluster ${addresses[0]} ${addresses.join(" ")}`,
      `/usr/local/sbin/install-rke2 server ${RKE2.version}`,
    ]);
  });
});

describe.skipIf(lacksNamespace())("a first server", () => {
  let network: Namespace;
  beforeAll(async () => {
    network = await openNamespace();
    writeFileSync(join(network.folder, "config.yaml"), '"token": "t"\n');
    // In the test's folder, and giving up at its ninth pause.
    const script = findCluster(DISTRIBUTION).replace(/\/(etc|var\/lib)\/rancher\/rke2\//g, "");
    writeFileSync(
      join(network.folder, "find-cluster"),
      `sleep() { [ $((++pauses)) -lt 9 ] || exit 9; }; pauses=0\n${script}`,
    );
  });
  afterAll(() => network?.close());
  const joinFile = () => join(network.folder, "config.yaml.d/50-join.yaml");
  const find = async (others) => (await network.run("bash", "find-cluster", "127.0.0.1", `127.0.0.1 ${others}`)).code;

  test("founds the cluster when the others are up and wait for it", async () => {
    expect([await find("127.0.0.2 127.0.0.3"), existsSync(joinFile())]).toEqual([0, false]);
  });

  test("waits while one of them cannot be reached", async () => {
    expect([await find("127.0.0.2 10.2.0.3"), existsSync(joinFile())]).toEqual([9, false]);
  });

  test.each([
    ["127.0.0.3", "127.0.0.3"],
    ["::1", "[::1]"],
  ])("joins one that answers at %s", async (address, host) => {
    const listen = `net.createServer().listen(9345, "${address}", () => console.log("ready"))`;
    await once(network.start("node", "-e", listen).stdout, "data");
    expect(await find(`10.2.0.2 ${address}`)).toBe(0);
    expect(parse(readFileSync(joinFile(), "utf8"))).toEqual({ server: `https://${host}:9345` });
  });
});

describe("Talos", () => {
  test("a machine with an agent gets its extension, and no other does", async () => {
    const to = await given(clusterDesign("proxmox", TALOS, { workers: { agent: true } }));
    const extensions = (id) => to(id).machine.disks[0].image.release.extensions;
    expect([extensions("work.1"), extensions("control.1")]).toEqual([["siderolabs/qemu-guest-agent"], []]);
  });

  test.each([
    ["libvirt", "1.9.5", false],
    ["libvirt", "1.8.4", true],
    ["proxmox", "1.9.5", true],
  ])("a single address with its gateway outside, on %s with %s, is refused: %s", (platform, version, refused) => {
    const interfaces = [{ network: "front", ipv4: "203.0.113.77" }, "back"];
    const design = clusterDesign(
      platform,
      { ...TALOS, version, kubernetes: "v1.31.0" },
      { workers: { count: 1, interfaces } },
    );
    design.defaults.node.interfaces = ["back"];
    design.networks.front = {
      mode: "bridge",
      bridge: "br0",
      ipv4: { cidr: "203.0.113.77/32", gateway: "198.51.100.1" },
    };
    expect(analyse(writeDesign(design)).problems.some(({ rule }) => rule === "cluster-unsupported")).toBe(refused);
  });

  test("a cluster that an earlier release exported gets no new patch", async () => {
    const patches = [{ cluster: { network: { podSubnets: ["10.80.0.0/16", "fd00:80::/56"] } } }];
    const interfaces = ["back", { network: "front", ipv4: "dhcp", default_route: false }];
    const design = clusterDesign("proxmox", { ...TALOS, patches }, { node: { interfaces } });
    const added = /iface-can-reach|dhcpOptions/g;
    expect(JSON.stringify((await given(design))("control.1").patches).match(added)).toHaveLength(2);
    const earlier = (await given(design, { earlier: true }))("control.1").patches;
    expect(JSON.stringify(earlier)).not.toMatch(added);
    expect(earlier[0].cluster.network.podSubnets).toEqual(["10.32.0.0/16", "fd00:32::/64"]);
  });
});
