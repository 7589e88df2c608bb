type Reply<Answer> = { id: number; answer: Answer } | { id: number; error: { name: string; message: string } };

export interface Channel<Question, Answer> {
  /** Starts the worker ahead of the first question. */
  warm(): void;
  ask(question: Question): Promise<Answer>;
}

/** Questions and answers with a worker. One that dies fails its open questions, and is started again for the next. */
export function openChannel<Question, Answer>(create: () => Worker): Channel<Question, Answer> {
  const pending = new Map<number, { resolve(answer: Answer): void; reject(error: Error): void }>();
  let worker: Worker | null = null;
  let nextId = 0;

  function connect(): Worker {
    if (worker) return worker;
    worker = create();
    worker.onmessage = ({ data }: MessageEvent<Reply<Answer>>) => {
      const caller = pending.get(data.id);
      pending.delete(data.id);
      if ("error" in data) caller?.reject(Object.assign(new Error(), data.error));
      else caller?.resolve(data.answer);
    };
    worker.onerror = (event) => {
      worker?.terminate();
      worker = null;
      const error = new Error(event.message || "A part of Topoform could not be loaded. Check the connection.");
      for (const caller of pending.values()) caller.reject(error);
      pending.clear();
    };
    return worker;
  }

  return {
    warm: connect,
    ask: (question) =>
      new Promise((resolve, reject) => {
        const id = nextId++;
        connect().postMessage({ id, question });
        pending.set(id, { resolve, reject });
      }),
  };
}

/** The worker's end of a channel. */
export function serveChannel<Question, Answer>(answer: (question: Question) => Answer | Promise<Answer>): void {
  self.onmessage = async ({ data: { id, question } }: MessageEvent<{ id: number; question: Question }>) => {
    try {
      self.postMessage({ id, answer: await answer(question) });
    } catch (thrown) {
      const { name, message } = thrown instanceof Error ? thrown : new Error(String(thrown));
      self.postMessage({ id, error: { name, message } });
    }
  };
}
