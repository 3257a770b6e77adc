/** The version of the bundled LLVM files, which vite.config.ts fills in. */
declare const LLVM_VERSION: string;

/** Where the packs are in the site. The name changes with their contents. */
declare const PACKS_FOLDER: string;
