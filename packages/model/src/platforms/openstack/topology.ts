import type { Resolution } from "../../core/descriptors.ts";
import type { Assigned } from "../../core/resolve/assigned/record.ts";
import { own } from "../../core/resolve/maps.ts";
import { positionOf } from "../../core/resolve/specs.ts";
import type { Topology } from "../../core/resolve/topology.ts";
import { sizer } from "./flavors.ts";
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
    openstack: { attach: "boot" | "live"; device: string | null; zone: string | null; keep: boolean };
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
        attach = "boot",
        device = null,
        zone = null,
        keep = false,
      } = spec.settings.disks?.[positionOf(disk)]?.openstack ?? {};
      disk.openstack = { attach, device, zone, keep };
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
