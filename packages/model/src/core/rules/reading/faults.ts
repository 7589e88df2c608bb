import type { Rule } from "../support/index.ts";

const EXPLANATIONS = {
  syntax:
    "The file is not YAML or JSON, or a map has one key twice. Where YAML misreads a value, as in `name: {machine}` or `{ pin: 0-3,16-19 }`, the fix quotes it.",
  "unknown-key":
    "A key that the format does not have. The fix renames it to the nearest known key. Keys that start with `x-` are yours: they are kept and ignored.",
  "unit-missing": "A size is a bare number. 16 and 16384 both mean 16 GiB to someone, so every size carries its unit.",
  "version-unsupported": "`topoform` names a version of the format that this release cannot read.",
  "limit-exceeded":
    "The file is larger than 8 MiB, nests deeper than 64 levels, has aliases that expand past the file limit, or has more than 5,000 machines or 1,000 networks. What a count multiplies has limits too: disks, interfaces, firewall rules, settings and files.",
  "file-changed":
    "A file that a `<<file:NAME>>` names differs from the design's copy of it. `topoform files` reads it in, and shows what that changes. Only the command reports this.",
  "value-unknown":
    "In a [folder of Terraform files](terraform.md), a value cannot be known: a variable has none, or it comes from a data source, a remote module or a file elsewhere. What depends on it is not checked. It is a warning, unless it decides how many machines there are.",
  "secret-in-design":
    "A private key or a plain password is in the design, which travels in links and exports. Write `<<secret:NAME>>` instead: it becomes a sensitive input at apply time.",
};

/** The rules that reading the text reports, and that so have no check. */
export const FAULTS = Object.entries(EXPLANATIONS).map(
  ([id, explanation]): Rule => ({ id, severity: "error", explanation }),
);
