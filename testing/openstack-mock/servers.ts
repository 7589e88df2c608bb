import { boot, checkTags, claimFlavor } from "./boot.ts";
import type { Cloud, Port, Server, Volume } from "./cloud.ts";
import { type Answer, checkLengths, find, keep, Refusal, type Routes, refuseIf } from "./http.ts";
import { attach, deleteVolume, detach } from "./volumes.ts";

function portsOf(cloud: Cloud, server: Server): Port[] {
  return [...cloud.ports.values()].filter((port) => port.device_id === server.id);
}

function volumesOf(cloud: Cloud, server: Server): Map<string, Volume> {
  return new Map([...cloud.volumes].filter(([, volume]) => volume.attachments[0]?.server_id === server.id));
}

function shown(cloud: Cloud, server: Server): object {
  const ports = portsOf(cloud, server);
  const addresses = new Map<string, object[]>();
  for (const port of ports) {
    const { name } = find(cloud.networks, port.network_id, "Network");
    const own = port.fixed_ips.map(({ ip_address: addr }) => ({
      addr,
      version: addr.includes(":") ? 6 : 4,
      "OS-EXT-IPS:type": "fixed",
      "OS-EXT-IPS-MAC:mac_addr": port.mac_address,
    }));
    addresses.set(name, [...(addresses.get(name) ?? []), ...own]);
  }
  const groups = ports.flatMap((port) => port.security_groups).map((id) => ({ name: cloud.groups.get(id)?.name }));
  const { id, name, status, flavor, key_name, metadata } = server;
  return {
    ...{ id, name, status, flavor, key_name, metadata, image: "" },
    addresses: Object.fromEntries(addresses),
    security_groups: groups,
    "OS-EXT-AZ:availability_zone": server.zone,
  };
}

function act(cloud: Cloud, server: Server, action: string, argument: { flavorRef?: string } | null): Answer {
  const from = (...states: string[]): void =>
    refuseIf(!states.includes(server.status), 409, "InstanceInvalidState", `Cannot ${action} while ${server.status}.`);
  switch (action) {
    case "os-stop":
    case "os-start":
      from(action === "os-stop" ? "ACTIVE" : "SHUTOFF");
      server.status = action === "os-stop" ? "SHUTOFF" : "ACTIVE";
      cloud.record(`server.${action.slice(3)}`, server.name);
      return [202];
    case "resize": {
      from("ACTIVE", "SHUTOFF");
      const flavor = find(cloud.flavors, argument?.flavorRef, "Flavor");
      refuseIf(flavor.id === server.flavor.id, 400, "CannotResizeToSameFlavor", "The flavor must change.");
      claimFlavor(cloud, flavor, server);
      Object.assign(server, { flavor: { id: flavor.id }, statusAfterResize: server.status, status: "VERIFY_RESIZE" });
      cloud.record("server.resize", server.name);
      return [202];
    }
    case "confirmResize":
      from("VERIFY_RESIZE");
      server.status = server.statusAfterResize ?? "ACTIVE";
      return [204];
    default:
      throw new Refusal(501, "NotMocked", `The mock has no server action ${action}.`);
  }
}

function deleteServer(cloud: Cloud, server: Server): void {
  for (const port of portsOf(cloud, server)) Object.assign(port, { device_id: "", device_owner: "", status: "DOWN" });
  for (const volume of volumesOf(cloud, server).values()) {
    detach(volume);
    if (server.deleteOnTermination.includes(volume.id)) deleteVolume(cloud, volume);
  }
  cloud.servers.delete(server.id);
  cloud.record("server.delete", server.name);
}

function attachment(volume: Volume): Answer {
  const [held] = volume.attachments;
  return [
    200,
    { volumeAttachment: { id: volume.id, volumeId: volume.id, serverId: held?.server_id, device: held?.device } },
  ];
}

/** Nova's servers and their volume attachments. */
export function serverRoutes(cloud: Cloud): Routes {
  const server = (id?: string): Server => find(cloud.servers, id, "Instance");
  const attached = ([id, volume]: string[]): Volume => find(volumesOf(cloud, server(id)), volume, "VolumeAttachment");
  return {
    "POST /servers": ({ body }) => [202, { server: { id: boot(cloud, body()).id } }],
    "GET /servers/:": ({ params }) => [200, { server: shown(cloud, server(params[0])) }],
    "PUT /servers/:": ({ params, body }) => {
      checkLengths(body("server"));
      return [200, { server: shown(cloud, Object.assign(server(params[0]), body("server"))) }];
    },
    "DELETE /servers/:": ({ params }) => {
      deleteServer(cloud, server(params[0]));
      return [204];
    },
    "POST /servers/:/action": ({ params, body }) => {
      const [action = ""] = Object.keys(body());
      return act(cloud, server(params[0]), action, body(action));
    },
    "GET /servers/:/tags": ({ params }) => [200, { tags: server(params[0]).tags }],
    "PUT /servers/:/tags": ({ params, body }) => {
      checkTags(body("tags"));
      server(params[0]).tags = body("tags");
      return [200, body()];
    },
    "POST /servers/:/metadata": ({ params, body }) => [
      200,
      { metadata: Object.assign(server(params[0]).metadata, body("metadata")) },
    ],
    "DELETE /servers/:/metadata/:": ({ params }) => {
      delete server(params[0]).metadata[params[1] ?? ""];
      return [204];
    },
    "POST /servers/:/os-volume_attachments": ({ params, body }) => {
      const volume = find(cloud.volumes, body<{ volumeId: string }>("volumeAttachment").volumeId, "Volume");
      attach(cloud, volume, server(params[0]).id);
      return attachment(volume);
    },
    "GET /servers/:/os-volume_attachments/:": ({ params }) => attachment(attached(params)),
    "DELETE /servers/:/os-volume_attachments/:": ({ params }) => {
      refuseIf(server(params[0]).root === params[1], 400, "RootDetach", "Cannot detach a root device volume.");
      detach(attached(params));
      return [202];
    },
  };
}

/** What Nova's servers refer to: flavors, key pairs and server groups. */
export function computeRoutes(cloud: Cloud): Routes {
  return {
    "GET /flavors/detail": () => [200, { flavors: [...cloud.flavors.values()] }],
    "GET /flavors/:": ({ params }) => [200, { flavor: find(cloud.flavors, params[0], "Flavor") }],
    "GET /flavors/:/os-extra_specs": () => [200, { extra_specs: {} }],
    "GET /os-keypairs/:": ({ params }) => [200, { keypair: find(cloud.keypairs, params[0], "Keypair") }],
    "POST /os-keypairs": ({ body }) => {
      const { name, public_key: key } = body<{ name: string; public_key?: string }>("keypair");
      refuseIf(!/^[\w -]+$/.test(name), 400, "InvalidKeypairName", "Keypair name contains unsafe characters.");
      refuseIf(!/^(ssh|ecdsa|sk)-\S+ \S+/.test(key ?? ""), 400, "InvalidKeypair", "Keypair data is invalid.");
      refuseIf(cloud.keypairs.has(name), 409, "KeyPairExists", `Key pair '${name}' already exists.`);
      return [200, { keypair: keep(cloud.keypairs, { id: name, name, public_key: key ?? "" }) }];
    },
    "DELETE /os-keypairs/:": ({ params }) => {
      cloud.keypairs.delete(find(cloud.keypairs, params[0], "Keypair").id);
      return [202];
    },
    "GET /os-server-groups": () => [200, { server_groups: [...cloud.serverGroups.values()] }],
    "GET /os-server-groups/:": ({ params }) => [
      200,
      { server_group: find(cloud.serverGroups, params[0], "InstanceGroup") },
    ],
    "POST /os-server-groups": ({ body }) => {
      const {
        name,
        policy,
        policies = [policy ?? ""],
      } = body<{ name: string; policy?: string; policies?: string[] }>("server_group");
      refuseIf(
        !/^(soft-)?(anti-)?affinity$/.test(policies.join()),
        400,
        "InvalidPolicy",
        "Exactly one known policy is needed.",
      );
      cloud.claim("server_groups", cloud.serverGroups.size + 1);
      return [
        200,
        { server_group: keep(cloud.serverGroups, { id: cloud.newId(), name, policies, policy: policies[0] }) },
      ];
    },
    "DELETE /os-server-groups/:": ({ params }) => {
      cloud.serverGroups.delete(find(cloud.serverGroups, params[0], "InstanceGroup").id);
      return [204];
    },
  };
}
