import { type ComponentType, lazy, type ReactNode, Suspense } from "react";

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const Unfetched = (): ReactNode => (
    <p className="empty" role="alert">
      This part of the page could not be fetched. Check the connection, and reload.
    </p>
  );
  const Loaded = lazy(async () => ({ default: await load().catch(() => Unfetched) }));
  return function OnDemand(props: Props): ReactNode {
    return (
      <Suspense>
        <Loaded {...props} />
      </Suspense>
    );
  };
}
