import type { JsonObject } from "@topoform/model";
import { mergeDocuments } from "../../first-boot/documents.ts";
import type { Values } from "../../program/index.ts";
import { kernelSettings } from "../rancher/kernel.ts";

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
    isCis || `${config["protect-kernel-defaults"]}` === "true" ? kernelSettings("rke2-cis") : {},
    isServer && (isCis || config.profile === "etcd") ? ETCD_USER : {},
  );
}
