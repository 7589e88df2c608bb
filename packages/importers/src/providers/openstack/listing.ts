// What the `openstack` command prints with `-f json`: one document after another.
import { type Fields, isFields, records, word } from "@topoform/model";
import { ImportError } from "../../error.ts";
import { listed } from "../../read/json.ts";
import type { Resource } from "../../read/resource.ts";
import type { Listing } from "../mapping.ts";

const LISTS = [
  "port list --long",
  "volume list --long",
  "network list",
  "subnet list",
  "security group list",
  "floating ip list",
  "flavor list",
];

/** The command ends each document at the start of a line. */
function documentsIn(text: string): unknown[] {
  const pieces = text.split(/(?<=^(?:[\]}]|\[\]))[ \t\r]*$/m).filter((piece) => piece.trim() !== "");
  return pieces.map((piece, position) => {
    try {
      return JSON.parse(piece);
    } catch {
      const start = piece.trim().slice(0, 1);
      const cause = start === "{" || start === "[" ? "is cut short or damaged" : "has other text before it";
      throw new ImportError(
        `Part ${position + 1} of this output of the openstack command ${cause}. Run the line again, into a file.`,
      );
    }
  });
}

/** `NAME (ID)`, as the command writes a flavor or an image. */
function nameAndId(value: unknown): { name?: string; id?: string } {
  if (isFields(value)) return { name: word(value.original_name ?? value.name) };
  const [, name, id] = /^(.*) \((\S+)\)$/.exec(word(value) ?? "") ?? [];
  return { name, id };
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** A server's interfaces. Its `addresses` tell neither which belong together nor which float; its ports do. */
function interfacesOf(server: Fields, ports: Map<string, Fields>, floating: Set<unknown>): Fields[] {
  return Object.entries(isFields(server.addresses) ? server.addresses : {}).flatMap(([name, addresses]) => {
    const nics = new Map<unknown, Fields>();
    for (const address of listOf(addresses).filter((each) => !floating.has(each))) {
      const port = ports.get(`${name} ${address}`);
      const nic = nics.get(port) ?? { name, port: port?.ID };
      nics.set(port, { [String(address).includes(":") ? "fixed_ip_v6" : "fixed_ip_v4"]: address, ...nic });
    }
    return [...nics.values()];
  });
}

function read(text: string): Resource[] {
  const documents = documentsIn(text);
  const rows = documents.flatMap((each) => records(each));
  const having = (column: string): Fields[] => rows.filter((row) => column in row);
  const servers = documents.filter(isFields).filter((each) => "OS-EXT-STS:vm_state" in each);
  const [networks, subnets, ports] = [having("Subnets"), having("Subnet"), having("MAC Address")];
  const [volumes, floating, flavors] = [having("Attached to"), having("Floating IP Address"), having("VCPUs")];
  const groups = having("Description").filter((row) => "Project" in row);
  const lacking = servers.some((each) => listOf(each.volumes_attached).length > 0) && volumes.length === 0;
  if (servers.length === 0 || networks.length === 0 || flavors.length === 0 || lacking)
    throw new ImportError(`This is only a part of what an import needs. Run the whole line: ${listing.command}`);

  const networkNames = new Map(networks.map((row) => [row.ID, row.Name]));
  const networkIds = new Map(subnets.map((row) => [row.ID, row.Network]));
  const fixedIps = (port: Fields): Fields[] => records(port["Fixed IP Addresses"]);
  const portAt = new Map(
    ports.flatMap((port) =>
      fixedIps(port).map((ip) => [`${networkNames.get(networkIds.get(ip.subnet_id))} ${ip.ip_address}`, port] as const),
    ),
  );
  const floatingAddresses = new Set(floating.map((row) => row["Floating IP Address"]));
  const offered = new Set(flavors.map((row) => row.Name));
  const attachments = volumes.flatMap((volume) =>
    records(volume["Attached to"]).map((each): Fields => ({ ...each, volume_id: volume.ID })),
  );
  const used = new Set<unknown>();

  const instances = servers.flatMap((server) => {
    const [flavor, image] = [nameAndId(server.flavor), nameAndId(server.image)];
    const own = attachments
      .filter((each) => each.server_id === server.id)
      .sort((a, b) => (String(a.device) < String(b.device) ? -1 : 1));
    // A volume that several servers share belongs to none of them.
    const later = own.filter(
      ({ volume_id }) => attachments.filter((each) => each.volume_id === volume_id).length === 1,
    );
    const root = image.id ? undefined : later.shift();
    const network = interfacesOf(server, portAt, floatingAddresses);
    for (const id of [root?.volume_id, ...later.map((each) => each.volume_id), ...network.map((nic) => nic.port)])
      used.add(id);
    const instance = listed("openstack_compute_instance_v2", String(server.name), {
      ...{ id: server.id, name: server.name, key_pair: server.key_name, tags: server.tags, network },
      ...{ image_id: image.id, image_name: image.name, flavor_name: offered.has(flavor.name) ? flavor.name : null },
      power_state: word(server.status)?.toLowerCase(),
      availability_zone: server["OS-EXT-AZ:availability_zone"],
      security_groups: records(server.security_groups).map(({ name }) => name),
      block_device: image.id ? [] : [{ source_type: "volume", uuid: root?.volume_id, boot_index: 0 }],
    });
    const links = later.map(({ volume_id }) =>
      listed("openstack_compute_volume_attach_v2", String(volume_id), { instance_id: server.id, volume_id }),
    );
    return [instance, ...links];
  });

  const each = (type: string, own: Fields[], values: (row: Fields) => Fields): Resource[] =>
    own.map((row) =>
      listed(`openstack_${type}`, word(row.Name) || "data", { id: row.ID, name: row.Name, ...values(row) }),
    );
  const isUsed = (row: Fields): boolean => used.has(row.ID);
  return [
    ...instances,
    ...each("networking_network_v2", networks, () => ({})),
    ...each("networking_subnet_v2", subnets, (row) => ({ network_id: row.Network, cidr: row.Subnet })),
    ...each("networking_secgroup_v2", groups, () => ({})),
    ...each("blockstorage_volume_v3", volumes.filter(isUsed), (row) => ({ size: row.Size, volume_type: row.Type })),
    ...each("networking_port_v2", ports.filter(isUsed), (row) => ({
      network_id: networkIds.get(fixedIps(row)[0]?.subnet_id),
      mac_address: row["MAC Address"],
      fixed_ip: fixedIps(row),
      all_security_group_ids: row["Security Groups"],
    })),
    ...each(
      "networking_floatingip_v2",
      floating.filter((row) => row.Port && used.has(row.Port)),
      (row) => ({ address: row["Floating IP Address"], port_id: row.Port }),
    ),
    ...each("compute_flavor_v2", flavors, (row) => ({ vcpus: row.VCPUs, ram: row.RAM, disk: row.Disk })).map(
      (flavor) => ({ ...flavor, data: true }),
    ),
  ];
}

export const listing: Listing = {
  command: `(openstack server list -f value -c ID | xargs -r -n 1 openstack server show -f json; ${LISTS.map((list) => `openstack ${list} -f json`).join("; ")}) > servers.json`,
  recognises: (text) => /"(?:OS-EXT-STS:vm_state|Fixed IP Addresses|Networks)":/.test(text) && /^\s*[[{]/.test(text),
  read,
};
