// `@topoform/model/light`: for code that must start without the rest of the model, as the review of a plan does.
export { decodeText, EncodingError } from "./core/design/decode.ts";
export { sizeInWords } from "./core/design/size.ts";
export { GiB, KiB, MiB } from "./core/values.ts";
