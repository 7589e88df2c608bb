# Guests as people write them with Telmate/proxmox.
terraform {
  required_providers {
    proxmox = { source = "telmate/proxmox", version = "3.0.2-rc07" }
  }
}

provider "proxmox" {
  pm_tls_insecure             = true
  pm_minimum_permission_check = false
}

resource "proxmox_vm_qemu" "web" {
  count                  = 2
  name                   = "shop-web-${count.index + 1}"
  target_node            = "pve1"
  vmid                   = 301 + count.index
  clone                  = "golden"
  agent                  = 1
  define_connection_info = false
  skip_ipv4              = true
  additional_wait        = 0
  clone_wait             = 0
  memory                 = 2048
  scsihw                 = "virtio-scsi-single"
  boot                   = "order=scsi0"
  tags                   = "shop;web"
  ipconfig0              = "ip=10.0.0.${31 + count.index}/24,gw=10.0.0.1"
  nameserver             = "10.0.0.1 9.9.9.9"
  ciuser                 = "ops"
  cipassword             = "hunter2-do-not-copy"

  cpu {
    cores = 2
  }
  serial {
    id = 0
  }
  disks {
    ide {
      ide2 {
        cloudinit { storage = "ceph" }
      }
    }
    scsi {
      scsi0 {
        disk {
          storage  = "ceph"
          size     = "32972M"
          iothread = true
        }
      }
    }
  }
  network {
    id     = 0
    model  = "virtio"
    bridge = "vmbr0"
  }
}

resource "proxmox_lxc" "dns" {
  hostname     = "shop-dns"
  target_node  = "pve1"
  vmid         = 310
  ostemplate   = "local:vztmpl/debian-13.tar.zst"
  password     = "hunter2-do-not-copy"
  unprivileged = true
  cores        = 2
  memory       = 1024
  start        = true

  features { nesting = true }
  rootfs {
    storage = "local-lvm"
    size    = "8G"
  }
  network {
    name   = "eth0"
    bridge = "vmbr0"
    ip     = "10.0.0.53/24"
    gw     = "10.0.0.1"
  }
}
