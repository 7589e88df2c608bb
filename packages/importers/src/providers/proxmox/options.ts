// Proxmox's own syntax for settings, which Telmate's provider passes on in places.
import { UNKNOWN } from "../../read/attributes.ts";

export type Options = Partial<Record<string, string>>;

/** Reads `local-lvm:vm-100-disk-0,size=8G`. A part without a key is kept under `first`. */
export function optionsOf(text: string | undefined, first = ""): Options {
  const parts = text?.split(",").filter((part) => part.trim() !== "") ?? [];
  return Object.fromEntries(
    parts.map((part) => {
      const [, key = first, value = ""] = /^(?:\s*([\w-]+)=)?(.*)$/s.exec(part) ?? [];
      return [key, value.trim()];
    }),
  );
}

/** `ip=10.0.0.5/24,gw=10.0.0.1,ip6=auto` as an `ip_config` block. */
export function ipConfigOf({ ip, gw, ip6, gw6 }: Partial<Record<string, unknown>>): object {
  return { ipv4: { address: ip, gateway: gw }, ipv6: { address: ip6, gateway: gw6 } };
}

export function startupOf(text: string | undefined): object {
  const { order, up, down } = optionsOf(text, "order");
  return { order, up_delay: up, down_delay: down };
}

/** `cicustom`, as the arguments of an `initialization` block. */
export function snippetsOf(text: string | undefined): object {
  return Object.fromEntries(Object.entries(optionsOf(text)).map(([kind, id]) => [`${kind}_data_file_id`, id]));
}

export function bootOrderOf(text: string | undefined): string[] | undefined {
  return optionsOf(text).order?.split(";");
}

/** The items of a list that is kept as text, such as tags or resolvers. */
export function wordsOf(text: string | undefined): string[] {
  return text?.match(/[^;,\s]+/g) ?? [];
}

export function linesOf(text: string | undefined): string[] {
  return (
    text
      ?.split("\n")
      .map((line) => line.trim())
      .filter(Boolean) ?? []
  );
}

const UNITS = "KMGT";

/** `32972M` in GiB, which is also the unit of a bare number. */
export function gibibytesOf(text: string | undefined): number | typeof UNKNOWN {
  const [, count, unit = "G"] = /^(\d+(?:\.\d+)?) ?([KMGT])?(?:i?B)?$/i.exec(text ?? "") ?? [];
  return count ? Number(count) * 1024 ** (UNITS.indexOf(unit.toUpperCase()) - 2) : UNKNOWN;
}
