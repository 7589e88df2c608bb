import { NOT_KNOWN, type Reference, type Thing } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import { Matcher } from "../matcher.ts";
import { fileStem, imageAt, labelOf } from "../values.ts";
import type { Cluster } from "./cluster.ts";

/** The images, ISOs and container templates that the file downloads or uploads. */
export class Files {
  private readonly cluster: Cluster;
  private readonly matcher: Matcher;
  private readonly guests: Matcher;
  private readonly lookups: Matcher;
  private readonly byVolume = new Map<string, Thing>();
  private readonly images = new Map<Resource | undefined, Thing>();
  /** Each host has its own copy of an image, so several files may be one image. */
  private readonly only: Thing | undefined;

  constructor(cluster: Cluster, guests: Resource[]) {
    this.cluster = cluster;
    this.guests = new Matcher(guests);
    this.lookups = new Matcher(cluster.catalogue.data(/^proxmox_virtual_environment_vms$/));
    const files = cluster.catalogue
      .managed(/^proxmox_(?:virtual_environment_)?(?:download_)?file$/)
      .filter(({ attributes }) => attributes.has("url") || attributes.has("source_file"))
      .filter(({ attributes }) => !/snippets|backup/.test(attributes.text("content_type") ?? ""));
    // What an adopted guest was made from is on its host already.
    for (const file of cluster.catalogue.adopts ? [] : files) {
      const { attributes } = cluster.catalogue.carry(file);
      const url = attributes.text("url") ?? attributes.text("source_file.path");
      const image = imageAt(cluster.site, file.address, url, labelOf(file));
      if (attributes.text("checksum_algorithm") === "sha256") image.settings.sha256 = attributes.text("checksum");
      this.images.set(file, image);
      const name = attributes.text("file_name") ?? attributes.text("source_file.file_name") ?? url?.split("/").at(-1);
      this.byVolume.set(`${attributes.text("datastore_id")}:${attributes.text("content_type")}/${name}`, image);
    }
    this.matcher = new Matcher(files);
    const distinct = [...new Set(this.images.values())];
    this.only = distinct.length === 1 ? distinct[0] : undefined;
  }

  /** The image that an attribute of a guest, or of one of its drives, names. */
  in(guest: Resource, owner: Attributes, path: string): Reference | undefined {
    if (!owner.has(path)) return undefined;
    const id = owner.text(path);
    if (id === undefined) {
      const file = this.matcher.pointedAt(owner, path)[0];
      return this.images.get(file) ?? this.only ?? this.images.get(this.matcher.guess(guest)) ?? NOT_KNOWN;
    }
    if (id === "none" || id === "cdrom") return undefined;
    return this.images.get(this.matcher.byId(id)) ?? this.byVolume.get(id) ?? this.existing(id);
  }

  /** The template that a VM clones. Where its id is not known yet, a template or a look-up in the file may tell. */
  template(vm: Resource): Thing {
    const clone = vm.attributes.block("clone");
    const id = clone.positive("vm_id") ?? this.guests.pointedAt(clone, "vm_id")[0]?.attributes.positive("vm_id");
    const filters = id
      ? []
      : (this.lookups.linked({ ...vm, attributes: clone }, "vm_id")?.attributes.blocks("filter") ?? []);
    const name = clone.text("name") ?? filters.find((filter) => filter.text("name") === "name")?.texts("values")[0];
    return this.cluster.template(id, name, clone.text("node_name"));
  }

  /** An image that a datastore already holds, known by its volume id: `local:iso/debian.iso`. */
  private existing(id: string): Thing {
    const image = this.cluster.site.named("images", id, fileStem(id));
    if (/\.iso$/i.test(id)) image.settings.format = "iso";
    return image;
  }
}
