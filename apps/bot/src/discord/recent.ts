const MOST_REMEMBERED = 5000;

/** A map that forgets its oldest keys, so that a bot's memory stays flat. */
export class Recent<Value> extends Map<string, Value> {
  override set(key: string, value: Value): this {
    this.delete(key);
    const [oldest] = this.keys();
    if (oldest !== undefined && this.size >= MOST_REMEMBERED) this.delete(oldest);
    return super.set(key, value);
  }
}
