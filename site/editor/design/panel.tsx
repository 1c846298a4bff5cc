import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { plural } from '../../../game/level/words.ts';
import { analysis } from '../checks/checks.ts';
import { DownloadButton } from '../sending/send.tsx';
import { hiddenOverlays, isShown } from '../state/editor.ts';
import { settled } from '../state/workspace.ts';
import { openDialog } from '../ui/dialog.tsx';
import { listItems, toggled } from '../ui/widgets.tsx';
import type { Found, LayerName } from './job.ts';
import { LAYER_NAMES, LAYERS } from './layers.ts';

function LayerBox({ name, found }: { name: LayerName; found: Found | null }): VNode {
  const { label, unit, colour, shape } = LAYERS[name];
  const toggle = (): unknown => (hiddenOverlays.value = toggled(hiddenOverlays.value, name));
  return (
    <label class="ed-layer line">
      <input type="checkbox" checked={isShown(name)} onChange={toggle} />
      <span class="ed-key" data-shape={shape} style={{ color: colour }} />
      {label}
      <span class="muted">{!found ? 'not known' : unit ? plural(found.count, unit) : found.count}</span>
    </label>
  );
}

/** The graph holds a stranger's words, so it is only ever shown as an image. */
function Graph({ svg }: { svg: string }): VNode {
  const source = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const enlarge = (): void => {
    openDialog(
      'Progression graph',
      <>
        <div class="ed-graph-sheet" tabIndex={0} role="group" aria-label="Graph">
          <img src={source} alt="The level's areas, the gates between them, and what opens what" />
        </div>
        <div>
          <DownloadButton name={`${settled.value.name}.graph.svg`} text={svg} />
        </div>
      </>,
    );
  };
  return (
    <button type="button" class="ed-graph bare" title="Enlarge" onClick={enlarge}>
      <img src={source} alt="Enlarge the progression graph" />
    </button>
  );
}

/** The level is analysed, and the overlays are drawn, only while this is in sight. */
export function DesignPanel(): VNode {
  useLayoutEffect(() => analysis.follow(), []);
  const design = analysis.fitting.value;
  if (analysis.background.failed.value)
    return (
      <p class="ed-callout">The level could not be analysed. Check your connection, then reload the page.</p>
    );
  if (!design) return <p class="muted">Analysing…</p>;
  return (
    <div class="stack ed-answer" aria-busy={analysis.isBehind.value}>
      <ul class="ed-sentences stack tight plain">{listItems(design.sentences)}</ul>
      <fieldset class="ed-group">
        <legend>Show on the map</legend>
        {LAYER_NAMES.map((name) => (
          <LayerBox name={name} found={design.layers[name]} />
        ))}
      </fieldset>
      <Graph svg={design.graph} />
    </div>
  );
}
