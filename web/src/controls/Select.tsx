import { type ReactNode, useId } from "react";

interface Option {
  value: string;
  text: string;
}

function option({ value, text }: Option): ReactNode {
  return (
    <option key={value} value={value}>
      {text}
    </option>
  );
}

interface SelectProps {
  label: string;
  value: string;
  options: (Option | { group: string; options: Option[] })[];
  disabled?: boolean;
  onChange: (value: string) => void;
}

export function Select({ label, value, options, disabled, onChange }: SelectProps): ReactNode {
  const id = useId();
  return (
    <div className="select">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(event.target.value)}
      >
        {options.map((item) =>
          "group" in item ? (
            <optgroup key={item.group} label={item.group}>
              {item.options.map(option)}
            </optgroup>
          ) : (
            option(item)
          ),
        )}
      </select>
    </div>
  );
}
