import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { SavedDesign, Version } from "./records.ts";

const DATABASE_NAME = "topoform";

interface Schema extends DBSchema {
  designs: { key: string; value: SavedDesign };
  versions: { key: number; value: Version; indexes: { design: string } };
}

export type Database = IDBPDatabase<Schema>;

type Transaction = IDBPTransaction<Schema, ["designs", "versions"], "readwrite">;

/** Both stores, within one transaction. */
export type Stores = ReturnType<typeof storesOf>;

/** The stores of a transaction. */
export function storesOf(transaction: Transaction) {
  return { designs: transaction.objectStore("designs"), versions: transaction.objectStore("versions") };
}

/** Step N takes the database from version N to N + 1. Released steps never change: add one. */
const UPGRADES: ((database: Database) => void)[] = [
  (database) => {
    database.createObjectStore("designs", { keyPath: "id" });
    database.createObjectStore("versions", { keyPath: "id", autoIncrement: true }).createIndex("design", "design");
  },
];

/** Opens the library's database. `onClosed` is called when the connection can no longer be used. */
export async function openDatabase(onClosed: () => void): Promise<Database> {
  const database = await openDB<Schema>(DATABASE_NAME, UPGRADES.length, {
    upgrade(upgrading, from) {
      for (const step of UPGRADES.slice(from)) step(upgrading);
    },
    // A newer release in another tab can upgrade only once this one lets go.
    blocking() {
      database.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return database;
}

/** Says why storage failed, as a sentence for the user. */
export function storageFailure(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "This browser's storage is full.";
  if (name === "VersionError") return "A newer Topoform has updated this browser's storage: reload to use it.";
  return "This browser's storage is blocked or unavailable.";
}
