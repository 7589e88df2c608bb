import { duplicateDesign, FAMILIES, parseAddress } from "@topoform/model";
import { type Settings, type Site, Thing } from "./design/site.ts";

/**
 * Keeps a copy off the originals' addresses on networks that both join. Nothing tells which others are free there, so
 * the design asks for a static range.
 */
export function reserveAddresses({ machines }: Site): void {
  for (const nic of machines.flatMap(({ nics }) => nics)) {
    if (!(nic.network instanceof Thing) || !/bridge|existing/.test(String(nic.network.settings.mode))) continue;
    for (const family of FAMILIES.filter((each) => parseAddress(nic[each] ?? ""))) {
      const stated = nic.network.settings[family];
      const subnet = typeof stated === "string" ? { cidr: stated } : (stated as Settings | undefined);
      nic.network.settings[family] = { ...subnet, reserved: [subnet?.reserved ?? [], nic[family]].flat() };
      nic[family] = "auto";
    }
  }
}

/** An imported design as one that can run beside its original. The site notes what the two still share. */
export function asCopy(site: Site, text: string, name: string): string {
  const copy = duplicateDesign(text, name);
  for (const what of copy.shared.filter((each) => !each.startsWith("An error"))) site.note(name, what);
  return copy.text;
}
