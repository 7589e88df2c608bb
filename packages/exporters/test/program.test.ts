import { describe, expect, test } from "vitest";
import { lacksTofu, proveExport, withWorkspace } from "../../../testing/tofu/index.ts";
import { evaluateProgram } from "../src/plan/instances.ts";
import { libvirt } from "../src/platforms/libvirt/provider.ts";
import { proxmox } from "../src/platforms/proxmox/provider.ts";
import {
  at,
  column,
  defineModule,
  Extras,
  equals,
  get,
  ifSet,
  loop,
  map,
  RootBuilder,
  t,
  text,
  when,
} from "../src/program/index.ts";
import { printOpenTofu, withLifecycle } from "../src/targets/opentofu/index.ts";

const print = (root) => printOpenTofu(withLifecycle(root.build("test", null)));
const contentOf = (files, path) => files.find((file) => file.path === path).content;
const pool = (root) => root.resource(libvirt, "libvirt_pool", "this", { args: { name: "a", type: "dir" } });

describe("the builders refuse", () => {
  test("loops, keys and conditions on late or secret values", () => {
    const root = new RootBuilder();
    const late = get(pool(root), "uuid");
    const secret = root.input("key", t.string, "A key.", { secret: true });
    for (const value of [late, secret, text`x${late}`]) {
      expect(() => when(equals(value, "a"), 1, 2)).toThrow("A condition must be known");
      expect(() => at(map([["a", 1]]), value)).toThrow("A key must be known");
      expect(() => loop([1], { as: "n", key: () => value, value: (n) => n })).toThrow("A key must be known");
      expect(() => loop([1], { as: "n", where: () => equals(value, "a"), value: (n) => n })).toThrow(
        "filter must be known",
      );
    }
    const network = root.resource(libvirt, "libvirt_network", "this", { args: { name: "a" } });
    expect(() => loop(get(network, "ips"), { as: "ip", value: (ip) => ip })).toThrow("source of a loop must be known");
    expect(loop([late], { as: "id", value: (id) => text`x${id}` }).type).toMatchObject({
      kind: "list",
      of: { late: true },
    });
  });

  test("a key that the provider lacks, at any depth", () => {
    const interfaces = loop([1], { as: "nic", value: () => ({ modle: { type: "virtio" } }) });
    expect(() =>
      new RootBuilder().resource(libvirt, "libvirt_domain", "this", { args: { devices: { interfaces } } }),
    ).toThrow("libvirt_domain.devices.interfaces.modle is not in the provider's schema");
  });
});

/** A root that calls a small machine module once for each of `machines`. */
function domains(machines, extras = []) {
  const root = new RootBuilder();
  root.configure(libvirt, { uri: root.input("uri", t.string, "The host.", { default: "qemu:///system" }) });
  const sources = extras.map((extra) => ({ extra, path: ["extra"] }));
  const extra = new Extras("libvirt_domain", libvirt.schema("libvirt_domain"), sources, root);
  const calls = machines.map((machine, n) => ({
    ...machine,
    name: column("name", machine.name),
    ...extra.valuesOf(extras[n]),
  }));
  const module = defineModule({ name: "machine", description: "A machine.", calls }, (m) => {
    const name = m.variable("name", t.string, "Its name.");
    const log = m.variable("log", t.string, "Its log.", null);
    const protect = m.variable("protect", t.bool, "Whether to guard its disk.", false);
    const cpu = m.variable("cpu", t.string, "Its CPU.", null);
    m.resource(libvirt, "libvirt_volume", "boot", { args: { name, pool: "default" }, protect: () => protect });
    const devices = { serials: ifSet(log, (file) => [{ log: { file } }]) };
    const args = { name, type: "kvm", vcpu: 1, devices, cpu: ifSet(cpu, (mode) => ({ mode })) };
    m.resource(libvirt, "libvirt_domain", "this", { args: extra.merge(args, extra.declare(m)), immutable: true });
  });
  root.callEach(
    "node_web",
    module,
    calls.map((args, n) => ({ key: String(n + 1), args })),
  );
  return root;
}

describe("a module", () => {
  test("holds only what its calls use", () => {
    expect(
      print(domains([{ name: "web-1" }]))
        .map((file) => file.content)
        .join(),
    ).not.toMatch(/"log"|serials|protect/);
  });

  test("states shared values once, and names as a pattern", () => {
    const machines = [1, 2].map((n) => ({
      name: `web-${n}`,
      log: `/log/web-${n}.txt`,
      cpu: n === 1 ? "maximum" : null,
    }));
    const main = contentOf(print(domains(machines)), "main.tf");
    expect(main).toContain('"1" = { name = "web-1", cpu = "maximum" }\n    "2" = { name = "web-2", cpu = null }');
    expect(main).toContain('log  = "/log/${each.value.name}.txt"');
  });

  test("merges each call's extra into that call alone", () => {
    const machines = [{ name: "a" }, { name: "b", cpu: "maximum" }, { name: "c" }];
    const extras = [
      { vcpu: 4, cpu: { check: "full" }, devices: { graphics: [{ vnc: { port: 5900 } }] } },
      { clock: { offset: "utc" } },
    ];
    const found = evaluateProgram(domains(machines, extras).build("test", null)).filter(
      ({ resource }) => resource.type === "libvirt_domain",
    );
    expect(found.map(({ args }) => args)).toMatchObject([
      { vcpu: 4, cpu: { mode: null, check: "full" }, clock: null, devices: { graphics: [{ vnc: { port: 5900 } }] } },
      { vcpu: 1, cpu: { mode: "maximum", check: null }, clock: { offset: "utc" } },
      { vcpu: 1, cpu: null, clock: null, devices: { graphics: null } },
    ]);
  });

  test("reports a wrong extra at its place", () => {
    const extra = { clock: { ofset: "utc" }, vcpu: "many", uuid: "x", devices: { serials: [{}] } };
    expect(
      domains([{ name: "a", log: "/a" }], [extra]).problems.map(({ rule, path }) => `${rule} ${path.join(".")}`),
    ).toEqual([
      "unknown-key extra.clock.ofset",
      "value-invalid extra.vcpu",
      "unknown-key extra.uuid",
      "value-invalid extra.devices.serials",
    ]);
  });
});

describe.skipIf(lacksTofu())("under OpenTofu", () => {
  const standIn = { providers: "stand-in" };

  test("a feature that one machine gains replaces that machine alone", async () => {
    await withWorkspace(print(domains([{ name: "a" }, { name: "b" }])), standIn, async (workspace) => {
      await workspace.apply();
      await workspace.write(
        print(domains([{ name: "a", log: "/a", cpu: "maximum" }, { name: "b" }], [{ clock: { offset: "utc" } }])),
      );
      await workspace.lint();
      expect((await workspace.plan()).changes.map(({ address, action }) => `${action} ${address}`)).toEqual([
        'replace module.node_web["1"].libvirt_domain.this',
        'replace module.node_web["1"].terraform_data.domain',
      ]);
    });
  });

  test("a guard refuses destroy, and goes when its own disk is unprotected", async () => {
    const guarded = (...flags) => print(domains(flags.map((protect, n) => ({ name: `m${n}`, protect }))));
    await withWorkspace(guarded(true, true), standIn, async (workspace) => {
      await workspace.apply();
      await workspace.write(guarded(true, false));
      expect((await workspace.apply()).changes.map(({ address }) => address)).toEqual([
        "terraform_data.protect_node_web_2__boot",
      ]);
      await expect(workspace.destroy()).rejects.toThrow("prevent_destroy");
    });
  });

  test("blocks follow a module's inputs, in order", async () => {
    const root = new RootBuilder();
    const disks = Array.from({ length: 12 }, (_, n) => ({ size: n + 1, spare: n === 3 }));
    const calls = [{ disks, agent: true }, { disks: [] }];
    const module = defineModule({ name: "vm", description: "A VM.", calls }, (m) => {
      const given = m.variable(
        "disks",
        t.list(t.object({ size: t.number, spare: t.optional(t.bool, false) })),
        "Its disks.",
      );
      const disk = loop(given, {
        as: ["position", "volume"],
        where: (item) => equals(get(item, "spare"), false),
        value: (item, position) => ({ interface: text`scsi${position}`, size: get(item, "size") }),
      });
      const agent = when(m.variable("agent", t.bool, "Whether it has an agent.", false), { enabled: true });
      m.resource(proxmox, "proxmox_virtual_environment_vm", "this", { args: { node_name: "pve", disk, agent } });
    });
    root.callEach(
      "vm",
      module,
      calls.map((args, n) => ({ key: String(n), args })),
    );
    const [first, second] = (await proveExport(print(root), standIn)).resources.map(({ values }) => values);
    expect(first.disk.map((disk) => disk.interface)).toEqual(
      [0, 1, 2, 4, 5, 6, 7, 8, 9, 10, 11].map((n) => `scsi${n}`),
    );
    expect([first.agent, second.agent, second.disk]).toMatchObject([[{ enabled: true }], [], []]);
  });
});
