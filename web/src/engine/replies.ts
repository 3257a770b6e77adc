export type * from "../../../wasm/generated/replies.js";
