const TRANSIENT_ERRORS = [
  'Network connection lost.',
  'D1 DB reset because its code was updated.',
  'Internal error in D1 DB storage caused object to be reset.',
  'Cannot resolve D1 DB due to transient issue on remote node.',
  'D1 DB is overloaded. Requests queued for too long.',
];

/** The faults that one request is to meet. The runs in workerd and in one process both use it. */
export class FaultPlan {
  met = [];

  /** `serial` is the request's number, which varies the wording of its errors. */
  constructor(header, serial) {
    this.planned = header?.split(',') ?? [];
    this.serial = serial;
  }

  /** Makes a trip to the database with `send`, unless it is this trip's turn to fail. */
  async trip(statements, send) {
    const [next] = this.planned;
    const writes = statements.some(({ query }) => !/^\s*select/i.test(query));
    if (next === 'spare') this.planned.shift();
    if (next === 'read' || (writes && next === 'before')) throw this.nextError();
    if (writes && next === 'after') {
      await Promise.allSettled([send()]);
      throw this.nextError();
    }
    return send();
  }

  nextError() {
    this.met.push(this.planned.shift());
    const wording = TRANSIENT_ERRORS[(this.serial + this.met.length) % TRANSIENT_ERRORS.length];
    return new Error(`D1_ERROR: ${wording}`);
  }
}
