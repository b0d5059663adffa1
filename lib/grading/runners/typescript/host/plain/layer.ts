/** Puts a few members of ours in front of a real object, which is left as it is. */
export function layer<T extends object>(real: object, ours: T): T {
  const behind = new Proxy({}, {
    has: (_, key) => key in real,
    get(_, key): unknown {
      const value = Reflect.get(real, key);
      const isMethod = typeof value === "function" && /^[a-z]/.test(String(key));
      return isMethod ? Object.assign(value.bind(real), value) : value;
    },
  });
  return Object.setPrototypeOf(ours, behind);
}

export function pick(object: object, names: string): Record<string, unknown> {
  const all = Object.getOwnPropertyDescriptors(object) as PropertyDescriptorMap;
  const picked = names.split(" ").map((name) => [name, all[name]]);
  return Object.defineProperties({}, Object.fromEntries(picked));
}
