import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { analyse } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { cloudInitFiles, lacksCloudInit, readNetworkConfig, readUserData } from "../../../testing/cloud-init.ts";
import { lacks, lacksTofu, onPath, proveExport, run } from "../../../testing/tofu/index.ts";
import { planDesign } from "../src/internal.ts";
import { clusterDesign, exported, PLATFORMS } from "./clusters.designs.ts";

const RKE2 = {
  type: "rke2",
  version: "v1.33.4+rke2r1",
  cni: "none",
  kubectl: true,
  addons: { calico: "v3.30.2", kubevirt: "v1.5.0" },
  config: { "tls-san": ["kube.example.org"], "etcd-s3-secret-key": "<<secret:s3-key>>" },
};

const fileOf = (config, path) => config.write_files.find((file) => file.path === path);
const settingsOf = (config) => parse(fileOf(config, "/etc/rancher/rke2/config.yaml").content, { version: "1.1" });

describe.skipIf(lacksTofu() || lacksCloudInit())("RKE2", () => {
  test("cloud-init's schemas refuse what they should", () => {
    expect(() => readUserData("runcmd: 3")).toThrow();
    expect(() =>
      readNetworkConfig("version: 2\nethernets: { a: { match: { macaddress: 52:54:00:12:34:56 } } }"),
    ).toThrow();
  });

  test.each(PLATFORMS)("plans on %s, with a founder, joining servers and agents", async (platform) => {
    const { files, topology } = await exported(clusterDesign(platform, RKE2));
    expect(files.map((file) => file.content).join()).not.toContain("test-main_token");
    const { userData, networkConfigs } = cloudInitFiles((await proveExport(files)).resources);
    expect(userData).toHaveLength(5);
    if (platform === "libvirt") expect(networkConfigs).toHaveLength(5);

    for (const machine of topology.machines) {
      const config = userData.find((each) => each.hostname === machine.name);
      const settings = settingsOf(config);
      const { ipv4, ipv6 } = machine.interfaces[1];
      expect(fileOf(config, "/etc/rancher/rke2/config.yaml").permissions).toBe("0600");
      expect(settings["node-ip"]).toBe(`${ipv4.address},${ipv6.address}`);
      expect(settings.server).toBe(machine.id === "control.1" ? undefined : "https://10.2.0.200:9345");
      const role = machine.node === "control" ? "server" : "agent";
      expect(settings["etcd-s3-secret-key"]).toBe(role === "server" ? "test-secret_s3_key" : undefined);
      expect(config.runcmd).toContainEqual(["/usr/local/sbin/install-rke2", role, RKE2.version]);
      if (role === "agent") {
        expect(settings).toMatchObject({ "node-label": ["pool=no"], "node-taint": ["slow=yes:PreferNoSchedule"] });
        expect(settings.token).toBe(
          settingsOf(userData.find((each) => each.hostname === "kube-control-01"))["agent-token"],
        );
        expect(JSON.stringify(config)).not.toContain("test-main_token");
        continue;
      }
      expect(settings).toMatchObject({
        token: "test-main_token",
        cni: "none",
        "tls-san": ["10.2.0.200", "kube.example.org"],
        "cluster-cidr": "10.32.0.0/16,fd00:32::/64",
        "service-cidr": "10.33.0.0/16,fd00:33::/112",
        "kube-controller-manager-arg": ["node-cidr-mask-size-ipv6=80"],
      });
      const calico = parse(fileOf(config, "/var/lib/rancher/rke2/server/manifests/calico-settings.yaml").content);
      expect(calico.spec.calicoNetwork.ipPools.map((pool) => pool.cidr)).toEqual(["10.32.0.0/16", "fd00:32::/64"]);
      const kubeVip = parseAllDocuments(fileOf(config, "/etc/rancher/rke2/kube-vip.yaml.in").content).at(-1).toJS();
      expect(kubeVip.spec.template.spec.containers[0].env).toContainEqual({ name: "address", value: "10.2.0.200" });
      expect(config.runcmd.flat()).toContain(
        "https://github.com/kubevirt/kubevirt/releases/download/v1.5.0/kubevirt-cr.yaml",
      );
      expect(config.runcmd.at(-1)).toEqual(["/usr/local/sbin/setup-kubectl", "ops"]);
    }
  });
});

test.skipIf(lacksCloudInit() || lacks("shellcheck", onPath("shellcheck")))(
  "generated shell passes shellcheck",
  async () => {
    const disks = [
      { size: "40 GiB", image: "os" },
      { id: "data", size: "9 GiB", mount: "/srv/my data" },
    ];
    const { text } = await exported(clusterDesign("libvirt", RKE2, { node: { disks, agent: true, forwarding: true } }));
    const plan = await planDesign(analyse(text), {
      inputs: { main_token: "t", secret_s3_key: "k", ssh_keys: ["ssh-ed25519 A"] },
    });
    const { userData } = cloudInitFiles(plan.resources);
    const scripts = new Set(
      userData.flatMap((config) => [
        ...config.write_files.map((file) => file.content).filter((content) => content.startsWith("#!")),
        ...config.bootcmd.map((command) => command[command.indexOf("-c") + 1]),
      ]),
    );
    expect(scripts.size).toBe(6);
    const folder = mkdtempSync(join(tmpdir(), "topoform-shell-"));
    try {
      for (const script of scripts) {
        writeFileSync(join(folder, "script"), script);
        const shell = script.startsWith("#!/bin/bash") ? "bash" : "sh";
        expect(await run(["shellcheck", `--shell=${shell}`, join(folder, "script")])).toMatchObject({
          code: 0,
          stdout: "",
        });
      }
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
);
