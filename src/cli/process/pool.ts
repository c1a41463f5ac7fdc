/** Having worker threads answer questions, while this one takes the answers in order. */

/** How many answers may wait behind a slow one, which bounds the memory. */
const LONGEST_QUEUE = 1024;
const LARGEST_BATCH = 64;

/** Each thread runs `module`, which calls `answerEach`. */
export async function* answersTo<Answer extends object>(
  questions: Iterator<object, void>,
  module: URL,
  threads: number,
): AsyncGenerator<Answer> {
  const workers: Worker[] = [];
  const busy = new Map<Worker, Promise<void>>();
  /** One for each question that was sent, in order. */
  const queue: { answer?: Answer }[] = [];
  const send = (question: object): void => {
    if (busy.size === workers.length) workers.push(new Worker(module, { type: "module" }));
    const worker = workers.find((worker) => !busy.has(worker))!;
    const sent: { answer?: Answer } = {};
    queue.push(sent);
    const done = ask<Answer>(worker, question).then((answer) => {
      sent.answer = answer;
      busy.delete(worker);
    });
    // A failure is thrown when its turn is awaited, and must not count as unhandled before that.
    done.catch(() => {});
    busy.set(worker, done);
  };

  try {
    for (;;) {
      const hasRoom = busy.size < threads && queue.length < LONGEST_QUEUE;
      const question = hasRoom && questions.next().value;
      if (question) send(question);
      else if (queue.length === 0) return;
      else if (queue[0].answer) yield queue.shift()!.answer!;
      else await Promise.race(busy.values());
    }
  } finally {
    for (const worker of workers) worker.terminate();
  }
}

/** Batches start at one item and grow, so that a few hard items get a thread each. */
export function* batchesOf<Item>(items: Iterable<Item>): Generator<Item[], void> {
  let [batch, length]: [Item[], number] = [[], 1];
  for (const item of items) {
    if (batch.push(item) < Math.floor(length)) continue;
    yield batch;
    [batch, length] = [[], Math.min(1.05 * length, LARGEST_BATCH)];
  }
  if (batch.length > 0) yield batch;
}

function ask<Answer>(worker: Worker, question: object): Promise<Answer> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => data instanceof Error ? reject(data) : resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`a worker thread failed: ${event.message}`));
    };
    worker.postMessage(question);
  });
}

declare function postMessage(message: unknown): void;

/** For a worker thread: answers each question. What it throws is thrown again on the main thread. */
export function answerEach<Question>(answer: (question: Question) => unknown): void {
  addEventListener("message", (event) => {
    try {
      postMessage(answer((event as MessageEvent<Question>).data));
    } catch (error) {
      postMessage(error);
    }
  });
}
