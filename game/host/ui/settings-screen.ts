import { exportSave, importSave } from '../save/transfer.ts';
import type { Services } from '../services.ts';
import { button, h } from './dom.ts';
import { download } from './download.ts';
import { keysScreen } from './keys-screen.ts';
import type { MenuItem } from './menus.ts';

function row(label: string, control: HTMLElement): HTMLElement {
  return h('label', { class: 'wo-setting' }, h('span', {}, label), control);
}

function settingRows(services: Services): HTMLElement[] {
  const { sound, musicVolume, reducedMotion, ghost } = services.settings;
  const toggle = (name: 'sound' | 'reduced_motion' | 'ghost', checked: boolean): HTMLElement => {
    const input = h('input', { type: 'checkbox', role: 'switch', checked, 'data-focus': name === 'sound' });
    input.onchange = () => services.changeSettings({ [name]: input.checked });
    return input;
  };
  const volume = h('input', { type: 'range', min: 0, max: 1, step: 0.05, value: musicVolume });
  volume.oninput = () => services.changeSettings({ music_vol: volume.valueAsNumber });
  return [
    row('Sound', toggle('sound', sound)),
    row('Music volume', volume),
    row('Reduced motion', toggle('reduced_motion', reducedMotion)),
    row('Race your best run', toggle('ghost', ghost)),
  ];
}

function openSettings(services: Services): void {
  const { slot, store, shell, menus } = services;
  const picker = h('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    shell.notify(await importSave(slot, store, file).catch(() => 'That file could not be read.'));
    if (menus.top?.name !== 'settings') return;
    menus.back();
    openSettings(services);
  };
  const damaged = (text: string, index: number): HTMLElement =>
    button(`Download damaged save ${index + 1}`, () => download(`save.damaged.${index + 1}.json`, text));
  const buttons = [
    button('Keys', () => menus.open(keysScreen(services))),
    button('Export save', () => download('save.json', exportSave(slot.read(), store))),
    button('Import save', () => picker.click()),
    ...slot.setAside().map(damaged),
  ];
  const body = [...settingRows(services), h('div', { class: 'wo-row' }, ...buttons, picker)];
  menus.open({ name: 'settings', title: 'Settings', body, items: [menus.backItem], music: 'full' });
}

export function settingsItem(services: Services): MenuItem {
  return { label: 'Settings', choose: () => openSettings(services) };
}
