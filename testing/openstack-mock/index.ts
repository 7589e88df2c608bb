/**
 * A stateful mock of Keystone, Nova, Neutron, Cinder and Glance on loopback, for the real OpenStack provider to
 * plan, apply and destroy against. It refuses what those services refuse a project member, and it boots nothing.
 */
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import type { Cloud } from "./cloud.ts";
import { type Answer, Refusal, type Routes, refuseIf } from "./http.ts";
import { imageRoutes } from "./images.ts";
import { networkRoutes } from "./networks.ts";
import { portRoutes } from "./ports.ts";
import { routerRoutes } from "./routers.ts";
import { securityGroupRoutes } from "./security-groups.ts";
import { type Seed, seededCloud } from "./seed.ts";
import { computeRoutes, serverRoutes } from "./servers.ts";
import { volumeRoutes } from "./volumes.ts";

export { type Seed, seedFor } from "./seed.ts";

const TOKEN = "mock-token";

/** The provider retries a conflict for ten minutes. After this many, the mock makes it final, so that a test fails soon. */
const PATIENCE = 3;

export interface OpenstackMock {
  url: string;
  /** The provider's environment. */
  env: Record<string, string>;
  cloud: Cloud;
  /** Every refusal so far, but for the 404s with which the provider learns that something has gone. */
  refusals: { request: string; kind: string; message: string }[];
  close(): Promise<void>;
}

function identityRoutes(url: string): Routes {
  const catalog = ["compute", "network", "image", "volumev3"].map((type) => ({
    type,
    endpoints: [{ interface: "public", region: "RegionOne", url: `${url}/${type}/` }],
  }));
  return { "POST /auth/tokens": () => [201, { token: { catalog, expires_at: "2999-01-01T00:00:00.000000Z" } }] };
}

async function answer(services: Record<string, Routes>, request: IncomingMessage): Promise<Answer> {
  const { pathname, searchParams: query } = new URL(request.url ?? "", "http://mock");
  const bytes = await buffer(request);
  refuseIf(!pathname.startsWith("/v3/") && request.headers["x-auth-token"] !== TOKEN, 401, "Unauthorized", "No token.");
  const minor = Number(String(request.headers["openstack-api-version"] ?? "").split(".")[1] ?? 0);
  const body = <T>(key?: string): T => (key ? JSON.parse(bytes.toString())[key] : JSON.parse(bytes.toString()));
  for (const [prefix, routes] of Object.entries(services)) {
    if (!pathname.startsWith(prefix)) continue;
    const wanted = `${request.method} ${pathname.slice(prefix.length)}`;
    for (const [route, handle] of Object.entries(routes)) {
      const match = new RegExp(`^${route.replaceAll(":", "([^/]+)")}$`).exec(wanted);
      if (match) return handle({ params: match.slice(1).map(decodeURIComponent), query, minor, bytes, body });
    }
  }
  throw new Refusal(501, "NotMocked", `The mock has no ${request.method} ${pathname}.`);
}

/** Starts a mock on a free port. Each has a cloud of its own. */
export async function startOpenstackMock(seed: Seed = {}): Promise<OpenstackMock> {
  const cloud = seededCloud(seed);
  const refusals: OpenstackMock["refusals"] = [];
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const services = {
    "/v3": identityRoutes(url),
    "/network/v2.0": {
      ...networkRoutes(cloud),
      ...portRoutes(cloud),
      ...routerRoutes(cloud),
      ...securityGroupRoutes(cloud),
    },
    "/compute": { ...serverRoutes(cloud), ...computeRoutes(cloud) },
    "/volumev3": volumeRoutes(cloud),
    "/image/v2": imageRoutes(cloud),
  };

  server.on("request", async (request, response) => {
    const [status, body] = await answer(services, request).catch((error: unknown): Answer => {
      const { status, kind, message } = error instanceof Refusal ? error : new Refusal(500, "MockFault", String(error));
      const gone = status === 404 && (request.method === "GET" || request.method === "DELETE");
      const asked = `${request.method} ${request.url}`;
      if (!gone) refusals.push({ request: asked, kind, message });
      const repeated = refusals.filter((refusal) => refusal.request === asked).length > PATIENCE;
      return [repeated && status === 409 ? 400 : status, { NeutronError: { type: kind, message } }];
    });
    response.writeHead(status, { "Content-Type": "application/json", "X-Subject-Token": TOKEN });
    response.end(body === undefined ? undefined : JSON.stringify(body));
  });

  const env = {
    OS_AUTH_URL: `${url}/v3`,
    OS_USERNAME: "member",
    OS_PASSWORD: "mock",
    OS_PROJECT_NAME: "member-project",
    OS_USER_DOMAIN_NAME: "Default",
    OS_PROJECT_DOMAIN_NAME: "Default",
  };
  const close = async (): Promise<void> => {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  };
  return { url, env, cloud, refusals, close };
}
