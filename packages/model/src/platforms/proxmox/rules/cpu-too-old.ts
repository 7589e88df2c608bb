import { eachMachine, type Rule, set, suggest } from "../../../core/rules/support/index.ts";
import { needsX86V3 } from "../machines.ts";

const BEFORE_V3 =
  /^(x86-64-v2|(qemu|kvm)(32|64)|core2?duo|Conroe|Penryn|Nehalem|Westmere|SandyBridge|IvyBridge|Opteron|phenom|athlon)/;

export const cpuTooOld: Rule = {
  id: "cpu-too-old",
  severity: "warning",
  whenBuilding: true,
  explanation:
    "Enterprise Linux 10 and its rebuilds (RHEL, Rocky, AlmaLinux, CentOS Stream, Oracle Linux) panic at boot on a CPU below x86-64-v3. A new machine that boots such an image gets that CPU type. One that installs from an ISO needs it stated, since it must outlast the ISO. It is an error on a new machine.",
  check: (context) =>
    eachMachine(context, (machine, flag) => {
      const { disks, iso, proxmox, defaults, cluster } = machine;
      const boot = disks[0]?.image;
      const image = [boot, iso].find(needsX86V3);
      if (!image || machine.container) return;
      const chosen = (image === boot && defaults >= 2) || context.clusters.get(cluster?.key ?? "")?.addons.kubevirt;
      if (proxmox.cpu === null ? chosen : !BEFORE_V3.test(proxmox.cpu)) return;
      flag(context.pathOf(machine, "proxmox", "cpu"), `boots ${image.key}, which needs an x86-64-v3 CPU.`, {
        severity: defaults >= 2 ? "error" : "warning",
        fixes: [suggest("Give it x86-64-v3", set(context.ownPath(machine, "proxmox", "cpu"), "x86-64-v3"))],
      });
    }),
};
