// The built Worker, which workerd is given beside metered-worker.ts.
declare const worker: {
  fetch(request: Request, env: object, context: unknown): Promise<Response>;
};

export default worker;
