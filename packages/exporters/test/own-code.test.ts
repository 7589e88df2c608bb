import { analyse, applyEdits } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { LIBVIRT_LISTING, PROXMOX_LISTING } from "../../../testing/listings.ts";
import { lacksStandIn, lacksTofu, withWorkspace } from "../../../testing/tofu/index.ts";
import { importDesign } from "../../importers/src/index.ts";
import { designFile } from "../src/own-code.ts";
import { inventoryAnsible } from "../src/reports/inventory-hosts.ts";
import { edited, example, exported, fixture, set, type Version } from "./libvirt/support.ts";

const OWN = {
  path: "dns.tf",
  content: `resource "terraform_data" "record" {
  for_each = local.machines

  input            = each.value.address
  triggers_replace = each.value.instance
}

output "own" {
  value = { machines = local.machines, networks = local.networks }
}
`,
};

const withOwn = ({ files }: Version) => [...files, OWN];
const options = { providers: "stand-in" } as const;

const APPS = { node: "apps", address: "192.168.1.200", addresses: { lan: "192.168.1.200" } };
const LAN = { ipv4: "192.168.1.0/24", ipv6: null, gateway: "192.168.1.1", vlan: null, domain: null };

describe.skipIf(lacksTofu() || lacksStandIn())("a user's own .tf file", () => {
  test("reads the machines and networks, and follows a machine that is built anew", async () => {
    const first = await exported(example("proxmox-lab"));
    await withWorkspace(withOwn(first), options, async (workspace) => {
      await workspace.apply();
      const { own } = await workspace.outputs();
      expect(own.machines["homelab-apps-01"]).toEqual({ ...APPS, instance: expect.any(String) });
      expect(own.networks.lan).toEqual(LAN);

      await workspace.write(
        withOwn(await edited(first, set("nodes.apps.machines", { 2: { generation: 1 } }), set("nodes.apps.count", 3))),
      );
      const records = (await workspace.plan()).changes.filter(({ address }) => address.includes(".record["));
      expect(Object.fromEntries(records.map(({ address, action }) => [address, action]))).toEqual({
        'terraform_data.record["homelab-apps-02"]': "replace",
        'terraform_data.record["homelab-apps-03"]': "create",
      });
      // The locals now name a machine that the state lacks.
      await workspace.plan("-refresh-only");
      expect(await workspace.run("import", 'terraform_data.record["homelab-apps-03"]', "id")).toMatchObject({
        code: 0,
      });
      await workspace.destroy();
    });
  });

  test.each([
    ["Proxmox", PROXMOX_LISTING],
    ["libvirt", LIBVIRT_LISTING],
    ["OpenStack", null],
  ])("reads the adopted machines on %s", async (_, listing) => {
    const version = await exported(listing ? importDesign(listing).text : fixture("adopted/openstack"));
    // The stand-in has nothing to import.
    const files = withOwn(version).filter(({ path }) => path !== "takeover.tf");
    const { changes } = await withWorkspace(files, options, (workspace) => workspace.plan());
    expect(changes.map(({ address }) => address)).toEqual(
      expect.arrayContaining(version.analysis.topology.machines.map(({ name }) => `terraform_data.record["${name}"]`)),
    );
  });

  test("reads an address that the cloud chooses", async () => {
    await withWorkspace(withOwn(await exported(example("openstack-lab"))), options, async (workspace) => {
      await workspace.apply();
      const { own, machines } = await workspace.outputs();
      expect(own.machines["cloudlab-bastion-01"].address).toBe(machines["cloudlab-bastion-01"].floating_ips.private);
    });
  });
});

test("a Pulumi export has the same in design.json", async () => {
  const { files } = await exported(example("proxmox-lab"), { to: "pulumi" });
  const { machines, networks } = JSON.parse(files.find(({ path }) => path === "design.json")!.content);
  expect([machines["homelab-apps-01"], networks.lan]).toEqual([APPS, LAN]);
});

test("Git ignores every file of variables only where an input is secret", async () => {
  const ignored = async (text: string) =>
    (await exported(text)).files.find(({ path }) => path === ".gitignore")!.content.split("\n");
  expect(await ignored(example("proxmox-lab"))).not.toContain("*.tfvars");
  expect(await ignored(example("k3s-proxmox"))).toContain("*.tfvars");
  // Its only secret input is the state's passphrase.
  expect(await ignored(example("talos-proxmox"))).toContain("*.tfvars");
});

test("a cluster's member has the address that Ansible is given, and not that on the cluster's network", () => {
  const { topology } = analyse(
    applyEdits(example("libvirt-lab"), [
      set("clusters", { main: { type: "k3s", network: "backend" } }),
      set("nodes.web.cluster", "main"),
    ]),
  );
  expect(topology.machines[0]!.cluster).not.toBeNull();
  expect(JSON.parse(designFile(topology).content).machines["lab-web-01"].address).toBe("10.20.0.10");
  expect(inventoryAnsible(topology)).toMatch(/lab-web-01:\s+ansible_host: 10\.20\.0\.10\n/);
});
