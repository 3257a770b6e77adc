export type * from "../generated/replies.js";
export { Bundle, type Description, type Library, type Sources } from "./bundle.ts";
export { type Core, type FileListing, loadCore } from "./core.ts";
export type { ChunkListener, FileReader, Input, Workspace } from "./workspace.ts";
