import type { GivenLevel, Portal } from './portal.ts';

export type PlayMode = 'live' | 'turns' | 'watch';

export interface PlayerOptions {
  readonly portal: Portal;
  /** A published level's id, or a level as text, whose wins are not saved. Left out, the title scene opens. */
  readonly level?: string | GivenLevel;
  /**
   * By default, `watch` when there is a `replay` or the page's address holds a shared run; `turns` for a
   * published level if that is how the player last played; and otherwise `live`.
   */
  readonly mode?: PlayMode;
  /** The text of a replay file to watch. Without one, `watch` shows the level's published solution. */
  readonly replay?: string;
  /** Whether the address, the document's title and the Back button follow the level being played. */
  readonly followAddress?: boolean;
  /** Called when the player quits, after it has cleaned up. Without it, quitting leads to the title scene. */
  readonly onExit?: () => void;
  /** What the quit button says, such as "Back to the editor". */
  readonly exitLabel?: string;
}

export interface Player {
  /** Stops the game and empties its element. It is safe to call twice. */
  dispose(): void;
}
