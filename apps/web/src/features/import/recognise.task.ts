export { recognise as default } from "./recognise.ts";
