import type { Cloud, Flavor, Server, Volume } from "./cloud.ts";
import { checkLengths, find, keep, refuseIf } from "./http.ts";
import { addVolume, attach } from "./volumes.ts";

interface BlockDevice {
  uuid?: string;
  source_type: string;
  destination_type?: string;
  boot_index: number;
  volume_size?: number;
  volume_type?: string;
  delete_on_termination?: boolean;
}

/** The body of `POST /servers`. */
export interface BootRequest {
  server: {
    name: string;
    flavorRef: string;
    imageRef?: string;
    key_name?: string;
    user_data?: string;
    config_drive?: boolean;
    availability_zone?: string;
    hypervisor_hostname?: string;
    metadata?: Record<string, string>;
    tags?: string[];
    networks?: { port?: string }[] | string;
    block_device_mapping_v2?: BlockDevice[];
  };
  "os:scheduler_hints"?: { group?: string };
}

/** Refuses a server of this flavor if, with the others, it would pass the quota. */
export function claimFlavor(cloud: Cloud, flavor: Flavor, except?: Server): void {
  const others = [...cloud.servers.values()].filter((server) => server !== except);
  const flavors = [flavor, ...others.map((server) => find(cloud.flavors, server.flavor.id, "Flavor"))];
  cloud.claim("instances", flavors.length);
  cloud.claim(
    "cores",
    flavors.reduce((sum, each) => sum + each.vcpus, 0),
  );
  cloud.claim(
    "ram",
    flavors.reduce((sum, each) => sum + each.ram, 0),
  );
}

export function checkTags(tags: string[]): void {
  const bad = tags.find((tag) => tag.length > 60 || /[,/]/.test(tag));
  refuseIf(bad !== undefined || tags.length > 50, 400, "InvalidTag", `Invalid tags: ${bad}.`);
}

function checkRoot(cloud: Cloud, { server }: BootRequest, flavor: Flavor): void {
  const devices = server.block_device_mapping_v2 ?? [];
  const roots = devices.filter((device) => device.boot_index === 0);
  refuseIf(roots.length > 1, 400, "InvalidBDMBootSequence", "Boot sequence for the instance is not valid.");
  refuseIf(
    devices.some((device) => !device.destination_type),
    400,
    "InvalidBDM",
    "destination_type is missing.",
  );
  const [root] = roots;
  refuseIf(root && server.imageRef, 400, "TwoRootSources", "Both an image and a boot volume were given.");
  refuseIf(!root && !server.imageRef, 400, "NoRootSource", "Missing imageRef attribute.");
  refuseIf(!root && flavor.disk === 0, 403, "BootFromVolumeRequiredForZeroDiskFlavor", "The flavor has no disk.");
  const volume = root?.source_type === "volume" ? find(cloud.volumes, root.uuid, "Volume") : undefined;
  refuseIf(
    volume && !volume.imageRef,
    400,
    "InvalidBDMVolumeNotBootable",
    `Block Device ${volume?.id} is not bootable.`,
  );
  const image = volume
    ? cloud.images.get(volume.imageRef ?? "")
    : find(cloud.images, root?.uuid ?? server.imageRef, "Image");
  refuseIf(
    flavor.ram < (image?.min_ram ?? 0),
    400,
    "FlavorMemoryTooSmall",
    "Flavor's memory is too small for the image.",
  );
}

function checkPlacement(cloud: Cloud, request: BootRequest): void {
  const { availability_zone: zone, hypervisor_hostname: hypervisor } = request.server;
  refuseIf(hypervisor, 403, "PolicyNotAuthorized", "Only an administrator may choose the hypervisor.");
  refuseIf(
    zone && !cloud.computeZones.includes(zone),
    400,
    "InvalidAvailabilityZone",
    `Zone ${zone} is not available.`,
  );
  const id = request["os:scheduler_hints"]?.group;
  if (!id) return;
  const members = [...cloud.servers.values()].filter((server) => server.group === id).length + 1;
  const hard = find(cloud.serverGroups, id, "InstanceGroup").policies.includes("anti-affinity");
  cloud.claim("server_group_members", members);
  // Nova would accept the request and leave the server in ERROR; the apply fails either way.
  refuseIf(hard && members > cloud.hypervisors, 400, "NoValidHost", "There are not enough hosts available.");
}

function volumeFor(cloud: Cloud, device: BlockDevice): Volume {
  if (device.source_type === "volume") return find(cloud.volumes, device.uuid, "Volume");
  const type = device.volume_type ? { volume_type: device.volume_type } : {};
  return addVolume(cloud, { size: device.volume_size ?? 0, imageRef: device.uuid, ...type });
}

/** Checks a request for a server, and boots it. */
export function boot(cloud: Cloud, request: BootRequest): Server {
  const given = request.server;
  const flavor = find(cloud.flavors, given.flavorRef, "Flavor");
  const devices = given.block_device_mapping_v2 ?? [];
  checkLengths(given);
  checkTags(given.tags ?? []);
  refuseIf((given.user_data?.length ?? 0) > 65_535, 400, "UserDataTooLong", "user_data is too long.");
  refuseIf(given.key_name && !cloud.keypairs.has(given.key_name), 400, "InvalidKeyName", "Invalid key_name provided.");
  checkRoot(cloud, request, flavor);
  checkPlacement(cloud, request);
  refuseIf(!given.networks && cloud.networks.size > 1, 409, "NetworkAmbiguous", "Multiple possible networks found.");
  const ports = (Array.isArray(given.networks) ? given.networks : []).map(({ port }) =>
    find(cloud.ports, port, "Port"),
  );
  refuseIf(
    ports.some((port) => port.device_id),
    409,
    "PortInUse",
    "A port is still in use.",
  );
  refuseIf(
    ports.some((port) => port.fixed_ips.length === 0),
    400,
    "PortRequiresFixedIP",
    "A port requires a FixedIP.",
  );
  const busy = devices.some((device) => cloud.volumes.get(device.uuid ?? "")?.status === "in-use");
  refuseIf(busy, 400, "VolumeInUse", "A volume is already attached.");
  claimFlavor(cloud, flavor);

  const server: Server = {
    id: cloud.newId(),
    name: given.name,
    status: "ACTIVE",
    flavor: { id: flavor.id },
    key_name: given.key_name,
    metadata: given.metadata ?? {},
    tags: given.tags ?? [],
    user_data: given.user_data,
    config_drive: given.config_drive ?? false,
    zone: given.availability_zone ?? "nova",
    group: request["os:scheduler_hints"]?.group,
    deleteOnTermination: [],
  };
  for (const device of devices) {
    const volume = volumeFor(cloud, device);
    attach(cloud, volume, server.id);
    if (device.boot_index === 0) server.root = volume.id;
    if (device.delete_on_termination) server.deleteOnTermination.push(volume.id);
  }
  for (const port of ports)
    Object.assign(port, { device_id: server.id, device_owner: "compute:nova", status: "ACTIVE" });
  cloud.record("server.create", server.name);
  return keep(cloud.servers, server);
}
