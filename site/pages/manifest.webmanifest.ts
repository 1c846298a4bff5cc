import type { APIRoute } from 'astro';
import { THEME_COLOUR } from '../page.ts';

export const GET: APIRoute = ({ locals: { catalog } }) =>
  Response.json({
    id: catalog.base,
    name: catalog.title,
    description: catalog.description,
    lang: catalog.language,
    start_url: catalog.base,
    scope: catalog.base,
    display: 'standalone',
    background_color: THEME_COLOUR,
    theme_color: THEME_COLOUR,
    icons: catalog.icons.map(({ url, side }) => ({ src: url, sizes: `${side}x${side}`, type: 'image/png' })),
  });
