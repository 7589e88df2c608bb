export { takeBack as default } from "./merge.ts";
