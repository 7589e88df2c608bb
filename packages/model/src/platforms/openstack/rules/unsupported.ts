import { familyOf } from "../../../core/net/address.ts";
import { freeSubnet } from "../../../core/net/free-subnet.ts";
import type { Severity } from "../../../core/problem.ts";
import { rangesInUse } from "../../../core/resolve/networks.ts";
import type { Disk, Interface, Machine } from "../../../core/resolve/topology.ts";
import { lackOfNetwork } from "../../../core/rules/support/essentials.ts";
import { lacksCidr } from "../../../core/rules/support/guests.ts";
import type { Finding, Flag, RuleContext, RuleExtension } from "../../../core/rules/support/index.ts";
import { eachMachine, eachNetwork, listed, refuse, remove, set, suggest } from "../../../core/rules/support/index.ts";
import { FAMILIES, type Path } from "../../../core/values.ts";
import { lackOfBoot } from "../../../machines/vm/rules/boot.ts";

/** A setting that is refused where the condition holds, by its dotted path. */
type Refusal = [condition: unknown, setting: string, says: string, severity?: Severity];

function refuseEach(flag: Flag, refusals: Refusal[], placeOf: (...steps: string[]) => Path): void {
  for (const [condition, setting, says, severity] of refusals)
    if (condition) refuse(flag, placeOf(...setting.split(".")), says, severity);
}

function networks(context: RuleContext): Finding[] {
  return eachNetwork(context, (network, flag) => {
    const { key, mode } = network;
    const settings = context.settingsOf(network);
    const modePath = context.networkPath(network, "mode");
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
    const exists = mode === "existing";
    const refusals: Refusal[] = [
      [exists && network.vlan !== null, "vlan", "has a VLAN, which only the cloud's administrator can set.", "warning"],
      [exists && network.routes.length, "routes", "exists already, so the export cannot give its subnet routes."],
      [!exists && network.bridge, "bridge", "names a bridge, which the cloud chooses itself.", "warning"],
      ...FAMILIES.map(
        (family): Refusal => [
          mode === "isolated" && settings[family]?.host_address,
          `${family}.host_address`,
          "has a host_address, and no host of a cloud joins a project's network.",
          "warning",
        ],
      ),
      [settings.per_host, "per_host", "has per_host, which does nothing where the cloud places machines.", "warning"],
    ];
    refuseEach(flag, refusals, (...steps) => context.networkPath(network, ...steps));
    if (mode === "isolated" && !network.ipv4 && !network.ipv6 && context.attachedTo(key).length > 0) {
      const cidr = context.maySearch() && freeSubnet(rangesInUse(context.topology));
      flag(["networks", key], "has no CIDR, and OpenStack boots no machine on a network without a subnet.", {
        fixes: cidr ? [suggest(`Use ${cidr}`, set(["networks", key, "ipv4", "cidr"], cidr))] : [],
        unless: context.networkPlaces(network, "ipv4", "ipv6", "mode"),
      });
    }
  });
}

function checkInterface(context: RuleContext, machine: Machine, nic: Interface, flag: Flag): void {
  const network = context.networks.get(nic.network);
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
  } else if (nic.floatingIp !== false) {
    const [path, has] = [[...nic.path, "floating_ip"], `has a floating IP on ${network.key}`];
    if (network.mode === "isolated") refuse(flag, path, `${has}, which is isolated: a floating IP needs a router.`);
    else if (nic.ipv4.mode === "none" && !lacksCidr(context, network, "ipv4"))
      refuse(flag, path, `${has}, but no IPv4 address there for it to lead to.`);
  }
  if (network.openstack.portSecurity === false && nic.firewalls.length > 0) {
    const setting = ["openstack", "port_security"];
    flag(context.networkPath(network, ...setting), `has firewalls on ${network.key}, which need port_security.`, {
      fixes: [suggest("Turn port security on", set(["networks", network.key, ...setting], true))],
    });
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

function machines(context: RuleContext): Finding[] {
  return eachMachine(context, (machine, flag, settings) => {
    if (machine.adopted) return;
    const unconnected = lackOfNetwork(context, machine, settings);
    if (unconnected) flag(unconnected.path, "needs an interface: OpenStack creates no instance without.", unconnected);
    const blank = lackOfBoot(context, machine, settings);
    if (blank) flag(blank.path, "needs an image on its first disk: OpenStack creates no instance without.", blank);
    const { serverGroup: group, zone, zoneHints } = machine.openstack;
    const hasOwnHints = zone && zoneHints && context.pathOf(machine, "openstack", "zone_hints")[0] !== "defaults";
    const lost = "which is lost on OpenStack";
    const refusals: Refusal[] = [
      [settings.pin, "pin", `has pin, ${lost}: a flavor with dedicated CPUs does that.`, "warning"],
      [settings.hugepages, "hugepages", `has hugepages, ${lost}: the flavor decides that.`, "warning"],
      [settings.hosts, "hosts", `has hosts, ${lost}: the cloud places machines.`, "warning"],
      [
        machine.firmware === "uefi",
        "firmware",
        "asks for UEFI, which on OpenStack the image's hw_firmware_type decides.",
        "warning",
      ],
      [!machine.autostart, "autostart", `has autostart: false, ${lost}: the cloud decides that.`, "warning"],
      [machine.devices.length, "devices", "passes host devices through, which on OpenStack only a flavor can."],
      [machine.iso, "iso", "has an ISO, and an OpenStack instance has no CD drive to put it in."],
      [
        group && settings.spread,
        "spread",
        `has both spread and the server group ${group}, and an instance can be in only one group.`,
      ],
      [hasOwnHints, "openstack.zone_hints", `is held to the zone ${zone}, so its zone_hints are not sent.`, "warning"],
    ];
    refuseEach(flag, refusals, (...steps) => context.pathOf(machine, ...steps));
    for (const nic of machine.interfaces) checkInterface(context, machine, nic, flag);
    for (const disk of machine.disks) checkDisk(disk, disk === machine.disks[0], flag);
  });
}

function* clusters(context: RuleContext): Generator<Finding> {
  for (const { key, vip, vipOrigin, floatingIp, network: name } of context.topology.clusters) {
    const network = context.networks.get(name ?? "");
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

function* balancers(context: RuleContext): Generator<Finding> {
  for (const { key, network: name, listeners, openstack } of context.topology.balancers) {
    const isOvn = openstack.provider === "ovn";
    const network = context.networks.get(name ?? "");
    if (network?.openstack.portSecurity === false && !isOvn) {
      const path = context.networkPath(network, "openstack", "port_security");
      const message = `Balancer ${key} is on network ${name}, and Octavia needs port security there.`;
      yield {
        path,
        message,
        fixes: [suggest("Turn port security on", set(["networks", network.key, "openstack", "port_security"], true))],
      };
    }
    for (const { path, protocol, method, from, check } of isOvn ? listeners : []) {
      const lacks = [
        protocol.startsWith("http") && protocol,
        method !== "source-ip-port" && method,
        from.length > 0 && "from",
        check?.path && "a check's path",
      ].filter((each) => typeof each === "string");
      if (lacks.length > 0)
        yield { path, message: `Balancer ${key} has the provider ovn, which lacks ${listed(lacks)}.` };
    }
  }
}

export const unsupported: RuleExtension = {
  extends: "platform-unsupported",
  explanation:
    "OpenStack has no bridges, ISOs or network boot, and a floating IP there needs a router. Pinning is lost, and a routed network, or own addresses on a shared one, takes rights.",
  check: (context) => [...networks(context), ...machines(context), ...clusters(context), ...balancers(context)],
};
