import type { Finding, Location } from "@topoform/hcl";
import { RULES } from "@topoform/model";
import { packageVersion } from "../package.ts";

function physical({ file, line, column }: Location): object {
  const uri = file.split("/").map(encodeURIComponent).join("/");
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line, startColumn: column } } };
}

/** Problems as SARIF 2.1.0, with paths from the repository's root. One with no place of its own is given `fallback`. */
export function sarif(findings: Finding[], fallback: Location): object {
  const used = new Set(findings.map(({ rule }) => rule));
  const rules = RULES.filter(({ id }) => used.has(id)).map(({ id, explanation }) => ({
    id,
    fullDescription: { text: explanation },
  }));
  const results = findings.map(({ rule, severity, message, location = fallback, related }) => ({
    ruleId: rule,
    level: severity,
    // Brackets would be read as links, and braces as arguments.
    message: { text: message.replace(/[[\]\\]/g, "\\$&").replace(/[{}]/g, "$&$&") },
    locations: [physical(location)],
    relatedLocations: related.map((each, id) => ({ id, ...physical(each) })),
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Topoform", version: packageVersion(), rules } },
        columnKind: "utf16CodeUnits",
        results,
      },
    ],
  };
}
