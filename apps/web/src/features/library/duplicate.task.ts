export { duplicateDesign as default } from "@topoform/model";
