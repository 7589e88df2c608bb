// The tables in packages/exporters/src/providers, from the schemas that testing/tofu/record-schemas.ts records.
import type { PackedNode } from "../packages/exporters/src/program/schema.ts";
import { PROVIDER_NAMES, type ProviderName } from "../testing/tofu/providers.ts";
import { recordedSchema } from "../testing/tofu/schema-keys.ts";

/** The resources and data sources that exports use, without the provider's prefix. */
const USED: Record<ProviderName, string> = {
  libvirt: "cloudinit_disk domain network pool volume",
  proxmox: `download_file sdn_applier sdn_subnet sdn_vnet sdn_zone_simple sdn_zone_vxlan
    virtual_environment_cluster_firewall virtual_environment_cluster_firewall_security_group
    virtual_environment_file virtual_environment_firewall_options
    virtual_environment_firewall_rules virtual_environment_vm`,
  openstack: `blockstorage_volume_v3 compute_instance_v2 compute_keypair_v2 compute_servergroup_v2
    compute_volume_attach_v2 images_image_v2 networking_floatingip_associate_v2 networking_floatingip_v2
    networking_network_v2 networking_port_v2 networking_router_interface_v2 networking_router_v2
    networking_secgroup_rule_v2 networking_secgroup_v2 networking_subnet_route_v2 networking_subnet_v2
    data.compute_flavor_v2 data.compute_servergroup_v2 data.images_image_v2
    data.networking_network_v2 data.networking_router_v2 data.networking_secgroup_v2`,
  talos: `cluster_kubeconfig image_factory_schematic machine_bootstrap machine_configuration_apply machine_secrets
    data.client_configuration data.machine_configuration`,
};

type CtyType = string | ["list" | "set" | "map", CtyType] | ["object", Record<string, CtyType>];

const FLAGS = ["required", "optional", "computed", "sensitive"] as const;

interface Attribute extends Partial<Record<(typeof FLAGS)[number], boolean>> {
  type?: CtyType;
  nested_type?: Block & { nesting_mode: string };
}

interface Block {
  attributes?: Record<string, Attribute>;
  block_types?: Record<string, { nesting_mode: string; max_items?: number; block: Block }>;
}

interface ProviderSchema {
  provider: { block: Block };
  resource_schemas: Record<string, { block: Block }>;
  data_source_schemas: Record<string, { block: Block }>;
}

function mapValues<A, B>(record: Record<string, A> | undefined, change: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record ?? {}).map(([key, value]) => [key, change(value)]));
}

function packType(type: CtyType, words: string[]): PackedNode {
  if (typeof type === "string") return [type, ...words].join(" ");
  const nested = words.some((word) => ["list", "set", "map"].includes(word));
  if (type[0] !== "object") return nested ? packType("dynamic", words) : packType(type[1], [type[0], ...words]);
  // A plain list of objects is an older provider's block, and is written as one: its fields are then optional.
  const settable = words.includes("optional") || words.includes("required");
  const block = nested && settable && !words.includes("map") ? ["block"] : [];
  return [[...words, ...block].join(" "), mapValues(type[1], (field) => packType(field, ["optional"]))];
}

function packFields(block: Block): Record<string, PackedNode> {
  const nesting = (mode: string): string[] => (mode === "single" ? [] : [mode]);
  return {
    ...mapValues(block.attributes, (attribute): PackedNode => {
      const words = FLAGS.filter((flag) => attribute[flag]);
      const nested = attribute.nested_type;
      if (!nested) return packType(attribute.type ?? "dynamic", words);
      return [[...nesting(nested.nesting_mode), ...words].join(" "), packFields(nested)];
    }),
    ...mapValues(block.block_types, (child): PackedNode => {
      const words = [...nesting(child.nesting_mode), "block", ...(child.max_items === 1 ? ["single"] : [])];
      return [words.join(" "), packFields(child.block)];
    }),
  };
}

function providerTable(provider: ProviderName): string {
  const schema = recordedSchema(provider) as ProviderSchema;
  const line = (name: string, block: Block | undefined): string => {
    if (!block) throw new Error(`The schema of ${provider} has no ${name}`);
    return `${JSON.stringify(name)}: ${JSON.stringify(["", packFields(block)])}`;
  };
  const lines = USED[provider].split(/\s+/).map((name) => {
    const type = `${provider}_${name.replace("data.", "")}`;
    if (name.startsWith("data.")) return line(`data.${type}`, schema.data_source_schemas[type]?.block);
    return line(type, schema.resource_schemas[type]?.block);
  });
  return `{\n${[line("provider", schema.provider.block), ...lines].join(",\n")}\n}\n`;
}

/** What writes each table, by its path from the project's root. */
export function providerTables(): Record<string, () => string> {
  return Object.fromEntries(
    PROVIDER_NAMES.map((name) => [
      name === "talos"
        ? "packages/exporters/src/clusters/talos/provider.generated.json"
        : `packages/exporters/src/providers/${name}.generated.json`,
      () => providerTable(name),
    ]),
  );
}
