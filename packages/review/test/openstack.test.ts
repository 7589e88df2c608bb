import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lacksReal, type Values, withWorkspace } from "../../../testing/tofu/index.ts";
import { reviewMarkdown } from "../src/index.ts";
import { reasonsOf, reviewOf, verdicts, written } from "./support.ts";

// The real provider plans against a state that the test writes, without a refresh, and so needs no cloud.

const instance = (name: string, rest: string): string =>
  `resource "openstack_compute_instance_v2" "${name}" {\nname = "${name}"\n${rest}\n}`;
const volume = (name: string, rest: string): string =>
  `resource "openstack_blockstorage_volume_v3" "${name}" {\nname = "${name}"\n${rest}\n}`;
const local = (image = "debian", flavor = "small"): string => `image_name = "${image}"\nflavor_name = "${flavor}"`;
const booting = (id: string, terminates: boolean): string => `flavor_name = "small"
block_device {
  uuid                  = "${id}"
  source_type           = "volume"
  destination_type      = "volume"
  delete_on_termination = ${terminates}
}`;

const configuration = (edited: boolean) => {
  const pick = <T>(before: T, after: T): T => (edited ? after : before);
  const userData = `user_data = "${pick("planted-1", "planted-2")}"`;
  const blocks = [
    instance("resized", local("debian", pick("small", "large"))),
    instance("rebuilt", local(pick("debian", "ubuntu"))),
    instance(
      "labelled",
      `${local()}\nadmin_pass = "${pick("planted-3", "planted-4")}"\nmetadata = { token = "${pick("planted-5", "planted-6")}" }`,
    ),
    instance("local", `${local()}\n${userData}`),
    instance("kept", `${booting("id-kept-root", false)}\n${userData}`),
    instance("terminated", `${booting("id-terminated-root", true)}\n${userData}`),
    instance("undecided", `flavor_name = "small"\nimage_id = ${pick('"a"', "terraform_data.image.id")}`),
    pick("", 'resource "terraform_data" "image" {}'),
    ...["kept-root", "terminated-root"].map((name) => volume(name, "size = 10")),
    volume("shrunk", `size = ${pick(10, 5)}`),
    volume("grown", `size = ${pick(10, 20)}`),
    volume("attached", `size = ${pick(10, 20)}`),
    volume("online", `size = ${pick(10, 20)}\nenable_online_resize = true`),
    volume("reimaged", `size = 10\nimage_id = "${pick("a", "b")}"`),
  ];
  return written("openstack", blocks.join("\n"));
};

function applied({ type, name, provider_name, change }: Values): Values {
  const attachment = ["attached", "online"].includes(name)
    ? [{ id: "a", instance_id: "other", device: "/dev/vdb" }]
    : [];
  const read = type.includes("volume")
    ? { attachment, metadata: {} }
    : { all_metadata: {}, all_tags: [], network: [], security_groups: [] };
  const attributes = { ...change.after, ...read, id: `id-${name}` };
  return { mode: "managed", type, name, provider: `provider["${provider_name}"]`, instances: [{ attributes }] };
}

test.skipIf(lacksReal("openstack"))("hand-written edits on OpenStack, as the real provider plans them", async () => {
  const deadEnd = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void deadEnd.close());
  await once(deadEnd, "listening");
  const env = { OS_AUTH_URL: `http://127.0.0.1:${(deadEnd.address() as AddressInfo).port}/v3` };
  await withWorkspace(configuration(false), { providers: "real", env }, async (workspace) => {
    const resources = (await workspace.plan()).json.resource_changes.map(applied);
    writeFileSync(
      join(workspace.dir, "terraform.tfstate"),
      JSON.stringify({ version: 4, serial: 1, lineage: "a", resources }),
    );
    await workspace.write(configuration(true));
    const review = await reviewOf(await workspace.plan("-refresh=false"));
    expect(verdicts(review)).toEqual({
      resized: "restart",
      rebuilt: "data-loss rebuilt-root",
      labelled: "live",
      local: "data-loss local-root",
      kept: "replace",
      terminated: "data-loss terminated-root",
      undecided: "unknown",
      shrunk: "refused",
      grown: "live",
      attached: "refused",
      online: "live",
      reimaged: "data-loss reimaged",
    });
    expect(reasonsOf(review, "resized")).toBe("flavor small → large");
    expect(reasonsOf(review, "terminated")).toContain("delete_on_termination");
    expect(JSON.stringify(review) + reviewMarkdown(review)).not.toContain("planted");
  });
});
