import type { ReactNode } from "react";
import { Icon } from "../controls/Icon.tsx";
import type { FlagInference, FlagReason } from "../engine/replies.ts";
import { Citations } from "../explain/Citations.tsx";
import { NameLink } from "../names/NameLink.tsx";
import { Message } from "../problems/Message.tsx";

interface FlagsProps {
  flags: FlagReason[];
  inference: FlagInference | null;
}

export function Flags({ flags, inference }: FlagsProps): ReactNode {
  return (
    <section aria-label="Flags">
      <h3>Flags</h3>
      <ul>
        {flags.map(({ flag, value, source, text, caveat, citations }) => (
          <li key={flag} className="flag">
            <code data-value={value}>
              {flag} = {String(value)}
            </code>
            <span className="tag">{source}</span>
            <div>
              {text && <Message text={text} />}
              <Citations citations={citations} />
              {caveat && (
                <p className="caveat">
                  <Icon name="warning" />
                  <Message text={caveat} />
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
      {inference && <Inference inference={inference} />}
    </section>
  );
}

function Inference({ inference: { pattern, nodes } }: { inference: FlagInference }): ReactNode {
  return (
    <section className="flag-inference" aria-label="Pattern that decides the flags">
      <p>
        Inferred from <NameLink kind="pattern" name={pattern.name} />{" "}
        <code className="muted">{pattern.source}</code>
      </p>
      {nodes.length > 0 && (
        <table className="data-table">
          <thead>
            <tr>
              <th>Node</th>
              <th>Turns on</th>
              <th>Its text, and its properties</th>
            </tr>
          </thead>
          <tbody>
            {nodes.map(({ name, flags, citations }) => (
              <tr key={name}>
                <td>
                  <NameLink kind="record" name={name} />
                </td>
                <td>{flags.length > 0 ? <code>{flags.join(" ")}</code> : "nothing"}</td>
                <td>
                  <Citations citations={citations} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
