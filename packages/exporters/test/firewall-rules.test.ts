import { analyse, type Platform } from "@topoform/model";
import { describe, expect, test } from "vitest";
import type { Values } from "../../../testing/tofu/index.ts";
import { exportProblems, planDesign } from "../src/internal.ts";

function design(platform: Platform, firewalls: Values, nodes: Values) {
  return analyse(
    JSON.stringify({
      ...{ topoform: 1, name: "lab", platform, firewalls, nodes },
      defaults: {
        node: { disks: [{ size: "10 GiB", image: "debian" }], interfaces: ["lan"], openstack: { flavor: "SCS-1V-2" } },
      },
      images: { debian: { existing: true } },
      networks: { lan: { mode: "nat", ipv4: "10.0.0.0/24", dns: ["9.9.9.9"] }, other: { mode: "existing" } },
    }),
  );
}

async function planned(type: RegExp, ...args: Parameters<typeof design>): Promise<Values[]> {
  const { resources } = await planDesign(design(...args));
  return resources.filter((resource) => type.test(resource.type)).map(({ values }) => values);
}

const messages = async (...args: Parameters<typeof design>) =>
  (await exportProblems(design(...args))).map(({ severity, message }) => `${severity}: ${message}`);

describe("a rule never lets in more than it names", () => {
  const fromWeb = { db: { rules: [{ protocol: "tcp", ports: 5432, from: "node:web" }] } };

  test("a node without machines gives no rule", async () => {
    const nodes = { web: { count: 0 } };
    expect((await planned(/security_group$/, "proxmox", fromWeb, nodes))[0]?.rule ?? []).toEqual([]);
    expect((await planned(/rule_v2$/, "openstack", fromWeb, nodes)).map(({ direction }) => direction)).toEqual([
      "egress",
      "egress",
    ]);
  });

  test.each(["proxmox", "openstack"] as const)("addresses that DHCP chooses are refused on %s", async (platform) => {
    const analysis = design(platform, fromWeb, { web: { interfaces: ["other"] } });
    const errors = [...analysis.problems, ...(await exportProblems(analysis))].filter(
      ({ severity }) => severity === "error",
    );
    expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(/web.*DHCP/)]);
  });

  test("a group that holds a router is named by its addresses, since its address pairs admit everyone", async () => {
    const nodes = { gateway: { forwarding: true, firewalls: ["edge"] } };
    const rules = await planned(/rule_v2$/, "openstack", { edge: { rules: [{ from: "self" }] } }, nodes);
    const inbound = rules.filter(({ direction }) => direction === "ingress");
    expect(inbound.map((rule) => [rule.remote_ip_prefix, rule.remote_group_id])).toEqual([["10.0.0.10/32", undefined]]);
  });

  test("an open firewall beside a strict one is refused on OpenStack", async () => {
    const firewalls = { open: { rules: [{ from: "self" }] }, strict: { rules: [{ to: "network:lan" }] } };
    expect(await messages("openstack", firewalls, { web: { firewalls: ["open", "strict"] } })).toEqual([
      expect.stringMatching(/^error: Firewall open lets all traffic out.*strict/),
    ]);
  });
});

test("long lists are split to fit Proxmox's rules", async () => {
  const ports = Array.from({ length: 8 }, (_, at) => `${at + 1}00-${at + 1}10`);
  const [group] = await planned(
    /security_group$/,
    "proxmox",
    { db: { rules: [{ protocol: "tcp", ports, from: "node:web" }] } },
    { web: { count: 30 } },
  );
  const sizes = group!.rule.map((rule: Values) => [rule.source.split(",").length, rule.dport.split(",").length]);
  expect(sizes).toEqual([
    [24, 7],
    [24, 1],
    [6, 7],
    [6, 1],
  ]);
});
