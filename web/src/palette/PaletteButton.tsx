import "./palette.css";
import { type ReactNode, useEffect, useState } from "react";
import { Dialog, Modal, ModalOverlay } from "react-aria-components";
import { Icon } from "../controls/Icon.tsx";
import { isPaletteKey, paletteKeys } from "./keys.ts";
import { Palette } from "./Palette.tsx";

const title = "Go to a name";

export function PaletteButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (!isPaletteKey(event)) return;
      event.preventDefault();
      setOpen(true);
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
  return (
    <>
      <button
        type="button"
        className="icon-button"
        aria-label={title}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        title={`${title} (${paletteKeys})`}
        onClick={() => setOpen(true)}
      >
        <Icon name="search" />
      </button>
      <ModalOverlay
        className="palette-backdrop"
        isOpen={isOpen}
        onOpenChange={setOpen}
        isDismissable
      >
        <Modal className="palette">
          <Dialog aria-label={title}>
            <Palette onClose={() => setOpen(false)} />
          </Dialog>
        </Modal>
      </ModalOverlay>
    </>
  );
}
