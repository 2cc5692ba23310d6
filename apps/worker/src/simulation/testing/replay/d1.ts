function bindable(value) {
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return Number(value);
  throw new Error(`D1_TYPE_ERROR: Type '${typeof value}' not supported for value '${value}'`);
}

function resultOf({ columns, rows, changes }) {
  const results = rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
  return { success: true, results, meta: { changes } };
}

/** As much of D1's interface as the Worker uses. `send` makes one trip with a batch. */
export function d1Over(send) {
  const batch = async (statements) => (await send(statements)).map(resultOf);

  function statement(query, values) {
    const all = async () => (await batch([{ query, values }]))[0];
    return {
      query,
      values,
      bind: (...given) => statement(query, given.map(bindable)),
      all,
      run: all,
      raw: async () => (await send([{ query, values }]))[0].rows,
    };
  }

  return { batch, prepare: (query) => statement(query, []) };
}
