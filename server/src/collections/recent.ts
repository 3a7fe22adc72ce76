/** A cache of bounded size, which drops the value that was used longest ago. */
export class Recent<Value> {
  private readonly values = new Map<string, Value>();
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  get(key: string, compute: () => Value): Value {
    const value = this.values.has(key) ? (this.values.get(key) as Value) : compute();
    this.values.delete(key);
    this.values.set(key, value);
    if (this.values.size > this.capacity) this.values.delete(this.values.keys().next().value!);
    return value;
  }
}
