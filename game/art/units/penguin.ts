import { ink } from '../compose.ts';
import { smallFigure } from './figure.ts';

/** Round and sturdy, in a red scarf. */
export const PENGUIN = smallFigure({
  down: ink(`
    ....DssssD....
    ...DssDDDDD...
    ..DsDDDDDDDd..
    ..DDwwDDwwDd..
    ..DwwkwwkwwD..
    ..DwwkwwkwwD..
    ..DiwyyyOwid..
    ..RRRROORRrr..
    .DDrrrrrrRrDd.
    DsDwwwwwwRrDDd
    DDDwwwwwwRrDDd
    D.Dwwwwwwwld.d
    ..Dwwwwwwlld..
    ...Dlllllld...
  `),
  up: ink(`
    ....DssssD....
    ...DssDDDDD...
    ..DsDDDDDDDd..
    ..DsDDDDDDDd..
    ..DDDDDDDDDd..
    ..DDDDDDDDdd..
    ..DDDDDDDDdd..
    ..RRRRRRRRrr..
    .DDrRrrrrrrDd.
    DsDDRrDDDDDDDd
    DDdsRrDDDDDdDd
    D.DDDDDDDDDd.d
    ..DDDDssDDdd..
    ...dDDDDddd...
  `),
  right: ink(`
    ....DssssD....
    ...DssDDDDD...
    ...sDDDDwwww..
    ...DDDDwwkww..
    ...DDDDwwkwyyO
    ...DDDDwiwwOO.
    ...DDDDDwww...
    RR.RRRRRRRRr..
    .RRrrrrrrrrr..
    .r.DDssDwwwww.
    ..DDsDDdwwwww.
    ..DDsDdwwwwwl.
    DDDDDdDwwwwl..
    .ddDDDDllll...
  `),
  foot: ink(`
    ..o
    .OO
    yOO
  `),
});
