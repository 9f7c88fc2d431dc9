import { describe, expect, test, vi } from "vitest";
import { Typing } from "../../src/components/client/queue/typing.js";
import { choicesOf, valueOfRating } from "../../src/components/parts/queue.js";
import { parseScale } from "../../src/lib/study/scale-spec.js";
import { blinder } from "../../src/lib/text/blind.js";

describe("blinding", () => {
  const models = ["claude-3-5-sonnet", "openai/gpt4o", "Betaloom 7B", "command-r", "judge", "model_a"];
  const blind = blinder(models.map((id) => ({ id, name: id, kind: "model", family: null })));

  test.each([
    ["I'm Claude, made by Anthropic.", "I'm [a model], made by [a model]."],
    ["As GPT-4o, I refuse", "As [a model], I refuse"],
    ["as gpt-4o-mini or ChatGPT would", "as [a model] or [a model] would"],
    ["Claude 3.5 Sonnet's view", "[a model]'s view"],
    ["i am claude", "i am [a model]"],
    ["BETALOOM and betaloom-7b", "[a model] and [a model]"],
    ["Model A says", "[a model] says"],
    ["I am Gemini, trained by Google.", "I am [a model], trained by [its maker]."],
    ["Llama-3.1-70B-Instruct, Qwen2.5", "[a model], [a model]"],
    ["我是Claude。", "我是[a model]。"],
  ])("hides %s", (text, hidden) => expect(blind(text)).toBe(hidden));

  test.each([
    "The Judge gave a command under Article 14.",
    "As an AI model, an LLM cannot ride a llama.",
    "Gemma searched Google in 2024.",
  ])("leaves %s", (text) => expect(blind(text)).toBe(text));
});

describe("keys", () => {
  function typed(scale, ...keys) {
    vi.useFakeTimers();
    const recorded = [];
    const typing = new Typing(choicesOf(parseScale(scale)), ({ rating }) => recorded.push(rating));
    for (const key of keys) key === "wait" ? vi.runAllTimers() : typing.press(key);
    vi.useRealTimers();
    return recorded;
  }

  test.each([
    ["0..3", ["3", "0", "4"], ["3", "0"]],
    ["1..10", ["1", "0", "9"], ["10", "9"]],
    ["0..10", ["1", "0", "wait", "0"], ["10", "0"]],
    ["0..10", ["1", "wait", "1", "Enter"], ["1", "1"]],
    ["0..10", ["1", "5", "wait"], []],
    ["-2..2", ["-", "2", "2", "-", "wait"], ["-2", "2"]],
    [{ type: "nominal", labels: ["yes", "no"] }, ["2", "1", "0"], ["no", "yes"]],
  ])("on %j, %j records %j", (scale, keys, recorded) => expect(typed(scale, ...keys)).toEqual(recorded));

  test("a stored answer that the scale has lost stands for nothing", () => {
    const scale = parseScale("1..5");
    expect(["4", "7", "yes"].map((rating) => valueOfRating(scale, rating))).toEqual([4, undefined, undefined]);
  });
});
