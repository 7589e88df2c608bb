import { BlockList, isIP } from "node:net";
import type { Cluster, Sdn } from "./cluster.ts";
import { isOn, parseProperties, type Request, type Routes, refuse, type Settings, task, updated } from "./request.ts";

type Kind = keyof Sdn;
const PLUGINS = "pve-network Network/SDN";

/** Vnets.pm add_next_free_cidr: in a zone with DHCP, each NIC gets an address from the subnets that have a range. */
export function lease(cluster: Cluster, vnet: string, mac: string): void {
  const { zones, vnets, subnets } = cluster.appliedSdn;
  const zone = zones[`${vnets[vnet]?.zone}`];
  const served = Object.keys(subnets).filter((id) => subnets[id]?.vnet === vnet && subnets[id]["dhcp-range"]);
  if (zone?.ipam && zone.dhcp) cluster.leases.set(mac, served);
}

function isInside(cidr: string, address: string): boolean {
  const [network = "", prefix] = cidr.split("/");
  const family = isIP(network) === 6 ? "ipv6" : "ipv4";
  const range = new BlockList();
  range.addSubnet(network, Number(prefix), family);
  return range.check(address, family);
}

function ranges(subnet: Settings): Record<string, string>[] {
  return [subnet["dhcp-range"] ?? []].flat().map((range) => parseProperties(range));
}

const checkUpdate: Record<Kind, (sdn: Sdn, id: string, next: Settings) => void> = {
  zones(_, __, { type, peers, fabric }) {
    if (type === "vxlan" && !peers === !fabric)
      refuse(`${PLUGINS}/Zones/VxlanPlugin.pm on_update_hook`, "must have exactly one of peers / fabric defined", 400);
  },
  vnets({ zones, vnets, subnets }, id, { zone, tag }) {
    const { type } = zones[`${zone}`] ?? refuse(`${PLUGINS}/Zones.pm sdn_zones_config`, `sdn '${zone}' does not exist`);
    if (vnets[id] && vnets[id].zone !== zone && Object.values(subnets).some(({ vnet }) => vnet === id))
      refuse("pve-network API2/Network/SDN/Vnets.pm update", "can't change zone if subnets exist", 400);
    if (type === "simple" && tag)
      refuse(`${PLUGINS}/Zones/SimplePlugin.pm vnet_update_hook`, "vlan tag is not allowed on simple zone", 400);
    const hook = `${PLUGINS}/Zones/VxlanPlugin.pm vnet_update_hook`;
    if (type === "vxlan" && !tag) refuse(hook, "missing vxlan tag", 400);
    if (type === "vxlan" && Object.entries(vnets).some(([other, each]) => other !== id && each.tag === tag))
      refuse(hook, `vxlan tag ${tag} already exist`, 400);
  },
  subnets(_, __, subnet) {
    const addresses = [subnet.gateway ?? [], ...ranges(subnet).map(Object.values)].flat();
    for (const address of addresses.filter((each) => !isInside(`${subnet.cidr}`, `${each}`)))
      refuse(`${PLUGINS}/SubnetPlugin.pm on_update_hook`, `${address} is not in subnet ${subnet.cidr}`, 400);
  },
};

const checkDelete: Record<Kind, (cluster: Cluster, id: string) => void> = {
  zones({ sdn }, id) {
    if (Object.values(sdn.vnets).some(({ zone }) => zone === id))
      refuse(`${PLUGINS}/Zones/Plugin.pm on_delete_hook`, `zone ${id} is used by a vnet`);
  },
  vnets({ sdn }, id) {
    if (Object.values(sdn.subnets).some(({ vnet }) => vnet === id))
      refuse(`${PLUGINS}/VnetPlugin.pm on_delete_hook`, "Can't delete vnet if subnets exists", 400);
  },
  subnets({ sdn, leases }, id) {
    if ([...leases.values()].flat().includes(id))
      refuse(`${PLUGINS}/Ipams/PVEPlugin.pm del_subnet`, `cannot delete subnet '${sdn.subnets[id]?.cidr}', not empty`);
  },
};

/** SDN.pm pending_config: what is applied, with what differs from it under `pending`. */
function withPending(applied: Settings | undefined, stored: Settings): object {
  const changed = Object.entries(stored).filter(([key, value]) => `${value}` !== `${applied?.[key]}`);
  const deleted = Object.keys(applied ?? {}).flatMap((key) => (key in stored ? [] : [[key, "deleted"]]));
  if (changed.length + deleted.length === 0) return stored;
  const pending = Object.fromEntries([...changed, ...deleted]);
  return { ...applied, type: stored.type, state: applied ? "changed" : "new", pending };
}

/** The routes of one kind of object. `name` is the parameter that holds its id. */
function collection(kind: Kind, path: string, name: string): Routes {
  const stored = ({ cluster, params }: Request): Settings =>
    cluster.sdn[kind][`${params[name]}`] ??
    refuse(`${PLUGINS}/{Zones,Vnets,Subnets}.pm sdn_${kind}_config`, `sdn '${params[name]}' does not exist`);
  const save = ({ sdn }: Cluster, id: string, settings: Settings): void => {
    checkUpdate[kind](sdn, id, settings);
    sdn[kind][id] = settings;
  };
  const shown = ({ cluster, params }: Request, id: string, settings: Settings): object => ({
    ...(isOn(params.pending) ? withPending(cluster.appliedSdn[kind][id], settings) : settings),
    ...(settings["dhcp-range"] && { "dhcp-range": ranges(settings) }),
    [name]: id,
  });
  return {
    [`GET ${path}`]: (request) =>
      Object.entries(request.cluster.sdn[kind])
        .filter(([, { vnet }]) => vnet === request.params.vnet)
        .map(([id, settings]) => shown(request, id, settings)),
    [`GET ${path}/{${name}}`]: (request) => shown(request, `${request.params[name]}`, stored(request)),
    [`POST ${path}`]: ({ cluster, params }) => {
      let id = `${params[name]}`;
      const settings = updated({ type: name }, params, name);
      if (kind === "subnets") {
        const { zone = "" } =
          cluster.sdn.vnets[`${params.vnet}`] ??
          refuse(`${PLUGINS}/SubnetPlugin.pm on_update_hook`, `${params.vnet} don't exist`, 400);
        Object.assign(settings, { cidr: id, zone });
        id = `${zone}-${id.replace("/", "-")}`;
      }
      if (id in cluster.sdn[kind])
        refuse(
          "pve-network API2/Network/SDN/{Zones,Vnets,Subnets}.pm create",
          `sdn ${name} object ID '${id}' already defined`,
        );
      save(cluster, id, settings);
    },
    [`PUT ${path}/{${name}}`]: (request) =>
      save(request.cluster, `${request.params[name]}`, updated(stored(request), request.params, name)),
    [`DELETE ${path}/{${name}}`]: (request) => {
      stored(request);
      checkDelete[kind](request.cluster, `${request.params[name]}`);
      delete request.cluster.sdn[kind][`${request.params[name]}`];
    },
  };
}

export const sdnRoutes: Routes = {
  ...collection("zones", "/cluster/sdn/zones", "zone"),
  ...collection("vnets", "/cluster/sdn/vnets", "vnet"),
  ...collection("subnets", "/cluster/sdn/vnets/{vnet}/subnets", "subnet"),
  "PUT /cluster/sdn": (request) =>
    task(request, "reloadnetworkall", () => {
      request.cluster.appliedSdn = structuredClone(request.cluster.sdn);
    }),
};
