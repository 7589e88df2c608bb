import { type Disk, NOT_KNOWN, type Reference, type Settings, type Site, type Thing } from "../../design/site.ts";
import type { Attributes } from "../../read/attributes.ts";
import type { Resource } from "../../read/resource.ts";
import type { Catalogue } from "../catalogue.ts";
import { Matcher } from "../matcher.ts";
import { fileStem, imageAt, labelOf, nameOf, serialAsId, sizeText } from "../values.ts";
import { attachmentOf, isWindows, unitBytes } from "./hardware.ts";

const sourceOf = ({ attributes }: Resource): string | undefined =>
  attributes.text("source") ?? attributes.text("create.content.url");
const isOverlay = ({ attributes }: Resource): boolean =>
  ["base_volume_id", "base_volume_name", "backing_store"].some((path) => attributes.has(path));
const isUpload = ({ attributes }: Resource): boolean => attributes.has("source") || attributes.has("create");
const isIso = (volume: Resource): boolean =>
  volume.attributes.text("format") === "iso" ||
  [nameOf(volume), sourceOf(volume)].some((name) => /\.iso$/i.test(name ?? ""));

/** Whether a volume only carries a cloud-init disk to the host. */
function isSeed(volume: Resource): boolean {
  const source = sourceOf(volume);
  return source === undefined ? volume.attributes.has("create") : /cloudinit-[\da-f]+\.iso$/.test(source);
}

/** What a domain's drives hold. */
export interface Drives {
  disks: Disk[];
  isos: Reference[];
  /** How many CD drives hold a file whose path only an apply can tell. */
  unnamedDiscs: number;
  seeded: boolean;
}

/** Tells the pools and volumes of a file apart: images, machines' disks and cloud-init seeds. */
export class Storage {
  private readonly site: Site;
  private readonly catalogue: Catalogue;
  private readonly volumes: Matcher;
  private readonly bases: Matcher;
  /** Set if all base volumes are copies of one image, in several pools or on several hosts. */
  private readonly onlyBase: Resource | undefined;
  private readonly byName = new Map<string | undefined, Resource>();
  /** For each domain, the volumes that look like its own and that no drive names. */
  private readonly unlinked: Map<Resource, Resource[]>;

  constructor(site: Site, catalogue: Catalogue, domains: Matcher) {
    this.site = site;
    this.catalogue = catalogue;
    for (const pool of catalogue.take(/^libvirt_pool$/)) {
      const path = pool.attributes.text("path") ?? pool.attributes.text("target.path");
      site.thing("pools", nameOf(pool) ?? pool.address, nameOf(pool), labelOf(pool), { libvirt: { path } });
    }
    // An export keeps a file of one byte in each pool.
    const all = catalogue
      .managed(/^libvirt_volume$/)
      .filter(({ attributes }) => attributes.number("capacity") !== 1 || attributes.has("capacity_unit"));
    this.volumes = new Matcher(all, ["id", "path", "key"]);
    for (const volume of all) this.byName.set(nameOf(volume) ?? volume.address, volume);

    const named = new Set(
      domains.candidates.flatMap((domain) => drivesOf(domain).map((drive) => this.volumeIn(drive))),
    );
    const loose = all.filter((volume) => !named.has(volume));
    const owned = domains.share(loose.filter((volume) => !isUpload(volume) || isSeed(volume)));
    // An upload is a machine's own disk only where the machine has no overlay to boot from.
    const uploads = loose.filter((volume) => isUpload(volume) && !isSeed(volume));
    const overlaid = new Set([...owned].filter(([, volumes]) => volumes.some(isOverlay)).map(([domain]) => domain));
    const copies = domains.share(uploads, (volume) => {
      const owner = domains.guess(volume);
      return owner && (!overlaid.has(owner) || isIso(volume)) ? owner : undefined;
    });
    const copied = new Set([...copies.values()].flat());
    this.bases = new Matcher(uploads.filter((volume) => !copied.has(volume) && !isIso(volume)));
    const [base, ...others] = this.bases.candidates;
    this.onlyBase = base && others.every((other) => sourceOf(other) === sourceOf(base)) ? base : undefined;
    if (this.onlyBase) for (const other of others) this.imageOf(other);
    for (const [domain, volumes] of copies) owned.set(domain, [...volumes, ...(owned.get(domain) ?? [])]);
    this.unlinked = owned;
  }

  /** A domain's disks in the order of its drives, its discs, and whether it has a cloud-init seed. */
  drives(domain: Resource): Drives {
    const spare = this.unlinked.get(domain) ?? [];
    const seeds = spare.filter(isSeed).map((seed) => this.catalogue.carry(seed));
    const rank = (volume: Resource): number =>
      isOverlay(volume) || isUpload(volume) || /root|boot|\bos\b|system/.test(labelOf(volume)) ? 0 : 1;
    const plain = spare.filter((volume) => !isSeed(volume) && !isIso(volume)).sort((a, b) => rank(a) - rank(b));
    const isos = spare.filter((volume) => !isSeed(volume) && isIso(volume));
    const drives = drivesOf(domain);
    const open = drives.filter((drive) => !isCdrom(drive) && !this.volumeIn(drive) && pathIn(drive) === undefined);
    // Where the plan shows too few volumes, the missing ones are the older: it is the new ones that it lists.
    let missing = domain.attributes.partial ? open.length - plain.length : 0;
    const result: Drives = {
      disks: [],
      isos: [],
      unnamedDiscs: 0,
      seeded: seeds.length > 0 || domain.attributes.has("cloudinit"),
    };
    for (const drive of drives) {
      const path = pathIn(drive);
      let volume = this.volumeIn(drive);
      if (!volume && path === undefined && missing-- <= 0)
        volume = isCdrom(drive) ? isos.shift() : (plain.shift() ?? isos.shift());
      const place = result.disks.length;
      if (volume) this.addVolume(result, this.catalogue.carry(volume));
      else this.addUnmanaged(result, domain, drive);
      const added = result.disks[place];
      if (added)
        Object.assign(added, {
          id: serialAsId(drive),
          settings: attachmentOf(drive, place, isWindows(domain.attributes)),
        });
    }
    if (result.unnamedDiscs > Number(result.seeded))
      this.site.note(domain.address, "The file does not say which ISO is in its CD drive, so that is left out.");
    return result;
  }

  private addVolume(drives: Drives, volume: Resource): void {
    if (isSeed(volume)) drives.seeded = true;
    else if (isIso(volume) && isUpload(volume)) drives.isos.push(this.imageOf(volume, "iso"));
    else drives.disks.push(this.diskOf(volume));
  }

  /** Adds a drive whose volume is not in the file. */
  private addUnmanaged(drives: Drives, { address }: Resource, drive: Attributes): void {
    const path = pathIn(drive);
    if (path === undefined) {
      if (!isCdrom(drive)) drives.disks.push({ size: NOT_KNOWN });
      else if (drive.has("source")) drives.unnamedDiscs++;
    } else if (isCdrom(drive) || /\.iso$/i.test(path)) drives.isos.push(imageAt(this.site, address, path, "installer"));
    else if (drive.text("url")) drives.disks.push({ image: imageAt(this.site, address, path, "image") });
    else {
      const base = drive.text("backing_store.source.file.file");
      const image = base === undefined ? undefined : this.existingImage(base);
      const size = sizeText(drive.positive("capacity"), 1);
      drives.disks.push({ name: fileStem(path), size, image, pool: this.poolAt(path.replace(/\/[^/]*$/, "")) });
    }
  }

  private poolAt(folder: string): Thing | undefined {
    const pathOf = ({ settings }: Thing): unknown => (settings.libvirt as Settings | undefined)?.path;
    return [...this.site.things.pools.values()].find((pool) => pathOf(pool) === folder);
  }

  /** A file on the host, by its path or by its name in the disk's pool. */
  private existingImage(file: string): Thing {
    return this.site.named("images", file, fileStem(file));
  }

  private volumeIn(drive: Attributes): Resource | undefined {
    const path = pathIn(drive);
    if (path === undefined) return DRIVE_SOURCES.flatMap((source) => this.volumes.pointedAt(drive, source))[0];
    return this.volumes.byId(path) ?? this.byName.get(path.split("/").at(-1));
  }

  private diskOf(volume: Resource): Disk {
    const { attributes } = volume;
    const unit = unitBytes(attributes.text("capacity_unit") ?? "B");
    const count = attributes.positive("size") ?? attributes.positive("capacity");
    const image = isUpload(volume) ? this.imageOf(volume) : this.baseOf(volume);
    const pool = attributes.text("pool");
    return {
      name: nameOf(volume)?.replace(/\.qcow2$/, ""),
      label: volume.key !== null && !/^\d/.test(volume.key) ? volume.key : volume.label,
      // An upload has its source's size, and so has an overlay that states none.
      size: isUpload(volume) || (image && count === undefined) ? undefined : sizeText(count, unit),
      image,
      pool:
        pool === undefined && attributes.isUnknown("pool") ? NOT_KNOWN : this.site.named("pools", pool ?? "default"),
    };
  }

  private baseOf(overlay: Resource): Reference | undefined {
    if (!isOverlay(overlay)) return undefined;
    const { attributes } = overlay;
    const [path] = BASES.flatMap((each) => attributes.text(each) ?? []);
    const name = path?.split("/").at(-1);
    const [linked] = BASES.flatMap((each) => this.volumes.pointedAt(attributes, each));
    const base =
      name === undefined ? (linked ?? this.bases.guess(overlay)) : (this.volumes.byId(path) ?? this.byName.get(name));
    if (base && isUpload(base)) return this.imageOf(base);
    if (path !== undefined) return this.existingImage(path);
    return this.onlyBase ? this.imageOf(this.onlyBase) : NOT_KNOWN;
  }

  private imageOf(volume: Resource, format?: string): Thing {
    this.catalogue.carry(volume);
    const image = imageAt(this.site, volume.address, sourceOf(volume), labelOf(volume));
    const stated = volume.attributes.text("format") ?? volume.attributes.text("target.format.type");
    image.settings.format ??= format ?? (stated === "raw" ? stated : undefined);
    for (const path of ["name", "pool", "size", "capacity"]) volume.attributes.get(path);
    return image;
  }
}

function drivesOf({ attributes }: Resource): Attributes[] {
  return [...attributes.blocks("disk"), ...attributes.blocks("devices.disks")];
}

function isCdrom(drive: Attributes): boolean {
  return drive.text("device") === "cdrom";
}

const BASES = ["base_volume_id", "base_volume_name", "backing_store.path"];

const DRIVE_SOURCES = [
  "volume_id",
  "file",
  "url",
  "block_device",
  "source.file.file",
  "source.volume.volume",
  "source.file",
  "source.volume",
  "source.block.dev",
];

function pathIn(drive: Attributes): string | undefined {
  return DRIVE_SOURCES.map((path) => drive.text(path)).find((path) => path !== undefined);
}
