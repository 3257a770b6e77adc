// Where the other parts of the site are. Both of its pages are at its root.

export const siteUrl = new URL(".", document.baseURI);

export const packsUrl = new URL(PACKS_FOLDER, siteUrl);

export const manualAddress = "docs/";

export function diagnosticAddress(code: string): string {
  return `${manualAddress}diagnostics/${code}.html`;
}
