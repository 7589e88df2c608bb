import { familyOf } from "../../../net/address.ts";
import { freeSubnet } from "../../../net/free-subnet.ts";
import { rangesInUse } from "../../../resolve/networks.ts";
import type { Disk, Interface, Machine } from "../../../resolve/topology.ts";
import { FAMILIES } from "../../../values.ts";
import { eachKind, eachNetwork, type Flag } from "../../support/causes.ts";
import { lackOfBoot, lackOfNetwork } from "../../support/essentials.ts";
import { remove, set, suggest } from "../../support/fixes.ts";
import { lacksCidr } from "../../support/guests.ts";
import type { Finding } from "../../support/rule.ts";
import type { Scene } from "../../support/scene.ts";
import { listed } from "../../support/words.ts";
import { refuse } from "./refuse.ts";

function networks(scene: Scene): Finding[] {
  return eachNetwork(scene, (network, flag) => {
    const { key, mode } = network;
    const settings = scene.settingsOf(network);
    const modePath = scene.networkPath(network, "mode");
    if (mode === "bridge") {
      flag(modePath, "runs over a host's bridge, which an OpenStack project cannot reach.", {
        fixes: [suggest("Use an existing network of the cloud", set(["networks", key, "mode"], "existing"))],
      });
      return;
    }
    if (mode === "routed" && network.openstack.router === null) {
      const fixes = [suggest("Use NAT", set(["networks", key, "mode"], "nat"))];
      flag(modePath, "is routed, and only an administrator can make a router without SNAT.", {
        severity: "warning",
        fixes,
      });
    }
    if (mode === "existing" && network.vlan !== null)
      refuse(
        flag,
        scene.networkPath(network, "vlan"),
        "has a VLAN, which only the cloud's administrator can set.",
        "warning",
      );
    if (mode === "existing" && network.routes.length > 0)
      refuse(
        flag,
        scene.networkPath(network, "routes"),
        "exists already, so the export cannot give its subnet routes.",
      );
    if (mode !== "existing" && network.bridge !== null)
      refuse(flag, scene.networkPath(network, "bridge"), "names a bridge, which the cloud chooses itself.", "warning");
    for (const family of mode === "isolated" ? FAMILIES : []) {
      if (settings[family]?.host_address === undefined) continue;
      const path = scene.networkPath(network, family, "host_address");
      refuse(flag, path, "has a host_address, and no host of a cloud joins a project's network.", "warning");
    }
    if (settings.per_host)
      refuse(
        flag,
        scene.networkPath(network, "per_host"),
        "has per_host, which does nothing where the cloud places machines.",
        "warning",
      );
    if (mode === "isolated" && !network.ipv4 && !network.ipv6 && scene.attachedTo(key).length > 0) {
      const cidr = scene.maySearch() && freeSubnet(rangesInUse(scene.topology));
      flag(["networks", key], "has no CIDR, and OpenStack boots no machine on a network without a subnet.", {
        fixes: cidr ? [suggest(`Use ${cidr}`, set(["networks", key, "ipv4", "cidr"], cidr))] : [],
        unless: scene.networkPlaces(network, "ipv4", "ipv6", "mode"),
      });
    }
  });
}

function checkInterface(scene: Scene, machine: Machine, nic: Interface, flag: Flag): void {
  const network = scene.networks.get(nic.network);
  if (!network) return;
  if (nic.boot) refuse(flag, [...nic.path, "boot"], "boots from the network, which an OpenStack instance cannot.");
  if (
    nic.ipv4.mode === "none" &&
    nic.ipv6.mode === "none" &&
    (network.mode === "existing" || (network.ipv4 ?? network.ipv6))
  ) {
    const path = [...nic.path, network.ipv6 && !network.ipv4 ? "ipv6" : "ipv4"];
    flag(path, `has no address on ${network.key}, and OpenStack boots no machine on a port without one.`, {
      fixes: [suggest("Give it an address", remove(path))],
    });
  } else if (nic.floatingIp !== false && network.mode === "isolated") {
    refuse(
      flag,
      [...nic.path, "floating_ip"],
      `has a floating IP on ${network.key}, which is isolated: a floating IP needs a router.`,
    );
  } else if (nic.floatingIp !== false && nic.ipv4.mode === "none" && !lacksCidr(scene, network, "ipv4")) {
    refuse(
      flag,
      [...nic.path, "floating_ip"],
      `has a floating IP on ${network.key}, but no IPv4 address there for it to lead to.`,
    );
  }
  if (network.openstack.portSecurity === false && nic.firewalls.length > 0) {
    flag(
      scene.networkPath(network, "openstack", "port_security"),
      `has firewalls on ${network.key}, which need port_security.`,
      {
        fixes: [suggest("Turn port security on", set(["networks", network.key, "openstack", "port_security"], true))],
      },
    );
  }
  if (network.mode !== "existing") return;
  const wishes = [
    nic.ipv4.mode === "static" || nic.ipv6.mode === "static" ? "address" : [],
    nic.mac === null ? [] : "MAC",
    machine.forwarding ? "address pairs" : [],
  ].flat();
  if (wishes.length === 0) return;
  flag(
    ["networks", network.key],
    `sets its own ${listed(wishes)} on the existing network ${network.key}. Only the network's owner may, so this fails on a shared provider network.`,
    { severity: "warning" },
  );
}

function checkDisk({ id, path, openstack }: Disk, boots: boolean, flag: Flag): void {
  if (openstack.device !== null) {
    flag(
      [...path, "openstack", "device"],
      `asks for ${openstack.device} for disk ${id}. KVM ignores the request: find the disk under /dev/disk/by-id.`,
      { severity: "note" },
    );
  }
  if (boots && openstack.attach === "live")
    refuse(flag, [...path, "openstack", "attach"], "attaches its boot disk live, but a machine needs it to start.");
  if (!boots && openstack.keep)
    refuse(flag, [...path, "openstack", "keep"], `has keep on disk ${id}, but it is for boot disks only. Use protect.`);
}

/** Settings that only tune a machine, and what takes their place in a cloud. */
const TUNING = [
  ["pin", "a flavor with dedicated CPUs does that"],
  ["hugepages", "the flavor decides that"],
  ["hosts", "the cloud places machines"],
] as const;

function machines(scene: Scene): Finding[] {
  return eachKind(scene, (machine, flag, settings) => {
    const unconnected = lackOfNetwork(scene, machine, settings);
    if (unconnected) flag(unconnected.path, "needs an interface: OpenStack creates no instance without.", unconnected);
    const blank = lackOfBoot(scene, machine, settings);
    if (blank) flag(blank.path, "needs an image on its first disk: OpenStack creates no instance without.", blank);
    for (const [key, instead] of TUNING) {
      if (settings[key] !== undefined)
        refuse(flag, scene.pathOf(machine, key), `has ${key}, which is lost on OpenStack: ${instead}.`, "warning");
    }
    if (machine.firmware === "uefi")
      refuse(
        flag,
        scene.pathOf(machine, "firmware"),
        "asks for UEFI, which on OpenStack the image's hw_firmware_type decides.",
        "warning",
      );
    if (!machine.autostart)
      refuse(
        flag,
        scene.pathOf(machine, "autostart"),
        "has autostart: false, which is lost on OpenStack: the cloud decides that.",
        "warning",
      );
    if (machine.devices.length > 0)
      refuse(
        flag,
        scene.pathOf(machine, "devices"),
        "passes host devices through, which on OpenStack only a flavor can.",
      );
    if (machine.iso)
      refuse(flag, scene.pathOf(machine, "iso"), "has an ISO, and an OpenStack instance has no CD drive to put it in.");
    const { serverGroup, zone, zoneHints } = machine.openstack;
    if (serverGroup !== null && settings.spread) {
      refuse(
        flag,
        scene.pathOf(machine, "spread"),
        `has both spread and the server group ${serverGroup}, and an instance can be in only one group.`,
      );
    }
    if (zone !== null && zoneHints !== null && scene.pathOf(machine, "openstack", "zone_hints")[0] !== "defaults") {
      refuse(
        flag,
        scene.pathOf(machine, "openstack", "zone_hints"),
        `is held to the zone ${zone}, so its zone_hints are not sent.`,
        "warning",
      );
    }
    for (const nic of machine.interfaces) checkInterface(scene, machine, nic, flag);
    for (const disk of machine.disks) checkDisk(disk, disk === machine.disks[0], flag);
  });
}

function* clusters(scene: Scene): Generator<Finding> {
  for (const { key, vip, vipOrigin, floatingIp, network: name } of scene.topology.clusters) {
    const network = scene.networks.get(name ?? "");
    const path = ["clusters", key, "floating_ip"];
    const why =
      vipOrigin === null
        ? "it has no vip"
        : network?.mode === "isolated"
          ? `network ${name} has no router`
          : vip && familyOf(vip) === "ipv6" && "its virtual IP is IPv6";
    if (floatingIp !== false && why) {
      yield {
        path,
        message: `Cluster ${key} cannot have a floating IP: ${why}.`,
        fixes: [suggest("Remove floating_ip", remove(path))],
        unless: [["clusters", key, "vip"]],
      };
    }
    if (vipOrigin === null || network?.mode !== "existing") continue;
    const message = `Cluster ${key} has a virtual IP on the existing network ${name}. Only the network's owner may set address pairs, so this fails on a shared provider network.`;
    yield { path: ["clusters", key, "vip"], severity: "warning", message };
  }
}

/** What OpenStack cannot do, or lets only some people do. */
export function unsupportedOnOpenstack(scene: Scene): Finding[] {
  return [...networks(scene), ...machines(scene), ...clusters(scene)];
}
