/**
 * The built page carries this itself, for any static host. Only a header reaches its workers too.
 * The editor writes its own style sheets, and a drawing becomes a PNG by way of a blob.
 */
export const contentPolicy = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
