import type { PlatformTraits } from "../../platform-traits.ts";
import type { Path } from "../../values.ts";
import type { Attachment } from "./context.ts";

/** Why a well-formed MAC cannot be used, as the rest of a sentence about it; null if it can. */
export function macFault(mac: string, platform: PlatformTraits): string | null {
  if ("13579bdf".includes(mac.charAt(1))) return `is ${mac}, a multicast address: its first octet is odd`;
  if (mac === "00:00:00:00:00:00") return "is all zeros";
  return platform.macFault?.(mac) ?? null;
}

/** The place that gives an interface its MAC. */
export function macPath({ nic }: Attachment): Path {
  return nic.macOrigin === "pattern" ? ["naming", "mac"] : [...nic.path, "mac"];
}
