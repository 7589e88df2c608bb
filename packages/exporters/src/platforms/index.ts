import type { Platform } from "@topoform/model";
import type { PlatformExporter } from "./platform.ts";

const LOADERS: Partial<Record<Platform, () => Promise<{ exporter: PlatformExporter }>>> = {
  libvirt: () => import("./libvirt/index.ts"),
  proxmox: () => import("./proxmox/index.ts"),
  openstack: () => import("./openstack/index.ts"),
};

/** Loads one platform, with its provider's table. */
export async function loadPlatform(platform: Platform): Promise<PlatformExporter> {
  const load = LOADERS[platform];
  if (!load) throw new Error(`Export to ${platform} is not built yet`);
  return (await load()).exporter;
}
