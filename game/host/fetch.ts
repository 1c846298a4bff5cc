// Downloads, whose failures are told in plain words.

/** `what` names it in the message. */
function downloaded<T>(what: string, download: Promise<T>): Promise<T> {
  return download.catch((cause: unknown) => {
    const reason = navigator.onLine
      ? 'the site cannot be reached or has changed. Try again, or reload the page'
      : 'you are offline';
    throw new Error(`${what} could not be loaded: ${reason}.`, { cause });
  });
}

/** Goes round each `import()`. */
export function gameCode<T>(importing: Promise<T>): Promise<T> {
  return downloaded('The game', importing);
}

/** `read` is covered too, since a connection can break halfway through a file. */
export async function fetchFile<T>(
  url: string,
  what: string,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const response = await downloaded(what, fetch(url));
  if (!response.ok)
    throw new Error(`${what} could not be loaded (status ${response.status}). Reload the page.`);
  return downloaded(what, read(response));
}

export function fetchText(url: string, what: string): Promise<string> {
  return fetchFile(url, what, (response) => response.text());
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
