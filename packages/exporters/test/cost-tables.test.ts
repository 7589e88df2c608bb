import { PLATFORMS } from "@topoform/model";
import { expect, test } from "vitest";
import { CLUSTER_COSTS } from "../src/clusters/index.ts";
import { comparePlans, type Plan, type PlannedResource } from "../src/internal.ts";
import { PLATFORM_EXPORTERS } from "../src/platforms/index.ts";

function plan(platform: Plan["platform"], ...resources: Partial<PlannedResource>[]): Plan {
  const blank = { formerly: [], subject: 0, values: {}, computed: [], ignore: [], triggers: {} };
  return {
    version: 1,
    name: "lab",
    platform,
    subjects: [{ kind: "network", key: "lan", name: "lan", node: null, formerly: [] }],
    resources: resources.map(({ type = "", name = "this", ...rest }) => ({
      ...{ ...blank, address: `${type}.${name}`, mode: "managed", type, name, immutable: false, protected: false },
      ...rest,
    })),
  };
}

const effects = async (before: Plan, after: Plan) => (await comparePlans(before, after)).map(({ effect }) => effect);

test.each(PLATFORMS)("on %s, an argument that the table does not list has an unknown cost", async (platform) => {
  const table = { ...(await PLATFORM_EXPORTERS[platform].load()).costs, ...CLUSTER_COSTS };
  for (const [type, { named = {} }] of Object.entries(table)) {
    for (const name of ["this", "constructor", ...Object.keys(named).filter((each) => named[each])]) {
      const having = (novel: number) => plan(platform, { type, name, values: { novel } });
      expect(await effects(having(1), having(2)), `${type}.${name}`).toEqual(["unknown"]);
    }
  }
});

test.each(["novel_thing", "constructor"])("nothing done to an unlisted %s is harmless", async (type) => {
  const [other, thing] = [{ type: "libvirt_network" }, { type, name: "probe" }];
  const [without, present] = [plan("libvirt", other), plan("libvirt", other, thing)];
  expect(await effects(without, present)).toEqual(["unknown"]);
  expect(await effects(present, without)).toEqual(["unknown"]);
  expect(await effects(present, plan("libvirt"))).toEqual(["unknown"]);
  expect(await effects(present, plan("libvirt", other, { ...thing, values: { size: 1 } }))).toEqual(["unknown"]);
});

test("a cluster called probe loses its keys like any other", async () => {
  const before = plan("libvirt", { type: "talos_machine_secrets", name: "probe" });
  expect(await effects(before, plan("libvirt"))).toEqual(["data-loss"]);
});
