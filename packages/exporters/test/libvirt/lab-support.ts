import { rm } from "node:fs/promises";
import { afterAll, beforeAll, expect } from "vitest";
import { writeTinyImages } from "../../../../testing/libvirt-lab/images.ts";
import { type Lab, startLab } from "../../../../testing/libvirt-lab/lab.ts";
import { type Survey, survey, untilBooted } from "../../../../testing/libvirt-lab/survey.ts";
import { type TofuPlan, Workspace } from "../../../../testing/tofu/index.ts";
import type { Version } from "./support.ts";

/** Long enough for a guest that is emulated on a busy machine. */
export const SLOW = { timeout: 1_800_000 };

export interface Bench {
  lab: Lab;
  /** The folder of `writeTinyImages`. */
  images: string;
  workspace: Workspace;
  /** The plan that was last applied. */
  plan: TofuPlan;
  /** Applies a version, requires an empty second plan, and gives what libvirt then holds. */
  apply(version: Version): Promise<Survey>;
}

/** A real libvirtd and the real provider, for the tests of one `describe`. */
export function useBench(): Bench {
  const bench = {
    async apply({ files, analysis }) {
      const { enter, uri: libvirtUri } = bench.lab;
      if (bench.workspace) await bench.workspace.write(files);
      else bench.workspace = await Workspace.open(files, { providers: "real", enter, libvirtUri });
      bench.plan = await bench.workspace.apply();
      const again = await bench.workspace.plan();
      expect(
        again.changes.map(({ address }) => address),
        again.text,
      ).toEqual([]);
      for (const { name, disks, running, firmware, interfaces } of analysis.topology.machines) {
        const boots = disks[0]?.image && firmware === "bios" && !interfaces.some(({ boot }) => boot);
        if (boots && running) await untilBooted(bench.lab, name);
      }
      return survey(bench.lab);
    },
  } as Bench;
  beforeAll(async () => {
    bench.images = await writeTinyImages();
    bench.lab = await startLab();
  });
  afterAll(async () => {
    await bench.lab?.close();
    await bench.workspace?.close();
    await rm(bench.images, { recursive: true });
  });
  return bench;
}

/** Switches off machines that never got an operating system, and so cannot be asked to shut down. */
export async function switchOff(lab: Lab, ...names: string[]): Promise<void> {
  for (const name of names) await lab.virsh("destroy", name);
}

export const NOTHING: Survey = { domains: {}, networks: {}, pools: {}, files: {} };
