export { unpackBackup as default } from "./backup-file.ts";
