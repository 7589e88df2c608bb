import { afterAll, beforeAll, onTestFinished } from "vitest";
import { Cloud, type Project } from "../../../../testing/openstack-lab/cloud.ts";
import { lacks, type TofuPlan, Workspace, withWorkspace } from "../../../../testing/tofu/index.ts";
import { expectAgreement } from "../../../review/test/support.ts";
import type { Change } from "../../src/internal.ts";
import { exported, type Version } from "../libvirt/support.ts";
import { Stack } from "../pulumi/cli.ts";

/** For `skipIf`: the cases that would take CI past its time. */
export const lacksTime = (): boolean =>
  lacks("time: TOPOFORM_OPENSTACK=all runs the rarer cases", process.env.TOPOFORM_OPENSTACK === "all", "skip");

/** A lab for the length of a suite. */
export function useCloud(services?: { octavia: boolean }) {
  let cloud: Cloud;
  beforeAll(async () => {
    cloud = await Cloud.start(services);
  });
  afterAll(() => cloud?.lab.close());
  return {
    cloud: () => cloud,
    /** Opens the first of some versions of a design with the real provider, in a project that has what all need. */
    async inProject(versions: Version[], use: (workspace: Workspace, project: Project) => Promise<void>) {
      const project = await cloud.project(...versions.map(({ analysis }) => analysis.topology));
      const { env, enter } = project;
      await withWorkspace(versions[0]!.files, { providers: "real", env, enter }, (workspace) =>
        use(workspace, project),
      );
    },
  };
}

/** One tool's hold on a project. */
export interface Deployment {
  /** Applies a version, and gives the names of the resources that it had to touch. OpenTofu's plan must fit the preview. */
  apply(version: Version, preview?: Change[]): Promise<string[]>;
  /** The resources that another apply would touch. */
  pending(): Promise<string[]>;
  destroy(): Promise<void>;
}

export async function withOpenTofu(first: Version, { env, enter }: Project): Promise<Deployment> {
  const workspace = await Workspace.open(first.files, { providers: "real", env, enter });
  onTestFinished(() => workspace.close());
  const touched = ({ changes }: TofuPlan) =>
    changes.flatMap(({ mode, address }) => (mode === "managed" ? address : []));
  return {
    async apply({ files }, preview) {
      await workspace.write(files);
      const plan = await workspace.apply();
      if (preview) await expectAgreement(plan, preview);
      return touched(plan);
    },
    pending: async () => touched(await workspace.plan()),
    destroy: () => workspace.destroy(),
  };
}

export async function withPulumi(first: Version, { env, enter }: Project): Promise<Deployment> {
  const files = async ({ text }: Version) => (await exported(text, { to: "pulumi" })).files;
  const stack = await Stack.open(await files(first), { env, enter });
  onTestFinished(() => stack.close());
  return {
    async apply(version) {
      await stack.write(await files(version));
      const steps = await stack.preview();
      await stack.pulumi("up", "--yes", "--skip-preview");
      return steps;
    },
    pending: () => stack.preview(),
    destroy: () => stack.destroy(),
  };
}

/** The export of a design whose machines were built with the first defaults. */
export async function builtEarlier(design: string): Promise<Version> {
  return exported((await exported(design)).text.replaceAll(" defaults=2", ""));
}
