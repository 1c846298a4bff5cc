import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sizeOfInstall } from '../support/install-size.ts';
import { ROOT } from '../support/paths.ts';
import { report, scratchFolder, timeProgram, timesNodeStart } from './measure.ts';

const [packed, project] = [scratchFolder(), scratchFolder()];
timeProgram('npm', ['pack', '--ignore-scripts', '--pack-destination', packed], { cwd: ROOT });
writeFileSync(join(project, 'package.json'), '{}');
timeProgram('npm', ['install', '--prefix', project, '--no-audit', join(packed, readdirSync(packed)[0])]);

const { megabytes, packages } = sizeOfInstall(project);
report('an install from a tarball', megabytes, ' MB', { atMost: 70 });
report('its packages', packages, '', { atMost: 40 });

// Node parses these at every start, which would flatter the ratio.
const { NODE_EXTRA_CA_CERTS } = process.env;
delete process.env.NODE_EXTRA_CA_CERTS;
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
if (NODE_EXTRA_CA_CERTS) Object.assign(process.env, { NODE_EXTRA_CA_CERTS });
