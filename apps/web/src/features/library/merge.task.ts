export { merge as default } from "./merge.ts";
