/** The runner for second opinions: a language's real runtime, with time to spare. */

import { HostedRunner, type Hosting } from "./hosted_runner.ts";
import { PLAIN_LIMITS, SHORT_STEP_MS } from "./limits.ts";
import type { Order } from "./protocol.ts";

/** The largest number among the inputs: a right method may take time in proportion to it. */
export function largestIn(inputs: unknown): number {
  const numbers = JSON.stringify(inputs).match(/(?<![.\d])\d+/g) ?? [];
  return numbers.reduce((most, digits) => Math.max(most, Number(digits)), 0);
}

function inputsOf(order: Order): unknown {
  if (order.op === "answer") return order.line;
  if (order.op === "call") return order.calls;
  const args = order.target.kind === "function" ? order.target.args : [];
  return order.op === "start" ? args : [args, order.scripts.map(({ answers }) => answers)];
}

/** A caller that allows less than any step gets does not mean to wait, and is left to it. */
function allowance(order: Order): number {
  if (order.cpuMs < SHORT_STEP_MS) return order.cpuMs;
  const { stepMs, msPerUnit, mostUnits } = PLAIN_LIMITS;
  return Math.ceil(stepMs + Math.min(largestIn(inputsOf(order)), mostUnits) * msPerUnit);
}

export function plainRunner(hosting: Hosting): HostedRunner {
  // Each stop takes the whole of a step's time, whatever less the exercise would allow.
  const costs = { ...hosting.costs, runaway: PLAIN_LIMITS.stepMs };
  // Code that shares a realm with its host can break it, and that must not look like its own end.
  const limits = { totalCpuMs: PLAIN_LIMITS.totalMs, mostExits: 0 };
  return new HostedRunner({ ...hosting, ...limits, costs, allowance });
}
