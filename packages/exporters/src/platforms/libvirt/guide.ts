import type { Machine, Topology } from "@topoform/model";
import { code } from "../../markdown.ts";
import type { Guide } from "../../program/program.ts";
import { builtMachines } from "../adopted.ts";
import { firmwareFiles } from "./hardware.ts";
import type { HostSite } from "./hosts.ts";
import { existingPath } from "./images.ts";

/** A new host has no pool at all, and a design without pools uses `default`. */
const MAKE_DEFAULT_POOL =
  ". If `virsh pool-list` lacks it, run `virsh pool-define-as default dir --target /var/lib/libvirt/images`, " +
  "`virsh pool-start default --build` and `virsh pool-autostart default`";

/** A sentence about some things, or nothing when there are none. */
function about(things: (string | null)[], sentence: (list: string) => string): string[] {
  const names = [...new Set(things)].filter((name) => name !== null);
  return names.length > 0 ? [sentence(names.map(code).join(", "))] : [];
}

function hostNeeds({ host, machines, pools, networks, images }: HostSite, topology: Topology): string[] {
  const on = host.implicit ? "On the host" : `On ${code(host.key)}`;
  const those = (test: (machine: Machine) => unknown): string[] => machines.filter(test).map(({ name }) => name);
  const uefi = machines.flatMap((machine) => Object.values(firmwareFiles(machine, host) ?? {}));
  return [
    ...about(
      pools.filter((pool) => pool.existing).map((pool) => pool.name),
      (list) => `running pools: ${list}${pools.some(({ implicit }) => implicit) ? MAKE_DEFAULT_POOL : ""}`,
    ),
    ...about(
      networks.filter(({ mode }) => mode === "existing").map(({ name }) => name),
      (list) => `running networks: ${list}`,
    ),
    ...about(
      networks.filter(({ mode }) => mode === "bridge").map(({ bridge }) => bridge),
      (list) => `bridges: ${list}`,
    ),
    ...about(
      images.filter(({ source }) => source.existing).map((image) => existingPath(image, topology)),
      (list) => `image files, which must never change while disks rest on them: ${list}`,
    ),
    ...about(
      machines.map(({ libvirt }) => libvirt.serialLog?.replace(/\/[^/]*$/, "") ?? null),
      (list) => `folders for the serial logs: ${list}`,
    ),
    ...about(
      those(({ tpm }) => tpm),
      (list) => `swtpm, for the TPM of ${list}`,
    ),
    ...about(
      machines.flatMap(({ usb }) => usb.map(({ device }) => device)),
      (list) => `USB devices: ${list}`,
    ),
    ...about(uefi, (list) => `UEFI firmware (OVMF): ${list}`),
    ...about(
      those(({ hugepages }) => hugepages),
      (list) => `huge pages reserved for all the memory of ${list}`,
    ),
    ...about(
      machines.flatMap(({ devices }) => devices.map(({ pci }) => pci)),
      (list) => `the IOMMU switched on, to pass through ${list}`,
    ),
  ].map((need) => `${on}, ${need}.`);
}

function needs(topology: Topology, sites: HostSite[]): string[] {
  const sources = builtMachines(topology).flatMap((machine) => [
    machine.iso,
    machine.drivers,
    ...machine.disks.map((disk) => disk.image),
  ]);
  const uploads = sources.filter((source) => source !== null).filter((source) => !source.existing);
  const networks = topology.networks;
  const forwarded = networks.filter(({ mode }) => mode === "nat" || mode === "routed");
  return [
    "libvirt 9.0 or later with QEMU on each host, reachable at its URI even to plan. A remote host's URI looks like " +
      "`qemu+ssh://user@host/system`, or `qemu+sshcmd://host/system` to use your SSH configuration.",
    ...sites.flatMap((site) => hostNeeds(site, topology)),
    ...about(
      uploads.map(({ url }) => url),
      (list) => `Uncompressed images, read where you apply and uploaded from there: ${list}.`,
    ),
    ...about(
      networks.filter(({ vlan }) => vlan !== null).map(({ name }) => name),
      (list) =>
        `For the VLAN on ${list}: libvirt 11.0 or later, or an Open vSwitch bridge. For the latter, give a bridged ` +
        "network `libvirt: { extra: { virtual_port: { params: { open_v_switch: {} } } } }`.",
    ),
    ...about(
      networks.filter(({ mode }) => mode === "routed").map(({ name }) => name),
      (list) => `On your router, a route through the host to ${list}.`,
    ),
    ...about(
      forwarded.filter(({ ipv6 }) => ipv6 !== null).map(({ name }) => name),
      (list) => `For IPv6 on ${list}: \`accept_ra=2\` on any host interface that learns its routes from a router.`,
    ),
  ];
}

const OPERATING = [
  "An edit to a machine defines it anew over its own disks, which restarts it. It is asked to shut down, and the " +
    "apply fails if it has not within three minutes, as one without an operating system will not: run " +
    "`virsh destroy NAME`, then apply again.",
  "An edit to a network makes it anew and restarts the machines on it.",
  "The provider cannot grow a disk. Raise its size in the design, and the list of changes gives the command.",
].join("\n\n");

const ADOPTED =
  "No apply changes an adopted machine: the provider would have to define it anew. Edit the design, and the list of " +
  "changes gives the `virsh` command.";

/** Adds libvirt's part of an export's README. */
export function writeGuide(guide: Guide, topology: Topology, sites: HostSite[]): void {
  guide.needs.push(...needs(topology, sites));
  const { machines } = topology;
  const adopts = machines.filter(({ adopted }) => adopted).length;
  const parts = [...(adopts > 0 ? [ADOPTED] : []), ...(adopts > 0 && adopts === machines.length ? [] : [OPERATING])];
  guide.sections.push({ title: "Living with libvirt", body: () => parts.join("\n\n") });
}
