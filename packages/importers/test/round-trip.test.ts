import { readFileSync } from "node:fs";
import { join } from "node:path";
import { analyse, lock, type Topology } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { lacksFile, lacksTofu, planExport, ROOT, SHARED } from "../../../testing/tofu/index.ts";
import { exportDesign } from "../../exporters/src/index.ts";
import { readResources } from "../src/read/index.ts";
import { imported } from "./samples.ts";

async function realPlan(design: string) {
  const text = lock(design);
  const analysis = analyse(text);
  const { files, problems } = await exportDesign(analysis, text);
  expect(problems).toEqual([]);
  return { files, ...(await planExport(files)) };
}

/** What must come back: each machine's size, place, disks, MACs and static addresses. A plan hides which groups a port gets. */
function machinesOf({ machines, platform, hosts }: Topology) {
  return machines
    .map((machine) => ({
      name: machine.name,
      size: platform === "openstack" ? machine.openstack.flavor : [machine.cpus, machine.memory],
      host: platform === "proxmox" ? hosts.find(({ key }) => key === machine.host)!.name : null,
      vmid: machine.proxmox.vmid,
      pin: machine.pin?.threads,
      disks: machine.disks.map(({ name, size, image }) => [platform === "proxmox" ? null : name, size, image !== null]),
      interfaces: machine.interfaces.map(({ mac, ipv4, ipv6, firewalls }) => [
        mac,
        ipv4.address,
        ipv6.address,
        firewalls.length > 0,
      ]),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

describe.skipIf(lacksTofu())("OpenTofu's plan", () => {
  test.for(["virtual-dc", "rke2-lab", "talos-proxmox", "openstack-kube", "openstack-services", "openstack-web"])(
    "of %s gives back its machines, from text and from JSON",
    async (name) => {
      const design = readFileSync(join(ROOT, "examples", `${name}.topoform.yaml`), "utf8");
      const plan = await realPlan(design);
      for (const text of [plan.text, JSON.stringify(plan.json)]) {
        const back = imported(text);
        expect(machinesOf(back.topology)).toEqual(machinesOf(analyse(design).topology));
      }
    },
  );

  const original = join(SHARED, "corpus", "virtual-dc-plan.txt");
  test.skipIf(lacksFile("the corpus of public plans", original))(
    "of an imported data centre has the same 28 resources as the plan that it came from",
    async () => {
      const text = readFileSync(original, "utf8");
      const plan = await realPlan(imported(text).text);
      const FACTS = [
        "name",
        "vcpu",
        "memory",
        "autostart",
        "pool",
        "capacity",
        "create.content.url",
        "target.path",
        "mtu.size",
        "domain.name",
        "forward.mode",
        "os.type_machine",
      ];
      const summary = (planText: string) =>
        readResources(planText)
          .resources.filter(({ address }) => !/terraform_data|probe/.test(address))
          .map(({ type, attributes }) =>
            JSON.stringify([
              type,
              FACTS.map((path) => attributes.text(path) ?? attributes.flag(path)),
              attributes.blocks("devices.interfaces").map((nic) => nic.text("source.network.network")),
            ]),
          )
          .sort();
      expect(plan.resources).toHaveLength(28);
      expect(summary(plan.text)).toEqual(summary(text));
      expect(plan.files.find(({ path }) => path === "README.md")!.content).toContain("creates new machines");
    },
  );
});
