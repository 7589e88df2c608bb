/** The flags of `k3s agent`, as of 1.35. An agent exits on any other key of config.yaml, where a server skips it. */
export const AGENT_FLAGS: readonly string[] = `
  airgap-extra-registry alsologtostderr bind-address container-runtime-endpoint data-dir debug default-runtime
  disable-apiserver-lb disable-default-registry-endpoint docker enable-pprof flannel-cni-conf flannel-conf flannel-iface
  image-credential-provider-bin-dir image-credential-provider-config image-service-endpoint kube-proxy-arg kubelet-arg
  lb-server-port log node-external-dns node-external-ip node-internal-dns node-ip node-label node-name node-taint
  nonroot-devices pause-image prefer-bundled-bin private-registry protect-kernel-defaults resolv-conf rootless selinux
  server snapshotter token token-file v vmodule vpn-auth vpn-auth-file with-node-id`
  .trim()
  .split(/\s+/);

/** How the flags that only servers have begin. */
const SERVER_FLAG =
  /^(advertise-|agent-token|cluster-|datastore-|disable|etcd-|flannel-|kube-|secrets-|service|tls-san|write-kubeconfig)/;

/** A key that ends in `+` adds to the flag's list. */
export function isAgentFlag(key: string): boolean {
  return AGENT_FLAGS.includes(key.replace(/\+$/, ""));
}

/** Whether a key is surely for servers alone. Any other that agents lack may be from a later release. */
export function isServerFlag(key: string): boolean {
  return !isAgentFlag(key) && SERVER_FLAG.test(key);
}
