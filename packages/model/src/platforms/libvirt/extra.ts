import type { ExtraArguments } from "../../core/platform-traits.ts";
import { numberIn, valueIn } from "../../core/resolve/overrides.ts";
import { type Json, KiB, MiB } from "../../core/values.ts";

/** libvirt's units: `KB` counts in thousands, `K` and `KiB` in 1024s. */
function bytesIn(extra: Json, path: string, usual: number): number | undefined {
  const [amount, unit] = [numberIn(extra, path), valueIn(extra, `${path}_unit`)];
  if (amount === undefined || typeof unit !== "string") return amount && amount * usual;
  const power = "bkmgtp".indexOf(unit.charAt(0).toLowerCase());
  return power < 0 ? undefined : amount * (/^.b$/i.test(unit) ? 1000 : KiB) ** power;
}

export const extra: ExtraArguments = {
  readAs: { cpus: ["vcpu"], memory: ["memory", "memory_unit"], size: ["capacity", "capacity_unit"] },
  machineKeys: (stated) => ({ cpus: numberIn(stated, "vcpu"), memory: bytesIn(stated, "memory", MiB) }),
  // A size also turns a copy into a layer over its image, so it is read only where there is one.
  diskSize: (stated, disk) => disk.size && bytesIn(stated, "capacity", 1),
  refused: {
    node: { name: "name", type: "libvirt.type", "os.type_machine": "libvirt.machine", running: "running" },
    disk: { name: "name", pool: "pool", backing_store: "image", create: "image" },
    interface: { "mac.address": "mac", source: "network", "mtu.size": "the network's mtu", vlan: "the network's vlan" },
    networks: {
      name: "name",
      "forward.mode": "mode",
      "bridge.name": "bridge",
      "mtu.size": "mtu",
      ips: "ipv4 and ipv6",
    },
    pools: { name: "name", "target.path": "libvirt.path" },
    images: { name: "name", pool: "a disk's pool", create: "url" },
  },
};
