// The containers of Telmate/proxmox, in the shape that bpg/proxmox gives them.
import type { Attributes } from "../../read/attributes.ts";
import { gibibytesOf, ipConfigOf, linesOf, wordsOf } from "./options.ts";
import { either, slotted, telmateGuest } from "./telmate.ts";

const pick = (owner: Attributes, names: string): Record<string, unknown> =>
  Object.fromEntries(names.split(" ").map((name) => [name, owner.get(name)]));

function shared(lxc: Attributes, hostname: string, dns: Attributes, configs: object[]): object {
  return {
    ...telmateGuest(lxc),
    clone: lxc.has("clone") ? { name: lxc.get("clone") } : undefined,
    memory: { dedicated: lxc.get("memory"), swap: lxc.get("swap") },
    initialization: {
      hostname: lxc.get(hostname),
      user_account: { keys: linesOf(lxc.text("ssh_public_keys")), password: lxc.get("password") },
      dns: { servers: dns.texts("nameserver").flatMap(wordsOf), domain: dns.get("searchdomain") },
      ip_config: configs,
    },
  };
}

/** A `proxmox_lxc`. */
export function telmateLxc(lxc: Attributes): object {
  const cards = lxc.blocks("network");
  return {
    ...shared(
      lxc,
      "hostname",
      lxc,
      cards.map((card) => ipConfigOf(pick(card, "ip gw ip6 gw6"))),
    ),
    ...{
      unprivileged: lxc.get("unprivileged"),
      start_on_boot: lxc.get("onboot") ?? false,
      template: lxc.get("template"),
    },
    ...{ started: lxc.get("start") ?? false, hook_script_file_id: lxc.get("hookscript") },
    operating_system: { template_file_id: lxc.get("ostemplate"), type: lxc.get("ostype") ?? undefined },
    cpu: {
      cores: lxc.get("cores"),
      architecture: lxc.get("arch"),
      limit: lxc.get("cpulimit"),
      units: lxc.get("cpuunits"),
    },
    console: { enabled: lxc.get("console"), type: lxc.get("cmode"), tty_count: lxc.get("tty") },
    features: {
      ...pick(lxc.block("features"), "nesting keyctl fuse mknod"),
      mount: wordsOf(lxc.text("features.mount")),
    },
    disk: {
      ...pick(lxc.block("rootfs"), "acl quota"),
      datastore_id: lxc.get("rootfs.storage"),
      size: gibibytesOf(lxc.text("rootfs.size")),
    },
    mount_point: lxc.blocks("mountpoint").map((mount) => ({
      ...pick(mount, "acl backup quota replicate shared size"),
      ...{ path: mount.get("mp"), volume: either(mount, "volume", "storage") },
    })),
    network_interface: cards.map((card) => ({
      ...pick(card, "name bridge firewall mtu"),
      ...{ mac_address: card.get("hwaddr"), vlan_id: card.get("tag"), rate_limit: card.get("rate") },
    })),
    // `start` says only whether it was started when it was made, and the provider reads back neither of the others.
    untold: ["started", "features", "cpu.units", ...cards.map((_, place) => `network_interface.${place}.mac_address`)],
  };
}

function addressesOf(card: Attributes): object {
  const address = (family: string): unknown =>
    either(card, `${family}_address`, `${family}.address`) ||
    (card.flag(`${family}_dhcp`) || card.flag(`${family}.dhcp`) ? "dhcp" : undefined);
  const gateway = (family: string): unknown => either(card, `${family}_gateway`, `${family}.gateway`);
  const slaac = card.flag("slaac") || card.flag("ipv6.slaac") ? "auto" : undefined;
  return ipConfigOf({ ip: address("ipv4"), gw: gateway("ipv4"), ip6: address("ipv6") ?? slaac, gw6: gateway("ipv6") });
}

/** A `proxmox_lxc_guest`. */
export function telmateLxcGuest(lxc: Attributes): object {
  const networks = lxc.block("networks");
  const cards = [...lxc.blocks("network"), ...[...networks.values.keys()].flatMap((slot) => networks.blocks(slot))];
  const mounts = [...lxc.blocks("mount"), ...slotted(lxc.block("mounts"), "data", "bind").map(({ values }) => values)];
  const features = lxc.blocks("features.privileged")[0] ?? lxc.block("features.unprivileged");
  const [store, file] = [lxc.text("template.storage"), lxc.text("template.file")];
  return {
    ...shared(lxc, "name", lxc.block("dns"), cards.map(addressesOf)),
    ...{ unprivileged: !lxc.flag("privileged"), start_on_boot: lxc.get("start_at_node_boot") ?? false },
    started: lxc.text("power_state") !== "stopped",
    operating_system: { template_file_id: store && file && `${store}:vztmpl/${file}`, type: lxc.get("os") },
    cpu: { ...pick(lxc.block("cpu"), "cores limit units"), architecture: lxc.get("cpu_architecture") },
    features: {
      ...{ ...pick(features, "nesting keyctl fuse"), mknod: features.get("create_device_nodes") },
      mount: [features.flag("nfs") ? "nfs" : [], features.flag("smb") ? "cifs" : []].flat(),
    },
    disk: { datastore_id: lxc.get("root_mount.storage"), size: gibibytesOf(lxc.text("root_mount.size")) },
    mount_point: mounts.map((mount) => ({
      ...pick(mount, "backup quota read_only replicate size"),
      ...{ path: mount.get("guest_path"), volume: either(mount, "host_path", "storage") },
    })),
    network_interface: cards.map((card) => ({
      ...pick(card, "name bridge firewall mtu"),
      ...{ mac_address: card.get("mac"), vlan_id: card.get("vlan_native") },
    })),
    untold: ["cpu.units", "disk", "features", "network_interface"],
  };
}
