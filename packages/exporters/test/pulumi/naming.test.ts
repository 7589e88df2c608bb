import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import ts from "typescript-5";
import { describe, expect, test } from "vitest";
import { talos } from "../../src/clusters/talos/provider.ts";
import { libvirt } from "../../src/platforms/libvirt/provider.ts";
import { openstack } from "../../src/platforms/openstack/provider.ts";
import { proxmox } from "../../src/platforms/proxmox/provider.ts";
import { attributeName, camelCase, ignorePath, memberName, propertyName } from "../../src/program/pulumi/names.ts";
import { isRepeated, type Provider, type SchemaNode } from "../../src/program/schema.ts";

const managed = (provider: Provider, type: string) =>
  ({ mode: "managed", type, schema: provider.schema(type) }) as const;

test("classes and functions drop the provider's prefix", () => {
  expect(memberName({ mode: "managed", type: "libvirt_cloudinit_disk" })).toBe("CloudinitDisk");
  expect(memberName({ mode: "managed", type: "openstack_compute_instance_v2" })).toBe("ComputeInstanceV2");
  expect(memberName({ mode: "data", type: "talos_machine_configuration" })).toBe("getMachineConfigurationOutput");
});

// The bridge's rules, for shapes that no published SDK shows.
test.each<[Provider, string, string, string]>([
  [libvirt, "domain", "memory_unit", "memoryUnit"],
  [libvirt, "domain", "clock.timer", "clock.timers"],
  [libvirt, "domain", "cpu.numa.cell", "cpu.numa.cells"],
  [libvirt, "domain", "cpu_tune.vcpu_pin", "cpuTune.vcpuPins"],
  [libvirt, "domain", "id", "domainId"],
  [libvirt, "network", "dns.host", "dns.hosts"],
  [libvirt, "network", "ips.0.dhcp.hosts", "ips[0].dhcp.hosts"],
  [proxmox, "virtual_environment_vm", "initialization.ip_config.0.ipv4", "initialization.ipConfigs[0].ipv4"],
  [proxmox, "sdn_vnet", "id", "sdnVnetId"],
  [openstack, "compute_servergroup_v2", "policies", "policies"],
  [openstack, "compute_instance_v2", "network.0.fixed_ip_v4", "networks[0].fixedIpV4"],
  [openstack, "compute_instance_v2", "id", "computeInstanceV2Id"],
  [talos, "machine_secrets", "machine_secrets.certs.k8s_aggregator", "machineSecrets.certs.k8sAggregator"],
  [talos, "machine_secrets", "machine_secrets.cluster.id", "machineSecrets.cluster.id"],
])("$1 $2 is $3", (provider, type, path, expected) => {
  expect(ignorePath(managed(provider, `${provider.name}_${type}`), path)).toBe(expected);
});

/** Each interface of a declaration file: its properties, with the source of their types. */
function interfacesIn(path: string): Map<string, Map<string, string>> {
  const file = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest);
  const found = new Map<string, Map<string, string>>();
  const visit = (node: ts.Node, prefix: string): void => {
    if (ts.isInterfaceDeclaration(node)) {
      const properties = node.members.filter(ts.isPropertySignature);
      found.set(
        prefix + node.name.text,
        new Map(properties.map((each) => [each.name.getText(file), each.type!.getText(file)])),
      );
    } else
      ts.forEachChild(node, (child) =>
        visit(child, ts.isModuleDeclaration(node) ? `${prefix}${node.name.text}.` : prefix),
      );
  };
  visit(file, "");
  return found;
}

/**
 * Walks our schemas beside a published SDK's argument types, at every depth. A field counts where the SDK has it under
 * either number; the two releases differ, so some have no counterpart.
 */
function compareWithSdk(name: string, provider: Provider, resources: Record<string, string>) {
  const folder = dirname(createRequire(import.meta.url).resolve(name));
  const nested = interfacesIn(join(folder, "types/input.d.ts"));
  const result = { agreed: 0, differences: [] as string[] };
  const walk = (
    owner: SchemaNode,
    theirs: Map<string, string>,
    where: string,
    nameOf: (field: string) => string,
  ): void => {
    for (const [field, node] of owner.fields) {
      const ours = nameOf(field);
      const stem = camelCase(field).replace(/(?:ies|es|s|y)$/, "");
      const property = theirs.has(ours)
        ? ours
        : [...theirs.keys()].find((each) => each.replace(/(?:ies|es|s|y)$/, "") === stem);
      if (property === undefined) continue;
      const type = theirs.get(property)!;
      const isArray = isRepeated(node) && node.collection !== "map";
      if (property === ours && type.includes("[]") === isArray) result.agreed++;
      else result.differences.push(`${where}.${ours}${isArray ? "[]" : ""}`);
      const inner = nested.get(/inputs\.([\w.]+)/.exec(type)?.[1] ?? "");
      if (inner) walk(node, inner, `${where}.${ours}`, (child) => propertyName(node, child));
    }
  };
  for (const [type, file] of Object.entries(resources)) {
    const resource = managed(provider, `${provider.name}_${type}`);
    const [, args] = [...interfacesIn(join(folder, `${file}.d.ts`))].find(([each]) => each.endsWith("Args"))!;
    walk(resource.schema, args, type, (field) => attributeName(resource, field));
  }
  return result;
}

describe("names and nesting agree with the published SDK of", () => {
  test("Proxmox", () => {
    const { agreed, differences } = compareWithSdk("@muhlba91/pulumi-proxmoxve", proxmox, {
      virtual_environment_vm: "vmLegacy",
      virtual_environment_file: "fileLegacy",
      virtual_environment_firewall_options: "firewall/optionsLegacy",
      virtual_environment_firewall_rules: "firewall/rulesLegacy",
      download_file: "download/file",
      sdn_subnet: "sdn/subnet",
      sdn_vnet: "sdn/vnet",
    });
    expect(differences).toEqual([]);
    expect(agreed).toBeGreaterThan(270);
  });

  test("OpenStack", () => {
    const { agreed, differences } = compareWithSdk("@pulumi/openstack", openstack, {
      blockstorage_volume_v3: "blockstorage/volume",
      compute_instance_v2: "compute/instance",
      compute_keypair_v2: "compute/keypair",
      compute_servergroup_v2: "compute/serverGroup",
      compute_volume_attach_v2: "compute/volumeAttach",
      images_image_v2: "images/image",
      networking_floatingip_associate_v2: "networking/floatingIpAssociate",
      networking_floatingip_v2: "networking/floatingIp",
      networking_network_v2: "networking/network",
      networking_port_v2: "networking/port",
      networking_router_interface_v2: "networking/routerInterface",
      networking_router_v2: "networking/router",
      networking_secgroup_rule_v2: "networking/secGroupRule",
      networking_secgroup_v2: "networking/secGroup",
      networking_subnet_v2: "networking/subnet",
    });
    expect(differences).toEqual([]);
    expect(agreed).toBeGreaterThan(240);
  });
});
