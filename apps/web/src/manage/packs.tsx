import { type Api, type FileAnswers, PACK_COLUMNS } from '@parlor/client';
import { LIMITS } from '@parlor/core/internal';
import { counted } from '@parlor/words';
import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { type ChosenFile, FilePicker } from '../files/picker.tsx';
import { FileToSave, type Preview } from '../files/saving.tsx';
import { ConfirmButton } from '../page/confirm.tsx';
import { type Perform, usePanel } from '../page/panel.tsx';
import { Name } from '../page/parts.tsx';

const nameOfFile = ({ name }: ChosenFile): string =>
  [...name.replace(/\.\w+$/, '')].slice(0, LIMITS.nameLength).join('');

interface NewPackProps {
  readonly chosen: ChosenFile;
  readonly perform: Perform;
  close(): void;
}

function NewPack({ chosen, perform, close }: NewPackProps): JSX.Element {
  const [name, setName] = useState(nameOfFile(chosen));
  const preview = useCallback(
    async (api: Api, bytes: Uint8Array<ArrayBuffer>, answers: FileAnswers): Promise<Preview> => {
      const pack = await api.addPack(bytes, { ...answers, name, preview: 'true' });
      const change = pack.replaced ? 'replace the pack of this name with' : 'add a pack of';
      return {
        summary: `Saving would ${change} ${counted(pack.questions, 'question')}.`,
        lines: pack.sample.map(
          ({ text, right, wrong }) => `${text} Right: ${right}. Wrong: ${wrong.join(', ')}.`,
        ),
        reading: pack.reading,
      };
    },
    [name],
  );
  const save = (answers: FileAnswers) =>
    perform(async (api) => {
      const pack = await api.addPack(await chosen.bytes(), { ...answers, name });
      close();
      return `${pack.name} is saved, with ${counted(pack.questions, 'question')}.`;
    });
  return (
    <>
      <label>
        The pack's name
        <input
          value={name}
          maxLength={LIMITS.nameLength}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <FileToSave
        chosen={chosen}
        roles={PACK_COLUMNS}
        preview={preview}
        save={save}
        close={close}
      />
    </>
  );
}

export function PacksPanel(): JSX.Element {
  const [listed, perform, notices] = usePanel((api) => api.packs());
  const [chosen, choose] = useState<ChosenFile>();
  return (
    <>
      <section class="panel">
        <h2>This room's own questions</h2>
        {listed?.packs.length === 0 && <p>There are no packs yet.</p>}
        <ul class="bare-list lines">
          {listed?.packs.map(({ name, questions }) => (
            <li key={name}>
              <span>
                <Name>{name}</Name> <span class="quiet">{counted(questions, 'question')}</span>
              </span>
              <ConfirmButton
                question={`Remove ${name}?`}
                consequence="Its questions go for good, unless you still have their file."
                action="Remove it"
                press={() =>
                  perform((api) => api.removePack(name).then(() => `${name} is removed.`))
                }
              >
                Remove
              </ConfirmButton>
            </li>
          ))}
        </ul>
      </section>
      <section class="panel file">
        <h2>Add a pack</h2>
        <p>
          Start from <a href="/v1/trivia/template.csv">this spreadsheet</a>, with one question on
          each row. A show takes three questions from its pack, and two of Parlor's picture
          questions.
        </p>
        <FilePicker
          hint="or drop one here: XLSX, CSV, JSON or YAML"
          mostBytes={LIMITS.packBytes}
          chosen={chosen}
          choose={choose}
        />
        {chosen && (
          <NewPack
            key={chosen.id}
            chosen={chosen}
            perform={perform}
            close={() => choose(undefined)}
          />
        )}
      </section>
      {notices}
    </>
  );
}
