import { userDataText } from "../../first-boot/index.ts";
import {
  at,
  type Expr,
  fn,
  get,
  greater,
  ifSet,
  isSet,
  loop,
  not,
  type Scope,
  text,
  type Values,
  when,
} from "../../program/index.ts";
import { type Input, resolverBlock } from "./guest.ts";
import { proxmox } from "./provider.ts";

const FILE = "proxmox_virtual_environment_file";

function addressBlocks(input: Input): Expr {
  const family = (nic: Expr, version: 4 | 6): Expr =>
    ifSet(get(nic, `ipv${version}`), (address) => ({ address, gateway: get(nic, `gateway${version}`) }));
  return loop(input("interfaces"), {
    as: ["position", "nic"],
    // The nth block belongs to the nth NIC, and the provider never reads back empty ones at the end.
    where: (_, position) => ifSet(input("addressed_interfaces"), (count) => greater(count, position), true),
    value: (nic) => ({ ipv4: family(nic, 4), ipv6: family(nic, 6) }),
  });
}

/** Declares a machine's cloud-init snippets, and gives its `initialization` block. */
export function declareInitialization(m: Scope, input: Input, store: Expr): Expr {
  const snippet = (kind: string, data: Expr): Values => ({
    node_name: input("host"),
    datastore_id: input("snippet_datastore"),
    content_type: "snippets",
    // Named by id, so that the machine still finds it after a rename or a migration.
    source_raw: { file_name: text`vm-${input("vm_id")}-${kind}.yaml`, data },
  });
  const [config, network] = [input("cloud_config"), input("network_config")];
  // Not `isSet(config)`: to OpenTofu, whether a document with a secret in it is null is a secret too.
  const hasSnippet = input("user_snippet");
  const userData = m.resource(proxmox, FILE, "user_data", {
    comment: "Kept as it was first written: Proxmox would take new text for a new machine, and run cloud-init again.",
    onlyIf: hasSnippet,
    ignore: ["source_raw"],
    replaceWhen: { generation: input("generation"), vm_id: input("vm_id") },
    args: () => snippet("user-data", userDataText(config)),
  });
  const networkData = m.resource(proxmox, FILE, "network_config", {
    onlyIf: isSet(network),
    args: () => snippet("network-config", fn.yamlencode(network)),
  });
  return when(input("cloud_init"), {
    datastore_id: store,
    interface: when(not(input("cloud_init_on_ide")), input("cloud_init_drive")),
    user_data_file_id: when(hasSnippet, get(at(userData, "this"), "id")),
    network_data_file_id: ifSet(network, () => get(at(networkData, "this"), "id")),
    user_account: ifSet(input("ssh_keys"), (keys) => ({ username: input("user"), keys, password: input("password") })),
    dns: resolverBlock(input),
    ip_config: addressBlocks(input),
  });
}
