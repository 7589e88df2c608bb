import { groupBy } from "../../../core/resolve/maps.ts";
import { listed, type Rule, set, suggest } from "../../../core/rules/support/index.ts";

export const templateHostMissing: Rule = {
  id: "template-host-missing",
  severity: "error",
  whenBuilding: true,
  explanation:
    "Machines on several hosts are clones of one template. A template is on one host only, even on shared storage, and a clone fails on any other unless the image's `proxmox.host` says which. Machines of an earlier release get a warning, since they may have been moved since.",
  *check({ topology }) {
    const unplaced = topology.images.filter(({ source }) => source.template?.vmid && source.template.host === null);
    if (unplaced.length === 0) return;
    const byRevision = groupBy(topology.machines, ({ disks }) => disks[0]?.image?.revision ?? "");
    for (const { key, source } of unplaced) {
      const machines = byRevision.get(source.revision) ?? [];
      const hosts = [...new Set(machines.flatMap(({ host }) => host ?? []))];
      if (hosts.length < 2) continue;
      const path = ["images", key, "proxmox", "host"];
      yield {
        path,
        severity: machines.some(({ defaults }) => defaults >= 2) ? "error" : "warning",
        message: `Template ${source.template?.vmid} is cloned on ${listed(hosts)}, and only one host has it. Say which.`,
        machines,
        fixes: hosts.map((host) => suggest(`It is on ${host}`, set(path, host))),
        unless: [path],
      };
    }
  },
};
