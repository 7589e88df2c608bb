// Some provider arguments under `extra` stand for a key of the design. Sizes and ids are read as that key, so that they
// are counted and checked; the rule `extra-overrides` deals with the others.
import type { DiskDesign, MachineDesign } from "../design/design.ts";
import { member } from "../design/json.ts";
import { GiB, type Json, KiB, MiB, type Platform } from "../values.ts";
import { extraOf, merge } from "./maps.ts";
import { DEFAULT_CPUS } from "./platform-defaults.ts";

/** The arguments that are read as each key of a node or disk. */
export const OVERRIDDEN_BY: Record<Platform, Record<string, string[]>> = {
  libvirt: { cpus: ["vcpu"], memory: ["memory", "memory_unit"], size: ["capacity", "capacity_unit"] },
  proxmox: {
    cpus: ["cpu.cores", "cpu.sockets"],
    memory: ["memory.dedicated"],
    "proxmox.vmid": ["vm_id"],
    size: ["size"],
  },
  openstack: { "openstack.flavor": ["flavor_name"], size: ["size"] },
};

/** The value at a dotted path. */
export function valueIn(extra: Json, path: string): Json | undefined {
  return path.split(".").reduce<Json | undefined>(member, extra) ?? undefined;
}

function numberIn(extra: Json, path: string): number | undefined {
  const value = Number(valueIn(extra, path));
  return Number.isSafeInteger(value) && value > 0 ? value : undefined;
}

/** libvirt's units: `KB` counts in thousands, `K` and `KiB` in 1024s. */
function libvirtBytes(extra: Json, path: string, usual: number): number | undefined {
  const [amount, unit] = [numberIn(extra, path), valueIn(extra, `${path}_unit`)];
  if (amount === undefined || typeof unit !== "string") return amount && amount * usual;
  const power = "bkmgtp".indexOf(unit.charAt(0).toLowerCase());
  return power < 0 ? undefined : amount * (/^.b$/i.test(unit) ? 1000 : KiB) ** power;
}

function diskSize(disk: DiskDesign, platform: Platform): number | undefined {
  const extra = extraOf(disk, platform);
  // On libvirt a size also turns a copy into a layer over its image, so it is read only where there is one.
  if (platform === "libvirt") return disk.size && libvirtBytes(extra, "capacity", 1);
  const gibibytes = numberIn(extra, "size");
  return gibibytes && gibibytes * GiB;
}

function machineKeys(settings: MachineDesign, platform: Platform, places: number): MachineDesign {
  const extra = extraOf(settings, platform);
  if (platform === "libvirt") return { cpus: numberIn(extra, "vcpu"), memory: libvirtBytes(extra, "memory", MiB) };
  if (platform === "openstack") {
    const flavor = valueIn(extra, "flavor_name");
    return typeof flavor === "string" ? { openstack: { flavor } } : {};
  }
  const [sockets, memory, vmid] = ["cpu.sockets", "memory.dedicated", "vm_id"].map((path) => numberIn(extra, path));
  const cores = numberIn(extra, "cpu.cores") ?? settings.cpus ?? DEFAULT_CPUS;
  return {
    cpus: cores * (sockets ?? 1),
    memory: memory && memory * MiB,
    proxmox: {
      // The export would otherwise give each socket all the vCPUs.
      ...(sockets && { extra: { cpu: { cores } } }),
      // It does not count up.
      ...(vmid && { vmid: new Array<number>(places).fill(vmid) }),
    },
  };
}

/** Settings with what their `extra` overrides. `places` is the length of a list with a value for each machine. */
export function withOverrides(settings: MachineDesign, platform: Platform, places: number): MachineDesign {
  const sizes = settings.disks?.map((disk) => diskSize(disk, platform));
  if (!extraOf(settings, platform) && !sizes?.some(Boolean)) return settings;
  const disks = settings.disks?.map((disk, at) => (sizes?.[at] ? { ...disk, size: sizes[at] } : disk));
  const stated = Object.entries({ ...machineKeys(settings, platform, places), disks });
  return merge(settings, Object.fromEntries(stated.filter(([, value]) => value !== undefined)));
}
