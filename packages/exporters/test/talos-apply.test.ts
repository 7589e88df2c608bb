import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { analyse, editDesign } from "@topoform/model";
import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { lacksNamespace, openNamespace } from "../../../testing/kubernetes/namespace.ts";
import { lacks, lacksReal, lacksStandIn, onPath, ROOT, withWorkspace } from "../../../testing/tofu/index.ts";
import { clusterDesign, exported } from "./clusters.designs.ts";
import { set } from "./libvirt/support.ts";

// The real Talos provider applies, to a listener that only records. The stand-in plays the cloud.

const cannotRun = lacksReal("talos") || lacksStandIn() || lacks("talosctl", onPath("talosctl")) || lacksNamespace();

function fixed(text, title) {
  const fixes = analyse(text).problems.flatMap((problem) => problem.fixes);
  return editDesign(text, fixes.find((fix) => fix.title === title).edits).text;
}

test.skipIf(cannotRun)("an edit sends only itself, and a new version sends nothing", async () => {
  const patches = [
    { cluster: { etcd: { extraArgs: { "election-timeout": "5000" } } } },
    {
      machine: {
        registries: { config: { "r.example.org": { auth: { username: "u", password: "<<secret:pull>>" } } } },
      },
    },
  ];
  const design = clusterDesign("openstack", { type: "talos", version: "1.11.5", kubernetes: "v1.33.0", patches });
  let { text, files } = await exported(design);
  const network = await openNamespace();
  try {
    await network.runOk("ip", "route", "add", "local", "10.0.0.0/8", "dev", "lo");
    await once(
      network.start("node", "--import", import.meta.resolve("tsx"), join(ROOT, "testing/kubernetes/talos-nodes.ts"))
        .stdout,
      "data",
    );
    await withWorkspace(files, { enter: () => network.enter }, async (workspace) => {
      /** What each node is sent, once talosctl has passed it. */
      const apply = async (...edits) => {
        ({ text, files } = await exported(editDesign(text, edits).text));
        await workspace.write(files);
        const log = join(network.folder, "sent.jsonl");
        writeFileSync(log, "");
        await workspace.apply("-exclude=talos_cluster_kubeconfig.main");
        const sent = readFileSync(log, "utf8")
          .split("\n")
          .filter(Boolean)
          .map((line) => JSON.parse(line));
        for (const each of sent) {
          writeFileSync(join(network.folder, "machine.yaml"), each.text);
          await network.runOk("talosctl", "validate", "--config=machine.yaml", "--mode=cloud", "--strict");
        }
        return sent.map((each) => parseAllDocuments(each.text).map((document) => document.toJS()));
      };
      const kubelets = (sent) =>
        sent.map(([{ machine }]) => `${machine.type} ${machine.kubelet.image.split(":")[1]}`).sort();

      const first = await apply();
      expect(kubelets(first)).toEqual([...Array(3).fill("controlplane v1.33.0"), ...Array(2).fill("worker v1.33.0")]);
      for (const [{ machine, cluster }] of first) {
        expect(machine.registries.config["r.example.org"].auth.password).toBe("test-secret_pull");
        expect(cluster.etcd?.extraArgs !== undefined).toBe(machine.type === "controlplane");
      }
      expect(await apply(set("clusters.main.version", "1.11.6"))).toEqual([]);
      expect(await apply(set("clusters.main.version", "1.12.4"), set("clusters.main.kubernetes", "v1.34.1"))).toEqual(
        [],
      );

      const { main_upgrade } = (await workspace.plan()).json.planned_values.outputs;
      const steps = main_upgrade.value.split("\n").filter((line) => line.includes(" upgrade"));
      const nodes = analyse(text).topology.machines.map(({ interfaces }) => interfaces[1].ipv4.address);
      expect(steps).toEqual([
        ...nodes.map((node) => expect.stringMatching(`--nodes ${node} upgrade --wait --image .*:v1.12.4$`)),
        `talosctl --nodes ${nodes[0]} upgrade-k8s --to 1.34.1`,
      ]);

      const labelled = await apply(set("nodes.control.labels", { rack: "a" }));
      expect(kubelets(labelled)).toEqual(Array(3).fill("controlplane v1.33.0"));
      expect(labelled.map((documents) => documents.length)).toEqual([1, 1, 1]);

      text = fixed(fixed(text, "It runs 1.12.4 now"), "It runs v1.34.1 now");
      expect(await apply()).toEqual([]);
      expect(kubelets(await apply(set("nodes.work.labels", { pool: "b" })))).toEqual(Array(2).fill("worker v1.34.1"));
    });
  } finally {
    await network.close();
  }
});
