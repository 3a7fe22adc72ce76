import type { Rule } from "../rule.ts";
import { crossDagDeadlock } from "./cross-dag-deadlock.ts";
import { incompleteFailedStates } from "./incomplete-failed-states.ts";
import { invalidSensorArguments } from "./invalid-sensor-arguments.ts";
import { invalidTriggerArguments } from "./invalid-trigger-arguments.ts";
import { missingFailedStates } from "./missing-failed-states.ts";
import { sensorHoldsWorker } from "./sensor-holds-worker.ts";
import { sensorScheduleMismatch } from "./sensor-schedule-mismatch.ts";
import { sensorTargetSkippable } from "./sensor-target-skippable.ts";
import { triggerNeedsReset } from "./trigger-needs-reset.ts";
import { unknownExternalDag } from "./unknown-external-dag.ts";
import { unknownExternalTask } from "./unknown-external-task.ts";

export const ACROSS_RULES: readonly Rule[] = [
  missingFailedStates,
  incompleteFailedStates,
  sensorTargetSkippable,
  sensorScheduleMismatch,
  unknownExternalTask,
  unknownExternalDag,
  invalidSensorArguments,
  invalidTriggerArguments,
  crossDagDeadlock,
  triggerNeedsReset,
  sensorHoldsWorker,
];
