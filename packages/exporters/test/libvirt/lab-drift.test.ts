import { describe, expect, it } from "vitest";
import { lacksLab } from "../../../../testing/libvirt-lab/lab.ts";
import { compareDesigns, readState } from "../../src/internal.ts";
import { changesSince, differencesSince, driftSince, effectsOf, expectApplied, stateOf } from "../state-support.ts";
import { SLOW, useBench } from "./lab-support.ts";
import { edited, exported, remove, set } from "./support.ts";

const design = (images: string): string => `topoform: 1
name: lab
platform: libvirt
defaults:
  node: { cpus: 1, memory: 128 MiB, running: false, libvirt: { type: qemu } }
pools:
  own: {}
images:
  base: { url: ${images}/a.qcow2 }
networks:
  lan: { mode: nat, ipv4: 10.7.0.0/24 }
nodes:
  web:
    count: 3
    disks: [{ size: 1 GiB, image: base }, { id: data, size: 1 GiB }]
    interfaces: [lan]
`;

describe.skipIf(lacksLab())("the state of a real libvirtd", SLOW, () => {
  const bench = useBench();

  it("gives each edit's effects, and shows what was changed by hand", async () => {
    const version = await exported(design(bench.images));
    await bench.apply(version);
    const { workspace, lab } = bench;
    await expectApplied(workspace);
    const applied = await stateOf(workspace);
    expect(await changesSince(readState((await workspace.run("show", "-json")).stdout), version)).toEqual([]);
    for (const edit of [
      set("nodes.web.memory", "256 MiB"),
      set("nodes.web.count", 2),
      set("nodes.web.generation", 1),
      set("nodes.web.disks.1.size", "2 GiB"),
      set("nodes.web.disks.1.size", "512 MiB"),
      remove("nodes.web.disks.1"),
      set("networks.lan.mtu", 1400),
      set("networks.lan.ipv4", "10.8.0.0/24"),
    ]) {
      const next = await edited(version, edit);
      const expected = effectsOf(await compareDesigns(version.analysis, next.analysis));
      expect(expected).not.toEqual([]);
      expect(effectsOf(await changesSince(applied, next))).toEqual(expected);
    }

    // The provider never reads vCPUs back, nor memory, disk sizes or whether a machine runs.
    await lab.virsh("setvcpus", "lab-web-01", "2", "--maximum", "--config");
    await lab.virsh("autostart", "lab-web-02", "--disable");
    await lab.virsh("undefine", "lab-web-03");
    await workspace.apply("-refresh-only");
    const state = await stateOf(workspace);
    expect(await differencesSince(state, version)).toEqual([
      "lab-web-02 autostart: yes → no",
      "lab-web-03 machine: there → null",
    ]);
    const edits = (await driftSince(state, version)).flatMap(({ differences }) =>
      differences.flatMap((each) => each.edits),
    );
    const taken = await edited(version, ...edits);
    expect(await differencesSince(state, taken)).toEqual([]);
    expect(effectsOf(await changesSince(state, taken))).toContain(
      "lab-web-03 data-loss lab-web-03-data.qcow2,lab-web-03-root.qcow2",
    );
  });
});
