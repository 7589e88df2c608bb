export { addEnvironment as default } from "@topoform/model";
