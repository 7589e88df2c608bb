# Guests as people write them with bpg/proxmox.
terraform {
  required_providers {
    proxmox = { source = "bpg/proxmox" }
  }
}

provider "proxmox" {
  insecure = true
}

resource "proxmox_download_file" "debian" {
  node_name    = "pve1"
  datastore_id = "local"
  content_type = "import"
  url          = "https://images.example.org/debian.qcow2"
}

resource "proxmox_virtual_environment_vm" "web" {
  count           = 2
  name            = "shop-web-${count.index + 1}"
  node_name       = "pve${count.index + 1}"
  vm_id           = 201 + count.index
  description     = "Serves the shop.\nAsk in #ops."
  tags            = ["shop", "web"]
  stop_on_destroy = true

  clone {
    vm_id     = 9000
    node_name = "pve1"
  }
  agent {
    enabled = true
    trim    = true
    wait_for_ip { disabled = true }
  }
  cpu {
    cores   = 2
    sockets = 2
    type    = "host"
  }
  memory {
    dedicated = 4096
    floating  = 4096
  }
  disk {
    interface    = "scsi0"
    datastore_id = "ceph"
    size         = 20
    discard      = "on"
  }
  network_device {
    bridge   = "vmbr0"
    firewall = true
  }
  initialization {
    datastore_id = "ceph"
    dns { servers = [count.index == 0 ? "10.0.0.1" : "9.9.9.9"] }
    ip_config {
      ipv4 {
        address = "10.0.0.${21 + count.index}/24"
        gateway = "10.0.0.1"
      }
    }
    user_account {
      username = "ops"
      password = "hunter2-do-not-copy"
      keys     = ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA ops"]
    }
  }
}

# It states nothing, and has all that its template has.
resource "proxmox_virtual_environment_vm" "bare" {
  name      = "shop-bare"
  node_name = "pve1"
  vm_id     = 205
  clone { vm_id = 9000 }
}

resource "proxmox_virtual_environment_vm" "db" {
  for_each      = toset(["main"])
  name          = "shop-db"
  node_name     = "pve1"
  vm_id         = 210
  on_boot       = false
  scsi_hardware = "virtio-scsi-single"
  pool_id       = "shop"

  operating_system { type = "other" }
  vga { type = "serial0" }
  serial_device {}
  startup { order = 2 }
  memory { dedicated = 2048 }
  disk {
    interface    = "virtio0"
    datastore_id = "local-zfs"
    import_from  = proxmox_download_file.debian.id
    size         = 16
    iothread     = true
  }
  disk {
    interface    = "scsi3"
    datastore_id = "local"
    file_format  = "qcow2"
    size         = 100
    cache        = "writeback"
    backup       = false
    aio          = "threads"
  }
  network_device { bridge = "vmbr0" }
  network_device {
    bridge  = "vmbr1"
    vlan_id = 30
    mtu     = 9000
    queues  = 2
  }
  initialization {
    datastore_id = "local-zfs"
    ip_config {
      ipv4 { address = "dhcp" }
    }
    ip_config {
      ipv4 {
        address = "10.30.0.5/24"
        gateway = "10.30.0.1"
      }
    }
  }
}

resource "proxmox_virtual_environment_vm" "desk" {
  name       = "shop-desk"
  node_name  = "pve2"
  vm_id      = 220
  bios       = "ovmf"
  machine    = "q35"
  boot_order = ["sata0", "net0"]

  operating_system { type = "win11" }
  cpu {
    cores = 4
    type  = "x86-64-v2-AES"
    flags = ["+pcid"]
  }
  memory { dedicated = 8192 }
  efi_disk {
    datastore_id      = "local-zfs"
    type              = "4m"
    pre_enrolled_keys = true
  }
  tpm_state { datastore_id = "local-zfs" }
  disk {
    interface    = "ide1"
    datastore_id = "local-zfs"
    size         = 5
  }
  disk {
    interface    = "sata0"
    datastore_id = "local-zfs"
    size         = 64
    ssd          = true
  }
  network_device {
    bridge = "vmbr0"
    model  = "e1000"
  }
}

resource "proxmox_virtual_environment_cluster_firewall_security_group" "web" {
  name = "web"
  rule {
    type   = "in"
    action = "ACCEPT"
    macro  = "HTTPS"
  }
}

resource "proxmox_virtual_environment_container" "dns" {
  for_each     = { "1" = "10.0.0.53", "2" = "10.0.0.54" }
  node_name    = "pve1"
  vm_id        = 229 + each.key
  description  = "Resolves the shop's names."
  unprivileged = true

  operating_system {
    template_file_id = "local:vztmpl/debian-13.tar.zst"
    type             = "debian"
  }
  features { nesting = true }
  memory {
    dedicated = 1024
    swap      = 256
  }
  disk {
    datastore_id = "local-lvm"
    size         = 8
  }
  mount_point {
    path   = "/var/lib/bind"
    volume = "local-lvm"
    size   = "2G"
  }
  mount_point {
    path      = "/srv/zones"
    volume    = "/tank/zones"
    read_only = true
  }
  device_passthrough { path = "/dev/net/tun" }
  network_interface { name = "veth0" }
  initialization {
    hostname = "shop-dns-${each.key}"
    dns { domain = "shop.example.org" }
    ip_config {
      ipv4 {
        address = "${each.value}/24"
        gateway = "10.0.0.1"
      }
    }
    user_account { password = "hunter2-do-not-copy" }
  }
}

resource "proxmox_virtual_environment_container" "plain" {
  node_name = "pve1"
  vm_id     = 240

  operating_system { template_file_id = "local:vztmpl/debian-13.tar.zst" }
  disk { datastore_id = "local-lvm" }
  initialization { hostname = "shop-plain" }
}
