import type { ReactNode } from "react";
import { Select } from "../controls/Select.tsx";
import type { LegalType } from "../engine/replies.ts";
import { familyNames } from "../types/chips.ts";

interface FamilySelectProps {
  /** Only their families are offered. */
  types: LegalType[];
  /** Empty stands for all of them. */
  family: string;
  onChange: (family: string) => void;
}

export function isInFamily({ type }: LegalType, family: string): boolean {
  return !family || type.family === family;
}

export function FamilySelect({ types, family, onChange }: FamilySelectProps): ReactNode {
  const options = Object.entries(familyNames)
    .filter(([value]) => value === family || types.some((type) => isInFamily(type, value)))
    .map(([value, name]) => ({ value, text: `${name}s` }));
  return (
    <Select
      label="Show"
      value={family}
      options={[{ value: "", text: "all types" }, ...options]}
      onChange={onChange}
    />
  );
}
