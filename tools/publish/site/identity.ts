import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Repository } from '../../edit/propose.ts';
import type { Pack } from '../../pack/pack.ts';
import { relativePath } from '../../files/paths.ts';
import type { Catalog } from '../catalog.ts';
import { cloneAround, defaultBranchOf } from '../levels/history.ts';

const DEFAULT_TITLE = 'Escape rooms';
const DEFAULT_DESCRIPTION = 'Small dungeons with one way out, to play in your browser.';
const GITHUB = 'https://github.com/';

/** On GitHub Actions, the event that started the run describes its repository. */
function defaultBranchOfEvent(): string | undefined {
  try {
    const text = readFileSync(process.env.GITHUB_EVENT_PATH ?? '', 'utf8');
    return (JSON.parse(text) as { repository?: { default_branch?: string } }).repository?.default_branch;
  } catch {
    return undefined;
  }
}

/** The branch that a run on GitHub Actions is for: a pull request's target, or the one pushed to. */
function branchOfRun(): string | undefined {
  const { GITHUB_BASE_REF, GITHUB_REF_NAME, GITHUB_REF_TYPE } = process.env;
  return GITHUB_BASE_REF || (GITHUB_REF_TYPE === 'tag' ? undefined : GITHUB_REF_NAME);
}

/** GitHub Actions names the repository by itself. Outside a clone, the config is taken to lie at the repository's root. */
function repositoryOf({ root, config: { site }, configPath = root }: Pack): Repository | undefined {
  const repository = site?.repository ?? process.env.GITHUB_REPOSITORY;
  if (!repository) return undefined;
  const clone = cloneAround(root);
  const name = repository.replace(GITHUB, '').replace(/(\.git)?\/?$/, '');
  return {
    url: GITHUB + name,
    branch:
      site?.branch || defaultBranchOfEvent() || (clone && defaultBranchOf(clone)) || branchOfRun() || 'main',
    folder: relativePath(clone ?? dirname(configPath), root),
  };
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
