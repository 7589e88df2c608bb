import type { Guests } from "../../first-boot/index.ts";
import { compressionOf, refuseExtras, unsupported } from "../limits.ts";
import type { Lowering } from "../platform.ts";

/** Reports what the provider cannot do, where the model's rules cannot know it. */
export function reportLimits(lowering: Lowering, guests: Guests): void {
  const { hosts, pools, images, networks, machines } = lowering.topology;
  refuseExtras(lowering, "hosts", hosts);
  refuseExtras(
    lowering,
    "pools",
    pools.filter(({ existing }) => existing),
  );
  refuseExtras(
    lowering,
    "images",
    images.filter(({ source }) => source.existing),
  );
  refuseExtras(
    lowering,
    "networks",
    networks.filter(({ mode }) => mode === "existing"),
  );
  for (const { key, source } of images.filter((image) => compressionOf(image.source.url))) {
    const message = `Image ${key} is compressed (${compressionOf(source.url)}), and libvirt unpacks nothing. Unpack it, and give its path.`;
    unsupported(lowering, ["images", key, "url"], message);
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
