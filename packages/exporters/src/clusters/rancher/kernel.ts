import type { Values } from "../../program/index.ts";

const SETTINGS = "kernel.panic = 10\nkernel.panic_on_oops = 1\nvm.overcommit_memory = 1\nvm.panic_on_oom = 0\n";

/** Sets the parameters without which the kubelet exits under `protect-kernel-defaults`. */
export function kernelSettings(name: string): Values {
  const path = `/etc/sysctl.d/60-${name}.conf`;
  return { write_files: [{ path, content: SETTINGS }], runcmd: [["sysctl", "-p", path]] };
}
