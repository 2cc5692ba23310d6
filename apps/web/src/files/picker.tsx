import { ApiProblem } from '@parlor/client';
import type { JSX } from 'preact';
import { randomHex } from '../page/api.ts';

export interface ChosenFile {
  /** Differs for each choice, even of the same file. */
  readonly id: string;
  readonly name: string;
  /** The file as it was when it was first read, whatever has happened to it on the disk since. */
  bytes(): Promise<Uint8Array<ArrayBuffer>>;
}

async function readBytes(file: File, mostBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > mostBytes) {
    throw new ApiProblem({
      code: 'too-big',
      detail: `That file is over ${mostBytes / 2 ** 20} MB.`,
    });
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new ApiProblem({
      code: 'bad-file',
      detail: 'Your browser could not open that file. Choose it again.',
    });
  }
}

function chosenFile(file: File, mostBytes: number): ChosenFile {
  let bytes: Promise<Uint8Array<ArrayBuffer>> | undefined;
  return {
    id: randomHex(),
    name: file.name,
    bytes() {
      bytes ??= readBytes(file, mostBytes);
      return bytes;
    },
  };
}

interface PickerProps {
  /** What to say until a file is chosen. */
  readonly hint: string;
  readonly mostBytes: number;
  readonly chosen: ChosenFile | undefined;
  choose(file: ChosenFile): void;
}

export function FilePicker({ hint, mostBytes, chosen, choose }: PickerProps): JSX.Element {
  function take(file: File | undefined): void {
    if (file) choose(chosenFile(file, mostBytes));
  }
  function drop(event: DragEvent): void {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  }
  function change({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void {
    take(currentTarget.files?.[0]);
    // A browser reports no change when the same file is chosen twice, even if it was edited in
    // between.
    currentTarget.value = '';
  }
  return (
    <label class="drop" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <input class="unseen" type="file" onChange={change} />
      <strong>{chosen ? 'Choose another file' : 'Choose a file'}</strong>{' '}
      <span>{chosen?.name ?? hint}</span>
    </label>
  );
}
