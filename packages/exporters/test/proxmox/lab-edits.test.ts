import { describe, expect, test } from "vitest";
import {
  type Cluster,
  call,
  isFiltered,
  lacksProxmoxLab,
  parseMount,
} from "../../../../testing/proxmox-simulator/index.ts";
import { expectAgreement } from "../../../review/test/support.ts";
import { compareDesigns } from "../../src/internal.ts";
import { edited, exported, set, type Version } from "../libvirt/support.ts";
import { changesSince, effectsOf, stateOf } from "../state-support.ts";
import { APPLIED, designOf, HARDWARE, REFUSED, roundsOf } from "./edit-cases.ts";
import { dataOf, drift, guestNamed, inLab, labDesign, site, takeEvents } from "./lab-support.ts";

/** Runs the commands that a preview's reasons name: those that it says to run first, or else the others. */
function obey(cluster: Cluster, reasons: string[], first: boolean): void {
  for (const reason of reasons.filter((each) => each.includes("first run") === first)) {
    const [, verb, id, settings] = /(?:qm|pct) (\w+) (\d+)(?: --delete (\S+))?$/.exec(reason) ?? [];
    if (verb === "set") call(cluster, `PUT ${pathOf(cluster, id)}/config`, { delete: settings! });
    else if (verb) call(cluster, `POST ${pathOf(cluster, id)}/status/${verb}`);
    const [, poolid, vms, how] = /pveum pool modify (\S+) --vms (\d+) --(\S+) 1$/.exec(reason) ?? [];
    if (poolid) call(cluster, "PUT /pools", { poolid, vms: vms!, [how!]: 1 });
    obeyForVolumes(cluster, reason);
  }
}

function pathOf({ guests }: Cluster, id: string | undefined): string {
  const guest = guests.get(Number(id));
  return `/nodes/${guest?.host}/${guest?.type}/${id}`;
}

/** Runs a command about a container's volumes, with the `mpN` that the reason says to look up. */
function obeyForVolumes(cluster: Cluster, reason: string): void {
  const [, verb, id, slot, value = ""] =
    /run pct (resize|set|move-volume) (\d+) (mpN|--mpN|rootfs) (\S+?),? /.exec(`${reason} `) ?? [];
  const config = cluster.guests.get(Number(id))?.config ?? {};
  const mounts = Object.keys(config).filter((key) => key.startsWith("mp"));
  const key =
    slot === "rootfs" ? slot : `${mounts.find((each) => reason.startsWith(`${parseMount(config[each]).mp} `))}`;
  const path = pathOf(cluster, id);
  if (verb === "set") call(cluster, `PUT ${path}/config`, { [`mp${mounts.length}`]: value });
  if (verb === "resize") call(cluster, `PUT ${path}/resize`, { disk: key, size: value });
  if (verb === "move-volume") call(cluster, `POST ${path}/move_volume`, { volume: key, storage: value, delete: 1 });
}

const everyDisk = (cluster: Cluster) =>
  new Map(
    [...cluster.guests.values()].flatMap((guest) =>
      Object.entries(dataOf(cluster, guest)).map(([id, identity]) => [`${guest.id} ${id}`, identity]),
    ),
  );

describe.skipIf(lacksProxmoxLab())("edits before the Proxmox simulator", () => {
  test.each(Object.entries({ applied: APPLIED, hardware: HARDWARE }))(
    "%s: do what their previews say",
    async (_, cases) => {
      const cluster = site("pve1", "pve2");
      let version = await exported(designOf(cases));
      await inLab(
        cluster,
        version.files,
        async (workspace) => {
          await workspace.apply();
          for (const { edits, steps } of roundsOf(cases)) {
            const next = await edited(version, ...edits);
            const changes = await compareDesigns(version.analysis, next.analysis);
            expect(effectsOf(await changesSince(await stateOf(workspace), next, version))).toEqual(effectsOf(changes));
            const reasons = changes.flatMap((change) => change.reasons);
            const before = everyDisk(cluster);
            takeEvents(cluster);
            await workspace.write(next.files);
            await expectAgreement(await workspace.plan(), changes);
            obey(cluster, reasons, true);
            await workspace.apply();
            obey(cluster, reasons, false);

            const machineOf = (node: string) => next.analysis.topology.machines.find((each) => each.node === node)!;
            const noticed = steps.flatMap(([node, [, , ...events]]) =>
              events[0] ? [[machineOf(node).name, events]] : [],
            );
            expect(takeEvents(cluster)).toEqual(Object.fromEntries(noticed));
            // The provider spells out `quota=0` as it grows a container's disk, which is the same as leaving it out.
            const pending = [...cluster.guests.values()].flatMap((guest) =>
              Object.entries(guest.pending).filter(
                ([key, value]) => `${value}`.replace(",quota=0", "") !== guest.config[key],
              ),
            );
            expect(pending).toEqual([]);
            expect(await drift(workspace)).toEqual([]);

            // Exactly the disks that the preview names are lost, and no disk has another's data.
            const after = everyDisk(cluster);
            const lost = version.analysis.topology.machines.flatMap(({ disks, proxmox: { vmid } }) =>
              disks
                .filter(({ id }) => before.get(`${vmid} ${id}`) !== after.get(`${vmid} ${id}`))
                .map(({ name }) => name),
            );
            expect(lost.sort()).toEqual(changes.flatMap(({ lostDisks }) => lostDisks).sort());
            const known = [...before.values()];
            expect([...after].filter(([disk, data]) => before.get(disk) !== data && known.includes(data))).toEqual([]);
            version = next;
          }
          if (cases !== APPLIED) return;
          for (const name of ["lab-move-01", "lab-labels-01"]) {
            const guest = guestNamed(cluster, name);
            expect(isFiltered(cluster, guest, "net0")).toBe(true);
            expect(guest.firewall.rules).toMatchObject([{ action: "lab-ssh", enable: 1 }]);
          }
          expect(guestNamed(cluster, "lab-pool-01").pool).toBeUndefined();
        },
        "root",
      );
    },
  );

  test("fail where their previews refuse", async () => {
    const cluster = site("pve1", "pve2");
    const version = await exported(designOf(REFUSED));
    await inLab(
      cluster,
      version.files,
      async (workspace) => {
        await workspace.apply();
        const next = await edited(version, ...roundsOf(REFUSED)[0]!.edits);
        await workspace.write(next.files);
        await expectAgreement(await workspace.plan(), await compareDesigns(version.analysis, next.analysis));
        const { stderr } = await workspace.run("apply", "test.tfplan");
        const failed = [...stderr.matchAll(/^ +with module\.node_([\w-]+)/gm)].map(([, node]) => node);
        expect(failed.sort(), stderr).toEqual(Object.keys(REFUSED).sort());
      },
      "root",
    );
  });

  test("to networks and firewalls reach Proxmox, and restart nothing", async () => {
    const cluster = site("pve1", "pve2");
    const networks = { lan: { mode: "nat", ipv4: { cidr: "10.3.0.0/24", dhcp: true } } };
    const nodes = { a: { interfaces: [{ network: "lan", ipv4: "dhcp" }], firewalls: ["ssh"] } };
    const version = await exported(labDesign(nodes, { networks }));
    const rules = [443, 22, 80].map((ports) => ({ protocol: "tcp", ports, from: "any" }));
    const filtered = await edited(version, set("firewalls.ssh.rules", rules), set("firewalls.ssh.description", "Web"));
    const routed = await edited(filtered, set("networks.lan.mode", "routed"));
    const moved = await edited(routed, set("networks.lan.ipv4.cidr", "10.4.0.0/24"));
    const effects = async (from: Version, to: Version) =>
      (await compareDesigns(from.analysis, to.analysis)).map(({ key, effect }) => `${key} ${effect}`);
    expect([await effects(version, filtered), await effects(filtered, routed), await effects(routed, moved)]).toEqual([
      ["ssh live"],
      ["lan manual"],
      ["lan manual"],
    ]);
    await inLab(cluster, version.files, async (workspace) => {
      await workspace.apply();
      takeEvents(cluster);
      await workspace.write(filtered.files);
      await workspace.apply();
      expect(cluster.groups.get("lab-ssh")?.rules.map(({ dport }) => dport)).toEqual(["443", "22", "80"]);

      await workspace.write(routed.files);
      await expect(workspace.apply()).rejects.toThrow(/not\s+empty/);
      cluster.leases.clear();
      await workspace.apply();
      expect(Object.values(cluster.appliedSdn.subnets).map(({ snat }) => Boolean(snat))).toEqual([false]);
      await workspace.write(moved.files);
      await workspace.apply();
      expect(Object.values(cluster.appliedSdn.subnets)).toMatchObject([{ cidr: "10.4.0.0/24" }]);
      expect([takeEvents(cluster), await drift(workspace)]).toEqual([{}, []]);
    });
  });
});
