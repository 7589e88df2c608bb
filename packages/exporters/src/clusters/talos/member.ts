import { defineModule, type Expr, fn, get, type Module, t, type Values } from "../../program/index.ts";
import { talos } from "./provider.ts";

const CLIENT_FIELDS = ["ca_certificate", "client_certificate", "client_key"];

/** The administrator's credentials, field by field. */
export function clientFields(client: Expr): Values {
  return Object.fromEntries(CLIENT_FIELDS.map((field) => [field, get(client, field)]));
}

/** The module that gives one machine its Talos configuration. */
export function memberModule(name: string, calls: Values[]): Module {
  const description = "Gives one machine its Talos configuration.";
  return defineModule({ name, description, calls }, (m) => {
    const node = m.variable("node", t.string, "The machine's address on the cluster's network. Never the virtual IP.");
    const outside = m.variable(
      "endpoint",
      t.string,
      "Where its Talos API can be reached from here, if not at that address.",
      null,
    );
    const endpoint = fn.coalesce(outside, node);
    const instance = m.variable(
      "instance",
      t.string,
      "Changes when the machine is rebuilt, and so needs configuring again.",
    );
    const credentials = t.object(Object.fromEntries(CLIENT_FIELDS.map((field) => [field, t.string])), "Client");
    const client = m.variable("client", credentials, "The administrator's credentials.");
    const base = m.variable("configuration", t.string, "The base configuration for the machine's role.");
    const patches = m.variable("patches", t.list(t.string), "Patches to it, in order.");
    m.resource(talos, "talos_machine_configuration_apply", "this", {
      comment:
        "The base configuration holds the versions, so it is ignored: a new one would upgrade every node at once. " +
        "New patches go out with the current one, or they would undo an upgrade.",
      args: {
        node,
        endpoint,
        client_configuration: clientFields(client),
        machine_configuration_input: base,
        config_patches: patches,
      },
      ignore: ["machine_configuration_input"],
      replaceWhen: { instance, patches },
    });
  });
}
