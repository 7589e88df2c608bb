import { encodeLink } from "@topoform/model";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { recognise } from "../src/features/import/recognise.ts";
import { rawAddress } from "../src/features/share/fetch-design.ts";

const DESIGN = "topoform: 1\nname: lab\nplatform: libvirt\n";
const OLDER = `${DESIGN}# older\n`;

const file = (path: string, content: string | Uint8Array) => ({ path, file: new Blob([content]) });
const zip = (files: Record<string, string>) => [
  file("any.zip", zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])))),
];

describe("what arrives", () => {
  it.each([
    ["pasted", DESIGN],
    ["pasted in its code fence", `\`\`\`yaml\n${DESIGN}\`\`\`\n`],
    ["in a file of any name", [file("lab.txt", DESIGN)]],
    ["in UTF-16", [file("lab.yaml", Buffer.from(`\ufeff${DESIGN}`, "utf16le"))]],
  ])("is a design when %s", async (_, input) => {
    expect(await recognise(input)).toEqual({ kind: "design", text: DESIGN });
  });

  it("is a design in JSON, or broken but named as one", async () => {
    expect(await recognise('{"name":"lab","topoform":1}')).toMatchObject({ kind: "design" });
    expect(await recognise([file("lab.topoform.yaml", "name: [")])).toMatchObject({ kind: "design" });
  });

  it("is a link from any origin, or an address to fetch", async () => {
    const link = `https://example.org/a/#${encodeLink(DESIGN)}\n`;
    expect(await recognise(link)).toEqual({ kind: "link", text: DESIGN });
    expect(await recognise("https://example.org/lab.yaml#L3")).toMatchObject({ kind: "address" });
  });

  it.each(["", "lab/", "Downloads\\lab\\"])("is an export with its baseline, zipped under “%s”", async (folder) => {
    const files = {
      [`${folder}topoform.yaml`]: DESIGN,
      [`${folder}.topoform/design.yaml`]: OLDER,
      [`${folder}.terraform/modules/topoform.yaml`]: "another",
      "__MACOSX/._topoform.yaml": "junk",
    };
    expect(await recognise(zip(files))).toEqual({ kind: "export", text: DESIGN, baseline: OLDER });
  });

  it("is a repository when it has .tf files and is no export, though a design lies in it", async () => {
    const files = { "lab/main.tf": "", "lab/lab.topoform.yaml": DESIGN };
    expect(await recognise(zip(files))).toMatchObject({ kind: "repository" });
    expect(await recognise(zip({ ...files, "lab/topoform.yaml": DESIGN }))).toMatchObject({ kind: "export" });
  });

  it("is never a design when it is a state, even one that is cut short and named as a design", async () => {
    const outputs = { topoform: { value: "hunter2" } };
    const state = JSON.stringify({ version: 4, terraform_version: "1.10.0", outputs, resources: [] }, null, 2);
    const arrival = await recognise([file("lab.topoform.json", state)]);
    expect(arrival.kind).toBe("state");
    expect(JSON.stringify(arrival)).not.toContain("hunter2");
    await expect(recognise([file("lab.topoform.json", state.slice(0, -9))])).rejects.toThrow("cut short");
  });

  it("is an export with the reason, when the state in its folder cannot be read", async () => {
    const files = [file("lab/topoform.yaml", DESIGN), file("lab/terraform.tfstate", '{"encrypted_data":"x"}')];
    expect(await recognise(files)).toMatchObject({ kind: "export", state: expect.stringContaining("encrypted") });
  });

  it.each([
    ["is empty", " \n"],
    ["not a design", "Buy more disks."],
    ["no topoform.yaml", zip({ "notes.txt": "" })],
    ["2 designs (a.topoform.yaml, b.topoform.yaml)", zip({ "a.topoform.yaml": DESIGN, "b.topoform.yaml": DESIGN })],
    ["tofu show -json", zip({ tfplan: "", tfstate: "" })],
    ["damaged", [file("cut.zip", zipSync({ "topoform.yaml": strToU8(DESIGN) }).slice(0, 60))]],
    ["the limit is 8 MiB", zip({ "topoform.yaml": " ".repeat(9 << 20) })],
  ])("is refused with “%s”", async (why, input) => {
    await expect(recognise(input)).rejects.toThrow(why);
  });
});

it.each([
  ["https://github.com/o/r/blob/main/a/lab.yaml", "https://raw.githubusercontent.com/o/r/main/a/lab.yaml"],
  ["https://git.example.org/o/r/-/blob/main/lab.yaml", "https://git.example.org/o/r/-/raw/main/lab.yaml"],
  ["https://example.org/?url=https%3A%2F%2Fexample.net%2Flab.yaml", "https://example.net/lab.yaml"],
])("%s is read from its raw address", (address, raw) => {
  expect(rawAddress(address).href).toBe(raw);
});
