import { draw, type SpriteSheet } from '../../art/sprite.ts';

/** Steps up to daylight, through an arch. */
const EXIT_OPEN = draw(`
  ....kkkGGkkk....
  ..kklwkGgkwlkk..
  .klwlSkkkkSlwlk.
  .kwSkkGwwGkkSwk.
  klSkGwwwwwwGkSlk
  kSskGwwwwwwGksSk
  klkGwwwwwwwwGklk
  kSkGwwwwwwwwGkSk
  kskGwwwwwwwwGksk
  klkgGGGGGGGGgklk
  kSkGwwwwwwwwGkSk
  kskgggggggggggsk
  klkGGGwwwwGGGklk
  kSkEggggggggEkSk
  kskgGGGGGGGGgksk
  kkkEEEEEEEEEEkkk
`);

const EXIT_SHUT = draw(`
  ....kkkGGkkk....
  ..kklwkGgkwlkk..
  .klwlSkkkkSlwlk.
  .kwSkkgEEgkkSwk.
  klSkgEgEEgEgkSlk
  kSskgEkkkkEgksSk
  klkEgkykkykgEklk
  kSkskkykkykkskSk
  kskEkyyyyyykEksk
  klkEkyykkyOkEklk
  kSkEkyykkyOkEkSk
  kskskOOOOookSksk
  klkEgkkkkkkgEklk
  kSkEgEgEEgEgEkSk
  kskGGGGGGGGGGksk
  kkkkkkkkkkkkkkkk
`);

export default (): SpriteSheet => ({ 'exit/open': EXIT_OPEN, 'exit/shut': EXIT_SHUT });
