import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { stringsIn } from "../../../testing/cloud-init.ts";
import { lacks, lacksTofu, onPath, proveExport, ROOT, runOk } from "../../../testing/tofu/index.ts";
import { clusterDesign, exported, PLATFORMS } from "./clusters.designs.ts";

const TALOS = { type: "talos", version: "1.12.4", kubernetes: "v1.35.0" };

/** Each machine's configuration as talosctl makes it from the export's own settings and patches, once it validates. */
async function validatedConfigurations(plan, machineIds) {
  const configurations = new Map();
  for (const resource of plan.resources.filter(({ type }) => type === "talos_machine_configuration_apply")) {
    const { key } = plan.subjects[resource.subject];
    if (machineIds && !machineIds.includes(key)) continue;
    const [[source]] = resource.values.machine_configuration_input.$unknown.sources;
    const base = plan.resources.find(({ address }) => address === source).values;
    const folder = mkdtempSync(join(tmpdir(), "topoform-talos-"));
    const output = join(folder, "machine.yaml");
    try {
      const patches = resource.values.config_patches.flatMap((patch, at) => {
        writeFileSync(join(folder, `${at}.yaml`), patch);
        return ["--config-patch", `@${join(folder, `${at}.yaml`)}`];
      });
      const versions = ["--talos-version", base.talos_version, "--kubernetes-version", base.kubernetes_version];
      const only = [
        "--output-types",
        base.machine_type,
        "--output",
        output,
        "--with-docs=false",
        "--with-examples=false",
      ];
      await runOk([
        "talosctl",
        "gen",
        "config",
        base.cluster_name,
        base.cluster_endpoint,
        ...versions,
        ...only,
        ...patches,
      ]);
      await runOk(["talosctl", "validate", "--config", output, "--mode", "cloud", "--strict"]);
      configurations.set(
        key,
        parseAllDocuments(readFileSync(output, "utf8")).map((document) => document.toJS()),
      );
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
  return configurations;
}

describe.skipIf(lacksTofu())("Talos exports", () => {
  test.each(PLATFORMS)("plan on %s", async (platform) => {
    const extensions = platform === "proxmox" ? ["siderolabs/iscsi-tools"] : [];
    const { files } = await exported(
      clusterDesign(platform, { ...TALOS, extensions }, { workers: { agent: platform === "proxmox" } }),
    );
    const plan = await proveExport(files);
    const count = (type) => plan.resources.filter((resource) => resource.type === type).length;
    expect(
      ["talos_machine_secrets", "talos_machine_bootstrap", "talos_machine_configuration_apply"].map(count),
    ).toEqual([1, 1, 5]);
    const { main_kubeconfig, main_talosconfig } = plan.json.planned_values.outputs;
    expect([main_kubeconfig.sensitive, main_talosconfig.sensitive]).toEqual([true, true]);
    expect(count("talos_image_factory_schematic")).toBe(extensions.length * 2);
    const image = new RegExp(
      `^https://factory.talos.dev/image/\\w{64}/v1.12.4/${platform === "openstack" ? "openstack" : "nocloud"}-amd64.qcow2$`,
    );
    if (extensions.length === 0) expect(stringsIn(plan.resources)).toContainEqual(expect.stringMatching(image));
    const nodes = plan.resources.filter(({ type }) => type.startsWith("talos_")).map(({ values }) => values.node);
    expect(nodes).not.toContain("10.2.0.200");
  });
});

describe.skipIf(lacks("talosctl", onPath("talosctl")))("Talos configurations pass talosctl", () => {
  test.each(PLATFORMS)("on %s", async (platform) => {
    const cluster = {
      ...TALOS,
      cni: "none",
      addons: { calico: "v3.30.2", kubevirt: "v1.5.0" },
      patches: [{ machine: { time: { servers: ["ntp.example.org"] } } }],
    };
    const { plan } = await exported(clusterDesign(platform, cluster, { workers: { forwarding: true } }));
    const configurations = await validatedConfigurations(plan);
    expect(configurations.size).toBe(5);
    const [control, ...documents] = configurations.get("control.2");
    expect(control.cluster).toMatchObject({
      controlPlane: { endpoint: "https://10.2.0.200:6443" },
      network: {
        podSubnets: ["10.32.0.0/16", "fd00:32::/64"],
        serviceSubnets: ["10.33.0.0/16", "fd00:33::/112"],
        cni: { name: "none" },
      },
      controllerManager: { extraArgs: { "node-cidr-mask-size-ipv6": "80" } },
      etcd: { advertisedSubnets: ["10.2.0.0/24"] },
    });
    expect(control.machine).toMatchObject({
      kubelet: { image: expect.stringMatching(/:v1.35.0$/), nodeIP: { validSubnets: ["10.2.0.0/24", "fd00:2::/64"] } },
      install: {
        disk: platform === "proxmox" ? "/dev/sda" : "/dev/vda",
        image: expect.stringMatching(/-installer\/\w{64}:v1.12.4$/),
      },
      nodeTaints: { dedicated: "control:NoSchedule" },
      time: { servers: ["ntp.example.org"] },
    });
    expect(documents).toContainEqual({
      apiVersion: "v1alpha1",
      kind: "Layer2VIPConfig",
      name: "10.2.0.200",
      link: "eth1",
    });
    const [worker, ...others] = configurations.get("work.1");
    expect(worker.machine.nodeLabels).toEqual({ pool: "no" });
    expect(worker.machine.kubelet.extraConfig.registerWithTaints).toEqual([
      { key: "slow", value: "yes", effect: "PreferNoSchedule" },
    ]);
    expect(others.map((document) => document.kind)).not.toContain("Layer2VIPConfig");
  });

  test.each([8, 9, 10, 11, 12, 13])("for Talos 1.%i", async (minor) => {
    const cluster = { type: "talos", version: `1.${minor}.0`, kubernetes: `v1.${Math.min(minor + 23, 35)}.0` };
    const { plan } = await exported(clusterDesign("libvirt", cluster));
    const [control, ...documents] = (await validatedConfigurations(plan, ["control.1", "work.1"])).get("control.1");
    expect(documents.some((document) => document.kind === "Layer2VIPConfig")).toBe(minor >= 12);
    expect(control.machine.network?.interfaces).toEqual(
      minor >= 12 ? undefined : [{ interface: "eth1", vip: { ip: "10.2.0.200" } }],
    );
  });

  test.each(["1.8.4", "1.11.5", "1.12.4"])(
    "with leases, Flannel's interface and shared patches on %s",
    async (version) => {
      const patches = [
        { cluster: { etcd: { extraArgs: { "election-timeout": "5000" } } } },
        { machine: { features: { kubernetesTalosAPIAccess: { enabled: true, allowedRoles: ["os:reader"] } } } },
      ];
      const interfaces = ["front", "back", { network: "store", ipv4: "dhcp", ipv6: "dhcp", default_route: false }];
      const design = clusterDesign(
        "proxmox",
        { ...TALOS, version, kubernetes: "v1.31.0", patches },
        { node: { interfaces } },
      );
      design.networks.store = { mode: "bridge", bridge: "vmbr1" };
      const configurations = await validatedConfigurations((await exported(design)).plan, ["control.1", "work.1"]);
      const [[control], [worker]] = [configurations.get("control.1"), configurations.get("work.1")];
      expect(control.cluster.network.cni.flannel.extraArgs).toEqual(["--iface-can-reach=10.2.0.0"]);
      expect([control.cluster.etcd.extraArgs, worker.cluster.etcd]).toEqual([
        { "election-timeout": "5000" },
        undefined,
      ]);
      expect(worker.machine.network.interfaces).toEqual([
        { interface: "eth2", dhcp: true, dhcpOptions: { ipv4: true, ipv6: true, routeMetric: 8192 } },
      ]);
    },
  );

  test("for the example", async () => {
    const { plan, topology } = await exported(readFileSync(join(ROOT, "examples/talos-proxmox.topoform.yaml"), "utf8"));
    expect((await validatedConfigurations(plan)).size).toBe(topology.machines.length);
  });
});
