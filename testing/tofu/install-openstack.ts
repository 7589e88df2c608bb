// Builds the real OpenStack provider into the mirror that tests search: `npx tsx testing/tofu/install-openstack.ts`.
import { existsSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname, join } from "node:path";
import { binaryIn, PROVIDERS } from "./providers.ts";
import { runOk, TOOLS } from "./tools.ts";

const MODULE = "github.com/terraform-provider-openstack/terraform-provider-openstack/v3";
const binary = binaryIn(join(TOOLS, "providers"), "openstack");

if (!existsSync(binary)) {
  const env = { ...process.env, CGO_ENABLED: "0", GOBIN: TOOLS };
  await runOk(["go", "install", "-ldflags=-s -w", `${MODULE}@v${PROVIDERS.openstack.version}`], { env });
  await mkdir(dirname(binary), { recursive: true });
  await rename(join(TOOLS, "terraform-provider-openstack"), binary);
}
