import { analyse } from "@topoform/model";
import { type ImportOptions, importDesign } from "../src/index.ts";

/** Imports a text and analyses the design, as the designer does. */
export function imported(text: string, options?: ImportOptions) {
  const result = importDesign(text, options);
  const { topology, problems, source } = analyse(result.text);
  const errors = problems.filter(({ severity }) => severity === "error");
  return {
    ...result,
    topology,
    errors,
    source,
    notes: result.notCarried.map((n) => `${n.where}: ${n.what}`).join("\n"),
  };
}

/** A version 4 state of `[type, label, attributes of each instance]`. */
export function state(...resources: [type: string, label: string, ...instances: object[]][]) {
  return JSON.stringify({
    version: 4,
    lineage: "test",
    resources: resources.map(([type, name, ...instances]) => ({
      mode: type.startsWith("data.") ? "data" : "managed",
      type: type.replace("data.", ""),
      name,
      instances: instances.map((attributes, index) => ({
        index_key: instances.length > 1 ? index : undefined,
        attributes,
      })),
    })),
  });
}

export const SECRET = "hunter2-do-not-copy";

const machine = (index: number) => `
  # libvirt_cloudinit_disk.seed[${index}] will be created
  + resource "libvirt_cloudinit_disk" "seed" {
      + name           = "shop-web-${index + 1}-seed.iso"
      + network_config = <<-EOT
            version: 2
            ethernets:
              ens3:
                addresses: [10.7.0.${index + 11}/24]
                gateway4: 10.7.0.1
        EOT
      + user_data      = <<-EOT
            #cloud-config
            password: ${SECRET}
            # libvirt_domain.decoy will be created
            + resource "libvirt_domain" "decoy" {
            }
        EOT
    }

  # libvirt_domain.web[${index}] will be created
  + resource "libvirt_domain" "web" {
      + cloudinit   = (known after apply)
      + description = "root password: ${SECRET}"
      + memory      = 4096
      + name        = "shop-web-${index + 1}"
      + vcpu        = 2

      + disk {
          + volume_id = (known after apply)
        }

      + network_interface {
          + addresses    = (known after apply)
          + mac          = "52:54:00:AA:00:1${index}"
          + network_id   = (known after apply)
          + network_name = (known after apply)
        }
    }

  # libvirt_volume.root[${index}] will be created
  + resource "libvirt_volume" "root" {
      + base_volume_id = (known after apply)
      + name           = "shop-web-${index + 1}-root.qcow2"
      + pool           = "default"
      + size           = 21474836480
    }
`;

/** The plan of web servers on a NAT network, with the libvirt provider before 0.9. */
export function webPlan(count = 2) {
  return `OpenTofu will perform the following actions:
${Array.from({ length: count }, (_, index) => machine(index)).join("")}
  # libvirt_network.lan will be created
  + resource "libvirt_network" "lan" {
      + addresses = [
          + "10.7.0.0/24",
        ]
      + mode      = "nat"
      + name      = "shop-lan"

      + dhcp {
          + enabled = false
        }
    }

  # libvirt_volume.base will be created
  + resource "libvirt_volume" "base" {
      + name   = "debian.qcow2"
      + pool   = "default"
      + source = "https://ci:${SECRET}@images.example.org/debian-12.qcow2?token=${SECRET}"
    }

Plan: ${3 * count + 2} to add, 0 to change, 0 to destroy.
`;
}
