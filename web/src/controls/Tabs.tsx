import type { ReactNode } from "react";
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from "react-aria-components";

interface TabsProps<Id extends string> {
  label: string;
  className?: string;
  tabs: { id: Id; title: ReactNode; content: ReactNode }[];
  selected: Id;
  onSelect: (id: Id) => void;
  /** Controls beside the tabs. */
  tools?: ReactNode;
}

/** Hidden panels stay mounted at full size, so they keep their scrolling and undo history. */
export function Tabs<Id extends string>(props: TabsProps<Id>): ReactNode {
  const { label, className = "", tabs, selected, onSelect, tools } = props;
  return (
    <AriaTabs
      className={`pane ${className}`}
      selectedKey={selected}
      onSelectionChange={(key) => onSelect(key as Id)}
    >
      <div className="toolbar tab-bar">
        <TabList className="tab-list" aria-label={label}>
          {tabs.map(({ id, title }) => (
            <Tab key={id} id={id} className="tab">
              {title}
            </Tab>
          ))}
        </TabList>
        {tools}
      </div>
      <div className="tab-panels">
        {tabs.map(({ id, content }) => (
          <TabPanel key={id} id={id} className="pane tab-panel" shouldForceMount>
            {content}
          </TabPanel>
        ))}
      </div>
    </AriaTabs>
  );
}
