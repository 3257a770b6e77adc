import type { ReactNode } from "react";

const circle = "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2z";

const paths = {
  check: "M3 8.5 6.5 12 13 4.5",
  close: "m4 4 8 8m0-8-8 8",
  dot: "M8 7.5v1",
  down: "m4.5 6.5 3.5 3.5 3.5-3.5",
  error: `${circle}M6 6l4 4m0-4-4 4`,
  first: "M12 3.5 7.5 8l4.5 4.5M4 3.5v9",
  folder: "M2 12.5v-9h4l1.5 2H14v7z",
  help: `${circle}M6.2 6.4a1.8 1.8 0 1 1 2.7 1.6c-.6.3-.9.6-.9 1.2M8 11.2v.1`,
  last: "M4 3.5 8.5 8 4 12.5m8-9v9",
  fit: "M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10",
  minus: "M3.5 8h9",
  next: "m6 3.5 4.5 4.5L6 12.5",
  note: `${circle}M8 7.5V11m0-6v.2`,
  plus: "M3.5 8h9M8 3.5v9",
  previous: "M10 3.5 5.5 8l4.5 4.5",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zm3.3 7.8 3.2 3.2",
  share: "M8 10V2.5M5 5l3-3 3 3M3 8.5v5h10v-5",
  theme: `${circle}M8 2v12m1.3-11.5v11m1.3-10.5v10m1.3-9v8m1.1-6.5v5`,
  tree: "M2.5 3.5h6m-4 0v9h9m-9-4.5h9",
  warning: "M8 2.5 14 13H2zM8 6.5V9m0 2v.2",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
