import { type Analysis, type Field, freeKey, type Json, type Path } from "@topoform/model";
import { member, shapeOf } from "../form/place.ts";
import { itemsAt, sectionKeys } from "../form/read.ts";

/** The least that an entry of this kind can say. */
export function blankOf(field: Field): Json {
  if (field.kind === "group" || field.kind === "data") return {};
  return field.kind === "choice" ? (field.choices?.[0] ?? "") : "";
}

/** A new entry for the list at a path, valid wherever a sensible guess exists. */
export function seedOf(analysis: Analysis, path: Path, item: Field): Json {
  const present = itemsAt(analysis, path);
  const networkOf = (nic: Json): Json => member(nic, "network") ?? nic;
  const hasId = (id: string): boolean => present.some((each) => (member(each, "id") ?? networkOf(each)) === id);
  switch (shapeOf(path)) {
    case "nodes.*.disks":
      return present.length === 0 ? { size: "20 GiB" } : { id: freeKey("data", hasId), size: "50 GiB" };
    case "nodes.*.interfaces": {
      const networks = sectionKeys(analysis, "networks");
      const unjoined = networks.find((key) => !present.some((nic) => networkOf(nic) === key));
      const [first] = networks;
      return unjoined ?? (first === undefined ? {} : { network: first, id: freeKey(first, hasId) });
    }
    case "firewalls.*.rules":
      // A rule that says nothing would let everything in.
      return { from: "self" };
    case "balancers.*.listeners":
      return {
        port: [80, 443].find((port) => !present.some((each) => member(each, "port") === port)) ?? 8000 + present.length,
      };
    default:
      return blankOf(item);
  }
}
