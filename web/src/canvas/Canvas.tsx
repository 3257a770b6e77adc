import "./canvas.css";
import { type KeyboardEvent, type ReactNode, type RefObject, useLayoutEffect, useRef } from "react";
import { IconButton } from "../controls/IconButton.tsx";
import { type Size, useSize } from "../controls/use-size.ts";
import { type PanZoom, usePanZoom } from "./use-pan-zoom.ts";

const zoomStep = 1.3;

interface CanvasHandle {
  frame: RefObject<HTMLDivElement | null>;
  content: RefObject<SVGGElement | null>;
  viewport: Size;
  panZoom: PanZoom;
}

export function useCanvas(): CanvasHandle {
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<SVGGElement>(null);
  return { frame, content, viewport: useSize(frame), panZoom: usePanZoom(frame, content) };
}

interface CanvasProps {
  canvas: CanvasHandle;
  label: string;
  scene: Size;
  onBackgroundClick?: (() => void) | undefined;
  children: ReactNode;
}

/** A drawing that fits its pane, and can be panned and zoomed. */
export function Canvas({
  canvas,
  label,
  scene,
  onBackgroundClick,
  children,
}: CanvasProps): ReactNode {
  const { frame, content, viewport, panZoom } = canvas;
  // Only a change of size refits, so that selecting a node keeps the user's zoom.
  const { width, height } = scene;
  useLayoutEffect(
    () => panZoom.fit({ width, height }, viewport),
    [panZoom, width, height, viewport],
  );

  const fit = (): void => panZoom.fit(scene, viewport);
  const zoomIn = (): void => panZoom.zoomBy(zoomStep);
  const zoomOut = (): void => panZoom.zoomBy(1 / zoomStep);
  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    const shortcuts: Record<string, () => void> = {
      "+": zoomIn,
      "=": zoomIn,
      "-": zoomOut,
      0: fit,
    };
    if (!ctrlKey && !metaKey) shortcuts[key]?.();
  }

  return (
    <div className="canvas">
      <div ref={frame} className="canvas-frame">
        <svg aria-label={label} onClick={onBackgroundClick} onKeyDown={onKeyDown}>
          <g ref={content} className="scene">
            {children}
          </g>
        </svg>
      </div>
      <div className="canvas-tools">
        <IconButton icon="plus" label="Zoom in" onClick={zoomIn} />
        <IconButton icon="minus" label="Zoom out" onClick={zoomOut} />
        <IconButton icon="fit" label="Fit to the pane" onClick={fit} />
      </div>
    </div>
  );
}
