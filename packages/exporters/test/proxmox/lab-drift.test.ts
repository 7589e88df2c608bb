import { expect, test } from "vitest";
import { call, lacksProxmoxLab } from "../../../../testing/proxmox-simulator/index.ts";
import { edited, exported } from "../libvirt/support.ts";
import { changesSince, differencesSince, driftSince, effectsOf, expectApplied, stateOf } from "../state-support.ts";
import { drift, guestNamed, inLab, labDesign, site } from "./lab-support.ts";

test.skipIf(lacksProxmoxLab())("a refresh shows what was changed by hand, and the design can take it", async () => {
  const cluster = site("pve1", "pve2");
  const version = await exported(labDesign({ web: { count: 2, tags: ["web", "Front"] }, db: {} }));
  await inLab(cluster, version.files, async (workspace) => {
    await workspace.apply();
    await expectApplied(workspace);

    const [web, db] = ["lab-web-02", "lab-db-01"].map((name) => `/nodes/pve1/qemu/${guestNamed(cluster, name).id}`);
    for (const vm of [web, db]) call(cluster, `POST ${vm}/status/stop`);
    call(cluster, `PUT ${web}/config`, { cores: 6, memory: "8192", name: "front" });
    call(cluster, `PUT ${web}/resize`, { disk: "scsi0", size: "12G" });
    // The provider reads back only the disks that it knows.
    call(cluster, `PUT ${db}/config`, { scsi1: "local-zfs:5,serial=scratch,discard=on" });
    call(cluster, `POST ${db}/status/start`);
    await workspace.apply("-refresh-only");
    const state = await stateOf(workspace);
    expect(await differencesSince(state, version)).toEqual([
      "lab-web-02 name: lab-web-02 → front",
      "lab-web-02 vCPUs: 2 → 6",
      "lab-web-02 memory: 2 GiB → 8 GiB",
      "lab-web-02 running: yes → no",
      "lab-web-02 disk root: 8 GiB → 12 GiB",
    ]);
    expect(effectsOf(await changesSince(state, version))).toEqual(["lab-web-02 refused"]);

    const edits = (await driftSince(state, version)).flatMap(({ differences }) =>
      differences.flatMap((each) => each.edits),
    );
    const taken = await edited(version, ...edits);
    expect([await differencesSince(state, taken), await changesSince(state, taken)]).toEqual([[], []]);
    await workspace.write(taken.files);
    expect(await drift(workspace)).toEqual([]);
  });
});
