import { analyse, type Platform } from "@topoform/model";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { TEST_SSH_KEY } from "../../../testing/tofu/index.ts";
import { lab } from "../../model/test/support/lab.ts";
import { exportDesign, planDesign } from "../src/internal.ts";

const access = (user: string) => `access: { user: ${user}, ssh_keys: ["${TEST_SSH_KEY}"] }`;

/** Each machine's user-data and network-config on libvirt, by node. */
async function firstBoot(...sections: string[]) {
  const { resources } = await planDesign(analyse(lab("libvirt", access("ops"), ...sections)));
  const drives = resources.filter(({ type }) => type === "libvirt_cloudinit_disk");
  return Object.fromEntries(
    drives.map(({ values }) => [
      String(values.name).split("-")[1],
      { config: parse(String(values.user_data)), nics: parse(String(values.network_config)).ethernets },
    ]),
  );
}

describe("accounts", () => {
  test.each<Platform>(["libvirt", "proxmox", "openstack"])(
    "on %s a user named like a group makes no group",
    async (on) => {
      const plan = JSON.stringify(await planDesign(analyse(lab(on, access("admin")))));
      expect(plan).toContain(String.raw`\"no_user_group\": true`);
    },
  );

  test.each<Platform>(["libvirt", "proxmox", "openstack"])(
    "on %s a password is a sensitive input that reaches the machine",
    async (on) => {
      for (const account of ["password: true", "password: true, user: ops"]) {
        const text = lab(on, `access: { ${account} }`);
        const { files } = await exportDesign(analyse(text), text);
        const content = (path: string) => files.find((file) => file.path === path)?.content;
        expect(content("variables.tf")).toMatch(/variable "secret_password" \{[^}]*sensitive += true/);
        const users = files.filter(({ path, content }) => path.endsWith(".tf") && /var\.secret_password/.test(content));
        expect(users).not.toEqual([]);
      }
    },
  );

  test("a user in both access and user_data is written once, with both keys and the user's own shell", async () => {
    const own = "users: [default, { name: ops, shell: /bin/zsh, ssh_authorized_keys: [other] }]";
    const { a } = await firstBoot(`nodes: { a: { cloud_init: { user_data: "${own}" } } }`);
    expect(a.config.users).toEqual([
      { name: "ops", shell: "/bin/zsh", sudo: "ALL=(ALL) NOPASSWD:ALL", ssh_authorized_keys: [TEST_SSH_KEY, "other"] },
      "default",
    ]);
  });

  test("a file in a user's home is written after the user is made, and is theirs", async () => {
    const files = "[{ path: /home/ops/.vimrc, content: a }, { path: /home/shared/b, content: b }]";
    const { a } = await firstBoot(`nodes: { a: { cloud_init: { files: ${files} } } }`);
    expect(a.config.write_files).toEqual([
      { path: "/home/ops/.vimrc", content: "a", owner: "ops:ops", defer: true },
      { path: "/home/shared/b", content: "b" },
    ]);
  });

  test("a file's owner is a user and a group that exist", async () => {
    const files = "[{ path: /home/bob/a }, { path: /home/ubuntu/b }, { path: /home/debian/c }]";
    const own = `{ files: ${files}, user_data: "users: [default, { name: bob, primary_group: users }]" }`;
    const keys = `access: { ssh_keys: ["${TEST_SSH_KEY}"] }`;
    const { a } = await firstBoot(
      keys,
      "images: { os: { url: /srv/debian-13.qcow2 } }",
      `nodes: { a: { cloud_init: ${own} } }`,
    );
    expect(a.config.write_files.map(({ owner }) => owner)).toEqual(["bob:users", undefined, "debian:debian"]);
  });

  test.each(["{ url: /srv/windows-2022.qcow2 }", "{ url: /srv/golden.qcow2, os: windows }"])(
    "Windows from %s is sent nothing of Linux",
    async (image) => {
      const { a } = await firstBoot(`images: { os: ${image} }`, "nodes: { a: { agent: true } }");
      expect(a.config).toEqual({
        hostname: "lab-a-01",
        users: [{ name: "ops", groups: "Administrators", ssh_authorized_keys: [TEST_SSH_KEY] }],
      });
    },
  );
});

test("a single address reaches its gateway by an on-link route", async () => {
  const { a } = await firstBoot(
    "networks: { lan: { mode: bridge, bridge: br0, ipv4: { cidr: 203.0.113.77/32, gateway: 198.51.100.1 } } }",
    "nodes: { a: { interfaces: [{ network: lan, ipv4: 203.0.113.77 }] } }",
  );
  expect(a.nics.eth0.routes).toEqual([{ to: "0.0.0.0/0", via: "198.51.100.1", "on-link": true }]);
});

describe("routers", () => {
  const NETWORKS =
    "networks: { lan: { mode: nat, ipv4: 10.0.0.0/24 }, mid: { ipv4: 10.1.0.0/24 }, far: { ipv4: 10.2.0.0/24 } }";
  const nodes = (outer = "") => `nodes: {
    inner: { forwarding: true, interfaces: [far, mid] }, outer: { forwarding: true, interfaces: [lan, mid], ${outer} },
    behind: { interfaces: [far] }, both: { interfaces: [mid, lan] } }`;
  const address = (nic) => nic.addresses[0].split("/")[0];
  const rules = ({ config }) => config.write_files.find(({ path }) => path.endsWith(".nft"))?.content;

  test("each is the way out of the networks behind it, for machines that have no other", async () => {
    const { inner, outer, behind, both } = await firstBoot(NETWORKS, nodes());
    expect(behind.nics.eth0).toMatchObject({
      routes: [{ to: "0.0.0.0/0", via: address(inner.nics.eth0) }],
      nameservers: { addresses: ["10.0.0.1"] },
    });
    expect([inner.nics.eth0.routes, inner.nics.eth1.routes[0].via]).toEqual([undefined, address(outer.nics.eth1)]);
    expect([both.nics.eth0.routes, both.nics.eth1.routes[0].via]).toEqual([undefined, "10.0.0.1"]);
    expect(rules(inner)).toContain("ip saddr { 10.2.0.0/24 } ip daddr != { 10.2.0.0/24 } masquerade");
    expect(rules(outer)).toContain("ip saddr { 10.1.0.0/24 }");
  });

  test("one may keep the addresses behind it", async () => {
    expect(rules((await firstBoot(NETWORKS, nodes("masquerade: false"))).outer)).toBeUndefined();
  });

  test("one that exists changes no machine", async () => {
    const { behind } = await firstBoot(
      NETWORKS,
      nodes(),
      "assigned: { machines: { inner.1: slot=1, outer.1: slot=2 } }",
    );
    expect(behind.nics.eth0.routes).toBeUndefined();
  });
});
