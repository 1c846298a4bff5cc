// Answers each request with one message. The first message, before any request, says that the script has loaded.
import { createRegistry, type Registry, type RegistryData } from '../../../game/level/registry.ts';
import { JOBS, type JobName, type Settings } from './jobs.ts';

export type PlainSettings = Omit<Settings, 'registry'> & { readonly registry: RegistryData };

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
  readonly settings: PlainSettings;
}

let registry: Registry | undefined;

addEventListener('message', ({ data: { name, input, settings } }: MessageEvent<JobRequest>) => {
  registry ??= createRegistry(settings.registry);
  postMessage(JOBS[name](input as never, { ...settings, registry }));
});

postMessage('ready');
