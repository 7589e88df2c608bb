import { hostOf, type PlatformExporter } from "../platform.ts";
import { state } from "./state.ts";

/** libvirt/KVM, through dmacvicar/libvirt. */
export const libvirt: PlatformExporter = {
  load: () => import("./lower.ts"),
  state,
  machineTypes: ["libvirt_domain"],
  connection: ({ hosts }, machine) => hostOf(hosts.find(({ key }) => key === machine.host)?.libvirt.uri),
  jumpHost(_, { libvirt: { uri } }, { mode }) {
    if (mode === "bridge" || mode === "routed" || /^(?:localhost|127\.0\.0\.1|\[::1\])$/.test(hostOf(uri) ?? ""))
      return null;
    // Only over SSH are the URI's user and port those of a login.
    return /^\w+\+\w*ssh\w*:\/\/([^/?]+)/.exec(uri)?.[1] ?? hostOf(uri);
  },
  unmanaged: (machine, { networks }) => ({
    host: machine.host,
    disks: machine.disks.map(({ size, device, bus, cache, discard, ssd, iothread }) => [
      size,
      device,
      bus,
      cache,
      discard,
      ssd,
      iothread,
    ]),
    interfaces: machine.interfaces.map(({ mac, ipv4, ipv6, boot, model }) => [
      mac,
      ipv4.address,
      ipv6.address,
      boot,
      model,
    ]),
    networks: machine.interfaces
      .map(({ network }) => networks.find(({ key }) => key === network))
      .map((each) => each?.bridge ?? each?.name),
    firmware: [machine.firmware, machine.secureBoot],
    CD: [machine.iso?.revision, machine.drivers?.revision],
    devices: [machine.devices, machine.usb, machine.agent, machine.tpm, machine.rng, machine.video, machine.minMemory],
    "CPU or machine type": [machine.libvirt.cpu, machine.libvirt.cpuFeatures, machine.libvirt.machine, machine.sockets],
    "pinning or huge pages": [machine.pin?.threads, machine.hugepages],
    extra: machine.extra,
  }),
  *review({ hosts, machines, libvirt: { retiredHosts } }) {
    for (const { key, uri } of [...hosts.map((host) => ({ key: host.key, ...host.libvirt })), ...retiredHosts]) {
      if (uri !== "qemu:///system") yield ["endpoints", key, uri];
    }
    for (const machine of machines) yield ["host", machine.node, machine.libvirt.serialLog];
  },
};
