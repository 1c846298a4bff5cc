import { build } from 'esbuild';
import { expect, expectTypeOf, test } from 'vitest';
import { buildAtlas } from '../../../game/art/atlas.ts';
import type { Role } from '../../../game/level/registry.ts';
import looks from '../../../game/mechanics/generated/look.ts';
import plays from '../../../game/mechanics/generated/play.ts';
import rules from '../../../game/mechanics/generated/rules.ts';
import { merged } from '../../../game/mechanics/list.ts';
import type { RoleLook } from '../../../game/mechanics/look.ts';
import type { Play } from '../../../game/mechanics/play.ts';
import { ROLE_LOOKS } from '../../../game/scene/looks.ts';
import { USE } from '../../../game/sim/input.ts';
import schema from '../../../schema/tiles.schema.json' with { type: 'json' };
import { hold, room } from '../../support/rooms.ts';

const roles = schema.definitions.TileSpec.properties.role.enum.toSorted();

test.each([
  ['rules', Object.values(rules)],
  ['look', Object.values(looks).map((look) => look.roles)],
  ['hash', Object.values(plays).map((play) => play.hashLevel)],
])('each role has its %s in exactly one mechanic', (_, parts) => {
  expect(parts.flatMap((part) => Object.keys(part)).sort()).toEqual(roles);
});

// These fail in `npm run check:types`.
test('a role that lacks a part does not compile', () => {
  const some = merged([rules.key, rules.spikes]);
  expect(Object.keys(some)).toEqual(['key', 'spikes']);
  expectTypeOf<keyof typeof some>().toEqualTypeOf<'key' | 'spikes'>();
  expectTypeOf(some).not.toExtend<Record<Role, unknown>>();

  type Spikes = typeof looks.spikes.roles.spikes;
  expectTypeOf<Spikes>().toExtend<RoleLook>();
  expectTypeOf<Omit<Spikes, 'thing'>>().not.toExtend<RoleLook>();
  expectTypeOf<Omit<Spikes, 'turnShape'>>().not.toExtend<RoleLook>();
  expectTypeOf<Omit<typeof plays.spikes, 'hashState'>>().not.toExtend<Play>();
});

test('the atlas has the frame that stands for each role', () => {
  const { frames } = buildAtlas();
  const icons = Object.values(ROLE_LOOKS).flatMap(({ icon }) => icon ?? []);
  expect(icons.filter((icon) => !(icon in frames))).toEqual([]);
});

test('one press of Use works one thing', () => {
  const world = room('WWWWW\nWLPLW\nWWWWW');
  expect(hold(world, USE).map(({ type }) => type)).toEqual(['lever']);
  expect(world.changes).toBe(1);
});

test.each([
  // Lint needs the simulation, to check the replay that settles a puzzle, and the sizes of frames, to check a skin.
  [
    'tools/cli/commands/lint.ts',
    /game\/(art\/(atlas|props|terrain|units)|scene\/|mechanics\/.*(look|art)\.ts$)/,
  ],
  ['game/scene/picture.ts', /\/art\.ts$|game\/art\/atlas/],
])('%s loads no more of the mechanics than it needs', async (entry, unwanted) => {
  const options = { bundle: true, write: false, metafile: true, packages: 'external' } as const;
  const { metafile } = await build({ ...options, entryPoints: [entry], format: 'esm', platform: 'node' });
  const files = Object.keys(metafile.inputs);
  expect(files).toContain('game/mechanics/gates/rules.ts');
  expect(files.filter((file) => unwanted.test(file))).toEqual([]);
});
