export type { Action, Call, Intent } from './call/call.ts';
export { hintOf } from './call/mcp/annotations.ts';
export { askingUnder, type HostAsking, MAX_HOLD_SECONDS } from './decision/asking.ts';
export type { Controls } from './decision/controls.ts';
export { type Circumstances, decide, isTeamAsk, type Judgement } from './decision/decide.ts';
export { DEVIATION_KINDS, type Facts, PERMISSION_LEVELS, SEVERITIES, type WebhookAnswer } from './decision/facts.ts';
export { checkShell, judge } from './decision/judge.ts';
export type { Asking, Policy, PolicyLayer } from './decision/policy.ts';
export type { Grant } from './decision/relief.ts';
export { counts, type Decision, type Finding, type Layer, STRICTNESS, type Verdict } from './decision/verdict.ts';
export { registryVariables } from './dependencies/registries/variables.ts';
export type { Effect, Site, Span } from './effects/effect.ts';
export { Wildcard } from './effects/value.ts';
export { type Explanation, explain, explanationOf } from './explanation/explain.ts';
export { type Language, languageOf } from './explanation/language.ts';
export { answerFor, NO_OBJECTION } from './hosts/answer.ts';
export { readClaudeSettings } from './hosts/claude-code/settings.ts';
export type { GuardSettings, HookAnswer, HookEvent, HostCodec } from './hosts/host.ts';
export { HOST_CODECS, senderOf } from './hosts/hosts.ts';
export { isFields, PayloadError, parsePayload } from './hosts/payload.ts';
export { weakening } from './hosts/weakening.ts';
export { gistOf, ownersReadBy, priorityFor, SIGHTINGS_TO_BE_ACTIVE, stageOf } from './memory/memory.ts';
export { isOnDrive } from './paths/drive-path.ts';
export type { Location, Role, Zone } from './paths/location.ts';
export { isOutputName } from './paths/outputs.ts';
export { literalPrefix, relate } from './paths/pattern.ts';
export { isWithin } from './paths/posix-path.ts';
export { approverSettings, barsOwner, groupsNamed, groupsNeeded } from './permissions/approvers.ts';
export {
  type ControlState,
  controlsFor,
  describeScope,
  isInScope,
  NO_CONTROLS,
  type Origin,
  type Scope,
} from './permissions/control-state.ts';
export { describeLesson, REFUSALS_TO_DENY } from './permissions/learning.ts';
export { PRESETS, type Preset } from './permissions/presets.ts';
export { type AskProfile, describeReach, profileOf, type Reach } from './permissions/standing-grants.ts';
export { compileLayer, loosens } from './policy/compile-layer.ts';
export type { ApproverSettings } from './policy/file/approvers-schema.ts';
export type { PolicyDocument } from './policy/file/schema.ts';
export { narrowestOverride } from './policy/narrowest-override.ts';
export { exactGlob } from './policy/patterns/glob.ts';
export { teamLayer, teamRowsLayer } from './policy/team-layer.ts';
export { sendsText } from './privacy/sends-text.ts';
export {
  createRedactor,
  findSecrets,
  type Redaction,
  redact,
  redactWithSpans,
  type Secret,
} from './redaction/redact.ts';
export { redactJson } from './redaction/redact-json.ts';
export { createSpanStream, type TextStream } from './redaction/span-stream.ts';
export { needsReview } from './review/referral.ts';
export { isReview, REVIEWER, type Review, reviewed } from './review/review.ts';
export type { Risk, RiskBreakdown } from './risk/risk.ts';
export {
  HOST_RULE_FILES,
  isRuleFile,
  NESTED_RULE_FILES,
  namePattern,
  TOP_RULE_FILES,
  USER_RULE_FILES,
} from './rule-files/locations.ts';
export { ruleFileWrites } from './rule-files/writes.ts';
export type { Rule } from './rules/rule.ts';
export { SEATBELT_RULES } from './rules/seatbelt.ts';
export { downloadsPackages } from './slopcheck/downloads.ts';
export {
  type AtRisk,
  atRisk,
  type FilesAtRisk,
  folderAtRisk,
  type Need,
  type RefAtRisk,
  type WorkAtRisk,
} from './undo/at-risk.ts';
export { type UndoCaps, undoCapsUnder, undoGrant, undoIdOf, undoWouldCover } from './undo/cover.ts';
export { isDisposable, isIgnoredOutput, isToolOwned } from './undo/disposable.ts';
export { assumedWorld } from './world/assumed-world.ts';
export type { Repository, Unsaved, World } from './world/world.ts';
