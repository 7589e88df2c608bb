import { MiB } from "@topoform/model";
import { ImportError } from "../error.ts";
import { MAPPINGS } from "../providers/index.ts";
import type { Listing } from "../providers/mapping.ts";
import { withoutRepeatedPasswords } from "./descriptions.ts";
import { readJson } from "./json.ts";
import { readPlanText } from "./plan-text.ts";
import { emptyReading, type Reading } from "./resource.ts";

/** The largest file that can be imported. */
export const MAX_IMPORT_BYTES = 64 * MiB;

const JSON_KEYS = /"(?:terraform_version|resource_changes|planned_values|lineage|encrypted_data|format_version)"\s*:/;
const PLAN_WORDS =
  /will perform the following actions|\bPlan: \d+ to |\bresource (?:"|“|&quot;)[a-z]+_|\.\S{1,200} will be created/;

/** A listing without what an editor or a terminal adds to it. */
const asPrinted = (text: string): string => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

function listingOf(text: string): Listing | undefined {
  if (JSON_KEYS.test(text) || PLAN_WORDS.test(text)) return undefined;
  const printed = asPrinted(text);
  return MAPPINGS.find(({ listing }) => listing?.recognises(printed))?.listing;
}

/** Whether the text is meant as a plan, a state or a listing rather than a design. It may still fail to import. */
export function looksImportable(text: string): boolean {
  if (/^[ \t]{0,8}\{?[ \t]{0,8}["']?topoform["']?[ \t]{0,8}:/m.test(text)) return false;
  return JSON_KEYS.test(text) || PLAN_WORDS.test(text) || listingOf(text) !== undefined;
}

/** Reads a plan's text, a plan's JSON, a state or a platform's listing, whichever the text is. */
export function readResources(text: string): Reading {
  if (isTooLarge(text)) {
    throw new ImportError(
      `The file is larger than the limit of ${MAX_IMPORT_BYTES / MiB} MiB. Plan a part of it with -target, and import that.`,
    );
  }
  if (text.trim() === "") throw new ImportError("There is nothing to import: the text is empty.");
  if (text.startsWith("PK\u0003\u0004")) {
    throw new ImportError("This is a saved plan or another zip file. Import the output of `tofu show -json PLANFILE`.");
  }
  if (/^\s*\{\s*"@level"/.test(text)) {
    throw new ImportError(
      "This is the log of `plan -json`, which holds no values. Run `tofu plan -out=PLANFILE`, and import the output of `tofu show -json PLANFILE`.",
    );
  }
  const listing = listingOf(text);
  if (listing) return { ...emptyReading("listing"), resources: listing.read(asPrinted(text)) };
  if (/^\s*\{\s*["}]/.test(text)) return withoutRepeatedPasswords(readJson(parseJson(text)), text);
  const reading = readPlanText(text);
  if (reading.resources.length + reading.destroyed.length + reading.unchanged.length > 0) return reading;
  if (JSON_KEYS.test(text)) return withoutRepeatedPasswords(readJson(parseJson(text)), text);
  if (/No changes\./.test(text))
    throw new ImportError("This plan has no changes, so it describes nothing. Import the state instead.");
  throw new ImportError(
    /^resource "/m.test(text)
      ? "This is configuration, not a plan. Run `tofu plan` on it, and import the output."
      : "No resources were found. Import the output of `tofu plan` or `tofu show -json`, or a .tfstate file.",
  );
}

function isTooLarge(text: string): boolean {
  // A UTF-16 unit takes one to three bytes, so most texts need no encoding to tell.
  if (text.length > MAX_IMPORT_BYTES) return true;
  return text.length * 3 > MAX_IMPORT_BYTES && new TextEncoder().encode(text).length > MAX_IMPORT_BYTES;
}

/** Parses the JSON object in a text, which may have a fence or a shell prompt around it. */
function parseJson(text: string): unknown {
  const start = Math.max(0, text.search(/\{\s*["}]/));
  try {
    return JSON.parse(text.slice(start, text.lastIndexOf("}") + 1));
  } catch (error) {
    // The engine's own message quotes the text, which may be a password.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position === undefined ? null : text.slice(0, start + Number(position)).split("\n").length;
    throw new ImportError(
      `${line === null ? "The" : "the"} JSON is damaged or cut short. Import the whole file, unedited.`,
      line,
    );
  }
}
