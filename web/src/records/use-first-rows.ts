import { startTransition, useEffect, useState } from "react";

const screenful = 40;

/** An instruction can have hundreds of fields. Those in view are painted before the rest are made. */
export function useFirstRows<Row>(table: string, rows: Row[], picked: number): Row[] {
  const [complete, setComplete] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setComplete(table)), 100);
    return () => clearTimeout(timer);
  }, [table]);
  return complete === table ? rows : rows.slice(0, picked + screenful);
}
