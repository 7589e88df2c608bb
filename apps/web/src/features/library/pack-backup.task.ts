export { packBackup as default } from "./backup-file.ts";
