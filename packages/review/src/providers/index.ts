import type { Provider } from "../rules.ts";
import { bpg } from "./bpg/index.ts";
import { libvirt } from "./libvirt/index.ts";
import { openstack } from "./openstack/index.ts";
import { talos } from "./talos/index.ts";
import { telmate } from "./telmate/index.ts";

/** Types are known by name, so that a fork or a mirror of a provider is judged as the provider is. */
export const PROVIDERS: Provider[] = [bpg, telmate, libvirt, openstack, talos];
