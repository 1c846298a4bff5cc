import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sizeOfInstall } from '../support/install-size.ts';
import { ROOT } from '../support/paths.ts';
import { report, scratchFolder, timeProgram, timesNodeStart } from './measure.ts';

const [packed, project] = [scratchFolder(), scratchFolder()];
timeProgram('npm', ['pack', '--ignore-scripts', '--pack-destination', packed], { cwd: ROOT });
writeFileSync(join(project, 'package.json'), '{}');
timeProgram('npm', ['install', '--prefix', project, '--no-audit', join(packed, readdirSync(packed)[0])], {
  env: { NODE_EXTRA_CA_CERTS: process.env.CERTIFICATES_FOR_NPM },
});

const { megabytes, packages } = sizeOfInstall(project);
report('an install from a tarball', megabytes, ' MB', { atMost: 70 });
report('its packages', packages, '', { atMost: 40 });

const installed = join(project, 'node_modules/wayout/dist/wayout.js');
const firstBuild = (pack: string) => () =>
  timeProgram(process.execPath, [installed, 'build', pack, '--out', scratchFolder()], {
    env: { WAYOUT_CACHE_DIR: scratchFolder() },
  });
for (const [name, pack] of [
  ['its first build, of the starter pack', 'tools/scaffold/template/levels'],
  ["its first build, of wayout's own levels", 'levels'],
])
  report(name, timesNodeStart(firstBuild(join(ROOT, pack)), 3), '×', { atMost: 60 });
