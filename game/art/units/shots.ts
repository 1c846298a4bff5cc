// Shots are round or four-pointed, so that they read the same in every direction.
import type { HeroId } from '../../sim/tuning.ts';
import { ink, type Sprite } from '../sprite.ts';

export const SHOTS: Record<HeroId | 'boss', Sprite> = {
  wizard: ink(`
    ...BB...
    ...cc...
    ..cwwc..
    BcwwwwcB
    BcwwwwcB
    ..cwwc..
    ...cc...
    ...BB...
  `),
  penguin: ink(`
    .wwww.
    wwwwwl
    wwwwwl
    wwwwlc
    lwwllc
    .lccc.
  `),
  elf: ink(`
    ..g...
    ..GG..
    .GwwGg
    gGwwG.
    ..GG..
    ...g..
  `),
  shiggy: ink(`
    ..w.....
    ..wi....
    ...iP.iw
    ..PwwPiw
    wiPwwP..
    wi.Pi...
    ....iw..
    .....w..
  `),
  wolf: ink(`
    ..llll..
    .l....S.
    l..ww..S
    l.wwww.S
    l.wwww.S
    l..ww..S
    .S....S.
    ..SSSS..
  `),
  boss: ink(`
    ..rRRr..
    .rROORr.
    rROyyORr
    ROywwyOR
    ROywwyOR
    rROyyORr
    .rROORr.
    ..rRRr..
  `),
};
