/** The reference pages, by path. */
export const GUIDE_PAGES = {
  'guide/': 'How to play',
  'guide/heroes/': 'Heroes',
  'guide/tiles/': 'Tiles',
  'guide/rules/': 'Lint rules',
  'guide/contributing/': 'Contributing',
};
