import type { MachineKeys, Site } from "../design/site.ts";
import type { Catalogue } from "./catalogue.ts";

/** How one platform's resources become a site. A mapping copies named fields only, so a secret has no way through. */
export interface Mapping extends MachineKeys {
  /** What people call the platform. */
  title: string;
  /** Matches the resource types of its providers. */
  types: RegExp;
  /** Matches the types that are machines. */
  machines: RegExp;
  /** Matches dotted attribute names that need no mention when left out: defaults, and what the platform reports. */
  quiet: RegExp;
  /** It gives its machines their `adopted`. */
  adopts?: true;
  map(catalogue: Catalogue): Site;
}
