import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { analyse, decodeLink, editDesign, encodeLink, lock, looksLikeLink, MiB } from "../src/internal.ts";
import { packLink } from "../src/link/codec.ts";
import { EXAMPLES, example } from "./support/examples.ts";

const BASE = "https://some-organisation.example.org/topoform/#";
const fixture = (name: string) => readFileSync(new URL(`fixtures/0.1/${name}`, import.meta.url), "utf8");

test.each(EXAMPLES)("%s fits in 2,000 characters once locked and arranged", (name) => {
  const { design } = analyse(example(name));
  const placed = (keys: object, length: number) =>
    Object.fromEntries(
      Object.keys(keys).map((key, i) => [key, [137 + i * 293, -411 + i * 179, 1183 - i * 71].slice(0, length)]),
    );
  const layout = { nodes: placed(design.nodes!, 2), networks: placed(design.networks!, 3) };
  const { text } = editDesign(example(name), [{ op: "set", path: ["layout"], value: layout }]);
  const link = BASE + encodeLink(text);
  expect(link.length).toBeLessThan(2000);
  expect(decodeLink(link)).toBe(text);
});

test("a link opens from any origin, alone, wrapped, escaped or in a sentence's punctuation", () => {
  const text = "\uFEFF# é😀\r\n".repeat(5000) + example("virtual-dc");
  const fragment = encodeLink(text);
  const wrapped = (BASE + fragment).replace(/.{76}/g, "$&\r\n");
  for (const link of [
    fragment,
    `#${fragment}`,
    `http://127.0.0.1:1/a?b=c#${fragment}`,
    `<${BASE}${fragment}>.`,
    wrapped,
    `https://a/%23${fragment}`,
  ]) {
    expect(looksLikeLink(link)).toBe(true);
    expect(decodeLink(link)).toBe(text);
  }
  expect(["v1.yaml", "https://example.org/#top", text].filter(looksLikeLink)).toEqual([]);
});

test("a link says so when it is cut anywhere, damaged, newer or too large", () => {
  const fragment = encodeLink(example("libvirt-lab"));
  for (let length = 3; length < fragment.length; length++)
    expect(() => decodeLink(BASE + fragment.slice(0, length))).toThrow(/cut short/);
  expect(() => decodeLink(fragment.slice(0, 20) + fragment.slice(21))).toThrow(/damaged/);
  expect(() => decodeLink(fragment.replace("v1.", "v2."))).toThrow(/newer/);
  expect(() => decodeLink(packLink(new Uint8Array(8 * MiB + 1)))).toThrow(/8 MiB/);
  expect(() => decodeLink("https://example.org/")).toThrow(/not a Topoform link/);
});

// Never change these fixtures: people hold files and links just like them.
test("the design file and the link of release 0.1 open, with the same machines", () => {
  const text = fixture("design.topoform.yaml");
  const { topology, problems } = analyse(text);
  expect(decodeLink(fixture("link.txt"))).toBe(text);
  expect(problems.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(lock(text)).toBe(text);
  const machines = topology.machines.map(({ name, host, proxmox, disks, interfaces }) =>
    [
      name,
      host,
      proxmox.vmid,
      ...disks.map((disk) => disk.device),
      ...interfaces.flatMap((nic) => [nic.mac, nic.ipv4.address, nic.ipv6.address]),
    ].join(" "),
  );
  expect(`${machines.join("\n")}\n`).toBe(fixture("machines.txt"));
});
