import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { guestToken } from '../page/guest.ts';
import { accessOf, type Document, exampleOf, type Route } from './openapi.ts';

const LONGEST_ANSWER = 20_000;
const SERVICE_FIELDS = ['Service key', 'Parlor-Player', 'Parlor-Room'];

async function credentials(
  route: Route,
  field: (name: string) => string,
): Promise<Record<string, string>> {
  if (accessOf(route) === 'public') return {};
  if (accessOf(route) === 'service-or-guest') {
    return { Authorization: `Bearer ${await guestToken()}` };
  }
  return {
    Authorization: `Bearer ${field('Service key')}`,
    'Parlor-Player': field('Parlor-Player'),
    'Parlor-Room': field('Parlor-Room'),
  };
}

async function call(route: Route, form: FormData, type: string | undefined): Promise<string> {
  const field = (name: string): string => String(form.get(name) ?? '');
  const url = new URL(
    route.path.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(field(name))),
    location.origin,
  );
  for (const { name, in: place } of route.parameters ?? []) {
    if (place === 'query' && field(name)) url.searchParams.set(name, field(name));
  }
  const headers = await credentials(route, field);
  if (type) headers['Content-Type'] = type;
  const method = route.method.toUpperCase();
  const response = await fetch(url, {
    method,
    headers,
    body: form.get('body'),
    signal: AbortSignal.timeout(15_000),
  });
  const text = await response.text();
  const shown = response.headers.get('Content-Type')?.includes('json')
    ? JSON.stringify(JSON.parse(text), null, 2)
    : text;
  const request = `${method} ${url.pathname}${url.search}`;
  return `${request}\n${response.status}\n\n${shown.slice(0, LONGEST_ANSWER)}`;
}

export function Trial({ document, route }: { document: Document; route: Route }): JSX.Element {
  const [answer, setAnswer] = useState('');
  const content = route.requestBody?.content ?? {};
  const [type] = Object.keys(content);
  const schema = type ? content[type]?.schema : undefined;

  function send(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (route.method === 'delete') {
      const isConfirmed = confirm(`This really does it: ${route.summary}. Go on?`);
      if (!isConfirmed) return;
    }
    setAnswer('Sending…');
    call(route, new FormData(event.currentTarget), type).then(setAnswer, () =>
      setAnswer('No answer came.'),
    );
  }

  return (
    <form class="stack" onSubmit={send}>
      <h3>Try it{accessOf(route) === 'service-or-guest' && ", as this browser's guest"}</h3>
      {accessOf(route) === 'service' &&
        SERVICE_FIELDS.map((name, at) => (
          <label key={name}>
            {name}
            <input name={name} required type={at === 0 ? 'password' : 'text'} autocomplete="off" />
          </label>
        ))}
      {route.parameters
        ?.filter((parameter) => parameter.in !== 'header')
        .map(({ name, required, schema }) => (
          <label key={name}>
            {name}
            <input
              name={name}
              required={required}
              defaultValue={required ? String(exampleOf(document, schema)) : ''}
            />
          </label>
        ))}
      {schema && type === 'application/json' && (
        <label>
          Body
          <textarea
            name="body"
            rows={5}
            spellcheck={false}
            defaultValue={JSON.stringify(exampleOf(document, schema), null, 2)}
          />
        </label>
      )}
      {schema && type !== 'application/json' && (
        <label>
          File
          <input name="body" type="file" required />
        </label>
      )}
      <div class="row">
        <button type="submit" class="main">
          Send
        </button>
      </div>
      <div role="status">
        {answer && (
          <textarea class="answer" readOnly rows={14} aria-label="The answer" value={answer} />
        )}
      </div>
    </form>
  );
}
