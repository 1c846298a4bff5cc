// What a person does in a tab, in any WebDriver. Every step waits for what it needs.
// Never press Escape: WebKit's driver waits for ever on that key.
import { By, Key, type WebDriver } from 'selenium-webdriver';
import { vi } from 'vitest';
import { pointsOfCells } from '../support/editor.ts';

/** Tries again until nothing is thrown: a page that is still being drawn may lack or replace an element. */
const patiently = <T>(step: () => Promise<T>) => vi.waitFor(step, { timeout: 60_000, interval: 50 });

export const named = (tag: string, text: string) => By.xpath(`//${tag}[normalize-space()="${text}"]`);

export function tabOf(driver: WebDriver) {
  const evaluate = (script, argument?) => driver.executeScript(script, argument);

  async function shown(target: string | By) {
    const locator = typeof target === 'string' ? By.css(target) : target;
    for (const element of await driver.findElements(locator)) {
      if ((await element.isDisplayed()) && (await element.isEnabled())) return element;
    }
    throw new Error(
      `${target} is not shown. The page says: ${await evaluate('return document.body.innerText')}`,
    );
  }
  const see = (target: string | By) => patiently(() => shown(target));

  return {
    evaluate,
    see,
    open: (url: string) => driver.get(url),
    click: (target: string | By) => patiently(async () => (await shown(target)).click()),
    type: async (target: string | By, text: string) => (await see(target)).sendKeys(text),

    /** Not WebDriver's own refresh, which in Firefox is a forced one and so passes the service worker by. */
    async reload() {
      await evaluate('document.documentElement.dataset.leaving = ""; setTimeout(() => location.reload())');
      await see('html:not([data-leaving])');
    },

    /** Presses at the first cell of the editor's map and lets go at the last. */
    async drag(...cells: [x: number, y: number][]) {
      const mouse = driver.actions();
      for (const [index, { x, y }] of (await pointsOfCells({ evaluate }, ...cells)).entries()) {
        mouse.move({ x: Math.round(x), y: Math.round(y), duration: 0 });
        if (index === 0) mouse.press();
      }
      await mouse.release().perform();
    },

    /** Holds the right arrow and taps the use key. It wins a straight way whose levers stand beside their gates. */
    async winByWalkingRight() {
      const keyboard = () => driver.actions({ async: true });
      await see('.wo-host:is([data-state=intro], [data-state=playing])');
      await keyboard().keyDown(Key.ARROW_RIGHT).perform();
      await patiently(async () => {
        await keyboard().keyDown('e').keyUp('e').perform();
        await shown(named('*[self::h1 or self::h2]', 'Level complete'));
      });
      await keyboard().keyUp(Key.ARROW_RIGHT).perform();
    },
  };
}
