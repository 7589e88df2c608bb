import type { JsonObject } from "@topoform/model";
import { mergeDocuments } from "../../first-boot/documents.ts";
import type { Values } from "../../program/index.ts";

const SYSCTL_FILE = "/etc/sysctl.d/60-rke2-cis.conf";
const KERNEL_SETTINGS: Values = {
  write_files: [
    {
      path: SYSCTL_FILE,
      content: "kernel.panic = 10\nkernel.panic_on_oops = 1\nvm.overcommit_memory = 1\nvm.panic_on_oom = 0\n",
    },
  ],
  runcmd: [["sysctl", "-p", SYSCTL_FILE]],
};
const ETCD_USER: Values = {
  runcmd: [
    ["groupadd", "--force", "--system", "etcd"],
    ["sh", "-c", "id etcd || useradd --system --no-create-home --shell /sbin/nologin --gid etcd etcd"],
  ],
};

/** What RKE2 checks for before it starts under a hardening profile. */
export function profileSteps(config: JsonObject, isServer: boolean): Values {
  const isCis = `${config.profile}`.startsWith("cis");
  return mergeDocuments(
    isCis || `${config["protect-kernel-defaults"]}` === "true" ? KERNEL_SETTINGS : {},
    isServer && (isCis || config.profile === "etcd") ? ETCD_USER : {},
  );
}
