import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Repository } from '../edit/propose.ts';
import type { Pack } from '../project/pack.ts';
import { foldersUpFrom, relativePath } from '../project/paths.ts';
import type { Catalog } from './catalog.ts';

const DEFAULT_TITLE = 'Escape rooms';
const DEFAULT_DESCRIPTION = 'Small dungeons with one way out, to play in your browser.';
const GITHUB = 'https://github.com/';

/** GitHub Actions names the repository by itself. Outside a clone, the config is taken to lie at the repository's root. */
function repositoryOf({ root, config: { site }, configPath = root }: Pack): Repository | undefined {
  const repository = site?.repository ?? process.env.GITHUB_REPOSITORY;
  if (!repository) return undefined;
  const top = foldersUpFrom(root).find((folder) => existsSync(join(folder, '.git'))) ?? dirname(configPath);
  const name = repository.replace(GITHUB, '').replace(/(\.git)?\/?$/, '');
  return { url: GITHUB + name, branch: site?.branch ?? 'main', folder: relativePath(top, root) };
}

/** What the portal says about itself: from the config, or else the manifest. */
export function identityOf(pack: Pack): Pick<Catalog, 'title' | 'description' | 'repository'> {
  const { site } = pack.config;
  return {
    title: site?.title?.trim() || pack.title.trim() || DEFAULT_TITLE,
    description: site?.description?.trim() || pack.description.trim() || DEFAULT_DESCRIPTION,
    repository: repositoryOf(pack),
  };
}
