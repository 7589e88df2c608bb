import { repeatedFloatingIps } from "../support/floating-ips.ts";
import { byPlace, type Rule } from "../support/index.ts";
import { claimant, claimants, claimPath, listedClaims, readdress } from "../support/readdress.ts";

export const addressDuplicate: Rule = {
  id: "address-duplicate",
  severity: "error",
  livedWith: true,
  explanation:
    "Two interfaces, or an interface and a virtual IP, have one address on one network. Counted-up addresses are included, and IPv6 is compared by value. A machine keeps an assigned address even when another machine states it.",
  *check(context) {
    yield* repeatedFloatingIps(context);
    const clashes = context.addressing.clashes.flatMap(([first, second]) => {
      if (second.origin === "stated") return { culprit: second, holder: first };
      return first.origin === "stated" ? { culprit: first, holder: second } : [];
    });
    for (const [path, hits] of byPlace(clashes, ({ culprit }) => claimPath(culprit))) {
      const [{ culprit, holder }] = hits;
      const culprits = hits.map((hit) => hit.culprit);
      const holders = hits.map((hit) => hit.holder);
      const more = hits.length > 1 ? `, as ${hits.length === 2 ? "is" : "are"} ${listedClaims(culprits.slice(1))}` : "";
      yield {
        path,
        message: `${culprit.address} on network ${culprit.network.key} is given twice, to ${claimant(holder)} and to ${claimant(culprit)}${more}.`,
        machines: claimants([...culprits, ...holders]),
        fixes: [
          ...readdress(context, culprits),
          ...(holders.every(({ origin }) => origin === "assigned") ? readdress(context, holders) : []),
        ],
      };
    }
  },
};
