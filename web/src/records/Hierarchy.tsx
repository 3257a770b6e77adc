import { type ReactNode, useEffect, useState } from "react";
import { formatCount } from "../controls/format.ts";
import type { RecordDetail } from "../engine/replies.ts";
import type { ClassGraph } from "./ClassGraph.tsx";

/** The library that lays graphs out is fetched when the first is shown. */
export function Hierarchy({ detail }: { detail: RecordDetail }): ReactNode {
  const [loaded, setLoaded] = useState<{ ClassGraph: typeof ClassGraph } | "failed" | null>(null);
  useEffect(() => {
    import("./ClassGraph.tsx").then(setLoaded, () => setLoaded("failed"));
  }, []);
  const { hierarchy, omittedClasses } = detail;
  if (hierarchy.length === 1) return <p className="empty">It derives from no class.</p>;
  if (loaded === "failed") return <p className="empty">The graph's code could not be fetched.</p>;
  return (
    <>
      {loaded && <loaded.ClassGraph hierarchy={hierarchy} />}
      {omittedClasses > 0 && (
        <p className="empty">The {formatCount(omittedClasses)} most distant are left out.</p>
      )}
    </>
  );
}
