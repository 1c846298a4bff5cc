import { exportSave, importSave } from '../save/transfer.ts';
import type { Services } from '../services.ts';
import { button, h } from './dom.ts';
import { download } from './download.ts';
import { keysScreen } from './keys-screen.ts';
import { backItem, type MenuItem, type Screen } from './menus.ts';

function row(label: string, control: HTMLElement): HTMLElement {
  return h('label', { class: 'wo-setting' }, h('span', {}, label), control);
}

function toggle(checked: boolean, onChange: (checked: boolean) => void): HTMLInputElement {
  const input = h('input', { type: 'checkbox', role: 'switch', checked });
  input.onchange = () => onChange(input.checked);
  return input;
}

function settingRows({ settings, changeSettings }: Services): HTMLElement[] {
  const { sound, musicVolume, reducedMotion, ghost } = settings();
  const volume = h('input', { type: 'range', min: 0, max: 1, step: 0.05, value: musicVolume });
  volume.oninput = () => changeSettings({ music_vol: volume.valueAsNumber });
  const soundSwitch = toggle(sound, (on) => changeSettings({ sound: on }));
  soundSwitch.dataset.focus = '';
  return [
    row('Sound', soundSwitch),
    row('Music volume', volume),
    row(
      'Reduced motion',
      toggle(reducedMotion, (on) => changeSettings({ reduced_motion: on })),
    ),
    row(
      'Race your best run',
      toggle(ghost, (on) => changeSettings({ ghost: on })),
    ),
  ];
}

function saveButtons(services: Services): HTMLElement[] {
  const { slot, store, notices, menus } = services;
  const picker = h('input', { type: 'file', accept: '.json,application/json', hidden: true });
  const importPicked = async (file: File): Promise<void> => {
    notices.notify(await importSave(slot, store, file));
    if (menus.top()?.name !== 'settings') return;
    menus.back();
    menus.open(settingsScreen(services));
  };
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) importPicked(file).catch(() => notices.notify('That file could not be read.'));
  };
  const damaged = slot
    .setAside()
    .map((text, index) =>
      button(`Download damaged save ${index + 1}`, () => download(`save.damaged.${index + 1}.json`, text)),
    );
  return [
    button('Export save', () => download('save.json', exportSave(slot.read(), store))),
    button('Import save', () => picker.click()),
    ...damaged,
    picker,
  ];
}

function settingsScreen(services: Services): Screen {
  const { menus } = services;
  const keys = button('Keys', () => menus.open(keysScreen(services)));
  const body = [...settingRows(services), h('div', { class: 'wo-row' }, keys, ...saveButtons(services))];
  return { name: 'settings', title: 'Settings', body, items: [backItem(menus)], music: 'full' };
}

export function settingsItem(services: Services): MenuItem {
  return { label: 'Settings', choose: () => services.menus.open(settingsScreen(services)) };
}
