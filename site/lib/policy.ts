/** Nothing inline, no eval, and nothing from another origin. Pictures may also be made in the page. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

/** For the browser's own frame, which cannot read the `--bg` token. */
export const THEME_COLOUR = '#0b0a12';
