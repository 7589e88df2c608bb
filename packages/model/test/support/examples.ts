import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../../../examples/", import.meta.url);

/** The text of an example design. */
export function example(name: string): string {
  return readFileSync(new URL(`${name}.topoform.yaml`, FOLDER), "utf8");
}

export const EXAMPLES = readdirSync(FOLDER).flatMap((file) => /^(.+)\.topoform\.yaml$/.exec(file)?.[1] ?? []);

export const HEAD = "topoform: 1\nname: lab\nplatform: libvirt\n";
