export { reimport as default } from "./read-running.ts";
