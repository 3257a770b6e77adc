import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { createContext, type RefObject, useContext, useLayoutEffect, useMemo } from "react";
import type { Size } from "../controls/use-size.ts";
import { fittedScale } from "./fitting.ts";

const smallestReadableScale = 0.45;
const comfortableScale = 0.85;

/** In a page that scrolls, the wheel and one finger are the page's. Ctrl or a pinch zooms. */
export const SharesGestures = createContext(false);

function isLeftToPage(event: Event): boolean {
  if (event instanceof WheelEvent) return !event.ctrlKey;
  return event.type === "touchstart" && (event as TouchEvent).touches.length < 2;
}

const isZoomGesture = zoom().filter();

interface Box extends Size {
  x: number;
  y: number;
}

export interface PanZoom {
  fit: (scene: Size, viewport: Size) => void;
  zoomBy: (factor: number) => void;
  /** Pans and zooms to a box of the scene, unless it can already be read. */
  bringIntoView: (box: Box) => void;
}

/** Moves `content` within `frame` directly, so that dragging renders nothing. */
export function usePanZoom(
  frame: RefObject<HTMLDivElement | null>,
  content: RefObject<SVGGElement | null>,
): PanZoom {
  const sharesGestures = useContext(SharesGestures);
  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .scaleExtent([0.05, 4])
        .clickDistance(4)
        .filter(function (event: Event, datum) {
          return !(sharesGestures && isLeftToPage(event)) && isZoomGesture.call(this, event, datum);
        })
        .on("zoom", ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) =>
          content.current?.setAttribute("transform", transform.toString()),
        ),
    [content, sharesGestures],
  );

  useLayoutEffect(() => {
    if (!frame.current) return;
    const selection = select(frame.current).call(behaviour).on("dblclick.zoom", null);
    return () => void selection.on(".zoom", null);
  }, [frame, behaviour]);

  return useMemo(
    (): PanZoom => ({
      fit(scene, viewport) {
        if (!frame.current) return;
        const transform = zoomIdentity
          .translate(viewport.width / 2, viewport.height / 2)
          .scale(fittedScale(scene, viewport))
          .translate(-scene.width / 2, -scene.height / 2);
        behaviour.transform(select(frame.current), transform);
      },
      zoomBy(factor) {
        if (frame.current) behaviour.scaleBy(select(frame.current), factor);
      },
      bringIntoView({ x, y, width, height }) {
        const element = frame.current;
        if (!element) return;
        const transform = zoomTransform(element);
        const [left, top] = transform.apply([x, y]);
        const [right, bottom] = transform.apply([x + width, y + height]);
        const isSeen =
          left >= 0 && top >= 0 && right <= element.clientWidth && bottom <= element.clientHeight;
        const isReadable = transform.k >= smallestReadableScale;
        if (isSeen && isReadable) return;
        if (!isReadable) behaviour.scaleTo(select(element), comfortableScale);
        behaviour.translateTo(select(element), x + width / 2, y + height / 2);
      },
    }),
    [frame, behaviour],
  );
}
