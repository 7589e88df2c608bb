import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PLATFORMS, writeDesign } from "@topoform/model";
import { afterAll, describe, expect, test } from "vitest";
import { LIBVIRT_LISTING, PROXMOX_LISTING } from "../../../../testing/listings.ts";
import { sampleDesigns } from "../../../../testing/random-design.ts";
import { lacksStandIn, lacksTofu, ROOT } from "../../../../testing/tofu/index.ts";
import { importDesign } from "../../../importers/src/index.ts";
import { Projects } from "./compile.ts";
import { DESIGNS, UNLIKE } from "./designs.ts";
import { type Compiled, compiled, expectAsApplied, expectAsPlanned, inPython } from "./parity.ts";
import { lacksPython, PythonProjects } from "./python.ts";

const projects = new Projects();
afterAll(() => projects.remove());
const pythonProjects = new PythonProjects();
afterAll(() => pythonProjects.remove());
const noPython = lacksPython();
const cannotApply = lacksTofu() || lacksStandIn();

/** For a longer search: RANDOM_DESIGNS=30 RANDOM_SEED=2. */
const count = Number(process.env.RANDOM_DESIGNS ?? 2);
const seed = Number(process.env.RANDOM_SEED ?? 8);

const EXAMPLES = [
  "virtual-dc",
  "rke2-lab",
  "k3s-proxmox",
  "home-lab",
  "talos-proxmox",
  "openstack-kube",
  "openstack-services",
  "openstack-web",
];
const cases = [
  ...EXAMPLES.map((name) => ({
    name,
    text: readFileSync(join(ROOT, "examples", `${name}.topoform.yaml`), "utf8"),
    apply: true,
  })),
  ...PLATFORMS.map((platform) => ({ name: `rare features of ${platform}`, text: DESIGNS[platform], apply: false })),
  ...Object.entries(UNLIKE).map(([name, text]) => ({ name, text, apply: false })),
  ...["proxmox-hardware", "libvirt-hardware", "adopted/openstack"].map((name) => ({
    name,
    text: readFileSync(join(ROOT, "packages/exporters/test/fixtures", `${name}.topoform.yaml`), "utf8"),
    apply: false,
  })),
  { name: "adopted guests", text: importDesign(PROXMOX_LISTING).text, apply: false },
  { name: "adopted domains", text: importDesign(LIBVIRT_LISTING).text, apply: false },
  ...PLATFORMS.flatMap((platform) =>
    sampleDesigns(count, { platform, clusters: true, awkward: true }, seed).map((design, at) => ({
      name: `random ${platform} design ${at}`,
      text: writeDesign(design),
      apply: at % 4 === 0,
    })),
  ),
];

describe.each(cases)("$name", ({ text, apply }) => {
  let made: Promise<Compiled> | undefined;
  const project = () => {
    made ??= compiled(projects, text);
    return made;
  };

  test("compiles, and registers what the program plans", async () => {
    await expectAsPlanned(await project());
  });

  const twins: Compiled[] = [];
  test.skipIf(noPython)("registers the same in Python", async () => {
    twins.push(await inPython(pythonProjects, await project()));
    await expectAsPlanned(twins[0]!);
  });

  if (!apply) return;
  test.skipIf(cannotApply)("gives every resource what OpenTofu gives it", async () => {
    await expectAsApplied(await project(), ...twins);
  });
});

test.skipIf(noPython)("the Python projects above pass Ruff and mypy", { timeout: 300_000 }, async () => {
  expect(await pythonProjects.complaints()).toBe("");
});
