export { encodeLink as default } from "@topoform/model";
