import { GiB, KiB, MiB } from "@topoform/model";
import type { PlanObject } from "../../plan/plan.ts";
import { memberOf } from "../../plan/plan.ts";
import { flagAt, keyOf, numberAt, type PlatformState, type RunningMachine, textAt } from "../../state/fields.ts";
import type { StateResource } from "../../state/state.ts";
import { blocksOf } from "../planned.ts";

const BYTES: Record<string, number> = { b: 1, bytes: 1, KiB, MiB, GiB };

/** libvirt counts memory in KiB, whatever it was given. */
function inMiB(values: PlanObject): PlanObject {
  const bytes = numberAt(values, "memory", BYTES[textAt(values, "memory_unit") ?? "KiB"]);
  return bytes === undefined ? values : { ...values, memory: bytes / MiB, memory_unit: "MiB" };
}

const LEASES = "libvirt_domain_interface_addresses";

function machine(resources: StateResource[], lookups: StateResource[]): RunningMachine | null {
  const { values } = resources.find(({ type }) => type === "libvirt_domain") ?? {};
  const name = textAt(values, "name");
  if (!values || !name) return null;
  const drives = blocksOf(memberOf(values.devices ?? null, "disks"));
  const volumes = resources.filter((each) => each.type === "libvirt_volume" && each.name === "disk");
  // An export makes such a look-up only where it waits for an address. A file of the user's own may too.
  const leases = lookups.filter(
    ({ type, values: { domain } }) => type === LEASES && domain && [name, values.uuid].includes(domain),
  );
  return {
    name,
    cpus: numberAt(values, "vcpu"),
    memory: numberAt(values, "memory", MiB),
    running: flagAt(values, "running"),
    autostart: flagAt(values, "autostart"),
    firstSizes: true,
    disks: volumes.map(({ address, values: volume }) => {
      const drive = drives.find((each) => textAt(each, "source.file.file") === volume.path);
      const device = textAt(drive, "target.dev");
      const number = device?.length === 3 ? device.charCodeAt(2) - "a".charCodeAt(0) : -1;
      return { id: keyOf(address), device, number, size: numberAt(volume, "capacity"), pool: textAt(volume, "pool") };
    }),
    addresses: leases.flatMap(({ values: lookup }) =>
      blocksOf(lookup.interfaces).flatMap((nic) =>
        blocksOf(nic.addrs).map(({ addr }) => ({
          address: String(addr),
          mac: textAt(nic, "hwaddr"),
          source: lookup.source === "agent" ? "agent" : "dhcp",
        })),
      ),
    ),
  };
}

/** What is read of dmacvicar/libvirt's resources in a state. */
export const state: PlatformState = {
  machine,
  table: {
    libvirt_domain: {
      kept: `name type vcpu memory memory_unit running autostart features.acpi destroy.shutdown.timeout
        os.{type,type_arch,type_machine,loader,loader_type,loader_readonly} os.nv_ram.{nv_ram,template}
        cpu.{mode,model} cpu.features.{name,policy} cpu_tune.vcpu_pin.{vcpu,cpu_set} cpu_tune.emulator_pin.cpu_set
        numa_tune.memory.{mode,nodeset} memory_backing.memory_huge_pages.hugepages.{size,unit}
        devices.disks.{device,read_only,serial,boot.order,driver.type,source.file.file,target.bus,target.dev}
        devices.interfaces.{boot.order,mac.address,model.type,mtu.size,source.network.network,vlan.tags.id}
        devices.controllers.{type,model} devices.serials.{target.port,log.file,log.append}
        devices.channels.target.virt_io.name devices.videos.model.{type,vram,heads,primary,ram,vga_mem}
        devices.graphics.vnc.{auto_port,listen} devices.hostdevs.managed
        devices.hostdevs.subsys_pci.source.address.{domain,bus,slot,function} devices.hostdevs.subsys_usb.source.{vendor.id,product.id}
        current_memory current_memory_unit io_threads os.loader_secure cpu.topology.{sockets,cores,threads}
        devices.disks.{driver.cache,driver.discard,driver.io_thread,target.rotation_rate}
        devices.tpms.{model,backend.emulator.version} devices.rngs.{model,backend.random} devices.inputs.{type,bus}
        devices.interfaces.wait_for_ip.{source,timeout} features.smm.state clock.{offset,timer.name,timer.present}
        features.hyper_v.{relaxed.state,vapic.state,spinlocks.state,spinlocks.retries}`,
      computed: "uuid",
      caseless: "devices.interfaces.mac.address",
      convert: inMiB,
      trigger: { noun: "domain", kept: "networks" },
    },
    libvirt_volume: {
      kind: "image",
      kept: "name pool backing_store.path",
      computed: "path capacity",
      followed: "backing_store",
      atLeast: "capacity",
      trigger: { noun: "volume", kept: "generation image", texts: "network_config" },
    },
    libvirt_cloudinit_disk: { kept: "name", computed: "path", texts: "user_data meta_data network_config" },
    libvirt_network: {
      kind: "network",
      kept: `name autostart ipv6 bridge.name forward.{mode,nat.ipv6} mtu.size domain.name vlan.tags.id
        ips.{address,family,prefix} ips.dhcp.ranges.{start,end} dns.forwarders.addr dnsmasq_options.option.value`,
      computed: "id",
    },
    libvirt_pool: { kind: "pool", kept: "name type target.path" },
    [LEASES]: { computed: "domain source interfaces.{hwaddr,addrs.addr}" },
  },
};
