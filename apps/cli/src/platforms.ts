// A module of its own, so that loading it on demand brings only this much of the model.
export { PLATFORMS } from "@topoform/model";
