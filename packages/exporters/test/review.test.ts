import { analyse } from "@topoform/model";
import { expect, it } from "vitest";
import { review } from "../src/internal.ts";

it("lists what a design runs from wherever it is stated, once each, with hidden characters shown", () => {
  const { topology } = analyse(`
topoform: 1
name: lab
platform: libvirt
hosts: { far: { libvirt: { uri: "qemu+ssh://kvm.example.org/system" } } }
images:
  base: { url: "https://example.org/base.qcow2", cloud_init: { user_data: "#cloud-config\\nbootcmd: [date]" } }
defaults:
  node: { disks: [{ image: base }], cloud_init: { commands: [uptime] } }
nodes:
  web: { count: 2, machines: { 2: { cloud_init: { commands: ["echo \\u202Eolleh"] } } } }
  db: { cloud_init: { files: [{ path: /etc/motd, content: hello }] } }
`);
  const shown = Object.fromEntries(
    review(topology).map(({ title, entries }) => [title, entries.map(({ text, where }) => `${where}: ${text}`)]),
  );
  expect(Object.values(shown)).toEqual([
    ["web,db: uptime", "web: echo \\u{202e}olleh"],
    ["db: /etc/motd:\nhello"],
    ["web,db: bootcmd:\n  - date"],
    ["base: https://example.org/base.qcow2"],
    ["far: qemu+ssh://kvm.example.org/system"],
  ]);
});
