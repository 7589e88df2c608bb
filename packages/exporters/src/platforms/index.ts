import type { Platform } from "@topoform/model";
import { libvirt } from "./libvirt/index.ts";
import { openstack } from "./openstack/index.ts";
import type { PlatformExporter } from "./platform.ts";
import { proxmox } from "./proxmox/index.ts";

export const PLATFORM_EXPORTERS: Record<Platform, PlatformExporter> = {
  libvirt,
  proxmox,
  openstack,
};

/** What the README of a Pulumi project says of the platforms above. */
export const PULUMI_PROOF = `The Pulumi CLI has deployed, edited and destroyed projects like this one on libvirt and on OpenStack's own \
services. Projects for Proxmox VE and Talos are type-checked against their generated SDKs and run with mocks, but not \
deployed. Read the first \`pulumi preview\` with care.`;
