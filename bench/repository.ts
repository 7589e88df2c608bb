import { onPath, withWorkspace } from "../testing/tofu/index.ts";
import { realSource } from "../testing/tofu/providers.ts";
import { median } from "./median.ts";
import { timedCommand } from "./processes.ts";
import { report, skip } from "./report.ts";

const MAIN = `terraform {
  required_providers {
    proxmox = { source = "bpg/proxmox" }
  }
}

variable "vms" {
  type = map(object({ id = number, cores = optional(number, 2), disks = optional(list(number), [20]) }))
}

resource "proxmox_virtual_environment_vm" "vm" {
  for_each  = var.vms
  name      = each.key
  node_name = "pve\${each.value.id % 3}"
  vm_id     = each.value.id
  cpu { cores = each.value.cores }
  memory { dedicated = 1024 * each.value.cores }
  network_device { bridge = "vmbr0" }
  dynamic "disk" {
    for_each = each.value.disks
    content {
      datastore_id = "local-lvm"
      interface    = "scsi\${disk.key}"
      size         = disk.value
    }
  }
  initialization {
    ip_config {
      ipv4 {
        address = "\${cidrhost("10.0.0.0/16", each.value.id)}/16"
        gateway = "10.0.0.1"
      }
    }
  }
}
`;

/** A map of machines in a file of variables, as most repositories have it. */
function estate(machines: number): Record<string, string> {
  const line = (n: number): string =>
    `  app${n % 7}-${n} = { id = ${100 + n}, cores = ${1 + (n % 4)}, disks = [20, ${10 + (n % 5)}] }\n`;
  return {
    "main.tf": MAIN,
    "terraform.tfvars": `vms = {\n${Array.from({ length: machines }, (_, n) => line(n)).join("")}}\n`,
  };
}

async function timedPlan(files: Record<string, string>): Promise<number> {
  const sources = Object.entries(files).map(([path, content]) => ({ path, content }));
  return withWorkspace(sources, { providers: "real", env: { GOGC: "100" }, vars: {} }, async (workspace) => {
    const seconds: number[] = [];
    while (seconds.length < 3) {
      const start = performance.now();
      const { code, stderr } = await workspace.run("plan", "-var-file=terraform.tfvars");
      if (code !== 0) throw new Error(stderr);
      seconds.push((performance.now() - start) / 1000);
    }
    return median(seconds);
  });
}

/** `import DIR` against `tofu plan` on the same folder, and against itself on a tenth of the machines. */
export async function repository(): Promise<void> {
  const imported = (machines: number) => timedCommand("import .", estate(machines));
  const [small, large] = [imported(500), imported(5000)];
  for (const [what, key] of [
    ["time", "seconds"],
    ["memory", "mib"],
  ] as const) {
    const detail = `${large[key].toFixed(2)} against ${small[key].toFixed(2)}`;
    report({
      work: `Import of a folder, 5,000 machines against 500, ${what}`,
      value: large[key] / small[key],
      atMost: 12,
      detail,
    });
  }
  for (const machines of [20, 200]) {
    const work = `Import of a folder of ${machines} machines, against its tofu plan`;
    if (!onPath("tofu") || !realSource("proxmox")) return skip(work, "it needs OpenTofu and the real Proxmox provider");
    const [ours, theirs] = [imported(machines).seconds, await timedPlan(estate(machines))];
    report({ work, value: ours / theirs, atMost: 0.2, detail: `${ours.toFixed(2)} s against ${theirs.toFixed(2)} s` });
  }
}
