/** `what` names the file in the message, should it not arrive. */
export async function fetchText(url: string, what: string): Promise<string> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response.text();
  if (response) throw new Error(`${what} could not be loaded (status ${response.status}). Reload the page.`);
  throw new Error(
    `${what} could not be loaded: ${navigator.onLine ? 'the site cannot be reached' : 'you are offline'}.`,
  );
}

/** A failure is not remembered, so that trying again can work. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}
