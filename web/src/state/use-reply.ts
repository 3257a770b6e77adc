import { startTransition, useEffect, useState } from "react";

/**
 * The reply to a memoised request. The previous reply stays until the next arrives, so views do
 * not flicker, and the reply to a request that has since been replaced is dropped.
 */
export function useReply<T>(request: () => Promise<T>): T | null {
  const [reply, setReply] = useState<T | null>(null);
  useEffect(() => {
    let current = true;
    request().then((value) => {
      // The trees and the editor are drawn first.
      if (current) startTransition(() => setReply(value));
    });
    return () => {
      current = false;
    };
  }, [request]);
  return reply;
}
