// The drawing on show, as a file that needs none of the page's style sheets.

const svgNamespace = "http://www.w3.org/2000/svg";
const margin = 16;
const pngScale = 2;
/** Every browser can make a canvas of this many pixels, and this long a side. */
const pngLimits = { pixels: 16_000_000, side: 16_000 };

const paints = ["fill", "stroke"];
const inherited = [
  ...paints,
  ...["fill-opacity", "stroke-opacity", "stroke-width", "stroke-dasharray", "stroke-linecap"],
  ...["stroke-linejoin", "paint-order", "marker-start", "marker-end", "font-family", "font-size"],
  ...["font-style", "font-weight", "letter-spacing", "text-anchor", "text-rendering"],
];
const uninherited = { opacity: "1", display: "inline", "dominant-baseline": "auto" };

/** What only makes sense in the page. */
const pageAttribute = /^(class|style|role|tabindex|href|aria-.*|data-.*)$/;

export function drawingOnShow(): SVGGElement | null {
  return document.querySelector<SVGGElement>(".canvas .scene");
}

function canvasOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser gives no canvas");
  return context;
}

/** A mixed colour is computed as `color(srgb …)`, which few programs but browsers can read. */
function plainColour(colour: string): string {
  const [red = 0, green = 0, blue = 0, alpha = 1] =
    colour.match(/[\d.]+(e-\d+)?/g)?.map(Number) ?? [];
  if (!colour.startsWith("color(srgb ")) return colour;
  const channels = [red, green, blue].map((share) => Math.round(share * 255)).join(", ");
  return alpha < 1 ? `rgba(${channels}, ${alpha})` : `rgb(${channels})`;
}

function copyOf(element: Element, outer: CSSStyleDeclaration | null): Element {
  const style = getComputedStyle(element);
  const copy = element.cloneNode() as Element;
  for (const name of copy.getAttributeNames())
    if (pageAttribute.test(name)) copy.removeAttribute(name);
  for (const name of inherited) {
    const value = style.getPropertyValue(name);
    if (value === outer?.getPropertyValue(name)) copy.removeAttribute(name);
    else copy.setAttribute(name, paints.includes(name) ? plainColour(value) : value);
  }
  for (const [name, usual] of Object.entries(uninherited)) {
    const value = style.getPropertyValue(name);
    if (value !== usual && value !== "block") copy.setAttribute(name, value);
  }
  for (const child of element.childNodes) {
    // XML has no way to write most control characters.
    const text = (child.textContent ?? "").replace(
      /[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu,
      "\uFFFD",
    );
    if (child instanceof Element) copy.append(copyOf(child, style));
    else copy.append(style.textTransform === "uppercase" ? text.toUpperCase() : text);
  }
  return copy;
}

function svgElement(name: string, attributes: Record<string, string | number>): Element {
  const element = document.createElementNS(svgNamespace, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

/** The whole drawing at its natural size, however it is panned and zoomed. */
export function svgOf(scene: SVGGElement): Blob {
  const box = scene.getBBox();
  const [x, y] = [Math.floor(box.x - margin), Math.floor(box.y - margin)];
  const [width, height] = [Math.ceil(box.width + 2 * margin), Math.ceil(box.height + 2 * margin)];
  const fill = getComputedStyle(scene.closest(".canvas") ?? document.body).backgroundColor;
  const copy = copyOf(scene, null);
  copy.removeAttribute("transform");
  const svg = svgElement("svg", { width, height, viewBox: `${x} ${y} ${width} ${height}` });
  svg.append(svgElement("rect", { x, y, width, height, fill }), copy);
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

export async function pngOf(scene: SVGGElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgOf(scene));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = image;
  const scale = Math.min(
    pngScale,
    Math.sqrt(pngLimits.pixels / (width * height)),
    pngLimits.side / Math.max(width, height),
  );
  const context = canvasOf(Math.floor(width * scale), Math.floor(height * scale));
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context.canvas.convertToBlob({ type: "image/png" });
}
