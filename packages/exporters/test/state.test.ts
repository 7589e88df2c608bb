import { type Edit, renameItem } from "@topoform/model";
import { describe, expect, test } from "vitest";
import type { Values } from "../../../testing/tofu/index.ts";
import { CLUSTER_COSTS } from "../src/clusters/index.ts";
import { compareDesigns, compareWithState, looksLikeState, planDesign, readState } from "../src/internal.ts";
import { PLATFORM_EXPORTERS } from "../src/platforms/index.ts";
import { STATE_FIELDS } from "../src/state/tables.ts";
import { edited, exported, remove, set } from "./libvirt/support.ts";
import {
  changesSince,
  differencesSince,
  driftSince,
  effectsOf,
  recordedDesign,
  recordedState,
} from "./state-support.ts";

/** A recorded state with its list of resources rewritten. */
function rewritten(name: string, rewrite: (resources: Values[]) => Values[] | undefined): string {
  const state = JSON.parse(recordedState(name));
  return JSON.stringify({ ...state, resources: rewrite(state.resources) ?? state.resources });
}

const attributesOf = (resources: Values[], type: string): Values[] =>
  resources
    .filter((each) => each.type === type)
    .flatMap(({ instances }) => instances.map(({ attributes }) => attributes));

const EDITS: Record<string, Edit[]> = {
  libvirt: [
    set("nodes.web.cpus", 2),
    set("nodes.web.count", 2),
    remove("nodes.other"),
    set("nodes.web.running", false),
    set("nodes.web.interfaces.0.ipv4", "10.7.0.77"),
    set("nodes.web.name", "front"),
    set("networks.third", {}),
    set("platform", "proxmox"),
  ],
  proxmox: [
    set("nodes.apps.memory", "6 GiB"),
    set("nodes.apps.count", 1),
    set("nodes.apps.tags", ["web"]),
    set("nodes.apps.description", "Ours"),
    set("nodes.apps.firmware", "uefi"),
    set("nodes.apps.generation", 1),
    set("nodes.files.disks.1.size", "100 GiB"),
    set("nodes.files.disks.1.size", "300 GiB"),
    remove("nodes.files.disks.1"),
    set("networks.lan.dns", ["9.9.9.9"]),
  ],
  openstack: [
    set("nodes.web.count", 1),
    set("nodes.web.running", false),
    set("nodes.web.generation", 1),
    set("nodes.web.openstack.flavor", "SCS-4V-8"),
    set("nodes.db.disks.1.size", "900 GiB"),
    set("nodes.db.disks.1.size", "1 GiB"),
    remove("nodes.db.disks.1"),
    set("nodes.db.firewalls", []),
    set("networks.back.dns", ["9.9.9.9"]),
    set("networks.back.ipv4", "10.77.0.0/24"),
  ],
};

describe.each(Object.keys(EDITS))("a real state of %s", (name) => {
  const state = readState(recordedState(name));

  test("shows no change, and survives being stored", async () => {
    const version = await exported(recordedDesign(name));
    expect([await changesSince(state, version), await differencesSince(state, version)]).toEqual([[], []]);
    expect(JSON.parse(JSON.stringify(state))).toEqual(state);
  });

  test.each(EDITS[name]!)("gives the effects that two designs give: $op $path", async (edit) => {
    const version = await exported(recordedDesign(name));
    const next = await edited(version, edit);
    const expected = effectsOf(await compareDesigns(version.analysis, next.analysis));
    // With the last export, with none, and with the edit exported but not applied.
    for (const last of [version, undefined, next])
      expect(effectsOf(await changesSince(state, next, last))).toEqual(expected);
  });

  test("follows a rename", async () => {
    const version = await exported(recordedDesign(name));
    const { key } = version.analysis.topology.nodes[0]!;
    const next = await edited(version, ...renameItem(version.analysis, "nodes", key, "renamed", { keepNames: true }));
    for (const last of [version, undefined, next]) expect(await changesSince(state, next, last)).toEqual([]);
    expect(await differencesSince(state, next)).toEqual([]);
  });

  test("is found in a child module, beside a copy of another name and the user's own resources", async () => {
    const version = await exported(recordedDesign(name));
    const under = (call: string, resources: Values[]) =>
      resources.map((each) => ({ ...each, module: [call, each.module].filter(Boolean).join(".") }));
    const text = rewritten(name, (all) => [
      ...under(
        "module.copy",
        JSON.parse(JSON.stringify(all).replaceAll(`"${version.analysis.topology.name}-`, '"copy-')),
      ),
      ...under('module.site["a.b"]', all),
      ...all.map((each, at) => ({ ...each, module: 'module.site["a.b"]', name: `mine_${at}` })),
      ...all.map((each, at) => ({ ...each, module: undefined, name: `mine_${at}` })),
    ]);
    expect(await changesSince(readState(text), version)).toEqual([]);
  });

  test("keeps nothing of a secret in any attribute that is not listed", () => {
    const secret = "hunter2-PLANTED";
    const texts = /password|user_data|^data$|description|comment|url|metadata|key$|keys|meta_data|network_config/;
    const plant = (value: Values): void => {
      for (const [key, member] of Object.entries(value)) {
        if (texts.test(key) && !key.endsWith("_id")) value[key] = secret;
        else if (typeof member === "object" && member !== null) plant(member);
      }
      if (!Array.isArray(value))
        Object.assign(value, { admin_pass: secret, password: secret, passwd: secret, [secret]: 1 });
    };
    const instances = [{ attributes: { machine_secrets: { token: secret }, config_patches: [secret], id: secret } }];
    const state = JSON.parse(
      rewritten(name, (all) => {
        for (const { instances } of all) for (const { attributes } of instances) plant(attributes);
        const types = [
          "talos_machine_secrets",
          "talos_machine_configuration_apply",
          "random_password",
          "terraform_data",
        ];
        return [...all, ...types.map((type) => ({ mode: "managed", type, name: "this", instances }))];
      }),
    );
    state.outputs.token = { value: secret, type: "string", sensitive: true };
    expect(JSON.stringify(state).split(secret).length).toBeGreaterThan(50);
    expect(JSON.stringify(readState(JSON.stringify(state)))).not.toContain("hunter2");
  });
});

test("the file and tofu show -json read alike, however they were saved", async () => {
  const byAddress = (text: string) => new Map(readState(text).resources.map((each) => [each.address, each]));
  const [file, shown] = [recordedState("proxmox-everything"), recordedState("proxmox-everything", "show")];
  const pretty = `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}`;
  for (const text of [shown, pretty]) expect([looksLikeState(text), byAddress(text)]).toEqual([true, byAddress(file)]);
  expect(await changesSince(readState(shown), await exported(recordedDesign("proxmox-everything")))).toEqual([]);
  expect(looksLikeState(`Warning: something\n${file}`)).toBe(true);
  expect(looksLikeState('{ "topoform": 1 }')).toBe(false);
});

test("a listed value that is marked sensitive is withheld too", () => {
  const text = rewritten("proxmox", (all) => {
    for (const instance of all.flatMap(({ instances }) => instances)) {
      instance.attributes.tags = ["hunter2"];
      instance.sensitive_attributes = [
        [
          { type: "get_attr", value: "tags" },
          { type: "index", value: { value: 0, type: "number" } },
        ],
      ];
    }
  });
  expect(JSON.stringify(readState(text))).not.toContain("hunter2");
});

test("every type of resource that an export makes is read", async () => {
  const platforms = await Promise.all(Object.values(PLATFORM_EXPORTERS).map(({ load }) => load()));
  const types = [...platforms.map(({ costs }) => costs), CLUSTER_COSTS].flatMap((costs) => Object.keys(costs));
  expect(types.filter((type) => !STATE_FIELDS.has(type))).toEqual([]);
});

test("a change that only a new release makes is seen, though the design and the last export agree", async () => {
  const version = await exported(recordedDesign("libvirt"));
  const text = rewritten("libvirt", (all) => {
    attributesOf(all, "libvirt_domain")[0]!.os.type_machine = "pc";
  });
  expect(await changesSince(readState(text), version, version)).toMatchObject([
    { name: "lab-other-01", effect: "restart", reasons: ["machine type pc → q35"] },
  ]);
});

test("a tainted machine loses its disks", async () => {
  const text = rewritten("proxmox", (all) => {
    all.findLast(({ type }) => type.endsWith("_vm"))!.instances[0].status = "tainted";
  });
  expect(effectsOf(await changesSince(readState(text), await exported(recordedDesign("proxmox"))))).toEqual([
    "homelab-files-01 data-loss homelab-files-01-data,homelab-files-01-root",
  ]);
});

test.each([
  ["", "empty"],
  ['{"version":4,"serial":9,"resources":[]}', "empty"],
  ['{"format_version":"1.0"}', "empty"],
  ['{"serial":1,"meta":{},"encrypted_data":"AAAA","encryption_version":"v0"}', "encrypted"],
  ['{"version":4,"resources":[{"password":"hunter2', "unreadable"],
  ['{"format_version":"1.2","planned_values":{}}', "unreadable"],
  ["PK\u0003\u0004", "unreadable"],
  ["libvirt", "foreign"],
  ["openstack", "foreign"],
])("%j is refused as %s, with the command that gives a state", async (given, kind) => {
  const plan = await planDesign((await exported(recordedDesign("proxmox"))).analysis);
  const compared = async () => compareWithState(readState(kind === "foreign" ? recordedState(given) : given), plan);
  await expect(compared()).rejects.toMatchObject({
    kind,
    message: expect.stringMatching(/^(?!.*hunter2).*tofu state pull/),
  });
});

describe("drift", () => {
  test("offers the edits that bring back what runs, for one machine alone", async () => {
    const [state, version] = [readState(recordedState("proxmox")), await exported(recordedDesign("proxmox"))];
    const next = await edited(
      version,
      set("nodes.apps.machines", { 2: { cpus: 8, disk: { root: { size: "50 GiB" } } } }),
      set("nodes.apps.count", 3),
      remove("nodes.files.disks.1"),
    );
    expect(await differencesSince(state, next)).toEqual([
      "homelab-apps-02 vCPUs: 8 → 4",
      "homelab-apps-02 disk root: 50 GiB → 40 GiB",
      "homelab-apps-03 machine: there → null",
      "homelab-files-01 disk data: null → 200 GiB",
    ]);
    const edits = (await driftSince(state, next)).flatMap(({ differences }) =>
      differences.flatMap((each) => each.edits),
    );
    expect(await changesSince(state, await edited(next, ...edits))).toEqual([]);
    expect(await driftSince(state, await edited(version, remove("nodes.files")))).toContainEqual(
      expect.objectContaining({ key: "files.1", name: "homelab-files-01", status: "extra" }),
    );
  });

  test("gives floating IPs and the addresses that a cloud chose", async () => {
    const machines = await driftSince(
      readState(recordedState("openstack")),
      await exported(recordedDesign("openstack")),
    );
    expect(machines.find(({ name }) => name === "shop-gateway-01")?.addresses).toEqual([
      { address: "fd00:10::803c", interface: "front", source: "dhcp" },
      { address: "203.0.113.77", interface: "front", source: "floating" },
    ]);
  });

  test("gives the leases that a look-up of the user's own has found", async () => {
    const text = rewritten("libvirt", (all) => {
      const { uuid, devices } = attributesOf(all, "libvirt_domain")[0]!;
      const interfaces = [{ hwaddr: devices.interfaces[0].mac.address, addrs: [{ addr: "10.9.0.5", prefix: 24 }] }];
      const instances = [{ attributes: { domain: uuid, source: "lease", interfaces } }];
      return [...all, { mode: "data", type: "libvirt_domain_interface_addresses", name: "mine", instances }];
    });
    const machines = await driftSince(readState(text), await exported(recordedDesign("libvirt")));
    expect(machines.map(({ addresses }) => addresses)).toEqual([
      [],
      [{ address: "10.9.0.5", interface: "side", source: "dhcp" }],
    ]);
  });

  test("gives what an agent reports, without loopback, link-local or designed addresses", async () => {
    const text = rewritten("proxmox", (all) => {
      const [vm] = attributesOf(all, "proxmox_virtual_environment_vm");
      Object.assign(vm!, {
        mac_addresses: ["00:00:00:00:00:00", vm!.network_device[0].mac_address],
        ipv4_addresses: [["127.0.0.1"], ["192.168.1.200", "192.168.1.57"]],
        ipv6_addresses: [["::1"], ["fe80::1"]],
      });
    });
    const [machine] = await driftSince(readState(text), await exported(recordedDesign("proxmox")));
    expect(machine?.addresses).toEqual([{ address: "192.168.1.57", interface: "lan", source: "agent" }]);
  });
});
