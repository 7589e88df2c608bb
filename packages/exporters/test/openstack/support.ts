import {
  type OpenstackMock,
  type Seed,
  seedFor,
  startOpenstackMock,
} from "../../../../testing/openstack-mock/index.ts";
import { type Workspace, withWorkspace } from "../../../../testing/tofu/index.ts";
import type { Version } from "../libvirt/support.ts";

/** Opens the first of some versions of a design with the real provider, on a mock that has what they all need. */
export async function onMock(
  versions: Version[],
  use: (workspace: Workspace, mock: OpenstackMock) => Promise<void>,
  seed: Seed = {},
): Promise<void> {
  const mock = await startOpenstackMock({ ...seedFor(...versions.map(({ analysis }) => analysis.topology)), ...seed });
  try {
    await withWorkspace(versions[0]!.files, { providers: "real", env: mock.env }, (workspace) => use(workspace, mock));
  } finally {
    await mock.close();
  }
}

/** The one item with a name. */
export function named<T extends { name: string }>(items: Map<string, T>, name: string): T {
  const found = [...items.values()].filter((item) => item.name === name);
  if (found.length !== 1) throw new Error(`${found.length} are called ${name}`);
  return found[0]!;
}

/** How much of everything the mock holds. */
export function census({ cloud }: OpenstackMock): Record<string, number> {
  return Object.fromEntries(
    Object.entries(cloud).flatMap(([kind, items]) => (items instanceof Map ? [[kind, items.size]] : [])),
  );
}
