/** An error answer of the API. `kind` is the exception's name in the real service, or as near as a mock can say. */
export class Refusal extends Error {
  readonly status: number;
  readonly kind: string;

  constructor(status: number, kind: string, message: string) {
    super(message);
    this.status = status;
    this.kind = kind;
  }
}

/** Refuses the request when `condition` holds. */
export function refuseIf(condition: unknown, status: number, kind: string, message: string): void {
  if (condition) throw new Refusal(status, kind, message);
}

export interface ApiRequest {
  /** What the path's `:` parts matched, in order. */
  params: string[];
  query: URLSearchParams;
  /** Cinder's or Nova's microversion, as its minor number. */
  minor: number;
  bytes: Buffer;
  /** The JSON body, or the part of it under `key`. The mock trusts its shape. */
  body<T>(key?: string): T;
}

export type Answer = [status: number, body?: unknown];

/** Handlers by `METHOD /path`, where `:` stands for one segment. The first that matches answers. */
export type Routes = Record<string, (request: ApiRequest) => Answer>;

/** The item with this id, or a 404. */
export function find<T>(items: Map<string, T>, id: string | undefined, what: string): T {
  const item = items.get(id ?? "");
  if (item === undefined) throw new Refusal(404, `${what}NotFound`, `${what} ${id} could not be found.`);
  return item;
}

/** The items whose fields equal the query's. Parameters that name no field (`sort`, `limit`) are ignored. */
export function matching<T extends object>(items: Map<string, T>, query: URLSearchParams): T[] {
  return [...items.values()].filter((item) =>
    [...query].every(([key, value]) => !Object.hasOwn(item, key) || String(item[key as keyof T]) === value),
  );
}

/** Stores an item under its id. */
export function keep<T extends { id: string }>(items: Map<string, T>, item: T): T {
  items.set(item.id, item);
  return item;
}

/** Neutron, Cinder and Nova all keep names and descriptions in columns of 255 characters. */
export function checkLengths(item: { name?: string; description?: string }): void {
  for (const text of [item.name, item.description]) {
    refuseIf([...(text ?? "")].length > 255, 400, "InvalidInput", `'${text}' exceeds maximum length of 255.`);
  }
}
