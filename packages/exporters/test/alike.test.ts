import { analyse, writeDesign } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { AWKWARD_TEXTS, sampleDesigns } from "../../../testing/random-design.ts";
import { lowerDesign } from "../src/lower.ts";
import { writeBaselinePlan } from "../src/plan/baseline.ts";
import { buildPlan, Planner } from "../src/plan/build.ts";
import { resourceLines } from "../src/plan/lines.ts";
import {
  at,
  column,
  data,
  defineModule,
  equals,
  Forms,
  fn,
  get,
  lift,
  loop,
  map,
  RootBuilder,
  t,
  text,
  when,
} from "../src/program/index.ts";
import { libvirt } from "../src/platforms/libvirt/provider.ts";

const { topology: EMPTY } = analyse("topoform: 1\nname: test\nplatform: libvirt\n");

/** A root with one call of one row for each of `calls`. `write` gives a volume's name from the module's variables. */
function programOf(calls, write = (v) => fn.jsonencode(v.settings), options = () => ({})) {
  const root = new RootBuilder();
  const module = defineModule({ name: "machine", description: "A machine.", calls }, (m) => {
    const v = {
      name: m.variable("name", t.string, "Its name."),
      settings: m.variable("settings", t.data, "Anything.", null),
    };
    const volume = m.resource(libvirt, "libvirt_volume", "boot", { args: { name: v.name, pool: "default" } });
    m.resource(libvirt, "libvirt_volume", "data", { args: { name: write(v, volume), pool: "default" } });
  });
  calls.forEach((args, n) => {
    root.callEach(`node_${n}`, module, [{ key: "1", args }], options(n));
  });
  return root.build("test", null);
}

describe("single machines", () => {
  const settingsOf = (calls) => programOf(calls).root.body.map((call) => call.args[1]);
  const machine = (name, settings) => ({ name: column("name", name), settings });

  test("share an argument that differs only in columns and in their names", () => {
    const [a, b] = settingsOf(
      ["web-1", "web-2"].map((name) => machine(name, data({ ip: column("ip", `${name}.ip`), log: `/log/${name}` }))),
    );
    expect(a).toBe(b);
  });

  test("get what they would get alone, however little their arguments differ", () => {
    const shared = data({ peer: "web-3" });
    const forms = new Forms();
    const form = (ip, other) =>
      forms.document((cell) => ({ a: cell("ip", ip, "/24"), b: cell("ip", other), peer: "web-3" }));
    const settings = [
      ...[shared, shared, shared, shared, shared],
      ...[data({ a: 1 }), data({ a: "1" }), data({ b: 1 }), map([["a", 1]]), lift({ a: 1 }), { a: 1 }],
      ...[data([[1], 2]), data([[1, 2]]), data([1, [2]]), data({ a: {}, b: 1 }), data({ a: { b: 1 } })],
      ...[data({ a: column("x", 1) }), data({ a: column("x", "1") }), data({ a: column("y", 1) })],
      ...[form("1", "1"), form("2", "2"), form("3", "4"), form("5", "5")],
    ];
    for (const nameAt of [(n) => `web-${n}`, () => "web-3"]) {
      const calls = settings.map((each, n) => machine(nameAt(n), each));
      const together = programOf(calls).root.body;
      calls.forEach((args, n) => {
        const [alone] = programOf([{ ...args, settings: lift(args.settings) }]).root.body;
        expect([together[n].forEach, together[n].args], `call ${n}`).toEqual([alone.forEach, alone.args]);
      });
    }
  });
});

describe("the baseline's resources equal those evaluated one by one", () => {
  /** Checks that, and gives how many resources were worked out rather than stamped. */
  function evaluatedFor(program, topology = EMPTY) {
    const planner = new Planner(topology);
    const resource = planner.resource.bind(planner);
    let evaluated = 0;
    planner.resource = (instance) => {
      evaluated++;
      return resource(instance);
    };
    const plan = buildPlan(program, topology);
    expect(resourceLines(program, planner)).toEqual(plan.resources.map((each) => JSON.stringify(each)));
    expect(JSON.parse(writeBaselinePlan(program, topology)).subjects).toEqual(plan.subjects);
    return { evaluated, all: plan.resources.length };
  }

  const CELLS = ["a", "b", "", "hole0", "e\u0301", "<&>", `${"long ".repeat(30)}text`, ...AWKWARD_TEXTS];
  const callsWith = (cells) =>
    cells.map((cell, n) => ({
      name: column("name", `m${n}`),
      settings: data({ own: column("own", cell), hole1: ["hole0", '"holehole2"'] }),
    }));

  test.each([
    ["a template", (v) => text`${get(v.settings, "own")}\u0301 ${v.name}`],
    ["JSON", (v) => fn.jsonencode(v.settings)],
    ["YAML", (v) => fn.yamlencode(v.settings)],
    [
      "YAML of a hash of JSON",
      (v) => fn.yamlencode(data({ id: fn.substr(fn.sha256(fn.jsonencode(v.settings)), 0, 9) })),
    ],
    ["YAML with an unknown", (v, volume) => text`#${fn.yamlencode(data([v.settings, get(volume, "path")]))}`],
  ])("stamped, where a cell goes into %s", (_, write) => {
    expect(evaluatedFor(programOf(callsWith(CELLS), write)).evaluated).toBe(2);
    expect(evaluatedFor(programOf(callsWith([1, 2, 3.5, -4]), write)).evaluated).toBe(2);
  });

  const own = (v) => fn.tostring(get(v.settings, "own"));
  test.each([
    ["a condition", (v) => when(equals(own(v), "a"), "yes", "no")],
    ["a look-up", (v) => fn.tostring(at(map([["a", 1]]), own(v)))],
    ["a key", (v) => fn.jsonencode(loop([1], { as: "n", key: () => own(v), value: (n) => n }))],
    ["a filter", (v) => fn.jsonencode(loop(["a"], { as: "n", where: (n) => equals(own(v), n), value: (n) => n }))],
    ["a search", (v) => when(fn.contains(["a"], own(v)), "yes", "no")],
  ])("not stamped, where a cell decides %s", (_, write) => {
    const { evaluated, all } = evaluatedFor(programOf(callsWith(CELLS), write));
    expect(evaluated).toBe(all);
  });

  test("where cells are neither text nor numbers, and where calls were renamed", () => {
    evaluatedFor(programOf(callsWith([true, false, true, false])));
    evaluatedFor(programOf(callsWith([[1], [2], [3], [4]])));
    evaluatedFor(programOf(callsWith(CELLS), undefined, (n) => ({ formerly: n % 3 === 1 ? [`old_${n}`] : [] })));
  });

  test.each(["libvirt", "proxmox", "openstack"])("for random designs on %s", async (platform) => {
    const stamped = [];
    for (const design of sampleDesigns(12, { platform, clusters: true, awkward: true, maxNodes: 2 })) {
      for (const [key, node] of Object.entries(design.nodes)) {
        const { count, skip, machines, proxmox, cluster, role, labels, taints, ...settings } = node;
        const interfaces = node.interfaces.map((nic) => nic.network ?? nic);
        for (const n of [1, 2, 3, 4]) design.nodes[`${key}-${n}`] = { ...settings, interfaces, pin: undefined };
      }
      const { topology, problems } = analyse(writeDesign(design));
      if (problems.some(({ severity }) => severity === "error")) continue;
      const { evaluated, all } = evaluatedFor((await lowerDesign(topology)).program, topology);
      stamped.push(evaluated < all);
    }
    expect(stamped.length).toBeGreaterThan(6);
    // An OpenStack machine looks its ports up by its key.
    if (platform !== "openstack") expect(stamped.filter(Boolean).length).toBeGreaterThan(3);
  });
});
