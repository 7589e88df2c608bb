import type { Resolution } from "../../core/descriptors.ts";
import { valueAt } from "../../core/design/json.ts";
import type { Assigned } from "../../core/resolve/assigned/record.ts";
import { own } from "../../core/resolve/maps.ts";
import { positionOf } from "../../core/resolve/specs.ts";
import type { Topology } from "../../core/resolve/topology.ts";
import { bootsFromImage, sizer } from "./flavors.ts";
import type { QuotaKind } from "./quota.ts";

declare module "../../core/resolve/topology.ts" {
  interface Topology {
    openstack: {
      cloud: string | null;
      region: string | null;
      externalNetwork: string | null;
      quota: Partial<Record<QuotaKind, number>>;
    };
  }
  interface Network {
    openstack: { router: string | null; portSecurity: boolean | null };
  }
  interface Disk {
    openstack: { attach: "boot" | "live"; device: string | null; zone: string | null; keep: boolean; volume: boolean };
  }
  interface Balancer {
    openstack: { provider: string | null; flavor: string | null; zone: string | null };
  }
  interface Machine {
    openstack: {
      flavor: string | null;
      /** The size that the flavor was chosen for, where the design names none. */
      chosenFor: { cpus: number; memory: number } | null;
      /** The flavor's own root disk: 0 for none, null if unknown. */
      flavorDisk: number | null;
      /** The machine's own, or the design's. */
      keypair: string | null;
      zone: string | null;
      zoneHints: string | null;
      serverGroup: string | null;
      configDrive: boolean | null;
    };
  }
}

function completeMachines({ design, platform, machines }: Resolution): void {
  const sizeOf = platform.name === "openstack" ? sizer(design) : null;
  for (const { machine, spec, record } of machines) {
    const { keypair, zone = null, zone_hints, server_group, config_drive } = spec.settings.openstack ?? {};
    const { flavor, chosenFor = null } = sizeOf?.(spec.settings, record) ?? {};
    machine.openstack = {
      flavor: flavor?.name ?? null,
      chosenFor,
      flavorDisk: flavor?.disk ?? null,
      keypair: keypair ?? design.openstack?.keypair ?? null,
      zone,
      zoneHints: zone_hints ?? null,
      serverGroup: server_group ?? null,
      configDrive: config_drive ?? null,
    };
    for (const disk of machine.disks) {
      const {
        // Attaching a disk at boot takes a new instance, and so would cost such a machine its boot disk.
        attach = (machine.adopted || bootsFromImage(spec.settings)) && disk !== machine.disks[0] ? "live" : "boot",
        device = null,
        zone = null,
        keep = false,
        volume = true,
      } = spec.settings.disks?.[positionOf(disk)]?.openstack ?? {};
      disk.openstack = { attach, device, zone, keep, volume };
    }
    const [boot] = machine.disks;
    if (sizeOf && machine.defaults >= 2 && boot?.openstack.keep) boot.protect = true;
  }
}

export function complete(resolution: Resolution): void {
  const { design, topology } = resolution;
  const {
    cloud = null,
    region = null,
    external_network = null,
    quota: { description: _, ...quota } = {},
  } = design.openstack ?? {};
  topology.openstack = { cloud, region, externalNetwork: external_network, quota };
  for (const network of topology.networks) {
    const stated = { ...design.defaults?.network?.openstack, ...own(design.networks, network.key)?.openstack };
    network.openstack = { router: stated.router ?? null, portSecurity: stated.port_security ?? null };
  }
  for (const balancer of topology.balancers) {
    const stated = own(design.balancers, balancer.key);
    const { provider = null, flavor = null, zone = null } = stated?.openstack ?? {};
    balancer.openstack = { provider, flavor, zone };
    for (const listener of provider === "ovn" ? balancer.listeners : [])
      if (valueAt(design, [...listener.path, "method"]) === undefined) listener.method = "source-ip-port";
  }
  completeMachines(resolution);
}

export function record(assigned: Assigned, { machines }: Topology): void {
  for (const {
    id,
    openstack: { flavor, chosenFor },
  } of machines) {
    const line = assigned.machines.get(id);
    if (line && flavor && chosenFor) line.flavor = { name: flavor, ...chosenFor };
  }
}
