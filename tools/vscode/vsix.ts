// Packs the extension. A .vsix is a zip with two XML files beside the extension's folder.
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { strToU8, zipSync } from 'fflate';
import { cssColour } from '../../game/art/bitmap.ts';
import { PALETTE } from '../../game/art/palette.ts';
import { INKS } from '../../game/art/terrain/inks.ts';
import { licencesOf } from '../build/licences.ts';
import { VERSION } from '../files/package.ts';
import { LEGEND } from '../lsp/colours.ts';
import manifest from './package.json' with { type: 'json' };

/** Scopes that every theme gives a colour. */
const GROUP_SCOPES: Record<string, string> = {
  terrain: 'comment',
  special: 'markup.heading',
  hazard: 'keyword.control',
  enemy: 'invalid',
  puzzle: 'entity.name.type',
  prop: 'string',
};

/** Wall and floor stay in the background, and pairs have their colours from the game. */
function colourRules(shade: 0 | 1): { rules: object } {
  const inks = Object.entries(INKS).map(([ink, shades]) => [
    `*.${ink}:wayout`,
    { foreground: cssColour(PALETTE[shades[shade]]), bold: true },
  ]);
  const [wall, floor] = (shade ? (['D', 'S'] as const) : (['S', 's'] as const)).map((name) =>
    cssColour(PALETTE[name]),
  );
  return {
    rules: { 'wall.terrain:wayout': wall, 'floor.terrain:wayout': floor, ...Object.fromEntries(inks) },
  };
}

/** With the colours filled in, so that a new role needs no change here. */
function fullManifest(): object {
  const { contributes } = manifest;
  const scopes = Object.entries(GROUP_SCOPES).map(([group, scope]) => [`*.${group}`, [scope]]);
  return {
    ...manifest,
    version: VERSION,
    contributes: {
      ...contributes,
      semanticTokenTypes: LEGEND.tokenTypes.map((id) => ({ id, description: `A tile with the role ${id}` })),
      semanticTokenModifiers: LEGEND.tokenModifiers.map((id) => ({
        id,
        description: `A tile's group or colour: ${id}`,
      })),
      semanticTokenScopes: [{ language: 'wayout', scopes: Object.fromEntries(scopes) }],
      configurationDefaults: {
        ...contributes.configurationDefaults,
        'editor.semanticTokenColorCustomizations': { ...colourRules(0), '[*Light*]': colourRules(1) },
      },
    },
  };
}

const VSIX_MANIFEST = `<?xml version="1.0" encoding="utf-8"?>
<PackageManifest Version="2.0.0" xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011">
  <Metadata>
    <Identity Language="en-US" Id="${manifest.name}" Version="${VERSION}" Publisher="${manifest.publisher}"/>
    <DisplayName>${manifest.displayName}</DisplayName>
    <Description>${manifest.description}</Description>
  </Metadata>
  <Installation><InstallationTarget Id="Microsoft.VisualStudio.Code"/></Installation>
  <Dependencies/>
  <Assets>
    <Asset Type="Microsoft.VisualStudio.Code.Manifest" Path="extension/package.json" Addressable="true"/>
  </Assets>
</PackageManifest>
`;

const CONTENT_TYPES = `<?xml version="1.0" encoding="utf-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
  <Default Extension=".cjs" ContentType="application/javascript"/>
  <Default Extension=".html" ContentType="text/html"/>
  <Default Extension=".json" ContentType="application/json"/>
  <Default Extension=".txt" ContentType="text/plain"/>
  <Default Extension=".vsixmanifest" ContentType="text/xml"/>
</Types>
`;

export async function packExtension(): Promise<Uint8Array> {
  const { outputFiles, metafile } = await build({
    entryPoints: ['tools/vscode/extension.ts'],
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
    write: false,
    metafile: true,
  });
  return zipSync({
    'extension.vsixmanifest': strToU8(VSIX_MANIFEST),
    '[Content_Types].xml': strToU8(CONTENT_TYPES),
    'extension/package.json': strToU8(JSON.stringify(fullManifest(), null, 2)),
    [`extension/${manifest.main}`]: outputFiles[0].contents,
    'extension/preview.html': readFileSync('tools/vscode/preview.html'),
    'extension/LICENSE.txt': readFileSync('LICENSE'),
    'extension/licences.txt': strToU8(licencesOf(Object.keys(metafile.inputs))),
  });
}
