import { formatCpuList } from "../../net/cpu-list.ts";
import type { PlatformTraits } from "../../platform-traits.ts";
import { FAMILIES } from "../../values.ts";
import { stateRecord } from "../cluster/state.ts";
import { imageId, toImageRecord } from "../images.ts";
import type { AddressRange, InterfaceAddress, Machine, Origin, Subnets, Topology } from "../topology.ts";
import {
  type Assigned,
  emptyAssigned,
  emptyMachineRecord,
  IMPLICIT_HOST,
  IMPLICIT_POOL,
  type MachineRecord,
  type NetworkRecord,
  WHOLE_MACHINE,
} from "./record.ts";

type Records = (origin: Origin | "pattern" | null) => boolean;

function addressRecord({ address, prefix, origin }: InterfaceAddress, records: Records): string | undefined {
  return address !== null && prefix !== null && records(origin) ? `${address}/${prefix}` : undefined;
}

function machineRecord(machine: Machine, topology: Topology, records: Records): MachineRecord {
  const { pin } = machine;
  const usualPool = topology.pools.find((pool) => pool.implicit)?.key;
  return {
    ...emptyMachineRecord(),
    slot: machine.slot,
    host: machine.host === null ? undefined : topology.hosts[0]?.implicit ? IMPLICIT_HOST : machine.host,
    macPrefix: machine.macPrefix ?? undefined,
    pin: pin?.auto && pin.threads.length > 0 ? formatCpuList(pin.threads) : undefined,
    imported: machine.adopted?.imported,
    generation: machine.generation,
    defaults: machine.defaults,
    protect: machine.protect ? [WHOLE_MACHINE] : machine.disks.filter((disk) => disk.protect).map((disk) => disk.id),
    disks: machine.disks.map(({ id, number, pool, image }) => ({
      id,
      number,
      pool: pool === usualPool ? IMPLICIT_POOL : pool,
      images: image ? [imageId(image)] : [],
    })),
    nics: machine.interfaces.map(({ id, number, mac, macOrigin, ipv4, ipv6 }) => {
      const derived = macOrigin === "pattern" || macOrigin === "chosen";
      return {
        id,
        number,
        mac: !derived && records(macOrigin) ? (mac ?? undefined) : undefined,
        ipv4: addressRecord(ipv4, records),
        ipv6: addressRecord(ipv6, records),
      };
    }),
  };
}

function networkRecord(subnets: Subnets, shared: Subnets | null): NetworkRecord {
  const record: NetworkRecord = {};
  const isChoice = (origin: Origin | null): boolean => origin === "chosen" || origin === "assigned";
  const text = (range: AddressRange | null | undefined): string | undefined =>
    range ? `${range.start}-${range.end}` : undefined;
  for (const family of FAMILIES) {
    const subnet = subnets[family];
    const digit = family === "ipv4" ? 4 : 6;
    if (!subnet) continue;
    if (subnet.dhcp && isChoice(subnet.dhcpOrigin) && text(subnet.dhcp) !== text(shared?.[family]?.dhcp)) {
      record[`dhcp${digit}`] = text(subnet.dhcp);
    }
    const { hostAddress } = subnet;
    if (hostAddress && isChoice(subnet.hostAddressOrigin) && hostAddress !== shared?.[family]?.hostAddress) {
      record[`host${digit}`] = hostAddress;
    }
  }
  return record;
}

/**
 * The record that a topology's values make.
 *
 * `withStated` also records the addresses, MACs and VM ids that the user states, so that a machine keeps one when
 * the statement goes. It is for sound designs only: in any other, a stated value may be the very fault.
 */
export function snapshot(topology: Topology, platform: PlatformTraits, withStated: boolean): Assigned {
  const assigned = emptyAssigned();
  const records: Records = (origin) => withStated || origin !== "stated";

  for (const machine of topology.machines) {
    const record = machineRecord(machine, topology, records);
    assigned.machines.set(machine.id, record);
    machine.disks.forEach(({ image }, position) => {
      const disk = record.disks[position];
      const id = disk?.images[0];
      if (!image || !disk || id === undefined || assigned.images.has(id)) return;
      const source = toImageRecord(image, topology);
      if (source) assigned.images.set(id, source);
      else disk.images = [];
    });
  }
  for (const network of topology.networks) {
    assigned.networks.set(network.key, networkRecord(network, null));
    for (const [host, subnets] of Object.entries(network.perHost)) {
      assigned.networks.set(`${network.key}.${host}`, networkRecord(subnets, network));
    }
  }
  for (const cluster of topology.clusters) {
    const { key, controlPlanes, vip, vipOrigin } = cluster;
    const chosen = { founder: controlPlanes[0], vip: records(vipOrigin) ? (vip ?? undefined) : undefined };
    assigned.clusters.set(key, { ...chosen, ...stateRecord(cluster, withStated) });
  }
  for (const { key, vip, vipOrigin } of topology.balancers)
    if (vip && records(vipOrigin)) assigned.balancers.set(key, { vip });
  platform.record?.(assigned, topology, withStated);
  return assigned;
}
