import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { analyse } from "@topoform/model";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parse, parseAllDocuments, stringify } from "yaml";
import { stringsIn } from "../../../testing/cloud-init.ts";
import { type ApiServer, lacksKubernetes, startApiServer } from "../../../testing/kubernetes/api-server.ts";
import { lacks, ROOT } from "../../../testing/tofu/index.ts";
import { planDesign } from "../src/internal.ts";
import { clusterDesign, exported } from "./clusters.designs.ts";

// Custom resources need their publishers' definitions. TOPOFORM_CRDS names a folder with those of Installation
// (tigera/operator) and HelmChartConfig (k3s-io/helm-controller).
const CRDS = process.env.TOPOFORM_CRDS ?? "";

const RKE2 = { type: "rke2", version: "v1.34.3+rke2r1" };
const TALOS = { type: "talos", version: "1.12.6", kubernetes: "v1.34.3" };
const CALICO = { cni: "none", addons: { calico: "v3.30.2" } };
const DESIGNS = [
  ...[{}, { cni: "flannel" }, { cni: "calico" }, CALICO, { vip: "fd00:2::200" }].map((more) =>
    clusterDesign("libvirt", { ...RKE2, ...more }),
  ),
  clusterDesign("libvirt", { ...TALOS, ...CALICO }),
  clusterDesign("libvirt", { type: "k3s", version: "v1.34.3+k3s1", vip: "10.2.0.201", ...CALICO }),
  readFileSync(join(ROOT, "examples/rke2-lab.topoform.yaml"), "utf8"),
];

/** Every distinct Kubernetes object in the designs' first-boot files and Talos patches. */
async function writtenObjects() {
  const texts = [];
  for (const design of DESIGNS) {
    const inputs = { main_token: "t", rke2_token: "t", ssh_keys: ["ssh-ed25519 A"] };
    const { resources } = await planDesign(analyse((await exported(design)).text), { inputs });
    for (const userData of stringsIn(resources).filter((text) => text.startsWith("#cloud-config"))) {
      const files = parse(userData).write_files.filter(({ path }) => /manifests\/|\.yaml\.in$/.test(path));
      texts.push(...files.map(({ content }) => content.replace("@INTERFACE@", "eth1")));
    }
    for (const patch of resources.flatMap(({ values }) => values.config_patches ?? []))
      texts.push(...(parse(patch).cluster?.inlineManifests ?? []).map(({ contents }) => contents));
  }
  const documents = texts.flatMap((text) => parseAllDocuments(text, { version: "1.1" }));
  return [...new Set(documents.map((document) => JSON.stringify(document.toJS())))].map((text) => JSON.parse(text));
}

const isCustom = ({ apiVersion }) => /tigera\.io|cattle\.io/.test(apiVersion);

describe.skipIf(lacksKubernetes())("a real kube-apiserver", () => {
  let server: ApiServer;
  let objects = [];
  const dryRun = (object) => server.create(stringify(object, { version: "1.1" }), "--dry-run=server");

  beforeAll(async () => {
    objects = await writtenObjects();
    server = await startApiServer();
  });
  afterAll(() => server?.close());

  test("takes every built-in object, and refuses one with a stray field", async () => {
    const own = objects.filter((object) => !isCustom(object));
    expect(own.map(({ kind }) => kind).join()).toBe(
      "ServiceAccount,ClusterRole,ClusterRoleBinding,DaemonSet,DaemonSet,DaemonSet",
    );
    for (const object of own) expect(await dryRun(object)).toMatchObject({ code: 0, stderr: "" });
    const daemonSet = own.at(-1);
    const stray = { ...daemonSet, spec: { ...daemonSet.spec, hostNetwork: true } };
    expect((await dryRun(stray)).stderr).toContain('unknown field "spec.hostNetwork"');
  });

  test("lets kube-vip hold its lease and watch the nodes, and read no secret", async () => {
    for (const object of objects.filter(({ kind }) => /^(ServiceAccount|ClusterRole)/.test(kind)))
      expect((await server.create(JSON.stringify(object))).code).toBe(0);
    const account = ["--namespace=kube-system", "--as=system:serviceaccount:kube-system:kube-vip"];
    const may = async (right) => (await server.kubectl("auth", "can-i", ...right.split(" "), ...account)).code === 0;
    for (const right of ["get leases", "create leases", "update leases", "list nodes", "watch nodes"])
      await expect.poll(() => may(right), { timeout: 60_000, message: right }).toBe(true);
    expect(await may("get secrets")).toBe(false);
  });

  test.skipIf(lacks("Calico's and RKE2's resource definitions (TOPOFORM_CRDS)", existsSync(CRDS), "skip"))(
    "takes every custom resource, and refuses one with a stray field",
    async () => {
      for (const file of readdirSync(CRDS))
        expect((await server.create(readFileSync(join(CRDS, file), "utf8"))).code).toBe(0);
      await server.kubectl("wait", "--for=condition=established", "crd", "--all");
      const custom = objects.filter(isCustom);
      expect(custom.map(({ metadata }) => metadata.name).join()).toBe(
        "rke2-canal,rke2-flannel,rke2-calico,default,default,default",
      );
      for (const object of custom) {
        expect(await dryRun(object)).toMatchObject({ code: 0, stderr: "" });
        expect((await dryRun({ ...object, spec: { ...object.spec, stray: 1 } })).stderr).toContain("unknown field");
      }
    },
  );
});
