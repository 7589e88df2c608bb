import type { PlatformDescriptor } from "../../core/descriptors.ts";
import { driveName } from "../../core/resolve/disks.ts";
import { tooLong } from "../../core/rules/support/words.ts";
import { PLATFORM_LABELS } from "../names.ts";
import { blocks } from "./blocks.ts";
import { extra } from "./extra.ts";
import { findRenamedHosts, heirOfUsualHost, recordHosts } from "./hosts.ts";
import { defaultNetworkClash } from "./rules/default-network-clash.ts";
import { hardware } from "./rules/hardware.ts";
import { hostDuplicate } from "./rules/host-duplicate.ts";
import { hostRetired } from "./rules/host-retired.ts";
import { limits } from "./rules/limits.ts";
import { unsupported } from "./rules/unsupported.ts";
import { complete, USUAL_POOL } from "./topology.ts";

export const libvirt: PlatformDescriptor = {
  name: "libvirt",
  label: PLATFORM_LABELS.libvirt,
  title: "libvirt",
  summary: "On your own KVM hosts",
  blocks,
  extra,
  complete,
  rules: [hostRetired, defaultNetworkClash, hostDuplicate, unsupported, hardware, ...limits],
  isCloud: false,
  hasFirewalls: false,
  usualHost: "local",
  usualPool: USUAL_POOL,
  usualBridge: "br0",
  usualNetwork: "default",
  // What a NIC's number and a PCI hierarchy hold.
  limits: { disks: 255, interfaces: 255, devices: 255, mtu: 65535 },
  makesPools: true,
  definesNetworksPerHost: true,
  hostServesDns: true,
  usualBus: "virtio",
  diskDevice: (bus, slot) => driveName({ virtio: "vd", scsi: "sd", sata: "sd", ide: "hd" }[bus], slot),
  isHostLocal: () => true,
  nameFault({ kind, name, existing }) {
    const bytes = new TextEncoder().encode(name).length;
    if (kind === "bridge") {
      if (bytes > 15) return `it has ${bytes} characters, and Linux allows 15`;
      return /[\s/:]|^\.\.?$/.test(name) ? "Linux allows no space, slash or colon in it" : null;
    }
    // A file name has 255 bytes, and the export adds suffixes such as `-cloud-init.iso`.
    return !existing && name.includes("/") ? "libvirt allows no slash in it" : tooLong(bytes, 230);
  },
  macFault: (mac) => (mac.startsWith("fe") ? `is ${mac}, and libvirt keeps fe: for its tap devices` : null),
  cpuType: (machine) => machine.libvirt.cpu,
  hostId: (host) => host.libvirt.uri.replace(/^.*?\/\/(?:[^/]*@)?([^/:?]*).*$/, "$1"),
  claims: ({ pools }) => ({ Pools: pools.flatMap((pool) => (pool.existing ? [] : [pool.name, pool.libvirt.path])) }),
  record: recordHosts,
  recordedKeys: ["hosts"],
  heirOfUsualHost,
  findRenamedHosts,
};
