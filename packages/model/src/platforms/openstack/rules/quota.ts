import { formatSize } from "../../../core/design/size.ts";
import { amount, type Rule, set, suggest } from "../../../core/rules/support/index.ts";
import { type QuotaKind, quotaUse } from "../quota.ts";

const NOUNS: Record<QuotaKind, string> = {
  instances: "instances",
  cpus: "vCPUs",
  memory: "of memory",
  volumes: "volumes",
  storage: "of volumes",
  ports: "ports",
  floating_ips: "floating IPs",
  security_groups: "security groups",
  balancers: "load balancers",
};

function figure(kind: QuotaKind, value: number): string {
  return kind === "memory" || kind === "storage" ? amount(value) : `${value}`;
}

export const quota: Rule = {
  id: "quota",
  severity: "warning",
  explanation:
    "The design needs more than `openstack.quota` allows, so the apply would stop halfway. Where no quota is stated, passing OpenStack's stock quota is a note. What the project uses already is not counted.",
  *check({ topology }) {
    const passed = quotaUse(topology).filter(({ used, limit }) => used > limit);
    for (const { kind, used, limit } of passed.filter(({ stated }) => stated)) {
      const path = ["openstack", "quota", kind];
      const raised = kind === "memory" || kind === "storage" ? formatSize(used) : used;
      const message = `The design needs ${figure(kind, used)} ${NOUNS[kind]}; the project's quota is ${figure(kind, limit)}.`;
      yield { path, message, fixes: [suggest(`The quota is now ${raised}`, set(path, raised))] };
    }
    const stock = passed
      .filter(({ stated }) => !stated)
      .map(({ kind, used, limit }) => `${figure(kind, used)} ${NOUNS[kind]} (${figure(kind, limit)} allowed)`);
    if (stock.length === 0) return;
    const message = `The design passes OpenStack's stock quota, with ${stock.join(", ")}. State the project's own in openstack.quota.`;
    yield { path: ["openstack", "quota"], severity: "note", message };
  },
};
