const ROOM = 'WWWWWWWWW\nW.......W\nW.P...X.W\nW.......W\nW.......W\nWWWWWWWWW\n';

export const MARKUP = `</title></script><img src=x onerror="window.pwned=1"> & 'é' "日本語" ]]> $& \${1}`;

/** Astro 5 would leave this unescaped in an attribute. */
export const ADDRESS = 'http://localhost/?a&"><img src=x onerror=window.pwned=1>';

export const ODD_ID = `../a b/é?#%"<i>`;

/** Levels that are won by walking right, with text that would do harm if it were ever taken for more than text. */
export function hostilePack(site = {}) {
  const details = { title: MARKUP, tagline: ADDRESS, author: `${MARKUP}\u0007`, tags: [MARKUP, 'a&b=c'] };
  return {
    'wayout.config.json': JSON.stringify({
      site: { title: `<b>Pack</b> "1"`, description: ADDRESS, repository: 'someone/levels', ...site },
    }),
    'levels/manifest.json': JSON.stringify({
      levels: [
        { id: 'first', file: 'first.txt', title: 'First' },
        { id: ODD_ID, file: 'odd #1 & 100%.txt', ...details },
        { id: '__proto__', file: 'first.txt', title: ADDRESS, theme: 'frost' },
      ],
    }),
    'levels/first.txt': ROOM,
    'levels/odd #1 & 100%.txt': ROOM,
    'levels/custom/café 迷路.txt': ROOM,
    'levels/custom/unopened.txt': ROOM,
  };
}

export async function walkRightToWin(page) {
  await page.locator('.wo-host:is([data-state=intro], [data-state=playing])').waitFor();
  await page.keyboard.press('Enter');
  await page.locator('.wo-host[data-state=playing]').waitFor();
  await page.keyboard.down('KeyD');
  await page.locator('.wo-host[data-state=menu]').waitFor();
  await page.keyboard.up('KeyD');
}
