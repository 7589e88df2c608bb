import type { NodeDesign } from "../design/design.ts";
import type { Adoption, Existing } from "./topology.ts";

/** What a machine or a load balancer takes over, if the design says that it exists. */
export function adoptionOf(adopted: NonNullable<NodeDesign["adopted"]>[string] | undefined): Adoption | null {
  if (!adopted) return null;
  const existing = ({ id = "", from }: { id?: string; from?: string }): Existing => ({ id, from: from ?? null });
  const parts = Object.entries(adopted.parts ?? {}).map(([name, part]) => ({
    name,
    ...existing(part),
    ...(part.size && { size: part.size }),
  }));
  return { ...existing(adopted), ignore: adopted.ignore ?? [], parts };
}
