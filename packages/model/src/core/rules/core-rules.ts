import { addressDuplicate } from "./addresses/address-duplicate.ts";
import { addressInDhcp } from "./addresses/address-in-dhcp.ts";
import { addressKept } from "./addresses/address-kept.ts";
import { addressOutside } from "./addresses/address-outside.ts";
import { addressReserved } from "./addresses/address-reserved.ts";
import { addressUndeliverable } from "./addresses/address-undeliverable.ts";
import { addressesExhausted } from "./addresses/addresses-exhausted.ts";
import { macDuplicate } from "./addresses/mac-duplicate.ts";
import { macInvalid } from "./addresses/mac-invalid.ts";
import { assignmentConflict } from "./assignments/assignment-conflict.ts";
import { designCopied } from "./assignments/design-copied.ts";
import { formerlyConflict } from "./assignments/formerly-conflict.ts";
import { imageKept } from "./assignments/image-kept.ts";
import { poolKept } from "./assignments/pool-kept.ts";
import { protectedRemoved } from "./assignments/protected-removed.ts";
import { balancerInvalid } from "./balancers/balancer-invalid.ts";
import { balancerPortBlocked } from "./balancers/balancer-port-blocked.ts";
import { clusterApiClosed } from "./clusters/cluster-api-closed.ts";
import { clusterCniMissing } from "./clusters/cluster-cni-missing.ts";
import { clusterInterface } from "./clusters/cluster-interface.ts";
import { clusterNetwork } from "./clusters/cluster-network.ts";
import { clusterNodeSmall } from "./clusters/cluster-node-small.ts";
import { clusterOffline } from "./clusters/cluster-offline.ts";
import { clusterOneHost } from "./clusters/cluster-one-host.ts";
import { clusterOverride } from "./clusters/cluster-override.ts";
import { clusterPortBlocked } from "./clusters/cluster-port-blocked.ts";
import { clusterRangeInvalid } from "./clusters/cluster-range-invalid.ts";
import { clusterRangeOverlap } from "./clusters/cluster-range-overlap.ts";
import { clusterRangeSmall } from "./clusters/cluster-range-small.ts";
import { clusterSettingsDiffer } from "./clusters/cluster-settings-differ.ts";
import { clusterUnsupported } from "./clusters/cluster-unsupported.ts";
import { clusterUpgrade } from "./clusters/cluster-upgrade.ts";
import { clusterVersion } from "./clusters/cluster-version.ts";
import { controlPlaneCount } from "./clusters/control-plane-count.ts";
import { environmentCapacity } from "./environments/environment-capacity.ts";
import { environmentClash } from "./environments/environment-clash.ts";
import { environmentUnread } from "./environments/environment-unread.ts";
import { adoptionInvalid } from "./machines/adoption-invalid.ts";
import { deviceShared } from "./machines/device-shared.ts";
import { extraOverrides } from "./machines/extra-overrides.ts";
import { kindUnsupported } from "./machines/kind-unsupported.ts";
import { machineUnconnected } from "./machines/machine-unconnected.ts";
import { nameDuplicate } from "./machines/name-duplicate.ts";
import { nameInvalid } from "./machines/name-invalid.ts";
import { settingIgnored } from "./machines/setting-ignored.ts";
import { sshKeyInvalid } from "./machines/ssh-key-invalid.ts";
import { sshKeyMissing } from "./machines/ssh-key-missing.ts";
import { cidrHostBits } from "./networks/cidr-host-bits.ts";
import { dnsMissing } from "./networks/dns-missing.ts";
import { firewallRuleInvalid } from "./networks/firewall-rule-invalid.ts";
import { gatewayOutside } from "./networks/gateway-outside.ts";
import { gatewayTaken } from "./networks/gateway-taken.ts";
import { gatewayUnheld } from "./networks/gateway-unheld.ts";
import { mtuInvalid } from "./networks/mtu-invalid.ts";
import { networkOverlap } from "./networks/network-overlap.ts";
import { networkSpansHosts } from "./networks/network-spans-hosts.ts";
import { publicRange } from "./networks/public-range.ts";
import { rangeInvalid } from "./networks/range-invalid.ts";
import { staticRangeMissing } from "./networks/static-range-missing.ts";
import { vlanInvalid } from "./networks/vlan-invalid.ts";
import { platformLimit } from "./platforms/platform-limit.ts";
import { platformUnsupported } from "./platforms/platform-unsupported.ts";
import { FAULTS } from "./reading/faults.ts";
import { importUnanswered } from "./reading/import-unanswered.ts";
import { referenceMissing } from "./reading/reference-missing.ts";
import { valueInvalid } from "./reading/value-invalid.ts";
import { diskTooSmall } from "./sizing/disk-too-small.ts";
import { hostCpus } from "./sizing/host-cpus.ts";
import { hostMemory } from "./sizing/host-memory.ts";
import { machineTooLarge } from "./sizing/machine-too-large.ts";
import { numaMemory } from "./sizing/numa-memory.ts";
import { pinInvalid } from "./sizing/pin-invalid.ts";
import { pinOverlap } from "./sizing/pin-overlap.ts";
import { pinSpansNuma } from "./sizing/pin-spans-numa.ts";
import { poolCapacity } from "./sizing/pool-capacity.ts";
import { poolUnavailable } from "./sizing/pool-unavailable.ts";
import { spreadUnsatisfied } from "./sizing/spread-unsatisfied.ts";
import { unchecked } from "./sizing/unchecked.ts";
import type { Rule } from "./support/rule.ts";

/** The core's rules by subject, in the order of the manual. */
export const CORE_RULES: Record<string, readonly Rule[]> = {
  Reading: [...FAULTS, valueInvalid, referenceMissing, importUnanswered],
  Assignments: [assignmentConflict, protectedRemoved, formerlyConflict, designCopied, imageKept, poolKept],
  Networks: [
    cidrHostBits,
    networkOverlap,
    rangeInvalid,
    gatewayOutside,
    gatewayUnheld,
    gatewayTaken,
    staticRangeMissing,
    dnsMissing,
    publicRange,
    mtuInvalid,
    vlanInvalid,
    networkSpansHosts,
    firewallRuleInvalid,
  ],
  Addresses: [
    addressOutside,
    addressDuplicate,
    addressReserved,
    addressInDhcp,
    addressKept,
    addressesExhausted,
    addressUndeliverable,
    macInvalid,
    macDuplicate,
  ],
  Machines: [
    machineUnconnected,
    nameInvalid,
    nameDuplicate,
    deviceShared,
    sshKeyInvalid,
    sshKeyMissing,
    extraOverrides,
    kindUnsupported,
    settingIgnored,
    adoptionInvalid,
  ],
  Sizing: [
    hostMemory,
    hostCpus,
    machineTooLarge,
    poolCapacity,
    poolUnavailable,
    diskTooSmall,
    spreadUnsatisfied,
    pinInvalid,
    pinOverlap,
    pinSpansNuma,
    numaMemory,
    unchecked,
  ],
  Clusters: [
    controlPlaneCount,
    clusterNetwork,
    clusterRangeOverlap,
    clusterRangeSmall,
    clusterRangeInvalid,
    clusterNodeSmall,
    clusterVersion,
    clusterUpgrade,
    clusterOverride,
    clusterSettingsDiffer,
    clusterOneHost,
    clusterCniMissing,
    clusterPortBlocked,
    clusterApiClosed,
    clusterInterface,
    clusterUnsupported,
    clusterOffline,
  ],
  "Load balancers": [balancerInvalid, balancerPortBlocked],
  Environments: [environmentClash, environmentCapacity, environmentUnread],
  Platforms: [platformLimit, platformUnsupported],
};
