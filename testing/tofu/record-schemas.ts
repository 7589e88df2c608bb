// Records the real providers' schemas in testing/schemas. Run `npm run generate` afterwards.
//   TOPOFORM_PROVIDER_MIRROR=registry npx tsx testing/tofu/record-schemas.ts
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PROVIDER_NAMES, PROVIDERS, SCHEMAS } from "./providers.ts";
import { withWorkspace } from "./workspace.ts";

/** Names, types and flags are all that tests need. An argument called `description` is an object, and stays. */
function withoutProse(key: string, value: unknown): unknown {
  return typeof value === "string" && /^(description|description_kind|deprecation_message)$/.test(key)
    ? undefined
    : value;
}

await mkdir(SCHEMAS, { recursive: true });
for (const name of PROVIDER_NAMES) {
  const { source, version } = PROVIDERS[name];
  const content = `terraform {\n  required_providers {\n    ${name} = { source = "${source}", version = "${version}" }\n  }\n}\n`;
  const { code, stdout, stderr } = await withWorkspace([{ path: "main.tf", content }], { providers: "real" }, (tofu) =>
    tofu.run("providers schema", "-json"),
  );
  if (code !== 0) throw new Error(stderr);
  const text = JSON.stringify(JSON.parse(stdout, withoutProse));
  await writeFile(join(SCHEMAS, `${name}-${version}.json.gz`), gzipSync(text, { level: 9 }));
}
