import type { Resolution } from "../../core/descriptors.ts";
import { own } from "../../core/resolve/maps.ts";
import { fill } from "../../core/resolve/patterns.ts";
import { DEFAULT_URI } from "./hosts.ts";

declare module "../../core/resolve/topology.ts" {
  interface Topology {
    libvirt: {
      /** The host that keeps the default provider and the unsuffixed module calls for life. */
      firstHost: string;
      /** Hosts gone from the design, whose provider blocks stay until the user confirms that they are empty. */
      retiredHosts: { key: string; uri: string }[];
    };
  }
  interface Host {
    libvirt: { uri: string; uefiCode: string; uefiVars: string; secureBootCode: string; secureBootVars: string };
  }
  interface Pool {
    libvirt: { path: string };
  }
  interface Machine {
    libvirt: {
      type: "kvm" | "qemu";
      machine: string;
      cpu: string;
      cpuFeatures: Record<string, "require" | "disable">;
      scsiController: string;
      serialLog: string | null;
    };
  }
}

export const USUAL_POOL = "default";
const IMAGES = "/var/lib/libvirt/images";

export function complete({ design, name, platform, assigned, topology, machines }: Resolution): void {
  const { hosts, pools } = topology;
  const gone = [...assigned.hosts].filter(([key]) => !hosts.some((host) => host.key === key));
  topology.libvirt = {
    firstHost: assigned.firstHost ?? hosts[0]?.key ?? platform.usualHost,
    retiredHosts: platform.name === "libvirt" ? gone.map(([key, uri]) => ({ key, uri })) : [],
  };
  for (const host of hosts) {
    const stated = own(design.hosts, host.key)?.libvirt;
    host.libvirt = {
      uri: stated?.uri ?? DEFAULT_URI,
      uefiCode: stated?.uefi_code ?? "/usr/share/OVMF/OVMF_CODE_4M.fd",
      uefiVars: stated?.uefi_vars ?? "/usr/share/OVMF/OVMF_VARS_4M.fd",
      secureBootCode: stated?.secure_boot_code ?? "/usr/share/OVMF/OVMF_CODE_4M.secboot.fd",
      secureBootVars: stated?.secure_boot_vars ?? "/usr/share/OVMF/OVMF_VARS_4M.ms.fd",
    };
  }
  for (const pool of pools) {
    const usual = pool.existing && pool.name === USUAL_POOL ? IMAGES : `${IMAGES}/${pool.name}`;
    pool.libvirt = { path: own(design.pools, pool.key)?.libvirt?.path ?? usual };
  }
  for (const { machine, spec } of machines) {
    const stated = spec.settings.libvirt ?? {};
    const { node, index, slot, host } = machine;
    const fields = { design: name, node, index, slot, host: host ?? undefined, machine: machine.name };
    machine.libvirt = {
      type: stated.type ?? "kvm",
      machine: stated.machine ?? "q35",
      // The host's own CPU cannot be passed through to an emulated guest.
      cpu: stated.cpu ?? (stated.type === "qemu" ? "maximum" : "host-passthrough"),
      cpuFeatures: stated.cpu_features ?? {},
      scsiController: stated.scsi_controller ?? "virtio-scsi",
      serialLog: stated.serial_log ? fill(stated.serial_log, fields) : null,
    };
  }
}
