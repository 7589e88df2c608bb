/** The container template for a design that has none. Proxmox's own are served without TLS. */
export const USUAL_CONTAINER_IMAGE = {
  key: "ubuntu-2404-lxc",
  label: "Ubuntu 24.04 LTS",
  url: "https://cloud-images.ubuntu.com/releases/24.04/release/ubuntu-24.04-server-cloudimg-amd64-root.tar.xz",
} as const;
