import { isFileTree, type Topology } from "@topoform/model";
import { code, codeList, fence, table } from "../../markdown.ts";
import type { Guide, Tool } from "../../program/program.ts";
import { builtMachines } from "../adopted.ts";
import type { Privilege } from "./access.ts";
import { isVnet } from "./names.ts";

function credentials(privileges: Privilege[]): string[] {
  const because = (needs: Privilege["needs"]): string =>
    privileges
      .filter((privilege) => privilege.needs === needs)
      .map(({ setting, nodes }) => `${setting.includes(" ") ? setting : code(setting)} on ${codeList(nodes)}`)
      .join("; ");
  const [root, ssh] = [because("root"), because("ssh")];
  return [
    root
      ? `The password of \`root@pam\`, in \`PROXMOX_VE_USERNAME\` and \`PROXMOX_VE_PASSWORD\`. Proxmox refuses any API token, root's included, for: ${root}.`
      : "An API token, in `PROXMOX_VE_API_TOKEN` (`USER@REALM!NAME=SECRET`).",
    ...(ssh ? [`SSH to the hosts, with a key in your SSH agent. The API cannot upload the files for: ${ssh}.`] : []),
  ];
}

function prerequisites(topology: Topology, snippets: boolean): string[] {
  const { networks, proxmox } = topology;
  const machines = builtMachines(topology);
  const disks = machines.flatMap((machine) => machine.disks);
  const images = disks.flatMap((disk) => disk.image ?? []);
  const clones = disks.filter(({ image }) => image?.template);
  const vnets = networks.filter(isVnet);
  const existing = (what: string, names: string, advice = ""): string | false =>
    names !== "" && `${what}: ${names}.${advice}`;
  return [
    images.some((image) => !image.template && !isFileTree(image)) &&
      `The \`import\` content type on datastore ${code(proxmox.importStore)}. Downloads take the privileges \`Datastore.AllocateTemplate\`, \`Sys.Audit\` and \`Sys.Modify\`.`,
    images.some((image) => isFileTree(image) && !image.existing) &&
      `The \`vztmpl\` content type on datastore ${code(proxmox.importStore)}, and the privilege \`Datastore.AllocateTemplate\`.`,
    existing(
      "Container templates (`pveam download STORE NAME`)",
      codeList(images.filter((image) => isFileTree(image) && image.existing).map(({ name }) => name)),
    ),
    machines.some(({ container }) => container?.privileged) && "The privilege `Sys.Modify`, for privileged containers.",
    existing(
      "Folders on the hosts",
      codeList(machines.flatMap(({ container }) => container?.bindMounts.map(({ source }) => source) ?? [])),
    ),
    existing("USB mappings", codeList(machines.flatMap(({ usb }) => usb.map(({ mapping }) => mapping)))),
    snippets && `The \`snippets\` content type on datastore ${code(proxmox.snippetStore)}.`,
    existing(
      "Datastores",
      codeList(topology.pools.filter((pool) => disks.some((disk) => disk.pool === pool.key)).map((pool) => pool.name)),
    ),
    existing(
      "Bridges",
      codeList(networks.filter((network) => !isVnet(network)).map((network) => network.bridge ?? network.name)),
    ),
    existing(
      `Templates, each with its disk at ${codeList(clones.map(({ device }) => device))}`,
      codeList(images.map(({ template }) => template?.vmid?.toString() ?? template?.name)),
      " Clones made at the same time can time out on the template's lock: lower the apply's parallelism if they do.",
    ),
    existing(
      "Resource pools (`pveum pool add NAME`)",
      codeList(machines.map((machine) => machine.proxmox.resourcePool)),
    ),
    existing("PCI mappings", codeList(machines.flatMap((machine) => machine.devices.map((device) => device.mapping)))),
    existing(
      "Security groups",
      codeList(topology.firewalls.filter((firewall) => firewall.existing).map((firewall) => firewall.name)),
    ),
    vnets.length > 0 &&
      "The privilege `SDN.Allocate`. Applying SDN changes reloads the hosts' networking, with any changes of others that are pending.",
    vnets.some((network) => network.ipv4?.dhcp ?? network.ipv6?.dhcp) &&
      "The `dnsmasq` package on the hosts, with its own service disabled, for DHCP.",
    machines.some((machine) => machine.interfaces.some((nic) => nic.firewalls.length > 0)) &&
      "The input `host_input_policy`, with which the apply switches the datacenter's firewall on: `ACCEPT` if it is off today, or else its present input policy. Its output and forward policies become `ACCEPT`.",
  ].filter((need) => need !== false);
}

const EDITS = table(
  ["Edit", "What it does"],
  [
    ["Tags, a larger or a new disk, firewall rules", "Takes effect while the machine runs"],
    ["Host", "Migrates the machine with its disks"],
    ["vCPUs, memory, addresses, devices, datastore", "Shuts the machine down, and starts it again"],
    ["Name, MAC, MTU", "Reaches the guest when it next starts"],
    ["Image, user, keys, `cloud_init`", "Reaches new machines only"],
    ["Removing a disk", "**Takes it from the machine**, though the plan says only that the machine is updated"],
    ["VM id, `generation`", "**Makes the machine anew and loses every disk**"],
  ],
);

const CONTAINER_EDITS = table(
  ["Edit to a container", "What it does"],
  [
    ["Tags, vCPUs, a larger first disk, firewall rules", "Takes effect while it runs"],
    ["Name, memory, swap, interfaces, devices", "Restarts it"],
    ["Other disks, bind mounts, datastore, resource pool", "Nothing: make the same edit in Proxmox"],
    ["Template, keys, password", "Reaches new containers only"],
    ["Host, VM id, `privileged`, `generation`", "**Makes it anew and loses every disk**"],
  ],
);

const ADOPTED =
  "An adopted machine differs: the apply leaves alone whatever its design does not set, another host makes it anew, " +
  "and without a guest agent a restart cuts its power. The list of changes says when an edit needs your hand.";

/** Adds what the export's README says about Proxmox. */
export function describe(guide: Guide, topology: Topology, privileges: Privilege[], snippets: boolean): void {
  guide.needs.push("Proxmox VE 8.4 or later.", ...credentials(privileges), ...prerequisites(topology, snippets));
  const members = ({ name }: Tool): string[] =>
    topology.machines.some((machine) => machine.cluster)
      ? [
          `A plain apply does not restart a cluster's members, since it would restart them all at once. It warns that a restart is due. ${name === "OpenTofu" ? "Use `topoform apply`, which takes them in turn, or restart" : "Restart"} one at a time yourself:`,
          fence("sh", "qm reboot VMID"),
        ]
      : [];
  const containers = topology.machines.filter(({ container }) => container).length;
  const tables = [
    ...(containers === 0 || containers < topology.machines.length ? [EDITS] : []),
    ...(containers > 0 ? [CONTAINER_EDITS, "A container's only account is `root`."] : []),
  ];
  if (topology.machines.some(({ adopted }) => adopted)) tables.push(ADOPTED);
  guide.sections.push({ title: "What edits cost", body: (tool) => [...tables, ...members(tool)].join("\n\n") });
}
