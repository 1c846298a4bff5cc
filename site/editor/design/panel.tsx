import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { plural } from '../../../game/level/words.ts';
import { ifOfSize } from '../checks/checks.ts';
import { DownloadButton } from '../sending/download.tsx';
import type { EditorProps } from '../state/editor.ts';
import { openDialog } from '../ui/dialog.tsx';
import type { Found, LayerName } from './job.ts';
import { LAYER_NAMES, LAYERS } from './layers.ts';

function LayerBox({ editor, name, found }: EditorProps & { name: LayerName; found: Found | null }): VNode {
  const { label, unit, colour, shape } = LAYERS[name];
  const shown = editor.layers;
  const toggle = (): void => {
    shown.value = new Set(LAYER_NAMES.filter((other) => shown.value.has(other) !== (other === name)));
  };
  return (
    <label class="ed-layer">
      <input type="checkbox" checked={shown.value.has(name)} onChange={toggle} />
      <span class="ed-key" data-shape={name === 'heat' ? name : shape} style={{ color: colour }} />
      {label}
      <span class="muted">{!found ? 'not known' : unit ? plural(found.count, unit) : found.count}</span>
    </label>
  );
}

/** The graph holds a stranger's words, so it is only ever shown as an image. */
function Graph({ svg, name }: { svg: string; name: string }): VNode {
  const source = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const enlarge = (): void => {
    openDialog(
      'Progression graph',
      <>
        <div class="ed-graph-sheet" tabIndex={0} role="group" aria-label="Graph">
          <img src={source} alt="The level's areas, the gates between them, and what opens what" />
        </div>
        <div>
          <DownloadButton name={`${name}.graph.svg`} text={svg} />
        </div>
      </>,
    );
  };
  return (
    <button type="button" class="ed-graph" title="Enlarge" onClick={enlarge}>
      <img src={source} alt="Enlarge the progression graph" />
    </button>
  );
}

/** The level is analysed, and the overlays are drawn, only while this is in sight. */
export function DesignPanel({ editor }: EditorProps): VNode {
  const { checks, work, settled } = editor;
  useLayoutEffect(() => checks.followDesign(), []);
  const design = ifOfSize(work.level.value, checks.design.value);
  if (checks.analyst.failed.value)
    return (
      <p class="ed-callout">The level could not be analysed. Check your connection, then reload the page.</p>
    );
  if (!design) return <p class="muted">Analysing…</p>;
  return (
    <div class="stack ed-answer" aria-busy={checks.isDesignBehind.value}>
      <ul class="ed-sentences">
        {design.sentences.map((sentence) => (
          <li>{sentence}</li>
        ))}
      </ul>
      <fieldset class="ed-group">
        <legend>Show on the map</legend>
        {LAYER_NAMES.map((name) => (
          <LayerBox editor={editor} name={name} found={design.layers[name]} />
        ))}
      </fieldset>
      <Graph svg={design.graph} name={settled.value.name} />
    </div>
  );
}
