import type { Cloud, Volume } from "./cloud.ts";
import { checkLengths, find, keep, type Routes, refuseIf } from "./http.ts";

interface VolumeAction {
  "os-extend"?: { new_size: number };
  "os-retype"?: { new_type: string; migration_policy?: string };
}

function claimSpace(cloud: Cloud, more: number): void {
  cloud.claim(
    "gigabytes",
    [...cloud.volumes.values()].reduce((sum, volume) => sum + volume.size, more),
  );
}

function checkType(cloud: Cloud, type: string): void {
  refuseIf(
    !cloud.volumeTypes.includes(type),
    404,
    "VolumeTypeNotFoundByName",
    `Volume type ${type} could not be found.`,
  );
}

/** Adds a volume, as Cinder does for a user or for Nova. */
export function addVolume(cloud: Cloud, given: Partial<Volume> & { size: number }): Volume {
  const defaults = { name: "", volume_type: "__DEFAULT__", availability_zone: "nova", metadata: {} };
  const volume: Volume = { ...defaults, ...given, id: cloud.newId(), status: "available", attachments: [] };
  checkLengths(volume);
  checkType(cloud, volume.volume_type);
  refuseIf(!Number.isInteger(volume.size) || volume.size < 1, 400, "InvalidVolumeSize", "The size must be whole GiB.");
  const zone = volume.availability_zone;
  refuseIf(
    !cloud.volumeZones.includes(zone),
    400,
    "InvalidAvailabilityZone",
    `Availability zone '${zone}' is invalid.`,
  );
  if (volume.imageRef) {
    const image = find(cloud.images, volume.imageRef, "Image");
    const needed = Math.max(image.min_disk, image.virtual_size / 2 ** 30);
    refuseIf(volume.size < needed, 400, "ImageUnacceptable", `The image needs a volume of ${needed} GiB.`);
  }
  cloud.claim("volumes", cloud.volumes.size + 1);
  claimSpace(cloud, volume.size);
  cloud.record("volume.create", volume.name);
  return keep(cloud.volumes, volume);
}

/** Attaches a volume at the server's next free device. Like KVM, it heeds no request for a name. */
export function attach(cloud: Cloud, volume: Volume, serverId: string): void {
  refuseIf(volume.status !== "available", 400, "VolumeInUse", `Volume ${volume.id} is already attached.`);
  const attached = [...cloud.volumes.values()].flatMap((each) => each.attachments);
  const used = new Set(attached.filter((each) => each.server_id === serverId).map((each) => each.device));
  const device = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => `/dev/vd${letter}`).find((each) => !used.has(each));
  volume.attachments = [{ id: volume.id, volume_id: volume.id, server_id: serverId, device: device ?? "" }];
  volume.status = "in-use";
}

export function detach(volume: Volume): void {
  volume.attachments = [];
  volume.status = "available";
}

export function deleteVolume(cloud: Cloud, volume: Volume): void {
  refuseIf(volume.status !== "available", 400, "VolumeInUse", `Volume ${volume.id} is attached.`);
  cloud.volumes.delete(volume.id);
  cloud.record("volume.delete", volume.name);
}

/** Cinder. */
export function volumeRoutes(cloud: Cloud): Routes {
  const volume = (id?: string): Volume => find(cloud.volumes, id, "Volume");
  return {
    "GET /volumes/:": ({ params }) => [200, { volume: volume(params[0]) }],
    "POST /volumes": ({ body }) => [202, { volume: addVolume(cloud, body("volume")) }],
    "PUT /volumes/:": ({ params, body }) => {
      checkLengths(body("volume"));
      return [200, { volume: Object.assign(volume(params[0]), body("volume")) }];
    },
    "DELETE /volumes/:": ({ params }) => {
      deleteVolume(cloud, volume(params[0]));
      return [202];
    },
    "POST /volumes/:/action": ({ params, body, minor }) => {
      const target = volume(params[0]);
      const { "os-extend": extend, "os-retype": retype } = body<VolumeAction>();
      if (extend) {
        refuseIf(extend.new_size <= target.size, 400, "VolumeShrink", "New size must be greater than current size.");
        refuseIf(target.status === "in-use" && minor < 42, 400, "VolumeInUse", "Status must be available to extend.");
        claimSpace(cloud, extend.new_size - target.size);
        target.size = extend.new_size;
      }
      if (retype) {
        checkType(cloud, retype.new_type);
        refuseIf(retype.migration_policy !== "on-demand", 400, "RetypeNeedsMigration", "Retype requires migration.");
        target.volume_type = retype.new_type;
      }
      return [202];
    },
  };
}
