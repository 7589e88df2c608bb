import { type Address, formatAddress } from "../../net/address.ts";
import { FAMILIES } from "../../values.ts";
import type { Context } from "../context.ts";
import { subnetViews } from "../networks.ts";
import type { Machine, Network, Subnet } from "../topology.ts";
import { parseSubnet } from "./parsed-subnet.ts";
import { type Holder, type Space, settle, stillValid, type View } from "./space.ts";

function servesSameDhcp(a: Subnet, b: Subnet): boolean {
  return (
    a.cidr === b.cidr && a.dhcpOrigin === b.dhcpOrigin && a.dhcp?.start === b.dhcp?.start && a.dhcp?.end === b.dhcp?.end
  );
}

/**
 * Collects what a design states and asks for on every subnet, then settles it all at once: nothing can be chosen
 * until everything that is stated or recorded is known.
 */
export class AddressAllocator {
  readonly #context: Context;
  readonly #spaces: Space[] = [];
  readonly #views = new Map<Subnet | null, View>();

  constructor(context: Context, networks: Network[]) {
    this.#context = context;
    for (const network of networks) {
      const needsHostAddress = network.mode === "isolated" && !context.platform.isCloud;
      for (const family of FAMILIES) {
        const space: Space = { family, views: [], stated: new Set(), kept: [], requests: [], needsHostAddress };
        for (const [host, subnets] of subnetViews(network)) {
          const subnet = subnets[family];
          if (!subnet) continue;
          const record = context.assigned.networks.get(host === null ? network.key : `${network.key}.${host}`);
          const shared = host === null ? undefined : this.#views.get(network[family]);
          const view: View = {
            ...parseSubnet(subnet),
            space,
            recordedDhcp: family === "ipv4" ? record?.dhcp4 : record?.dhcp6,
            recordedHost: family === "ipv4" ? record?.host4 : record?.host6,
            leader: shared && servesSameDhcp(shared.subnet, subnet) ? shared : null,
            clients: 0,
          };
          space.views.push(view);
          this.#views.set(subnet, view);
        }
        if (space.views.length > 0) this.#spaces.push(space);
      }
    }
  }

  /** Notes an address that the design states. */
  state(subnet: Subnet | null, address: Address): void {
    this.#views.get(subnet)?.space.stated.add(address.value);
  }

  /** Gives the holder its recorded address if that is valid. Else `settle` chooses one, if there is one to give. */
  request(subnet: Subnet | null, holder: Holder, recorded: string | undefined): void {
    const view = this.#views.get(subnet);
    if (!view) return;
    holder.address = recorded === undefined ? null : stillValid(view, recorded);
    if (holder.address === null) view.space.requests.push({ view, holder, recorded });
    else {
      holder.origin = "assigned";
      view.space.kept.push(holder.address);
    }
  }

  /** Notes an interface that needs a DHCP lease. */
  expectClient(subnet: Subnet | null): void {
    const view = this.#views.get(subnet);
    if (view) view.clients++;
  }

  /** Answers every request, and fills in the DHCP ranges and host addresses that Topoform chooses. */
  settle(machines: Machine[], avoid: Iterable<string> = []): void {
    const held = new Set([...this.#heldForAbsent(machines), ...avoid]);
    const isHeld = (address: Address): boolean => held.size > 0 && held.has(formatAddress(address));
    for (const space of this.#spaces) settle(space, this.#context.platform.isCloud, isHeld);
  }

  /** The recorded addresses that nothing asks for just now. Their machines may be back after the next keystroke. */
  #heldForAbsent(machines: Machine[]): Set<string> {
    const held = new Set<string>();
    const records = this.#context.assigned.machines;
    const present = new Map(machines.map((machine) => [machine.id, machine.interfaces]));
    for (const [id, record] of records) {
      for (const recorded of record.nics) {
        const nic = present.get(id)?.find((candidate) => candidate.id === recorded.id);
        for (const family of FAMILIES) {
          const text = recorded[family];
          if (text === undefined || (nic?.[family].mode === "static" && nic[family].origin !== "stated")) continue;
          const address = text.slice(0, text.indexOf("/"));
          if (address !== nic?.[family].address) held.add(address);
        }
      }
    }
    return held;
  }
}
