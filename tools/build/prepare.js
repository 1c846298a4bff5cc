// npm runs this after `npm ci`, before `npm pack`, and when it installs from git. It is plain JavaScript
// because the tools that run TypeScript may not be there yet.
import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

// A packed copy is built already, and holds no build scripts. And npm 10 packs with this script even when told not to.
if (existsSync('tools/build/build.ts') && process.env.npm_config_ignore_scripts !== 'true') {
  // A global install from git comes here with nothing installed.
  if (!existsSync('node_modules/tsx')) {
    run(
      'npm ci --global=false --location=project --prefix=. --include=dev --ignore-scripts --no-audit --no-fund',
    );
  }
  rmSync('dist', { recursive: true, force: true });
  run('npm run --silent build');
  run('npm run --silent build:types');
}
