import { wrap } from "comlink";

export interface Channel<Question, Answer> {
  /** Starts the worker ahead of the first question. */
  warm(): void;
  ask(question: Question): Promise<Answer>;
}

/**
 * Calls the function that a worker exposes. Comlink alone would wait for ever on a worker that dies or fails to load:
 * here that fails its open questions, and the worker is started again for the next.
 */
export function openChannel<Question, Answer>(create: () => Worker): Channel<Question, Answer> {
  const waiting = new Set<(error: Error) => void>();
  let answer: ((question: Question) => Promise<Answer>) | undefined;

  function connect(): (question: Question) => Promise<Answer> {
    if (answer) return answer;
    const worker = create();
    worker.onerror = (event) => {
      worker.terminate();
      answer = undefined;
      const error = new Error(event.message || "A part of Topoform could not be loaded. Check the connection.");
      for (const reject of waiting) reject(error);
      waiting.clear();
    };
    answer = wrap(worker) as unknown as (question: Question) => Promise<Answer>;
    return answer;
  }

  return {
    warm: connect,
    ask: (question) =>
      new Promise((resolve, reject) => {
        waiting.add(reject);
        void connect()(question)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
  };
}
