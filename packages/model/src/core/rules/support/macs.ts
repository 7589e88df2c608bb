import type { Path, Platform } from "../../values.ts";
import type { Attachment } from "./scene.ts";

/** Why a well-formed MAC cannot be used, as the rest of a sentence about it; null if it can. */
export function macFault(mac: string, platform: Platform): string | null {
  if ("13579bdf".includes(mac.charAt(1))) return `is ${mac}, a multicast address: its first octet is odd`;
  if (mac === "00:00:00:00:00:00") return "is all zeros";
  return platform === "libvirt" && mac.startsWith("fe") ? `is ${mac}, and libvirt keeps fe: for its tap devices` : null;
}

/** The place that gives an interface its MAC. */
export function macPath({ nic }: Attachment): Path {
  return nic.macOrigin === "pattern" ? ["naming", "mac"] : [...nic.path, "mac"];
}
