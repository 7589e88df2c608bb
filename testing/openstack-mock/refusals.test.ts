import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { type OpenstackMock, startOpenstackMock } from "./index.ts";

let mock: OpenstackMock;

async function call(method: string, path: string, body?: unknown) {
  const headers = { "X-Auth-Token": "mock-token" };
  const response = await fetch(mock.url + path, { method, headers, body: JSON.stringify(body) });
  const answer = JSON.parse((await response.text()) || "{}");
  if (!response.ok) throw new Error(answer.NeutronError.type);
  return answer;
}

const neutron = "/network/v2.0";
const idOf = (items: Map<string, { id: string; name: string }>, name: string) =>
  [...items.values()].find((item) => item.name === name)!.id;
const make = async (path: string, key: string, values: object): Promise<string> =>
  (await call("POST", path, { [key]: values }))[key].id;

const own = () => idOf(mock.cloud.networks, "own");
const external = () => idOf(mock.cloud.networks, "public");
const network = (values = {}) => make(`${neutron}/networks`, "network", values);
const subnet = (values = {}) =>
  make(`${neutron}/subnets`, "subnet", { network_id: own(), cidr: "10.1.0.0/24", ...values });
const subnet6 = (values = {}) => subnet({ cidr: "fd00::/64", ip_version: 6, ...values });
const port = (values = {}) => make(`${neutron}/ports`, "port", { network_id: own(), ...values });
const foreignPort = (values = {}) => port({ network_id: idOf(mock.cloud.networks, "provider"), ...values });
const at = (address: string) => ({ fixed_ips: [{ ip_address: address }] });
const router = (gateway = {}) =>
  make(`${neutron}/routers`, "router", { external_gateway_info: { network_id: external(), ...gateway } });
const join = (id: string, subnetId: string) =>
  call("PUT", `${neutron}/routers/${id}/add_router_interface`, { subnet_id: subnetId });
const floating = (values = {}) =>
  make(`${neutron}/floatingips`, "floatingip", { floating_network_id: external(), ...values });
const rule = (values = {}) =>
  make(`${neutron}/security-group-rules`, "security_group_rule", {
    ...{ security_group_id: idOf(mock.cloud.groups, "default"), direction: "ingress", ethertype: "IPv4" },
    ...values,
  });
const volume = (values = {}) => make("/volumev3/volumes", "volume", { size: 5, ...values });
const volumeAction = (id: string, action: object) => call("POST", `/volumev3/volumes/${id}/action`, action);
const device = (uuid: string, index = 0) => ({
  uuid,
  source_type: "volume",
  destination_type: "volume",
  boot_index: index,
});
const image = () => idOf(mock.cloud.images, "debian");
const times = async (count: number, step: () => Promise<unknown>) => {
  for (let done = 0; done < count; done++) await step();
};

async function server(values = {}, group?: string) {
  const root = await volume({ imageRef: image() });
  const usual = { name: "a", flavorRef: idOf(mock.cloud.flavors, "small"), networks: [{ port: await port() }] };
  const body = {
    server: { ...usual, block_device_mapping_v2: [device(root)], ...values },
    "os:scheduler_hints": { group },
  };
  return { root, id: (await call("POST", "/compute/servers", body)).server.id };
}

async function routedSubnet() {
  const [routerId, subnetId] = [await router(), await subnet()];
  return { routerId, subnetId, joint: (await join(routerId, subnetId)).port_id };
}

beforeEach(async () => {
  mock = await startOpenstackMock({
    external: "public",
    networks: [{ name: "own" }, { name: "provider", foreign: true }],
    images: ["debian"],
    flavors: [{ name: "small" }, { name: "huge", vcpus: 32 }],
    volumeTypes: ["fast"],
  });
});
afterEach(() => mock.close());

const REFUSALS: [kind: string, what: string, attempt: () => Promise<unknown>][] = [
  ["PolicyNotAuthorized", "a shared network", () => network({ shared: true })],
  ["PolicyNotAuthorized", "a VLAN id", () => network({ "provider:segmentation_id": 7 })],
  ["InvalidInput", "a description of 256 characters", () => network({ description: "x".repeat(256) })],
  [
    "NetworkInUse",
    "deleting a network with a port",
    () => port().then(() => call("DELETE", `${neutron}/networks/${own()}`)),
  ],
  ["InvalidInput", "a /99", () => subnet({ cidr: "10.1.0.0/99" })],
  ["IpVersionMismatch", "IPv6 without ip_version", () => subnet({ cidr: "fd00::/64" })],
  ["SubnetOverlap", "a subnet over another", () => subnet({ cidr: "198.18.0.0/16" })],
  ["SubnetTooSmall", "DHCP on a /31", () => subnet({ cidr: "10.1.0.0/31" })],
  ["InvalidGateway", "a gateway on the broadcast address", () => subnet({ gateway_ip: "10.1.0.255" })],
  [
    "GatewayConflictWithAllocationPools",
    "a gateway in a pool",
    () => subnet({ allocation_pools: [{ start: "10.1.0.1", end: "10.1.0.9" }] }),
  ],
  [
    "OutOfBoundsAllocationPool",
    "a pool outside",
    () => subnet({ allocation_pools: [{ start: "10.1.0.9", end: "10.1.1.9" }] }),
  ],
  [
    "DNSNameServersExhausted",
    "six resolvers",
    () => subnet({ dns_nameservers: [1, 2, 3, 4, 5, 6].map((n) => `10.0.0.${n}`) }),
  ],
  ["DNSVersionMismatch", "a resolver of the other family", () => subnet({ dns_nameservers: ["fd00::1"] })],
  [
    "Ipv6ModeMismatch",
    "unequal IPv6 modes",
    () => subnet6({ ipv6_address_mode: "slaac", ipv6_ra_mode: "dhcpv6-stateful" }),
  ],
  ["Ipv6ModeNeedsDhcp", "an IPv6 mode without DHCP", () => subnet6({ ipv6_address_mode: "slaac", enable_dhcp: false })],
  ["Ipv6NeedsSlash64", "SLAAC on a /80", () => subnet6({ ipv6_address_mode: "slaac", cidr: "fd00::/80" })],
  ["NetworkMTUSubnetConflict", "IPv6 under 1280", async () => subnet6({ network_id: await network({ mtu: 1200 }) })],
  [
    "GatewayIpInUse",
    "moving a router's gateway",
    async () => call("PUT", `${neutron}/subnets/${(await routedSubnet()).subnetId}`, { subnet: { gateway_ip: null } }),
  ],
  [
    "SubnetInUse",
    "deleting a subnet with a port",
    async () => call("DELETE", `${neutron}/subnets/${(await routedSubnet()).subnetId}`),
  ],
  [
    "AllocationOnAutoAddressSubnet",
    "a chosen SLAAC address",
    () => subnet6({ ipv6_address_mode: "slaac" }).then(() => port(at("fd00::9"))),
  ],
  ["IpAddressAlreadyAllocated", "the address that the DHCP port took", () => port(at("198.18.0.2"))],
  ["InvalidIpForNetwork", "an address outside", () => port(at("10.9.9.9"))],
  [
    "InvalidIpForSubnet",
    "the network's own address",
    async () => port({ fixed_ips: [{ subnet_id: await subnet(), ip_address: "10.1.0.0" }] }),
  ],
  [
    "IpAddressGenerationFailure",
    "an empty pool",
    async () => port({ fixed_ips: [{ subnet_id: await subnet({ cidr: "10.1.0.0/30" }) }] }),
  ],
  ["MacAddressInUse", "one MAC twice", () => times(2, () => port({ mac_address: "52:54:00:00:00:01" }))],
  ["PolicyNotAuthorized", "an address on a provider network", () => foreignPort(at("198.18.1.9"))],
  ["PolicyNotAuthorized", "a MAC on a provider network", () => foreignPort({ mac_address: "52:54:00:00:00:01" })],
  ["PolicyNotAuthorized", "port security on a provider network", () => foreignPort({ port_security_enabled: true })],
  [
    "PolicyNotAuthorized",
    "address pairs on a provider network",
    () => foreignPort({ allowed_address_pairs: [{ ip_address: "10.0.0.1" }] }),
  ],
  ["PolicyNotAuthorized", "a port on an unshared external network", () => port({ network_id: external() })],
  [
    "PortSecurityAndIPRequiredForSecurityGroups",
    "groups without port security",
    () => port({ port_security_enabled: false, security_groups: [idOf(mock.cloud.groups, "default")] }),
  ],
  [
    "AddressPairAndPortSecurityRequired",
    "pairs without port security",
    () => port({ port_security_enabled: false, allowed_address_pairs: [{ ip_address: "10.0.0.1" }] }),
  ],
  [
    "AllowedAddressPairExhausted",
    "eleven pairs",
    () => port({ allowed_address_pairs: Array.from({ length: 11 }, (_, n) => ({ ip_address: `10.0.0.${n}` })) }),
  ],
  ["SecurityGroupNotFound", "a group by name on a port", () => port({ security_groups: ["default"] })],
  [
    "ServicePortInUse",
    "deleting a router's port",
    async () => call("DELETE", `${neutron}/ports/${(await routedSubnet()).joint}`),
  ],
  ["PolicyNotAuthorized", "a router without SNAT", () => router({ enable_snat: false })],
  ["NotExternal", "a router to a private network", () => router({ network_id: own() })],
  [
    "NoGateway",
    "routing a subnet without a gateway",
    async () => join(await router(), await subnet({ gateway_ip: null })),
  ],
  [
    "RouterOverlap",
    "overlapping subnets on a router",
    async () => join((await routedSubnet()).routerId, await subnet({ network_id: await network() })),
  ],
  [
    "RouterInUse",
    "deleting a router with interfaces",
    async () => call("DELETE", `${neutron}/routers/${(await routedSubnet()).routerId}`),
  ],
  ["PolicyNotAuthorized", "a chosen floating address", () => floating({ floating_ip_address: "203.0.113.9" })],
  [
    "ExternalGatewayForFloatingIPNotFound",
    "a floating address without a router",
    async () => floating({ port_id: await port() }),
  ],
  [
    "NoIpv4",
    "a floating address for IPv6",
    async () => floating({ port_id: await port({ fixed_ips: [{ subnet_id: await subnet6() }] }) }),
  ],
  [
    "RouterInterfaceInUseByFloatingIP",
    "unrouting a subnet under a floating address",
    async () => {
      const { routerId, joint } = await routedSubnet();
      await floating({ port_id: await port(at("10.1.0.9")) });
      await call("PUT", `${neutron}/routers/${routerId}/remove_router_interface`, { port_id: joint });
    },
  ],
  [
    "SecurityGroupDefaultAlreadyExists",
    "a second default group",
    () => make(`${neutron}/security-groups`, "security_group", { name: "default" }),
  ],
  [
    "SecurityGroupInUse",
    "deleting a group in use",
    () => port().then(() => call("DELETE", `${neutron}/security-groups/${idOf(mock.cloud.groups, "default")}`)),
  ],
  [
    "SecurityGroupRuleExists",
    "the default egress rule again",
    () => rule({ direction: "egress", remote_ip_prefix: "0.0.0.0/0" }),
  ],
  [
    "SecurityGroupRuleExists",
    "a protocol by name and number",
    () => rule({ protocol: "tcp" }).then(() => rule({ protocol: "6", description: "b" })),
  ],
  ["SecurityGroupRuleInvalidProtocol", "protocol any", () => rule({ protocol: "any" })],
  ["SecurityGroupEthertypeConflictWithProtocol", "ipv6-icmp over IPv4", () => rule({ protocol: "ipv6-icmp" })],
  [
    "SecurityGroupProtocolRequiredWithPorts",
    "ports on vrrp",
    () => rule({ protocol: "vrrp", port_range_min: 1, port_range_max: 2 }),
  ],
  ["SecurityGroupInvalidPortRange", "one bound", () => rule({ protocol: "tcp", port_range_min: 22 })],
  [
    "SecurityGroupInvalidPortRange",
    "reversed ports",
    () => rule({ protocol: "tcp", port_range_min: 9, port_range_max: 8 }),
  ],
  ["SecurityGroupInvalidPortRange", "ICMP type -1", () => rule({ protocol: "icmp", port_range_min: -1 })],
  [
    "SecurityGroupMultipleRemoteEntites",
    "two remotes",
    () => rule({ remote_ip_prefix: "10.0.0.0/8", remote_group_id: idOf(mock.cloud.groups, "default") }),
  ],
  ["SecurityGroupRuleParameterConflict", "a prefix of the other family", () => rule({ remote_ip_prefix: "fd00::/8" })],
  ["InvalidInput", "a prefix without a mask", () => rule({ remote_ip_prefix: "10.0.0.1" })],
  ["InvalidVolumeSize", "half a GiB", () => volume({ size: 0.5 })],
  ["ImageUnacceptable", "a volume smaller than its image", () => volume({ size: 1, imageRef: image() })],
  ["InvalidAvailabilityZone", "an unknown volume zone", () => volume({ availability_zone: "moon" })],
  ["VolumeTypeNotFoundByName", "an unknown volume type", () => volume({ volume_type: "tape" })],
  ["VolumeShrink", "shrinking", async () => volumeAction(await volume(), { "os-extend": { new_size: 4 } })],
  [
    "VolumeInUse",
    "growing attached, without the microversion",
    async () => volumeAction((await server()).root, { "os-extend": { new_size: 9 } }),
  ],
  [
    "RetypeNeedsMigration",
    "a new type without migration",
    async () => volumeAction(await volume(), { "os-retype": { new_type: "fast" } }),
  ],
  [
    "VolumeInUse",
    "deleting an attached volume",
    async () => call("DELETE", `/volumev3/volumes/${(await server()).root}`),
  ],
  [
    "VolumeInUse",
    "one volume in two servers",
    async () => server({ block_device_mapping_v2: [device((await server()).root)] }),
  ],
  [
    "RootDetach",
    "detaching the root",
    () => server().then(({ id, root }) => call("DELETE", `/compute/servers/${id}/os-volume_attachments/${root}`)),
  ],
  [
    "UserDataTooLong",
    "49,150 bytes of user data",
    () => server({ user_data: Buffer.alloc(49_150).toString("base64") }),
  ],
  [
    "InvalidBDMBootSequence",
    "a data disk with boot index 0",
    async () => server({ block_device_mapping_v2: [device(await volume()), device(await volume())] }),
  ],
  [
    "InvalidBDMVolumeNotBootable",
    "a blank root",
    async () => server({ block_device_mapping_v2: [device(await volume())] }),
  ],
  [
    "InvalidBDM",
    "no destination_type",
    () => server({ block_device_mapping_v2: [{ source_type: "image", boot_index: 0 }] }),
  ],
  ["TwoRootSources", "an image beside a boot volume", () => server({ imageRef: image() })],
  ["NoRootSource", "nothing to boot", () => server({ block_device_mapping_v2: [] })],
  [
    "BootFromVolumeRequiredForZeroDiskFlavor",
    "an image on a diskless flavor",
    () => server({ imageRef: image(), block_device_mapping_v2: [] }),
  ],
  [
    "FlavorMemoryTooSmall",
    "less memory than the image needs",
    () => {
      mock.cloud.images.get(image())!.min_ram = 4096;
      return server();
    },
  ],
  ["InvalidAvailabilityZone", "an unknown compute zone", () => server({ availability_zone: "moon" })],
  ["PolicyNotAuthorized", "a chosen hypervisor", () => server({ hypervisor_hostname: "kvm-1" })],
  ["InvalidKeyName", "an unknown key pair", () => server({ key_name: "lost" })],
  ["InvalidTag", "a tag with a slash", () => server({ tags: ["a/b"] })],
  ["NetworkAmbiguous", "no network", () => server({ networks: undefined })],
  [
    "PortRequiresFixedIP",
    "a port that raced its subnet",
    async () => server({ networks: [{ port: await port({ network_id: await network() }) }] }),
  ],
  [
    "PortInUse",
    "one port in two servers",
    () => port().then((id) => times(2, () => server({ networks: [{ port: id }] }))),
  ],
  [
    "NoValidHost",
    "more anti-affine servers than hosts",
    () =>
      make("/compute/os-server-groups", "server_group", { name: "g", policy: "anti-affinity" }).then((group) =>
        times(4, () => server({}, group)),
      ),
  ],
  [
    "InvalidPolicy",
    "two policies",
    () => make("/compute/os-server-groups", "server_group", { name: "g", policies: ["affinity", "anti-affinity"] }),
  ],
  [
    "InvalidKeypairName",
    "a key pair with a dot",
    () => make("/compute/os-keypairs", "keypair", { name: "a.b", public_key: "ssh-rsa AAAA" }),
  ],
  [
    "KeyPairExists",
    "one key pair twice",
    () => times(2, () => make("/compute/os-keypairs", "keypair", { name: "a", public_key: "ssh-rsa AAAA" })),
  ],
  ["OverQuota", "an eleventh volume", () => times(11, volume)],
  ["OverQuota", "1,001 GiB", () => volume({ size: 1001 })],
  ["OverQuota", "32 cores", () => server({ flavorRef: idOf(mock.cloud.flavors, "huge") })],
];

describe("the OpenStack mock", () => {
  test.each(REFUSALS)("answers %s to %s", async (kind, _what, attempt) => {
    await expect(attempt()).rejects.toThrow(new Error(kind));
    expect(mock.refusals.map((refusal) => refusal.kind)).toEqual([kind]);
  });

  test("accepts the requests that those cases vary", async () => {
    await server({ user_data: Buffer.alloc(49_149).toString("base64") });
    await routedSubnet();
    await floating({ port_id: await port(at("10.1.0.9")) });
    await Promise.all([foreignPort(), subnet6(), rule(), network()]);
    expect(mock.refusals).toEqual([]);
  });

  test("rewrites the rules that Neutron rewrites", async () => {
    const icmp = await rule({ ethertype: "IPv6", protocol: "icmp" });
    const everyPort = await rule({ protocol: "tcp", port_range_min: 1, port_range_max: 65_535 });
    expect(mock.cloud.rules.get(icmp)?.protocol).toBe("ipv6-icmp");
    expect(mock.cloud.rules.get(everyPort)?.port_range_min).toBeUndefined();
  });
});
