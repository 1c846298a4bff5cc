// `npm run build:vscode` makes the VS Code extension. It is shipped in the package, for users to install from there.
import { writeAtomic } from '../files/write.ts';
import { packExtension } from '../vscode/vsix.ts';

writeAtomic('dist/wayout.vsix', await packExtension());
