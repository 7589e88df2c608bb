import { hostOf, type PlatformExporter } from "../platform.ts";
import { state } from "./state.ts";

/** libvirt/KVM, through dmacvicar/libvirt. */
export const libvirt: PlatformExporter = {
  load: () => import("./lower.ts"),
  state,
  connection: ({ hosts }, machine) => hostOf(hosts.find(({ key }) => key === machine.host)?.libvirt.uri),
  *review({ hosts, machines, libvirt: { retiredHosts } }) {
    for (const { key, uri } of [...hosts.map((host) => ({ key: host.key, ...host.libvirt })), ...retiredHosts]) {
      if (uri !== "qemu:///system") yield ["endpoints", key, uri];
    }
    for (const machine of machines) yield ["host", machine.node, machine.libvirt.serialLog];
  },
};
