import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runOk } from "../tofu/index.ts";

/** ACPI's PM1 enable register, where SeaBIOS puts it, and its bit for the power button. */
export const POWER_BUTTON = { port: 0x602, bit: 0x100 };

/** The least that passes for an operating system: a boot sector that powers off when the button is pressed. */
const BOOT_CODE = [
  "ba0206 b80001 ef fb", // listen for the button: out 0x602, 0x100; sti
  "f4 ba0006 ed f6c401 74f6", // wait for it: hlt; in 0x600; loop until bit 8 is set
  "ba0406 b80020 ef ebfe", // power off: out 0x604, 0x2000
];

/** Writes `a.qcow2`, `b.qcow2` and `a.raw`, bootable disks of 1 MiB, into a new folder, and gives the folder. */
export async function writeTinyImages(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "lab-images-"));
  const disk = Buffer.alloc(2 ** 20);
  disk.write(BOOT_CODE.join("").replaceAll(" ", ""), "hex");
  disk.writeUInt16BE(0x55aa, 510);
  await writeFile(join(folder, "a.raw"), disk);
  for (const name of ["a.qcow2", "b.qcow2"]) {
    await runOk(["qemu-img", "convert", "-f", "raw", "-O", "qcow2", "a.raw", name], { cwd: folder });
  }
  return folder;
}
