import type { Api as Routes } from '@parlor/worker';
import type { hc, InferResponseType } from 'hono/client';

type Batch = ReturnType<typeof hc<Routes>>['v1']['bowling']['batch']['$post'];

/** How a file was understood. */
export type Reading = InferResponseType<Batch>['reading'];
export type Doubt = Reading['doubts'][number];
/** What a user has said about a file. The names are those of the query. */
export type FileAnswers = Doubt['choices'][number]['answers'];
