/** Names what an import cannot take, in words fit for its user. */
export class TiledError extends Error {}
