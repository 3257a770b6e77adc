/** The version of the bundled LLVM files, which vite.config.ts fills in. */
declare const LLVM_VERSION: string;
