export interface Signal<News> {
  emit(news: News): void;
  /** Returns a function that removes the listener, as `useSyncExternalStore` wants. */
  watch(listener: (news: News) => void): () => void;
}

/** Tells any number of listeners that something has happened. */
export function createSignal<News = void>(): Signal<News> {
  const listeners = new Set<(news: News) => void>();
  return {
    emit(news) {
      for (const listener of listeners) listener(news);
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
