import type { KindFormat } from "./design/schema/schema.ts";

/** How a kind of machine differs from the others, wherever the core has to know. */
export interface KindTraits extends KindFormat {
  /** What one is called in a sentence. */
  noun: string;
  /** The keys of a node that mean nothing for it. They are dotted, without list positions: `disks.bus`. */
  lacks: readonly string[];
  /** It runs on its host's kernel, from an archive of files into which the host writes its addresses and keys. */
  sharesKernel: boolean;
}
