/** Every operation of the Worker's OpenAPI document, with its schemas' references filled in. */
export async function operationsOf(parlor) {
  const { text, body } = await parlor.get('/openapi.json');
  const resolve = (_, value) => {
    if (!value?.$ref) return value;
    const target = value.$ref
      .split('/')
      .slice(1)
      .reduce((parent, name) => parent[name], body);
    return JSON.parse(JSON.stringify(target), resolve);
  };
  return Object.entries(JSON.parse(text, resolve).paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { parameters = [], requestBody }]) => ({
      name: `${method.toUpperCase()} ${path}`,
      method: method.toUpperCase(),
      path,
      parameters,
      content: requestBody?.content ?? {},
    })),
  );
}
