// The state and the listing were recorded by openstack-lab.test.ts, from the real provider and the real command.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { compareDesigns, readState } from "../../exporters/src/internal.ts";
import { edited, exported, set } from "../../exporters/test/libvirt/support.ts";
import { changesSince } from "../../exporters/test/state-support.ts";
import { importDesign } from "../src/index.ts";
import { listing } from "../src/providers/openstack/listing.ts";
import { imported } from "./samples.ts";

const recorded = (name: string): string =>
  gunzipSync(readFileSync(new URL(`fixtures/openstack/${name}.gz`, import.meta.url))).toString();
const [STATE, LISTING] = [recorded("state.json"), recorded("servers.txt")];

/** The state, with some attributes of a resource's first instance changed. */
function stateWith(address: string, attributes: object): string {
  const state = JSON.parse(STATE);
  Object.assign(
    state.resources.find(({ type, name }) => `${type}.${name}` === address).instances[0].attributes,
    attributes,
  );
  return JSON.stringify(state);
}

test("adding a state to its own design does not call the design's load balancer unmanaged", () => {
  const { notCarried } = importDesign(STATE, { into: importDesign(STATE).text });
  expect(notCarried.find(({ where }) => where === "openstack_lb_pool_v2.http")?.what).toContain("If the design lacks");
});

test("a state is adopted, and compared with that state its export changes nothing", async () => {
  const { text, errors, refused, topology } = imported(STATE);
  expect([errors, refused, topology.machines.length]).toEqual([[], [], 4]);
  expect(await changesSince(readState(STATE), await exported(text))).toEqual([]);
});

test("a copy has the same machines, disks, rules and load balancer, and adopts nothing", () => {
  const { text, errors, topology } = imported(STATE, { copy: true });
  expect(errors).toEqual([]);
  expect(text).not.toContain("adopted");
  expect(topology.networks.map(({ mode }) => mode)).toEqual(["nat", "nat"]);
  expect(topology.access.sshKeys).toHaveLength(1);
  expect(topology.machines.find(({ node }) => node === "web")).toMatchObject({
    disks: [{ openstack: { volume: false } }],
    extra: { metadata: { tier: "web" } },
  });
  expect(topology.balancers).toMatchObject([
    {
      floatingIp: true,
      listeners: [
        {
          port: 80,
          protocol: "http",
          method: "least-connections",
          members: ["web.1", "web.2"],
          check: { path: "/healthz", interval: 2, timeout: 1, retries: 2 },
        },
      ],
    },
  ]);
});

test("metadata that speaks of a secret stays out of a copy", () => {
  const { text, notes } = imported(
    stateWith("openstack_compute_instance_v2.db", { metadata: { admin_password: "hunter2" } }),
    { copy: true },
  );
  expect([text.includes("hunter2"), notes.includes("Its metadata is left out")]).toEqual([false, true]);
});

test.each([
  [{ flavor_name: "", flavor_id: "" }, "retired its flavor"],
  [{ power_state: "error" }, "Its status is error"],
  [{ region: "west" }, "region west"],
])("a machine with %j is refused", (attributes, why) => {
  const { refused, errors } = imported(stateWith("openstack_compute_instance_v2.spare", attributes));
  expect([refused, errors]).toEqual([[{ where: "shop-spare", what: expect.stringContaining(why) }], []]);
});

test("a pool that holds only some machines of a node gains none of the others", () => {
  const { topology, notes } = imported(stateWith("openstack_lb_member_v2.http", { address: "10.1.0.99" }));
  expect(topology.balancers[0]!.listeners[0]!.members).toEqual([]);
  expect(notes).toContain("openstack_lb_member_v2.http: A design has nothing for these 2 resources");
});

test.each([
  ["nodes.db.openstack.flavor", "m1.large", "restart"],
  ["nodes.db.disks.1.size", "2 GiB", "refused"],
  ["nodes.db.interfaces.0.ipv4", "10.2.0.77", "manual"],
  ["nodes.db.interfaces.0.firewalls", [], "manual"],
  ["nodes.db.interfaces.0.floating_ip", true, "manual"],
  ["nodes.db.openstack.zone", "east", "manual"],
  ["nodes.db.tags", ["new"], "manual"],
  ["nodes.spare.disks.0.size", "9 GiB", "manual"],
  ["nodes.db.disks", [{ size: "5 GiB", image: "debian", openstack: { zone: "nova" } }], "data-loss"],
  ["balancers.front.vip", "10.1.0.201", "replace"],
])("no edit of an adopted %s passes in silence", async (path, value, effect) => {
  const before = await exported(imported(STATE).text);
  const changes = await compareDesigns(before.analysis, (await edited(before, set(path, value))).analysis);
  expect(changes.map((change) => change.effect)).toEqual([effect]);
});

test("a listing reads the same with CRLF, and as older clients write a flavor", () => {
  const { text } = imported(LISTING);
  expect(imported(LISTING.replaceAll("\n", "\r\n")).text).toBe(text);
  const older = LISTING.replace(/"flavor": \{\s+"name": "([^"]+)"[\s\S]*?\n {2}\}/g, '"flavor": "$1 (7)"');
  expect(older).not.toBe(LISTING);
  expect(imported(older).text).toBe(text);
});

test("a listing that is cut short, or only a part, is refused with the cause", () => {
  expect(() => importDesign(LISTING.slice(0, -40))).toThrow("is cut short or damaged");
  expect(() => importDesign(LISTING.slice(0, LISTING.indexOf("\n}") + 2))).toThrow("Run the whole line");
});

test("the manual gives the line that the designer shows", () => {
  expect(readFileSync(new URL("../../../docs/openstack.md", import.meta.url), "utf8")).toContain(listing.command);
});
