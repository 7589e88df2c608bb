import { afterEach, expect, test, vi } from "vitest";
import { LatestQuestion } from "../src/worker/latest-question.ts";

afterEach(() => vi.useRealTimers());

test("asks after a pause, one question at a time, and takes only the latest answer", async () => {
  vi.useFakeTimers();
  const latest = new LatestQuestion();
  const events = [];
  const edit = async (text, pause) => {
    const question = async () => {
      events.push(`ask ${text}`);
      await new Promise((resolve) => setTimeout(resolve, 1000));
      events.push(`done ${text}`);
      return text;
    };
    if (latest.turnTo([text])) latest.ask(100, question, (answer) => events.push(`take ${answer}`));
    await vi.advanceTimersByTimeAsync(pause);
  };
  await edit("a", 50);
  await edit("b", 200);
  await edit("c", 200);
  await edit("d", 5000);
  await edit("d", 5000);
  expect(events).toEqual(["ask b", "done b", "ask d", "done d", "take d"]);
});
