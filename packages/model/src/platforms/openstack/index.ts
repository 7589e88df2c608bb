import type { PlatformDescriptor } from "../../core/descriptors.ts";
import { driveName } from "../../core/resolve/disks.ts";
import { tooLong } from "../../core/rules/support/words.ts";
import { PLATFORM_LABELS } from "../names.ts";
import { blocks } from "./blocks.ts";
import { extra } from "./extra.ts";
import { nameFlavor } from "./flavor-fixes.ts";
import { sizer } from "./flavors.ts";
import { quotaUse } from "./quota.ts";
import { bootFromImage } from "./rules/boot-from-image.ts";
import { flavorMismatch } from "./rules/flavor-mismatch.ts";
import { flavorMissing } from "./rules/flavor-missing.ts";
import { limits } from "./rules/limits.ts";
import { quota } from "./rules/quota.ts";
import { unsupported } from "./rules/unsupported.ts";
import { complete, record } from "./topology.ts";

export const openstack: PlatformDescriptor = {
  name: "openstack",
  label: PLATFORM_LABELS.openstack,
  title: "OpenStack",
  summary: "In a cloud project",
  blocks,
  extra,
  complete,
  rules: [flavorMissing, flavorMismatch, quota, unsupported, bootFromImage, ...limits],
  isCloud: true,
  hasFirewalls: true,
  usualHost: "cloud",
  usualPool: "default",
  usualNetwork: "private",
  // What a NIC's number and a PCI hierarchy hold.
  splitsFirewallRules: true,
  limits: { disks: 255, interfaces: 255, devices: Infinity, mtu: 65535, needsWholeGiB: true },
  tags: { pattern: /^[^/,]{1,60}$/, rule: "OpenStack takes up to 60 characters, without slash or comma" },
  usualBus: "virtio",
  diskDevice: (_, slot) => driveName("vd", slot),
  isHostLocal: () => false,
  routerOf: (network) => network.openstack.router,
  filtersPorts: (network) => network.openstack.portSecurity !== false,
  nameFault: ({ name }) => tooLong(name.length, 255),
  hasOwnKey: (machine) => Boolean(machine.openstack.keypair),
  flavors: {
    key: "flavor",
    of: (machine) => machine.openstack.flavor,
    sizer,
    fixes: nameFlavor,
    ownsDisk: (disk) => !disk.openstack.volume,
    bootDisk: (machine) => machine.openstack.flavorDisk,
  },
  siteOf: ({ openstack: { cloud, region } }) => `${cloud} ${region}`,
  quota: quotaUse,
  record,
  recordedKeys: ["flavor"],
};
