import { generateKeyPairSync } from "node:crypto";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { lacks, type RunResult, TOOLS } from "../tofu/index.ts";
import { lacksNamespace, openNamespace } from "./namespace.ts";

const program = (name: string): string => join(TOOLS, "kubernetes/bin", name);

/** For `skipIf`: whether the API server cannot run. */
export function lacksKubernetes(): boolean {
  const present = ["etcd", "kube-apiserver", "kubectl"].every((name) => existsSync(program(name)));
  return lacks("etcd, kube-apiserver and kubectl in .tools/kubernetes", present) || lacksNamespace();
}

/** A real kube-apiserver with RBAC, and no node. */
export interface ApiServer {
  kubectl(...args: string[]): Promise<RunResult>;
  /** Creates what a manifest holds, refusing unknown and repeated fields. */
  create(manifest: string, ...flags: string[]): Promise<RunResult>;
  close(): Promise<void>;
}

export async function startApiServer(): Promise<ApiServer> {
  const namespace = await openNamespace();
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  await writeFile(join(namespace.folder, "key.pem"), privateKey.export({ type: "pkcs1", format: "pem" }));
  await writeFile(join(namespace.folder, "tokens.csv"), "test,admin,1,system:masters\n");
  namespace.start(program("etcd"), "--data-dir=etcd");
  namespace.start(
    program("kube-apiserver"),
    ...["--etcd-servers=http://127.0.0.1:2379", "--cert-dir=.", "--bind-address=127.0.0.1"],
    ...["--advertise-address=192.0.2.1", "--service-cluster-ip-range=10.43.0.0/16"],
    ...["--token-auth-file=tokens.csv", "--authorization-mode=RBAC", "--service-account-issuer=test"],
    ...["--service-account-key-file=key.pem", "--service-account-signing-key-file=key.pem"],
  );
  const client = ["--server=https://127.0.0.1:6443", "--token=test", "--insecure-skip-tls-verify"];
  const kubectl: ApiServer["kubectl"] = (...args) =>
    namespace.run(program("kubectl"), "--kubeconfig=/dev/null", "--cache-dir=cache", ...client, ...args);
  for (let tries = 0; (await kubectl("get", "--raw=/readyz")).code !== 0; tries++) {
    if (tries === 240) {
      await namespace.close();
      throw new Error("kube-apiserver did not get ready");
    }
    await setTimeout(500);
  }
  return {
    kubectl,
    async create(manifest, ...flags) {
      await writeFile(join(namespace.folder, "manifest.yaml"), manifest);
      return kubectl("create", "--filename=manifest.yaml", "--validate=strict", ...flags);
    },
    close: () => namespace.close(),
  };
}
