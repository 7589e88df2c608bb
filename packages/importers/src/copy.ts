import { duplicateDesign, FAMILIES, parseAddress } from "@topoform/model";
import { type Setting, type Settings, type Site, Thing } from "./design/site.ts";
import { subnetKeys } from "./providers/guest-subnets.ts";

function reserving(stated: Setting, address: string | undefined): Settings {
  const subnet = subnetKeys(stated);
  return { ...subnet, reserved: [subnet.reserved ?? [], address].flat() };
}

/**
 * Keeps a copy off the originals' addresses on networks that both join. Nothing tells which others are free there, so
 * the design asks for a static range.
 */
export function reserveAddresses({ machines }: Site): void {
  for (const { nics, host } of machines) {
    for (const nic of nics) {
      if (!(nic.network instanceof Thing) || !/bridge|existing/.test(String(nic.network.settings.mode))) continue;
      const { settings } = nic.network;
      for (const family of FAMILIES.filter((each) => parseAddress(nic[each] ?? ""))) {
        const [address, perHost] = [nic[family], settings.per_host];
        nic[family] = "auto";
        if (settings[family] !== undefined || !(host instanceof Thing) || typeof perHost !== "function") {
          settings[family] = reserving(settings[family], address);
          continue;
        }
        // Each host has a subnet of its own. Their keys are known only once the design is folded.
        settings.per_host = () => {
          const all = perHost() as Record<string, Settings>;
          return { ...all, [host.key]: { ...all[host.key], [family]: reserving(all[host.key]?.[family], address) } };
        };
      }
    }
  }
}

/** An imported design as one that can run beside its original. The site notes what the two still share. */
export function asCopy(site: Site, text: string, name: string): string {
  const copy = duplicateDesign(text, name);
  for (const what of copy.shared.filter((each) => !each.startsWith("An error"))) site.note(name, what);
  return copy.text;
}
