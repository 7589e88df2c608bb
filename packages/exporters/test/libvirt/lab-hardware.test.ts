import { describe, expect, it } from "vitest";
import { lacksLab } from "../../../../testing/libvirt-lab/lab.ts";
import { survey, untilBooted } from "../../../../testing/libvirt-lab/survey.ts";
import { lacks, onPath } from "../../../../testing/tofu/index.ts";
import { compareDesigns } from "../../src/internal.ts";
import { SLOW, switchOff, useBench } from "./lab-support.ts";
import { edited, exported, fixture, set, type Version } from "./support.ts";

describe.skipIf(lacksLab() || lacks("swtpm", onPath("swtpm"), "skip"))(
  "disks and devices, on a real libvirtd",
  SLOW,
  () => {
    const bench = useBench();
    let version: Version;
    const xml = (node: string) => bench.lab.virsh("dumpxml", `gear-${node}-01`);

    it("gives each machine what its design says", async () => {
      version = await exported(fixture("libvirt-hardware").replaceAll("/images", bench.images));
      await bench.apply(version);
      const wanted = {
        tuned: [
          /<topology sockets='2' dies='1' cores='2' threads='1'/,
          /cache='writeback'.*?<target dev='sda' bus='sata' rotation_rate='1'/s,
          /discard='unmap'.*?<target dev='sdd' bus='scsi'/s,
          /iothread='1'.*?<target dev='vdc' bus='virtio'/s,
          /<model type='vmxnet3'/,
          /<model type='qxl'/,
          /<rng model='virtio'/,
        ],
        legacy: [/<target dev='hda' bus='ide'/, /<controller type='scsi' index='0' model='lsilogic'/],
        stick: [/<vendor id='0x046d'/],
        desktop: [
          /secure='yes'/,
          /OVMF_VARS_4M.ms.fd/,
          /<tpm model='tpm-crb'/,
          /offset='localtime'/,
          /<model type='e1000e'/,
          /gear-virtio/,
        ],
        directory: [/cloud-init.iso.*?bus='sata'/s, /<target dev='vda' bus='virtio'/],
      };
      for (const [node, patterns] of Object.entries(wanted)) {
        const domain = await xml(node);
        for (const pattern of patterns) expect(domain, node).toMatch(pattern);
      }
      expect(await bench.lab.virsh("dumpxml", "--inactive", "gear-tuned-01")).toContain(
        "<currentMemory unit='KiB'>131072<",
      );
    });

    it("reads back the address that DHCP gave", async () => {
      const [address] = /10\.7\.0\.\d+/.exec(await bench.lab.virsh("domifaddr", "gear-leased-01")) ?? ["no lease"];
      expect((await bench.workspace.outputs()).dhcp_addresses).toEqual({ "gear-leased-01": { lan: address } });
    });

    it("keeps a disk that changes its bus, and loses a TPM with any edit, as the preview says", async () => {
      const tpm = () => bench.lab.run("sh", "-c", "ls -d /var/lib/libvirt/swtpm/*/tpm2");
      const [before, tpms] = [await survey(bench.lab), (await tpm()).split("\n")];
      const next = await edited(version, set("nodes.tuned.disks.1.bus", "virtio"), set("nodes.desktop.cpus", 2));
      const changes = await compareDesigns(version.analysis, next.analysis);
      expect(changes.map(({ node, effect }) => `${node} ${effect}`)).toEqual(["tuned restart", "desktop unknown"]);
      await switchOff(bench.lab, "gear-desktop-01");
      const after = await bench.apply(next);
      await untilBooted(bench.lab, "gear-tuned-01");
      expect(after.files["gear-tuned-01-data.qcow2"]).toBe(before.files["gear-tuned-01-data.qcow2"] ?? "missing");
      expect(after.domains["gear-plain-01"]).toBe(before.domains["gear-plain-01"]);
      const left = (await tpm()).split("\n");
      expect(tpms.filter((folder) => !left.includes(folder))).toHaveLength(1);
    });
  },
);
