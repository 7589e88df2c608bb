import { type Cidr, formatAddress, formatCidr, parseAddress, parseCidr } from "@topoform/model";
import { list, text, whole } from "../values/access.ts";
import { Fault, type Value } from "../values/value.ts";
import type { Functions } from "./function.ts";

function subnet(value: Value): Cidr {
  const found = parseCidr(text(value));
  if (!found) throw new Fault("A subnet such as 10.0.0.0/24 is needed");
  return found;
}

/** The part of a subnet that is `bits` longer, and whose start `place` works out from its size. */
function within(outer: Cidr, bits: number, place: (size: bigint) => bigint): Cidr {
  const size = bits < 0 || bits > 128 ? 0n : (outer.end - outer.start + 1n) >> BigInt(bits);
  const start = size > 0n ? place(size) : -1n;
  if (start < outer.start || start > outer.end) throw new Fault("The subnet has no room for that");
  return { ...outer, start, end: start + size - 1n, prefix: outer.prefix + bits };
}

export const network: Functions = {
  cidrhost(prefix, index) {
    const { family, start, end } = subnet(prefix);
    const value = (whole(index) < 0 ? end + 1n : start) + BigInt(whole(index));
    if (value < start || value > end) throw new Fault("The subnet has no host of that number");
    return formatAddress({ family, value });
  },
  cidrnetmask(prefix) {
    const { family, start, end } = subnet(prefix);
    if (family !== "ipv4") throw new Fault("Only an IPv4 subnet has a netmask");
    return formatAddress({ family, value: 0xffffffffn - (end - start) });
  },
  cidrsubnet(prefix, bits, index) {
    const outer = subnet(prefix);
    return formatCidr(within(outer, whole(bits), (size) => outer.start + size * BigInt(whole(index))));
  },
  cidrsubnets(prefix, ...lengths) {
    const outer = subnet(prefix);
    let next = outer.start;
    return list(
      lengths.map((bits) => {
        const part = within(outer, whole(bits) || -1, (size) => ((next + size - 1n) / size) * size);
        next = part.end + 1n;
        return formatCidr(part);
      }),
    );
  },
  cidrcontains(prefix, inner) {
    const outer = subnet(prefix);
    const address = parseAddress(text(inner));
    const { family, start, end } = address ? { ...address, start: address.value, end: address.value } : subnet(inner);
    if (family !== outer.family) throw new Fault("The addresses are of different families");
    return start >= outer.start && end <= outer.end;
  },
};
