import type { MachineKeys, Site } from "../design/site.ts";
import type { Resource } from "../read/resource.ts";
import type { Catalogue } from "./catalogue.ts";

/** What a platform's own commands print of the machines that it runs. */
export interface Listing {
  /** The line to run, which prints all that an import needs. */
  command: string;
  recognises(text: string): boolean;
  /** Gives the resources that the platform's provider would hold. */
  read(text: string): Resource[];
}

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
  listing?: Listing;
  map(catalogue: Catalogue): Site;
}
