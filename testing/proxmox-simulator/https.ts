import type { IncomingMessage } from "node:http";
import { createServer, type Server } from "node:https";
import { buffer } from "node:stream/consumers";
import { runOk } from "../tofu/index.ts";
import { call } from "./api.ts";
import type { Cluster } from "./cluster.ts";
import { Refusal, type Settings } from "./request.ts";

async function parameters(request: IncomingMessage, url: URL): Promise<Settings> {
  const [body, type = ""] = [await buffer(request), request.headers["content-type"]];
  const form = body.length > 0 ? await new Response(body, { headers: { "content-type": type } }).formData() : [];
  const params: Settings = {};
  for (const [name, value] of [...url.searchParams, ...form]) {
    const text = typeof value === "string" ? value : value.name;
    params[name] = name in params ? [params[name]!, text].flat().map(String) : text;
  }
  return params;
}

/** Any token and any password will do: the ticket is the user's name. */
function userOf({ headers }: IncomingMessage): string {
  return /PVE(?:APIToken|AuthCookie)=([^=;]+)/.exec(`${headers.authorization} ${headers.cookie}`)?.[1] ?? "nobody";
}

/** The API over HTTPS, with a certificate of its own making. `faults` collects the simulator's own failures. */
export async function apiServer(cluster: Cluster, faults: unknown[]): Promise<Server> {
  const key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -keyout -";
  const pem = await runOk(`openssl req -x509 -subj /CN=pve ${key}`.split(" "));
  return createServer({ key: pem, cert: pem }, async (request, response) => {
    const url = new URL(`https://pve${request.url}`);
    const line = `${request.method} ${decodeURIComponent(url.pathname).replace("/api2/json", "")}`;
    try {
      response.end(JSON.stringify({ data: call(cluster, line, await parameters(request, url), userOf(request)) }));
    } catch (error) {
      if (!(error instanceof Refusal)) faults.push(error);
      const { status = 501, message } = error as Refusal;
      response.writeHead(status, message.replace(/[^ -~]/g, " ")).end(JSON.stringify({ data: null, message }));
    }
  });
}
