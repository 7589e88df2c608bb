export {
  type Address,
  addToAddress,
  canonicalAddress,
  familyOf,
  formatAddress,
  isLinkLocal,
  parseAddress,
} from "./address.ts";
export { formatCpuList, parseCpuList } from "./cpu-list.ts";
export { freeSubnet } from "./free-subnet.ts";
export { canonicalMac } from "./mac.ts";
export {
  type Cidr,
  contains,
  formatCidr,
  formatRange,
  overlaps,
  parseCidr,
  parseRange,
  type Range,
  rangeSize,
  subtractRanges,
  usableRange,
} from "./range.ts";
