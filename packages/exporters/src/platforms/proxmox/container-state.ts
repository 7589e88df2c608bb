import { GiB, MiB, parseSize } from "@topoform/model";
import { isPlanObject, type PlanObject } from "../../plan/plan.ts";
import { flagAt, numberAt, type RunningMachine, type StateFields, textAt } from "../../state/fields.ts";
import type { StateResource } from "../../state/state.ts";
import { blocksOf } from "../planned.ts";
import { CONTAINER } from "./names.ts";

export function container(resources: StateResource[]): RunningMachine | null {
  const { values } = resources.find(({ type }) => type === CONTAINER) ?? {};
  if (!values) return null;
  const root = { device: "/", size: numberAt(values, "disk.size", GiB), pool: textAt(values, "disk.datastore_id") };
  const volumes = blocksOf(values.mount_point)
    .filter(({ size }) => size)
    .map((mount) => ({
      device: textAt(mount, "path"),
      size: parseSize(`${mount.size}iB`) ?? undefined,
      pool: textAt(mount, "volume"),
    }));
  return {
    name: textAt(values, "initialization.hostname") ?? `${values.vm_id}`,
    cpus: numberAt(values, "cpu.cores"),
    memory: numberAt(values, "memory.dedicated", MiB),
    running: flagAt(values, "started"),
    autostart: flagAt(values, "start_on_boot"),
    host: textAt(values, "node_name"),
    disks: [root, ...volumes].map((disk) => ({ id: null, ...disk })),
    addresses: blocksOf(values.network_interface).flatMap((nic) => {
      const address = isPlanObject(values.ipv4 ?? null) && textAt(values.ipv4, `${nic.name}`);
      return address ? { address, mac: textAt(nic, "mac_address"), source: "agent" } : [];
    }),
  };
}

/** An export names a volume's datastore and a size in GiB. Proxmox gives back the volume's id, and the largest unit. */
function asExported(mount: PlanObject): PlanObject {
  const bytes = parseSize(`${mount.size}iB`);
  return bytes ? { ...mount, volume: `${mount.volume}`.replace(/:.*/, ""), size: `${bytes / GiB}G` } : mount;
}

export const CONTAINER_FIELDS: StateFields = {
  kept: `vm_id node_name pool_id tags unprivileged start_on_boot started protection startup.{order,up_delay,down_delay}
    operating_system.{template_file_id,type} cpu.cores memory.{dedicated,swap} features.{nesting,keyctl,fuse,mknod,mount}
    console.type disk.{acl,datastore_id,size,replicate} mount_point.{path,volume,size,backup,replicate,read_only}
    device_passthrough.{path,uid,gid,mode,deny_write} network_interface.{name,bridge,vlan_id,mtu,firewall}
    wait_for_ip.ipv4 initialization.{hostname,dns.domain,dns.servers}
    initialization.ip_config.{ipv4.address,ipv4.gateway,ipv6.address,ipv6.gateway}`,
  computed: "id network_interface.mac_address ipv4.{eth0,eth1,eth2,eth3,eth4,eth5,eth6,eth7,eth8,eth9}",
  texts: "description",
  stored: (text) => `${text}\n`,
  defaults: {
    ...{ "startup.order": -1, "startup.up_delay": -1, "startup.down_delay": -1, "console.type": "tty" },
    ...{ "mount_point.replicate": true, "device_passthrough.mode": "0660" },
  },
  caseless: "tags network_interface.mac_address",
  unordered: { tags: "", mount_point: "path" },
  followed: "mount_point disk",
  convert: (values) => ({ ...values, mount_point: blocksOf(values.mount_point).map(asExported) }),
  trigger: { noun: "container", kept: "generation" },
};
