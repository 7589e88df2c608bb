import type { GroupField } from "@topoform/model";
import { labelOf } from "./labels.ts";
import { type Place, pathOf, shapeOf } from "./place.ts";

/** A part of a form. */
export interface Part {
  title?: string;
  /** The keys of each line. A list, map or group that comes first goes without a label: the title is its label. */
  lines: string[][];
  /** Closed at first; `if-unset` only while it holds nothing. */
  folded?: true | "if-unset";
}

function part(title: string | undefined, lines: string, folded?: Part["folded"]): Part {
  return { title, folded, lines: lines.split(", ").map((line) => line.split(" ")) };
}

const subnet = [part(undefined, "cidr gateway, dhcp, static")];
const subnet6 = [part(undefined, "cidr, gateway, dhcp, static")];

/**
 * Which keys come first, and which belong together, by shape of place. This only arranges: a key that is not named
 * here appears under "More".
 */
const ARRANGEMENTS = new Map<string, Part[]>(
  Object.entries({
    "": [part(undefined, "name platform, description")],
    proxmox: [part(undefined, "endpoint, insecure, import_store snippet_store")],
    openstack: [part(undefined, "cloud region, external_network keypair, flavors")],
    "nodes.*": [
      part("Size", "count cpus memory"),
      part("Disks", "disks"),
      part("Interfaces", "interfaces"),
      part("Container", "container", "if-unset"),
      part("Placement", "hosts, spread hugepages, pin, devices", true),
      part("First boot", "cloud_init, generation", true),
      part("System", "kind os, iso drivers", true),
      part("Firmware and power", "firmware, secure_boot tpm, autostart running, agent", true),
      part("Start order", "startup", true),
      part("Hardware", "sockets min_memory, video rng, usb", true),
      part("Kubernetes", "cluster role, labels, taints, config, patches", true),
      part("Security", "firewalls, protect, forwarding masquerade", true),
    ],
    "nodes.*.container": [
      part(undefined, "swap privileged, bind_mounts, devices, description"),
      part("Features", "nesting console, keyctl fuse, mknod, mount_types", true),
    ],
    "nodes.*.startup": [part(undefined, "order, up_delay down_delay, description")],
    "nodes.*.disks.*": [
      part(undefined, "size id, image, pool mount, protect"),
      part("Bus and cache", "bus slot, cache discard, ssd iothread", true),
    ],
    "nodes.*.interfaces.*": [part(undefined, "network, ipv4, ipv6, mac, boot, floating_ip")],
    "networks.*": [
      part("Link", "mode mtu, bridge vlan"),
      part("IPv4", "ipv4"),
      part("IPv6", "ipv6", "if-unset"),
      part("DNS and routes", "dns, domain, routes", true),
      part("Per host", "per_host", "if-unset"),
    ],
    "networks.*.ipv4": subnet,
    "networks.*.ipv6": subnet6,
    "hosts.*": [part("Size", "cpus memory reserve, numa"), part("Overcommit", "overcommit")],
    "pools.*": [part(undefined, "size name, existing shared, hosts")],
    "images.*": [
      part(undefined, "url, format size, sha256, existing, name"),
      part("First boot", "cloud_init", "if-unset"),
    ],
    "firewalls.*": [part(undefined, "name, existing"), part("Rules", "rules")],
    "firewalls.*.rules.*": [part(undefined, "protocol ports, from, to, description")],
    "balancers.*": [part("Address", "network vip, floating_ip"), part("Listeners", "listeners")],
    "balancers.*.listeners.*": [
      part(undefined, "port protocol, nodes, member_port method"),
      part("Health check", "check", "if-unset"),
    ],
    "clusters.*": [
      part("Distribution", "type version, kubernetes"),
      part("Network", "network vip, floating_ip, balancer, pods, services, cni"),
      part("Add-ons", "addons", "if-unset"),
      part("Configuration", "kubectl, config, extensions, patches", "if-unset"),
    ],
  }),
);

const NARROW = ["integer", "number", "size", "choice", "version", "key", "boolean"];

/** Lines of one key each, but short fields go in pairs. */
function flow(group: GroupField, keys: string[]): string[][] {
  const isNarrow = (key: string): boolean => {
    const field = group.fields[key];
    return field !== undefined && NARROW.includes(field.kind) && !("perMachine" in field);
  };
  const lines: string[][] = [];
  for (const key of keys) {
    const last = lines.at(-1);
    if (last?.length === 1 && [...last, key].every(isNarrow)) last.push(key);
    else lines.push([key]);
  }
  return lines;
}

/** The parts of a group's form, which between them hold each of `keys` once. */
export function partsOf(place: Place<GroupField>, keys: string[]): Part[] {
  const path = pathOf(place);
  const arrangement = ARRANGEMENTS.get(shapeOf(path));
  const first = (arrangement ?? []).map((each) => ({
    ...each,
    lines: each.lines.map((line) => line.filter((key) => keys.includes(key))).filter((line) => line.length > 0),
  }));
  const placed = first.flatMap((each) => each.lines.flat());
  // A machine's own keys show in the rows of its disks and interfaces.
  const inRows = path.at(-2) === "machines" ? ["disk", "interface"] : [];
  const left = keys.filter((key) => !placed.includes(key) && !inRows.includes(key));
  const groups = left.filter((key) => place.field.fields[key]?.kind === "group");
  const values = left.filter((key) => !groups.includes(key));
  const lines = flow(place.field, values);
  // A design's platform settings say where it runs, so they are no afterthought. On libvirt its hosts say that.
  const isSite = (key: string): boolean => path.length === 0 && key !== "libvirt";
  const folds = groups.map((key): Part => {
    const folded = isSite(key) ? undefined : key.startsWith("ipv") ? "if-unset" : true;
    return { title: labelOf([...path, key]), lines: [[key]], folded };
  });
  const parts: Part[] = arrangement
    ? [...first, ...folds, { title: "More", lines, folded: true }]
    : [{ lines }, ...folds];
  return parts.filter((each) => each.lines.length > 0);
}
