import { editDesign, lock, writeDesign } from "@topoform/model";
import { afterAll, test } from "vitest";
import { lacksStandIn, lacksTofu } from "../../../testing/tofu/index.ts";
import { clusterDesign } from "./clusters.designs.ts";
import { set } from "./libvirt/support.ts";
import { Projects } from "./pulumi/compile.ts";
import { compiled, expectAsApplied } from "./pulumi/parity.ts";

const projects = new Projects();
afterAll(() => projects.remove());

test.skipIf(lacksTofu() || lacksStandIn()).each([
  [{ type: "talos", version: "1.11.5", kubernetes: "v1.33.0" }, "1.12.4"],
  [{ type: "rke2", version: "v1.33.4+rke2r1", config: { profile: "cis" } }, "v1.34.1+rke2r1"],
  [{ type: "k3s", version: "v1.33.4+k3s1", kubectl: true, config: { disable: ["traefik"] } }, "v1.34.1+k3s1"],
])("a cluster like %j that awaits an upgrade is the same in Pulumi as in OpenTofu", async (cluster, version) => {
  const design = clusterDesign("proxmox", cluster, { workers: { agent: true } });
  const { text } = editDesign(lock(writeDesign(design)), [set("clusters.main.version", version)]);
  await expectAsApplied(await compiled(projects, text));
});
