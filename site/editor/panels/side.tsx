// The tabs beside the map. A new panel is one more entry in `contents`.
import type { VNode } from 'preact';
import { capitalised } from '../../../game/level/words.ts';
import { isError } from '../../../tools/lint/diagnostic.ts';
import { diagnostics } from '../checks/checks.ts';
import { DesignPanel } from '../design/panel.tsx';
import { panel } from '../state/editor.ts';
import { beside } from '../ui/widgets.tsx';
import { DetailsPanel } from './details.tsx';
import { ProblemsPanel } from './problems.tsx';
import { TextPanel } from './text.tsx';

function ProblemsLabel(): VNode {
  const { length } = diagnostics.value;
  const tone = diagnostics.value.some(isError) ? 'error' : 'warning';
  return <>Problems {length > 0 && <span class={`ed-count ${tone}`}>{length}</span>}</>;
}

/** `kit` is the tools and tiles, where they have no column of their own. */
export function SidePanels({ kit }: { kit?: VNode }): VNode {
  const contents = {
    draw: kit,
    problems: <ProblemsPanel />,
    design: <DesignPanel />,
    text: <TextPanel />,
    details: <DetailsPanel />,
  };
  const names = (Object.keys(contents) as (keyof typeof contents)[]).filter((name) => contents[name]);
  const shown = contents[panel.value] ? panel.value : names[0];
  const stepByArrow = ({ key }: KeyboardEvent): void => {
    const step = Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    if (step === 0) return;
    panel.value = beside(names, shown, step);
    document.getElementById(`tab-${panel.value}`)?.focus();
  };
  return (
    <section class="ed-side" aria-label="Panels">
      <div class="ed-tabs" role="tablist" onKeyDown={stepByArrow}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            class="ed-tab bare"
            role="tab"
            id={`tab-${name}`}
            aria-selected={name === shown}
            tabIndex={name === shown ? 0 : -1}
            onClick={() => (panel.value = name)}
          >
            {name === 'problems' ? <ProblemsLabel /> : capitalised(name)}
          </button>
        ))}
      </div>
      <div key={shown} class="ed-panel" role="tabpanel" tabIndex={0} aria-labelledby={`tab-${shown}`}>
        {contents[shown]}
      </div>
    </section>
  );
}
