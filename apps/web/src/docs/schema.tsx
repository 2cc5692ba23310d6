import type { JSX } from 'preact';
import { type Document, resolve, type Schema } from './openapi.ts';

/** The document's descriptions use backticks and paragraphs, and no other Markdown. */
export function Words({ text = '' }: { text?: string | undefined }): JSX.Element {
  return <>{text.split('`').map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>;
}

export function Paragraphs({ text }: { text: string | undefined }): JSX.Element {
  return (
    <>
      {text?.split('\n\n').map((paragraph) => (
        <p key={paragraph}>
          <Words text={paragraph} />
        </p>
      ))}
    </>
  );
}

function typeOf(document: Document, given: Schema): string {
  const { enum: values, type = [], items, oneOf, anyOf } = resolve(document, given);
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (items) return `array of ${typeOf(document, items)}`;
  const options = oneOf ?? anyOf ?? [];
  const types = [type, options.map((option) => typeOf(document, option))].flat();
  return [...new Set(types)].join(' or ');
}

export function Fields({
  document,
  schema,
}: {
  document: Document;
  schema: Schema;
}): JSX.Element | null {
  const { properties, required = [], items, oneOf, anyOf } = resolve(document, schema);
  if (items) return <Fields document={document} schema={items} />;
  const options = oneOf ?? anyOf;
  if (options) {
    return (
      <>
        {options.map((option, at) => (
          <Fields key={at} document={document} schema={option} />
        ))}
      </>
    );
  }
  if (!properties) return null;
  return (
    <ul class="schema">
      {Object.entries(properties).map(([name, field]) => (
        <li key={name}>
          <code>
            {name}
            {required.includes(name) ? '' : '?'}
          </code>{' '}
          <span class="quiet">{typeOf(document, field)}</span>{' '}
          <Words text={resolve(document, field).description} />
          <Fields document={document} schema={field} />
        </li>
      ))}
    </ul>
  );
}
