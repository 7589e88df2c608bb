export { standalone as default } from "../export/prepared.ts";
