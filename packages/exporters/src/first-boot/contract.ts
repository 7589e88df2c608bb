import type { Cluster, Disk, Family, ImageSource, Interface, Machine } from "@topoform/model";
import type { Expr, Value } from "../program/index.ts";

/** What a platform tells cloud-init and the clusters about itself. */
export interface Site {
  /** cloud-init's name for the data source that guests read, which an image must be built for. */
  imageFlavour: string;
  /** An interface's name in a guest that calls them `eth0`, `eth1`. */
  nicName(machine: Machine, nic: Interface): string;
  /**
   * A stable path to a data disk in the guest. Null if only the machine's module can know it: the cloud-config of a
   * machine with mounts then always has a `bootcmd` list, before which the module puts its own `mountCommand`s.
   */
  diskPath: ((machine: Machine, disk: Disk) => string) | null;
  /** True if the platform gives guests their routes and MTU by other means than a network-config. */
  configuresNetwork?: boolean;
  /** True if the network settings that the platform writes for a guest leave DHCPv6 off. */
  lacksDhcpv6?: boolean;
  /** True if the platform gives the machine an SSH key of its own, so that none has to be asked for. */
  bringsKey?(machine: Machine): boolean;
  /** An address that the platform chooses, if it can be known before the machine boots: a port's. */
  chosenAddress?(machine: Machine, nic: Interface, family: Family): Value;
  /** The floating IP in front of a cluster's virtual IP or load balancer, or null. */
  clusterFloatingIp?(cluster: Cluster): Value;
  /** The address of the load balancer with this key. */
  balancerAddress?(key: string): { family: Family; address: Value } | undefined;
}

/** What each machine's module gives to whatever follows it. */
export interface MachineOutputs {
  /** Where whoever applies can reach it: a floating IP if it has one. */
  address: Expr;
  /** Changes when its boot disk is built anew, and not when it only restarts. */
  instance: Expr;
}

/** What goes into the machines. Every value may be late or secret. */
export interface Guests {
  /** The user to create. Null for the image's own. */
  user: string | null;
  /** A list of public keys: the design's, or a required input. */
  sshKeys(): Expr;
  /** The user's password, as a secret input. Null if the design asks for none. */
  password(): Expr | null;
  /** Where to download an image that is neither existing nor a template: its own URL, or its cluster's. */
  imageUrl(source: ImageSource): Expr;
  /** The user-data as a document, or null if the machine runs no cloud-init. Write it with `userDataText`. */
  cloudConfig(machine: Machine): Expr | null;
  /** True if the cloud-config holds more than a host name, a user and keys. */
  needsUserData(machine: Machine): boolean;
  /** A version 2 network-config, or null if nothing in the guest reads one. */
  networkConfig(machine: Machine): Expr | null;

  /** True if the machine runs virtual machines itself, and so needs the host's CPU. */
  nested(machine: Machine): boolean;
  /** Adds the resources and outputs that follow the machines. */
  follow(outputsOf: (machine: Machine) => MachineOutputs): void;
}
