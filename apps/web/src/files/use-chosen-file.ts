import { useEffect, useState } from 'preact/hooks';
import type { ChosenFile } from './picker.tsx';
import { forgetFile, loadFile, storeFile } from './tab-storage.ts';

interface FileChoice {
  readonly chosen: ChosenFile | undefined;
  /** Whether the browser refused to store the file, so that leaving the page would lose it. */
  readonly isUnstored: boolean;
  choose(file: ChosenFile | undefined): void;
}

/** The file that was last chosen in this tab, even before a reload or a visit to another page. */
export function useChosenFile(): FileChoice {
  const [chosen, setChosen] = useState(loadFile);
  const [unstored, setUnstored] = useState<ChosenFile>();

  useEffect(() => {
    let wanted = true;
    async function store(file: ChosenFile): Promise<void> {
      // A file that cannot be opened is reported when it is read.
      const bytes = await file.bytes().catch(() => undefined);
      if (!bytes || !wanted) return;
      const isStored = storeFile(file, bytes);
      if (!isStored) setUnstored(file);
    }
    if (chosen) void store(chosen);
    return () => {
      wanted = false;
    };
  }, [chosen]);

  function choose(file: ChosenFile | undefined): void {
    forgetFile();
    setChosen(file);
  }
  return { chosen, isUnstored: chosen !== undefined && chosen === unstored, choose };
}
