const RESERVED = /^([^/]+\.)?(kubernetes|k8s)\.io\//;
const OPEN_PREFIXES = /^([^/]+\.)?(kubelet|node)\.kubernetes\.io\//;
const OPEN_LABELS = new Set([
  ...["hostname", "arch", "os"].map((name) => `kubernetes.io/${name}`),
  ...["arch", "os", "instance-type"].map((name) => `beta.kubernetes.io/${name}`),
  ...["topology", "failure-domain.beta"].flatMap((prefix) => [
    `${prefix}.kubernetes.io/region`,
    `${prefix}.kubernetes.io/zone`,
  ]),
]);

/** Whether Kubernetes lets no node give itself a label. Told one, a kubelet exits or gets none of its labels. */
export function isReservedLabel(name: string): boolean {
  return RESERVED.test(name) && !OPEN_PREFIXES.test(name) && !OPEN_LABELS.has(name);
}
