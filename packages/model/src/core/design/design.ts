import type { designSchema } from "./schema/design.ts";
import type { Output } from "./schema/schema.ts";

/**
 * What the user wrote, checked and in one spelling: shorthands expanded, sizes in bytes, fixed words in lower case.
 * No default is applied, and `defaults` is not merged. Maps are plain objects: look keys up with `Object.hasOwn`.
 */
export type Design = Output<ReturnType<typeof designSchema>>;

type Entry<T> = NonNullable<T> extends Record<string, infer Item> ? Item : never;
type Element<T> = NonNullable<T> extends (infer Item)[] ? Item : never;

export type HostDesign = Entry<Design["hosts"]>;
export type PoolDesign = Entry<Design["pools"]>;
export type ImageDesign = Entry<Design["images"]>;
export type NetworkDesign = Entry<Design["networks"]>;
export type SubnetDesign = NonNullable<NetworkDesign["ipv4"]>;
export type FirewallDesign = Entry<Design["firewalls"]>;
export type FirewallRuleDesign = Element<FirewallDesign["rules"]>;
export type ClusterDesign = Entry<Design["clusters"]>;
export type BalancerDesign = Entry<Design["balancers"]>;
export type NodeDesign = Entry<Design["nodes"]>;
/** An override in a node's `machines`. */
export type MachineDesign = Entry<NodeDesign["machines"]>;
export type DiskDesign = Element<NodeDesign["disks"]>;
export type InterfaceDesign = Element<NodeDesign["interfaces"]>;
export type CloudInitDesign = NonNullable<NodeDesign["cloud_init"]>;
