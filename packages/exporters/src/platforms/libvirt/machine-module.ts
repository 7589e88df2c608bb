import { userDataText } from "../../first-boot/index.ts";
import {
  at,
  data,
  defineModule,
  type Expr,
  fn,
  get,
  greater,
  ifSet,
  isSet,
  loop,
  type Module,
  type ModuleBuilder,
  text,
  type Values,
  when,
} from "../../program/index.ts";
import { holdsSecret } from "../../program/types.ts";
import { awaitsAddress } from "../common.ts";
import { writeDisks } from "./disks.ts";
import { domainResource, macOf } from "./domain.ts";
import type { Context } from "./host-module.ts";
import { declareVariables, has, type Variables } from "./machine-variables.ts";
import { libvirt } from "./provider.ts";

/** Declares the cloud-init ISO and its copy on the host, and gives the copy's path. */
function writeFirstBoot(m: ModuleBuilder, v: Variables): Expr {
  const present = isSet(v.network_config);
  // JSON, which unlike YAML has one spelling in every output language.
  const networkConfig = fn.jsonencode(v.network_config);
  const instanceId = fn.substr(fn.sha256(text`${v.generation} ${networkConfig}`), 0, 16);
  const iso = m.resource(libvirt, "libvirt_cloudinit_disk", "this", {
    comment: "A file in the local temporary folder. A guest takes a new address only under a new instance-id.",
    onlyIf: present,
    hasPrivateFile: holdsSecret(v.cloud_config.type),
    args: {
      name: v.name,
      user_data: ifSet(v.cloud_config, userDataText, ""),
      meta_data: fn.yamlencode(data({ "instance-id": instanceId, "local-hostname": v.name })),
      network_config: fn.yamlencode(v.network_config),
    },
  });
  const volume = m.resource(libvirt, "libvirt_volume", "cloud_init", {
    comment: "Uploaded again only with a new instance-id, so that other first-boot edits restart nothing.",
    onlyIf: present,
    args: ({ key }) => ({
      name: text`${v.name}-cloud-init.iso`,
      pool: at(get(v.host, "pools"), get(at(v.disks, 0), "pool")),
      create: { content: { url: get(at(iso, key), "path") } },
    }),
    ignore: ["create"],
    replaceWhen: { generation: v.generation, network_config: networkConfig },
  });
  return get(at(volume, "this"), "path");
}

/** Declares the output `dhcp_addresses`, in a design that waits for any. */
function writeLeases(m: ModuleBuilder, v: Variables, domain: Expr): void {
  const leases = m.data(libvirt, "libvirt_domain_interface_addresses", "this", {
    comment: "Fails the plan while the machine is off: start it, or give it running: false in the design.",
    onlyIf: greater(fn.length(v.leases), 0),
    args: () => ({ domain: get(domain, "uuid"), source: "lease" }),
  });
  const address = (position: Expr): Expr => {
    const nic = at(get(at(leases, "this"), "interfaces"), position);
    return fn.try(get(at(get(nic, "addrs"), 0), "addr"), "");
  };
  const addresses = loop(v.leases, { as: ["id", "position"], key: (_, id) => id, value: address });
  m.output("dhcp_addresses", addresses, "The addresses that DHCP gave it, by interface.");
}

/** The module that is one machine: its disks, its first-boot drive and its domain. */
export function machineModule(calls: Values[], context: Context): Module {
  const description = "One libvirt machine, with its disks and its first-boot data.";
  return defineModule({ name: "machine", description, calls }, (m) => {
    const v = declareVariables(m, context);
    const readExtra = context.extras.machine.declare(m);
    const volumes = writeDisks(m, v, context);
    const firstBoot = writeFirstBoot(m, v);
    const networkId = (nic: Expr): Expr => get(at(get(v.host, "networks"), get(nic, "network")), "id");
    const domain = m.resource(libvirt, "libvirt_domain", "this", {
      args: context.extras.machine.merge(domainResource(v, { volumes, firstBoot }, context), readExtra),
      immutable: true,
      // A network that is made anew unplugs its machines.
      replaceWhen: { networks: loop(v.interfaces, { as: "nic", value: networkId }) },
    });

    const bootDisk = when(has("disks", v, context), get(at(volumes, get(at(v.disks, 0), "id")), "id"), "");
    m.output("name", v.name, "The domain's name.");
    m.output("address", v.address, "The machine's static address, if it has one.");
    m.output("macs", loop(v.interfaces, { as: "nic", value: (nic) => macOf(v, nic) }), "Its MACs, in NIC order.");
    if (awaitsAddress(context.topology.machines)) writeLeases(m, v, domain);
    m.output(
      "instance",
      text`${get(domain, "os", "type")} ${v.generation} ${bootDisk}`,
      "Changes when the boot disk is built anew. It reads a constant of the domain, so that its users wait for that too.",
    );
  });
}
