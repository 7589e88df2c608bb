import { FAMILIES, MiB, type Topology } from "@topoform/model";
import type { ExportFile } from "../files.ts";
import { csv } from "./inventory-tables.ts";
import { mainInterface } from "./logins.ts";

type Row = Record<string, string | number | null>;

/** CSV for NetBox's bulk import, which takes one kind of object at a time. The files are numbered in the order to import them. */
export function inventoryNetbox({ name: cluster, platform, machines }: Topology): ExportFile[] {
  const inMiB = (bytes: number | null) => (bytes === null ? null : Math.ceil(bytes / MiB));
  const nics = machines.flatMap((machine) => machine.interfaces.map((nic) => ({ machine, nic })));
  const tables: Record<string, Row[]> = {
    "1-cluster-types": [{ name: platform, slug: platform }],
    "2-clusters": [{ name: cluster, type: platform, status: "active" }],
    "3-virtual-machines": machines.map(({ name, running, cpus, memory }) => ({
      name,
      status: running ? "active" : "offline",
      cluster,
      vcpus: cpus,
      memory: inMiB(memory),
    })),
    "4-virtual-disks": machines.flatMap(({ name, disks }) =>
      disks.flatMap(({ id, size }) => (size === null ? [] : { virtual_machine: name, name: id, size: inMiB(size) })),
    ),
    "5-interfaces": nics.map(({ machine, nic }) => ({ virtual_machine: machine.name, name: nic.id })),
    "6-mac-addresses": nics.flatMap(({ machine, nic: { id, mac } }) =>
      mac === null ? [] : { mac_address: mac, virtual_machine: machine.name, interface: id, is_primary: "true" },
    ),
    "7-ip-addresses": nics.flatMap(({ machine, nic }) =>
      FAMILIES.flatMap((family) => {
        const { address, prefix, mode } = nic[family];
        if (address === null) return [];
        return {
          address: `${address}/${prefix ?? (family === "ipv4" ? 32 : 128)}`,
          status: mode === "dhcp" ? "dhcp" : "active",
          virtual_machine: machine.name,
          interface: nic.id,
          is_primary: String(nic === mainInterface(machine)),
        };
      }),
    ),
  };
  return Object.entries(tables).flatMap(([name, rows]) =>
    rows[0] ? { path: `${name}.csv`, content: csv([Object.keys(rows[0]), ...rows.map(Object.values)]) } : [],
  );
}
