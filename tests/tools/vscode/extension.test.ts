import { delimiter, join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ROLES } from '../../../game/level/registry.ts';
import { serverCommand } from '../../../tools/vscode/find-server.ts';
import { packExtension } from '../../../tools/vscode/vsix.ts';
import { tempFolder } from '../../support/cli.ts';

const SCRIPT = 'node_modules/wayout/dist/wayout.js';

test('the .vsix is whole, claims no file type, and stays off in an untrusted workspace', async () => {
  const files = unzipSync(await packExtension());
  const { main, version, capabilities, contributes } = JSON.parse(strFromU8(files['extension/package.json']));
  expect(capabilities.untrustedWorkspaces.supported).toBe(false);
  expect(contributes.languages).toEqual([{ id: 'wayout', aliases: ['Wayout Map'] }]);
  expect(contributes.semanticTokenTypes.map(({ id }) => id)).toEqual(Object.keys(ROLES));
  for (const { command } of contributes.commands)
    expect(strFromU8(files[`extension/${main}`])).toContain(`registerCommand("${command}"`);
  expect(JSON.stringify(parseXml(strFromU8(files['extension.vsixmanifest'])))).toContain(
    `"Version":"${version}"`,
  );
});

test("the server is the one in the setting, or the workspace's, or the one on the PATH", () => {
  const top = tempFolder({
    [`project/${SCRIPT}`]: '',
    'bin/wayout': '',
    [`npm/${SCRIPT}`]: '',
    'npm/wayout': '',
  });
  const line = (folder, chosen?) => {
    const found = serverCommand([join(top, folder)], chosen);
    return found && [found.command, ...found.args].join(' ').replace(top, '');
  };
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('PATH', [join(top, 'none'), join(top, 'bin')].join(delimiter));
  expect(line('project', 'own/cli.js')).toBe('node /project/own/cli.js lsp --stdio');
  expect(line('project/levels')).toBe(`node /project/${SCRIPT} lsp --stdio`);
  expect(line('other')).toBe('/bin/wayout lsp --stdio');
  vi.stubEnv('PATH', join(top, 'npm'));
  expect(line('other')).toBe(`node /npm/${SCRIPT} lsp --stdio`);
  vi.stubEnv('PATH', '');
  expect(line('other')).toBeUndefined();
});
