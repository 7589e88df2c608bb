import { FAMILIES, familyOf, type Interface, type Machine } from "@topoform/model";
import type { Values } from "../program/index.ts";
import { mergeDocuments } from "./documents.ts";

const SYSCTL_FILE = "/etc/sysctl.d/90-forwarding.conf";
const FORWARDING: Values = {
  write_files: [{ path: SYSCTL_FILE, content: "net.ipv4.ip_forward = 1\nnet.ipv6.conf.all.forwarding = 1\n" }],
  runcmd: [["sysctl", "-p", SYSCTL_FILE]],
};

const RULES_FILE = "/etc/masquerade.nft";

/** A unit of its own, since distributions keep nftables.service's file in different places. */
const UNIT = `[Unit]
Description=Masquerade the networks behind this router
After=nftables.service

[Service]
Type=oneshot
RemainAfterExit=yes
ExecStart=/usr/sbin/nft -f ${RULES_FILE}

[Install]
WantedBy=multi-user.target
`;

/** By address, not by interface, whose names differ between platforms. */
function rules(subnets: string[]): string {
  const lines = FAMILIES.flatMap((family) => {
    const inner = subnets.filter((cidr) => familyOf(cidr) === family).join(", ");
    const ip = family === "ipv4" ? "ip" : "ip6";
    return inner ? `    ${ip} saddr { ${inner} } ${ip} daddr != { ${inner} } masquerade\n` : [];
  });
  return `table inet router
delete table inet router
table inet router {
  chain postrouting {
    type nat hook postrouting priority srcnat;
${lines.join("")}  }
}
`;
}

/** A router's interfaces on networks whose IPv4 gateway is itself, or another router, and not its own way out. */
export function innerGateways({ forwarding, defaults, cloudInit, interfaces }: Machine): Interface[] {
  const routes = forwarding && defaults >= 2 && cloudInit && interfaces.some(({ ipv4 }) => ipv4.defaultRoute);
  return routes ? interfaces.filter(({ ipv4 }) => ipv4.mode !== "none" && ipv4.gateway && !ipv4.defaultRoute) : [];
}

/**
 * For a cloud, which offers every subnet's gateway as a default route, to that gateway itself too. A renewed lease
 * brings such a route back, so the uplink's gets a better metric where its gateway is known.
 */
export function uplinkSteps(machine: Machine): Values {
  const inner = innerGateways(machine);
  if (inner.length === 0) return {};
  const uplink = machine.interfaces.find(({ ipv4 }) => ipv4.defaultRoute)?.ipv4.gateway;
  return {
    bootcmd: [
      ...inner.map(({ ipv4 }) => `ip route del default via ${ipv4.gateway} || true`),
      ...(uplink ? [`ip route replace default via ${uplink} metric 1`] : []),
    ],
  };
}

/** The first-boot steps that make a machine a router. */
export function routerSteps({ forwarding, masquerade }: Machine): Values {
  if (masquerade.length === 0) return forwarding ? FORWARDING : {};
  return mergeDocuments(FORWARDING, {
    packages: ["nftables"],
    write_files: [
      { path: RULES_FILE, content: rules(masquerade) },
      { path: "/etc/systemd/system/masquerade.service", content: UNIT },
    ],
    runcmd: [
      ["systemctl", "enable", "masquerade"],
      ["systemctl", "restart", "masquerade"],
    ],
  });
}
