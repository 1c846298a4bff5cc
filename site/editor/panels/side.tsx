// The tabs beside the map. A new panel is one more entry in `tabs`.
import type { ComponentChildren, VNode } from 'preact';
import { isError } from '../../../tools/lint/diagnostic.ts';
import { DesignPanel } from '../design/panel.tsx';
import type { PlayProps } from '../play-test/play-test.tsx';
import type { EditorProps, PanelName } from '../state/editor.ts';
import { DetailsPanel } from './details.tsx';
import { ProblemsPanel } from './problems.tsx';
import { TextPanel } from './text.tsx';

interface Tab {
  readonly name: PanelName;
  readonly label: ComponentChildren;
  readonly content: VNode;
}

function ProblemsLabel({ editor }: EditorProps): VNode {
  const diagnostics = editor.checks.diagnostics.value;
  const tone = diagnostics.some(isError) ? 'error' : 'warning';
  return (
    <>Problems {diagnostics.length > 0 && <span class={`ed-count ${tone}`}>{diagnostics.length}</span>}</>
  );
}

/** `kit` is the tools and tiles, where they have no column of their own. */
export function SidePanels({ editor, playTest, kit }: PlayProps & { kit?: VNode }): VNode {
  const tabs: Tab[] = [
    {
      name: 'problems',
      label: <ProblemsLabel editor={editor} />,
      content: <ProblemsPanel editor={editor} playTest={playTest} />,
    },
    { name: 'design', label: 'Design', content: <DesignPanel editor={editor} /> },
    { name: 'text', label: 'Text', content: <TextPanel editor={editor} /> },
    { name: 'details', label: 'Details', content: <DetailsPanel editor={editor} /> },
  ];
  if (kit) tabs.unshift({ name: 'draw', label: 'Draw', content: kit });
  const shown = tabs.find(({ name }) => name === editor.panel.value) ?? tabs[0];
  const stepByArrow = ({ key }: KeyboardEvent): void => {
    const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    if (step === 0) return;
    const { name } = tabs[(tabs.indexOf(shown) + step + tabs.length) % tabs.length];
    editor.panel.value = name;
    document.getElementById(`tab-${name}`)?.focus();
  };
  return (
    <section class="ed-side" aria-label="Panels">
      <div class="ed-tabs" role="tablist" onKeyDown={stepByArrow}>
        {tabs.map(({ name, label }) => (
          <button
            key={name}
            type="button"
            class="ed-tab"
            role="tab"
            id={`tab-${name}`}
            aria-selected={name === shown.name}
            tabIndex={name === shown.name ? 0 : -1}
            onClick={() => (editor.panel.value = name)}
          >
            {label}
          </button>
        ))}
      </div>
      <div
        key={shown.name}
        class="ed-panel"
        role="tabpanel"
        tabIndex={0}
        aria-labelledby={`tab-${shown.name}`}
      >
        {shown.content}
      </div>
    </section>
  );
}
