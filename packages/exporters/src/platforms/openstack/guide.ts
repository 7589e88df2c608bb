import type { Topology } from "@topoform/model";
import { code, codeList, table } from "../../markdown.ts";
import type { Guide } from "../../program/program.ts";
import { builtMachines } from "../adopted.ts";
import { keptByNova } from "./machine-arguments.ts";

function prerequisites({ machines, networks, firewalls, pools, nodes, clusters, balancers }: Topology): string[] {
  const nics = machines.flatMap((machine) => machine.interfaces);
  const disks = machines.flatMap((machine) => machine.disks);
  const images = disks.flatMap((disk) => disk.image ?? []);
  const existing = networks.filter((network) => network.mode === "existing");
  const chosen = existing.filter(
    ({ key }) =>
      clusters.some((cluster) => cluster.network === key && cluster.vip) ||
      machines.some(({ forwarding, interfaces }) =>
        interfaces.some(
          (nic) => nic.network === key && (forwarding || nic.mac || nic.ipv4.address || nic.ipv6.address),
        ),
      ),
  );
  const need = (what: string, names: (string | null | undefined | boolean)[], advice = ""): string[] =>
    codeList(names) === "" ? [] : [`${what}: ${codeList(names)}.${advice}`];
  return [
    ...need(
      "Flavors",
      machines.map((machine) => machine.openstack.flavor),
    ),
    ...need(
      "Images",
      images.map((image) => image.existing && image.name),
    ),
    ...need(
      "Room on this machine for the images that it fetches and sends on",
      images.map((image) => !image.existing && image.key),
    ),
    ...need(
      "Networks",
      existing.map((network) => network.name),
    ),
    ...need(
      "Ownership of these networks",
      chosen.map((network) => network.name),
      " Only a network's owner may choose addresses and MACs on it, or forward packets.",
    ),
    ...need(
      "Routers",
      networks.map((network) => network.openstack.router),
    ),
    ...need(
      "An administrator's role, to route without SNAT",
      networks.map(({ mode, key, openstack }) => mode === "routed" && !openstack.router && key),
    ),
    ...need(
      "Security groups",
      firewalls.map((firewall) => firewall.existing && firewall.name),
    ),
    ...need(
      "Key pairs",
      machines.map((machine) => machine.openstack.keypair),
    ),
    ...need(
      "Server groups",
      machines.map((machine) => machine.openstack.serverGroup),
    ),
    ...need(
      "Volume types",
      pools.map((pool) => !pool.implicit && disks.some((disk) => disk.pool === pool.key) && pool.name),
    ),
    ...need(
      "Floating IPs",
      [...nics, ...clusters, ...balancers].map((holder) => holder.floatingIp),
    ),
    ...need(
      "Octavia, and the right to use it, for",
      balancers.map(({ key }) => key),
    ),
    ...need(
      "A hypervisor for each machine of",
      nodes.map((node) => node.spread === "hard" && node.key),
    ),
    ...need(
      "Rules in the project's `default` security group that let you reach the machines without a firewall",
      machines.map(
        ({ node, forwarding, interfaces }) =>
          !forwarding && interfaces.some((nic) => nic.floatingIp && nic.firewalls.length === 0) && node,
      ),
    ),
  ];
}

const EDITS = table(
  ["Edit", "What it does"],
  [
    [
      "Names, tags, firewalls, floating IPs, a larger disk, a disk with `attach: live`",
      "Takes effect while the machine runs",
    ],
    ["An address", "Cuts the machine off until its guest takes the new one"],
    ["Flavor", "Resizes the machine, with a restart. Leaving a retired flavor makes the instance anew"],
    ["Image, keys, `cloud_init`", "Reaches new machines only"],
    [
      "Interfaces, another disk attached at boot, zone, `spread`, a network's range",
      "Makes the instance anew on its own volumes",
    ],
    ["Removing a disk, a disk's zone", "**Loses that disk**"],
    ["`generation`", "**Builds the boot disk anew**; the others stay"],
  ],
);

const ADOPTED =
  "An apply changes an adopted machine's name, flavor (with a restart), firewalls and power, grows its volumes and adds " +
  "disks. Anything else is yours to do by hand. No apply replaces one, and it is destroyed only by removing it from the design.";

/** Adds what the export's README says about OpenStack. */
export function describe(guide: Guide, topology: Topology): void {
  const { cloud } = topology.openstack;
  const credentials = cloud
    ? `The cloud ${code(cloud)} in your \`clouds.yaml\`.`
    : "Credentials for a project: `OS_CLOUD` with a `clouds.yaml`, or the `OS_*` variables of an RC file.";
  guide.needs.push(credentials, ...prerequisites({ ...topology, machines: builtMachines(topology) }));
  const keeping = builtMachines(topology).filter((machine) => machine.disks[0]?.openstack.keep);
  const guarded = codeList(keeping.map((machine) => !keptByNova(machine) && machine.node));
  const outside = codeList(keeping.map((machine) => keptByNova(machine) && machine.node));
  const local = codeList(
    builtMachines(topology).map(({ node, disks }) => disks[0]?.openstack.volume === false && node),
  );
  const paragraphs = [
    builtMachines(topology).length > 0 && EDITS,
    topology.machines.some(({ adopted }) => adopted) && ADOPTED,
    local &&
      `The machines of ${local} boot without a volume. An edit that makes such an instance anew **loses its boot disk**.`,
    guarded &&
      `The boot volumes of ${guarded} have \`keep\`, which protects them. To rebuild or destroy one, clear \`keep\` and export again.`,
    outside &&
      `Nova made the boot volumes of ${outside} itself, outside the state. Whenever such an instance is made anew, it starts again from its image. The old volume stays in the project, as it does after a destroy, until you delete it.`,
  ];
  guide.sections.push({ title: "What edits cost", body: () => paragraphs.filter(Boolean).join("\n\n") });
}
