// Reads JSON that another tool wrote, such as a plan or a state. A value of the wrong type counts as empty.
import { isObject } from "./design/json.ts";

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields => isObject(value);
export const fields = (value: unknown): Fields => (isFields(value) ? value : {});
export const records = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isFields) : []);
export const word = (value: unknown): string => (typeof value === "string" ? value : "");
