// Types for Ionah's tags in React's JSX. Nothing is imported, so without React they do nothing.

type IonahTag = Extract<keyof HTMLElementTagNameMap, `ionah-${string}`>;

type IonahProps<Tag> = React.HTMLAttributes<Tag> & {
  [name in Exclude<keyof Tag, keyof HTMLElement>]?: Tag[name] extends boolean
    ? boolean | undefined
    : string | number | bigint | boolean | null | undefined;
} & {
  [type in Extract<keyof GlobalEventHandlersEventMap, `ionah-${string}`> as `on${type}`]?: (
    event: GlobalEventHandlersEventMap[type],
  ) => void;
} & {
  for?: string | undefined;
  class?: string | undefined;
  key?: string | number | bigint | null | undefined;
  // Wide enough for a project that has already declared the tag as a plain HTMLElement.
  ref?:
    | { current: HTMLElement | null }
    | { set(element: Tag | null): unknown }["set"]
    | string
    | null
    | undefined;
};

type IonahTags = { [tag in IonahTag]: IonahProps<HTMLElementTagNameMap[tag]> };

declare global {
  namespace React {
    interface HTMLAttributes<T> {}
    namespace JSX {
      interface IntrinsicElements extends IonahTags {}
    }
  }
}

export {};
