import { collections } from "./collections.ts";
import { encoding } from "./encoding.ts";
import { formats } from "./format.ts";
import type { Functions } from "./function.ts";
import { network } from "./network.ts";
import { numbers } from "./numbers.ts";
import { patterns } from "./patterns.ts";
import { strings } from "./strings.ts";

/** The functions that need no file. */
export const PURE: Functions = {
  ...collections,
  ...strings,
  ...patterns,
  ...formats,
  ...numbers,
  ...network,
  ...encoding,
};
