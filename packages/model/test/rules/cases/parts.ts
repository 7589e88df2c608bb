export const TWO_HOSTS = "hosts: { h1: {}, h2: { libvirt: { uri: 'qemu+ssh://h2/system' } } }";
export const NUMA_HOST = "hosts: { h1: { cpus: 16, memory: 64 GiB, numa: ['0-3,8-11', '4-7,12-15'] } }";
export const CONTROL_PLANE = "cluster: k, role: control-plane, memory: 4 GiB";

export function rke2(more = ""): string {
  return `clusters: { k: { type: rke2, version: v1.30.9+rke2r1, network: lan, ${more} } }`;
}

export function talos(more = ""): string {
  return `clusters: { k: { type: talos, version: 1.12.4, kubernetes: v1.35.0, network: lan, ${more} } }`;
}

export function many(count: number, item: (number: number) => string): string {
  return Array.from({ length: count }, (_, at) => item(at + 1)).join(", ");
}
