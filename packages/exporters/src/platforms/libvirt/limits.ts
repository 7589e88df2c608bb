import { isFileTree } from "@topoform/model";
import type { Guests } from "../../first-boot/index.ts";
import { builtMachines } from "../adopted.ts";
import { compressionOf, isRemote, refuseExtras, unsupported } from "../limits.ts";
import type { Lowering } from "../platform.ts";

/** Reports what the provider cannot do, where the model's rules cannot know it. */
export function reportLimits(lowering: Lowering, guests: Guests): void {
  const { images } = lowering.topology;
  const machines = builtMachines(lowering.topology);
  refuseExtras(lowering, "hosts");
  refuseExtras(lowering, "pools", ({ existing }) => existing);
  refuseExtras(lowering, "images", ({ source }) => source.existing);
  refuseExtras(lowering, "networks", ({ mode }) => mode === "existing");
  for (const { key, source } of images.filter(
    (image) => compressionOf(image.source.url) && !isFileTree(image.source),
  )) {
    const message = `Image ${key} is compressed (${compressionOf(source.url)}), and libvirt unpacks nothing. Unpack it, and give its path.`;
    unsupported(lowering, ["images", key, "url"], message);
  }
  for (const machine of machines) {
    for (const source of [machine.iso, machine.drivers, ...machine.disks.map((disk) => disk.image)]) {
      if (!source?.sha256 || !(source.existing || isRemote(source.url))) continue;
      const advice = source.existing
        ? "Check it on the host, and remove sha256"
        : "Download it, and give its path as url";
      const message = `The libvirt provider cannot check image ${source.key}, and the export checks only a file where you apply. ${advice}.`;
      // An older machine has its disk already.
      unsupported(lowering, ["images", source.key, "sha256"], message, machine.defaults < 2 ? "warning" : "error");
    }
  }
  for (const { node, libvirt } of machines.filter(guests.nested)) {
    if (libvirt.type === "kvm" && libvirt.cpu.startsWith("host-")) continue;
    const message = `Node ${node} runs virtual machines itself, which needs type kvm and the host's CPU.`;
    unsupported(lowering, ["nodes", node, "libvirt"], message, "warning");
  }
  for (const { image, size, path } of machines.flatMap((machine) => machine.disks)) {
    if (!image?.existing || size !== null || images.find(({ key }) => key === image.key)?.size) continue;
    unsupported(
      lowering,
      path,
      `The libvirt provider cannot copy the existing image ${image.key}. Give the disk a size.`,
    );
  }
}
