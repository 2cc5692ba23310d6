import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { mount } from '../page/parts.tsx';
import { useRequests } from '../page/requests.tsx';
import { Guide } from './guide.tsx';
import { type Document, type Route, routesOf, SCHEMES, schemesOf } from './openapi.ts';
import { Fields, Paragraphs, Words } from './schema.tsx';
import { Trial } from './trial.tsx';
import { type Carried, useCarried } from './use-carried.ts';

const FIRST = ['Bowling', 'Guests', 'Wallet', 'Casino', 'Yahtzee', 'Trivia', 'Fair dice'];

const anchorOf = (text: string): string =>
  text.toLowerCase().replace(/\W+/g, '-').replace(/-$/, '');

function describeAccess(route: Route): string {
  const names = schemesOf(route).map((scheme) => SCHEMES[scheme]);
  if (names.length === 0) return 'Public: no key is needed.';
  return `Needs ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names)}.`;
}

interface DetailsProps {
  readonly document: Document;
  readonly route: Route;
  readonly carried: Carried;
}

function RouteDetails({ document, route, carried }: DetailsProps): JSX.Element {
  const { method, path, summary, description, parameters = [], requestBody, responses } = route;
  const id = anchorOf(method + path);
  const [open, setOpen] = useState(location.hash === `#${id}`);
  const query = parameters.filter((parameter) => parameter.in !== 'header');
  const body = requestBody?.content['application/json']?.schema;
  const answer = responses[200]?.content?.['application/json']?.schema;
  const querySchema = {
    properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
    required: query.flatMap(({ name, required }) => (required ? [name] : [])),
  };
  return (
    <details id={id} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span class={`method ${method}`}>{method.toUpperCase()}</span>
        <code>{path}</code> <span class="quiet">{summary}</span>
      </summary>
      {open && (
        <div class="columns">
          <div class="stack">
            <p>
              {describeAccess(route)} <a href={`#${id}`}>Link to this route</a>
            </p>
            <Paragraphs text={description} />
            {query.length > 0 && (
              <>
                <h3>Parameters</h3>
                <Fields document={document} schema={querySchema} />
              </>
            )}
            {body && (
              <>
                <h3>Body</h3>
                <Fields document={document} schema={body} />
              </>
            )}
            <h3>Answer</h3>
            <p>
              <Words text={responses[200]?.description} />
            </p>
            {answer && <Fields document={document} schema={answer} />}
          </div>
          <Trial document={document} route={route} carried={carried} />
        </div>
      )}
    </details>
  );
}

async function load(): Promise<Document> {
  const response = await fetch('/openapi.json');
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

function Docs(): JSX.Element {
  const [document, , notice] = useRequests<Document | null>(null, load, false);
  const carried = useCarried();
  // The routes are drawn after the browser has looked for the one in the address.
  useLayoutEffect(() => {
    window.document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }, [document]);
  const routes = document ? routesOf(document) : [];
  const tags = [...new Set([...FIRST, ...routes.flatMap(({ tags }) => tags)])];
  return (
    <>
      <h1>API reference</h1>
      {document && (
        <>
          <p>
            <Words text={document.info.description} /> This page is made from{' '}
            <a href="/openapi.json">openapi.json</a>.
          </p>
          <Guide />
          {tags.map((tag) => (
            <section key={tag} class="stack">
              <h2 id={anchorOf(tag)}>{tag}</h2>
              {routes
                .filter(({ tags }) => tags.includes(tag))
                .map((route) => (
                  <RouteDetails
                    key={route.method + route.path}
                    document={document}
                    route={route}
                    carried={carried}
                  />
                ))}
            </section>
          ))}
          <h2 id="errors">Errors</h2>
          <Fields document={document} schema={{ $ref: 'Problem' }} />
        </>
      )}
      {notice}
    </>
  );
}

mount(Docs);
