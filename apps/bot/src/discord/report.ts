import type { Reply } from './command.ts';
import { plain } from './text.ts';

const ROOM_FOR_LINES = 1500;

/**
 * A heading over as many lines of plain text as fit. If some do not, `all` is attached as a file.
 */
export function report(heading: string, lines: readonly string[], all = lines): Reply {
  let list = '';
  for (const [index, line] of lines.entries()) {
    if (list.length + plain(line).length > ROOM_FOR_LINES) {
      return {
        content: `${heading}${list}\n…and ${lines.length - index} more.`,
        files: [{ name: 'report.txt', bytes: all.join('\n') }],
      };
    }
    list += `\n${plain(line)}`;
  }
  return { content: heading + list };
}
