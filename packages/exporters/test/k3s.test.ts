import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { analyse, editDesign, lock, writeDesign } from "@topoform/model";
import { beforeAll, describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { cloudInitFiles, lacksCloudInit } from "../../../testing/cloud-init.ts";
import { buildK3sFlags, k3sFlags, lacksK3sFlags } from "../../../testing/k3s-flags/index.ts";
import { lacks, lacksTofu, onPath, proveExport, run } from "../../../testing/tofu/index.ts";
import { AGENT_FLAGS } from "../../model/src/clusters/k3s/flags.ts";
import { compareDesigns, planDesign } from "../src/internal.ts";
import { clusterDesign, exported, PLATFORMS } from "./clusters.designs.ts";
import { set } from "./libvirt/support.ts";

const K3S = { type: "k3s", version: "v1.34.3+k3s1" };
const CONFIGURED = {
  ...K3S,
  kubectl: true,
  config: {
    disable: ["traefik"],
    "tls-san": ["kube.example.org"],
    "etcd-s3-secret-key": "<<secret:s3-key>>",
    "kubelet-arg": ["max-pods=200"],
    "protect-kernel-defaults": true,
  },
};

const fileOf = (config, path) => config.write_files.find((file) => file.path === path)?.content;

async function userDataOf(design) {
  const inputs = { main_token: "t", other_token: "u", secret_s3_key: "k", ssh_keys: ["ssh-ed25519 A"] };
  return cloudInitFiles((await planDesign(analyse((await exported(design)).text), { inputs })).resources).userData;
}

/** A machine's flags, as k3s reads them in the role that it is installed with. */
async function flagsOf(userData, hostname) {
  const config = userData.find((each) => each.hostname === hostname);
  const [, role] = config.runcmd.find(([program]) => program.endsWith("install-k3s"));
  const { code, stdout, stderr } = await k3sFlags(role, fileOf(config, "/etc/rancher/k3s/config.yaml"));
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}

describe.skipIf(lacksCloudInit() || lacksK3sFlags())("as k3s reads it", () => {
  beforeAll(buildK3sFlags, 600_000);

  test("an agent has every flag that it is given, and exits on a server's", async () => {
    const all = Object.fromEntries(AGENT_FLAGS.map((flag) => [flag, 1]));
    expect(await k3sFlags("agent", stringify(all))).toMatchObject({ code: 0, stderr: "" });
    expect((await k3sFlags("agent", "disable: [traefik]")).stderr).toContain("not defined: -disable");
    expect((await k3sFlags("server", "cni: none")).stderr).toContain("Unknown flag --cni");
  });

  test.skipIf(lacksTofu()).each(PLATFORMS)(
    "on %s, one server founds the cluster and the rest join",
    async (platform) => {
      const { files, topology } = await exported(clusterDesign(platform, CONFIGURED));
      expect(files.map((file) => file.content).join()).not.toContain("test-main_token");
      const { userData } = cloudInitFiles((await proveExport(files)).resources);
      expect(userData).toHaveLength(5);
      const founder = await flagsOf(userData, "kube-control-01");
      for (const { id, name, node, interfaces } of topology.machines) {
        const flags = await flagsOf(userData, name);
        const config = userData.find((each) => each.hostname === name);
        const { ipv4, ipv6 } = interfaces[1];
        expect(flags).toMatchObject({
          "node-ip": [`${ipv4.address},${ipv6.address}`],
          "kubelet-arg": ["max-pods=200"],
        });
        expect([flags["cluster-init"], flags.server]).toEqual(
          id === "control.1" ? [true, undefined] : [undefined, "https://10.2.0.200:6443"],
        );
        expect(config.runcmd).toContainEqual(["/usr/local/sbin/prepare-flannel", ipv4.address]);
        expect(config.runcmd).toContainEqual(["sysctl", "-p", "/etc/sysctl.d/60-k3s.conf"]);
        if (node === "work") {
          expect(flags).toMatchObject({ token: founder["agent-token"], "node-label": ["pool=no"] });
          expect(JSON.stringify(config)).not.toMatch(/test-main_token|test-secret_s3_key/);
          continue;
        }
        expect(flags).toMatchObject({
          token: "test-main_token",
          disable: ["traefik"],
          "tls-san": ["10.2.0.200", "kube.example.org"],
          "cluster-cidr": ["10.32.0.0/16,fd00:32::/64"],
          "service-cidr": ["10.33.0.0/16,fd00:33::/112"],
          "flannel-ipv6-masq": true,
          "etcd-s3-secret-key": "test-secret_s3_key",
        });
      }
    },
  );

  test("a lone server runs etcd, and agents join it by its address", async () => {
    const design = clusterDesign("libvirt", K3S);
    delete design.clusters.main.vip;
    design.nodes.control.count = 1;
    const userData = await userDataOf(design);
    const server = await flagsOf(userData, userData.find(({ hostname }) => hostname.includes("control")).hostname);
    expect(server["cluster-init"]).toBe(true);
    const { server: url } = await flagsOf(userData, "kube-work-01");
    expect(url).toBe(`https://${server["node-ip"][0].split(",")[0]}:6443`);
  });

  test("tokens in config reach only those whom they are for", async () => {
    const config = { token: "<<secret:s3-key>>", "token-file": "/t", "agent-token": "<<secret:s3-key>>-agent" };
    const flags = await flagsOf(await userDataOf(clusterDesign("libvirt", { ...K3S, config })), "kube-work-01");
    expect([flags.token, flags["token-file"]]).toEqual(["k-agent", undefined]);
  });

  test("the Calico add-on takes Flannel's place", async () => {
    const userData = await userDataOf(clusterDesign("libvirt", { ...K3S, addons: { calico: "v3.30.2" } }));
    expect(await flagsOf(userData, "kube-control-02")).toMatchObject({
      "flannel-backend": "none",
      "disable-network-policy": true,
    });
    expect(JSON.stringify(userData)).not.toContain("prepare-flannel");
    const server = userData.find(({ hostname }) => hostname === "kube-control-01");
    const calico = parse(fileOf(server, "/var/lib/rancher/k3s/server/manifests/calico-settings.yaml"));
    expect(calico.spec.calicoNetwork.containerIPForwarding).toBe("Enabled");
  });
});

test.skipIf(lacksCloudInit() || lacks("shellcheck", onPath("shellcheck")))(
  "beside RKE2, each has its own scripts, and they pass shellcheck",
  async () => {
    const addons = { kubevirt: "v1.5.0" };
    const design = clusterDesign("libvirt", { ...CONFIGURED, addons });
    design.clusters.other = {
      type: "rke2",
      version: "v1.34.3+rke2r1",
      network: "back",
      vip: "auto",
      kubectl: true,
      addons,
    };
    design.nodes.others = { cluster: "other", role: "control-plane", count: 3 };
    const userData = await userDataOf(design);
    const ours = userData.filter(({ hostname }) => !hostname.includes("others"));
    expect(JSON.stringify(ours)).not.toContain("rke2");
    expect(JSON.stringify(userData.filter((each) => !ours.includes(each)))).not.toContain("k3s");
    const texts = ours.flatMap((config) => config.write_files.map(({ content }) => content));
    const scripts = new Set<string>(texts.filter((text) => text.startsWith("#!")));
    expect(scripts.size).toBe(6);
    const folder = mkdtempSync(join(tmpdir(), "topoform-shell-"));
    try {
      for (const script of scripts) {
        writeFileSync(join(folder, "script"), script);
        expect(await run(["shellcheck", join(folder, "script")])).toMatchObject({ code: 0, stdout: "" });
      }
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
);

describe.each(PLATFORMS)("the change preview on %s", (platform) => {
  async function changesOf(design, ...edits) {
    const text = lock(writeDesign(design));
    return compareDesigns(analyse(text), editDesign(text, edits).analysis);
  }
  const design = () => clusterDesign(platform, K3S);
  const RKE2 = [set("clusters.main.type", "rke2"), set("clusters.main.version", "v1.34.3+rke2r1")];

  test.each([
    ["pod or service ranges", [set("clusters.main.pods.0", "10.80.0.0/16")]],
    ["from flannel to none", [set("clusters.main.config", { "flannel-backend": "none" })]],
    ["from k3s to rke2", [...RKE2, set("clusters.main.cni", "flannel")]],
  ])("stops a change of a running cluster: %s", async (words, edits) => {
    const change = (await changesOf(design(), ...edits)).find(({ key }) => key === "control.1");
    expect(change).toMatchObject({
      effect: "unknown",
      warnings: expect.arrayContaining([expect.stringContaining(words)]),
    });
  });

  test("growing from one server to three leaves the first as it is", async () => {
    const lone = design();
    lone.nodes.control.count = 1;
    const changes = await changesOf(lone, set("nodes.control.count", 3));
    const effects = changes.filter(({ kind }) => kind === "machine").map(({ key, effect }) => `${key} ${effect}`);
    expect(effects).toEqual(["control.1 new-only", "control.2 create", "control.3 create"]);
  });

  test("an upgrade touches no machine, and the README gives its commands", async () => {
    const edit = set("clusters.main.version", "v1.35.7+k3s1");
    expect((await changesOf(design(), edit)).filter(({ kind }) => kind === "machine")).toEqual([]);
    const { files } = await exported(editDesign(lock(writeDesign(design())), [edit]).text);
    const { content } = files.find(({ path }) => path === "README.md");
    expect(content).toContain("INSTALL_K3S_VERSION=v1.35.7+k3s1 sh -s - agent");
  });
});
