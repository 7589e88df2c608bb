import { GiB } from "@topoform/model";
import { type Disk, NOT_KNOWN, type Reference, type Settings, type Site } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import { extraOf } from "../extra.ts";
import { addTo, Matcher } from "../matcher.ts";
import { descriptionOf, imageAt, labelOf, nameOf, sizeText } from "../values.ts";
import { Lookup } from "./lookup.ts";

const VOLUME = "openstack_blockstorage_volume_v3";
const fromImage = ({ attributes }: Resource): boolean => attributes.has("image_id");

/** The file's images and volumes, and the instances that they belong to. */
export class Volumes {
  private readonly site: Site;
  private readonly catalogue: Catalogue;
  private readonly images: Lookup;
  private readonly volumes: Matcher;
  /** For each instance, the volumes that an attachment gives it. */
  private readonly attached = new Map<Resource, Resource[]>();
  /** For each instance, the volumes that look like its own and that nothing names yet. */
  private readonly unlinked: Map<Resource, Resource[]>;
  private readonly sources = new Map<Disk, Resource>();

  constructor(site: Site, catalogue: Catalogue, instances: Matcher) {
    this.site = site;
    this.catalogue = catalogue;
    this.images = new Lookup(site, catalogue, "images", /^openstack_images_image_v2$/, (resource) => {
      const { attributes } = resource;
      const url = attributes.text("image_source_url") ?? attributes.text("local_file_path");
      const image = imageAt(site, resource.address, url, labelOf(resource));
      image.name = nameOf(resource);
      return image;
    });
    this.volumes = new Matcher(catalogue.managed(/^openstack_blockstorage_volume_v\d$/));
    for (const link of catalogue.take(/^openstack_compute_volume_attach_v2$/)) {
      const volume = this.volumes.byId(link.attributes.text("volume_id"));
      const instance = instances.byId(link.attributes.text("instance_id"));
      if (volume && instance) addTo(this.attached, instance, volume);
      else if (instance && !link.attributes.isUnknown("volume_id"))
        site.note(link.address, "The file does not describe its volume, so the design lacks that disk.");
    }
    const pending = this.volumes.candidates.filter(({ attributes }) => attributes.text("id") === undefined);
    this.unlinked = instances.share(pending);
  }

  /** An instance's disks: the one that boots, its other block devices, then what is attached later. */
  disksOf(instance: Resource): Disk[] {
    const spare = (this.unlinked.get(instance) ?? []).toSorted((a, b) => Number(fromImage(b)) - Number(fromImage(a)));
    const boots = (device: Attributes): boolean => (device.number("boot_index") ?? 0) === 0;
    const devices = instance.attributes.blocks("block_device").toSorted((a, b) => Number(boots(b)) - Number(boots(a)));
    const [first] = devices;
    const hasRoot = first !== undefined && boots(first);
    const isLocal = !hasRoot || first.text("destination_type") === "local";
    // Where a design attaches disks live unless it is told.
    const atBoot = this.catalogue.adopts || isLocal ? "boot" : undefined;
    const disks = devices.map((device, place): Disk => {
      const source = device.text("source_type");
      if (source === "volume") {
        const volume = device.isUnknown("uuid") ? spare.shift() : this.volumes.byId(device.text("uuid"));
        if (volume) return this.diskOf(volume, place > 0 ? atBoot : undefined);
        return {
          size: NOT_KNOWN,
          image: place === 0 ? NOT_KNOWN : undefined,
          settings: { openstack: { attach: place > 0 ? atBoot : undefined } },
        };
      }
      const local = device.text("destination_type") === "local" && source === "image";
      const kept = place === 0 && !local && source === "image" && !device.flag("delete_on_termination");
      return {
        size: local ? undefined : sizeText(device.positive("volume_size"), GiB),
        image: source === "blank" ? undefined : this.imageIn(instance, device, "uuid", source === "image"),
        pool: this.poolOf(device),
        settings: {
          openstack: {
            keep: (kept && !this.catalogue.adopts) || undefined,
            volume: local ? false : undefined,
            attach: hasRoot && place === 0 ? undefined : atBoot,
          },
        },
      };
    });
    const { attributes } = instance;
    const [id, name] = [attributes.text("image_id"), attributes.text("image_name")];
    if (!hasRoot) {
      const image = this.namedImage(id, name === "Image not found" ? undefined : name) ?? this.images.guess(instance);
      disks.unshift({ image, settings: { openstack: { volume: false } } });
    }
    const later = [...(this.attached.get(instance) ?? []), ...spare].map((volume) =>
      this.diskOf(volume, atBoot ? undefined : "live"),
    );
    return [...disks, ...later];
  }

  private namedImage(id: string | undefined, name: string | undefined): Reference | undefined {
    const own =
      id === undefined
        ? [...this.site.things.images.values()].slice(0, 64).find((image) => name && image.name === name)
        : undefined;
    return own ?? this.images.known(id, name);
  }

  private imageIn(owner: Resource, block: Attributes, path: string, isImage = true): Reference {
    return (isImage && this.images.known(block.text(path))) || (isImage ? this.images.guess(owner) : NOT_KNOWN);
  }

  private poolOf(owner: Attributes): Reference | undefined {
    const type = owner.text("volume_type");
    return type === undefined || type === "__DEFAULT__" ? undefined : this.site.named("pools", type);
  }

  /** The volumes among a machine's disks, by the ids that the design gives those. */
  partsOf(disks: Disk[]): Settings {
    const parts = disks.flatMap((disk) => {
      const volume = this.sources.get(disk);
      const id = volume?.attributes.text("id");
      return volume && id && disk.id
        ? [[disk.id, { ...this.catalogue.origin(volume, id, VOLUME), size: disk.size }]]
        : [];
    });
    return Object.fromEntries(parts);
  }

  private diskOf(volume: Resource, attach?: "boot" | "live"): Disk {
    const { attributes } = this.catalogue.carry(volume);
    const extra = this.catalogue.adopts
      ? undefined
      : extraOf(attributes, { snapshot_id: null, source_vol_id: null, backup_id: null });
    const disk: Disk = {
      name: nameOf(volume),
      label: volume.key !== null && !/^\d/.test(volume.key) ? volume.key : volume.label,
      size: sizeText(attributes.positive("size"), GiB),
      image: fromImage(volume) ? this.imageIn(volume, attributes, "image_id") : undefined,
      pool: this.poolOf(attributes),
      settings: {
        description: descriptionOf(this.site, volume),
        openstack: { attach, zone: attributes.text("availability_zone"), extra },
      },
    };
    this.sources.set(disk, volume);
    return disk;
  }
}
