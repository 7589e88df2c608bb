import { type JsonObject, USUAL_CONTAINER_IMAGE, USUAL_IMAGE } from "@topoform/model";

export interface CloudImage {
  key: string;
  label: string;
  url: string;
  /** Its virtual size: the smallest disk that it fits. */
  size?: string;
}

/** The distributions' own generic cloud images, at addresses that follow each release's latest build. */
export const CLOUD_IMAGES = [
  USUAL_IMAGE,
  {
    key: "debian-12",
    label: "Debian 12",
    url: "https://cloud.debian.org/images/cloud/bookworm/latest/debian-12-generic-amd64.qcow2",
    size: "3 GiB",
  },
  {
    key: "ubuntu-2604",
    label: "Ubuntu 26.04 LTS",
    url: "https://cloud-images.ubuntu.com/releases/26.04/release/ubuntu-26.04-server-cloudimg-amd64.img",
    size: "3.5 GiB",
  },
  {
    key: "ubuntu-2404",
    label: "Ubuntu 24.04 LTS",
    url: "https://cloud-images.ubuntu.com/releases/24.04/release/ubuntu-24.04-server-cloudimg-amd64.img",
    size: "3.5 GiB",
  },
  {
    key: "rocky-10",
    label: "Rocky Linux 10",
    url: "https://dl.rockylinux.org/pub/rocky/10/images/x86_64/Rocky-10-GenericCloud-Base.latest.x86_64.qcow2",
    size: "10 GiB",
  },
  {
    key: "alma-10",
    label: "AlmaLinux 10",
    url: "https://repo.almalinux.org/almalinux/10/cloud/x86_64/images/AlmaLinux-10-GenericCloud-latest.x86_64.qcow2",
    size: "10 GiB",
  },
] as const satisfies CloudImage[];

/** Root file systems that containers start from. */
export const CONTAINER_IMAGES = [USUAL_CONTAINER_IMAGE] as const satisfies CloudImage[];

/** A catalogue image as an entry of a design's `images`. It is the same on every platform. */
export function imageEntry({ url, size }: CloudImage): JsonObject {
  return { url, ...(size && { size }) };
}
