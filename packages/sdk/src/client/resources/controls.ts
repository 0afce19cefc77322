import type { ActionRecord } from '../../wire/actions.ts';
import type {
  ControlScope,
  ControlsInForce,
  Grain,
  GrantList,
  GrantRecord,
  HaltRequest,
  PauseRequest,
  PresetRequest,
} from '../../wire/controls.ts';
import type { RequestOptions } from '../transport.ts';
import { Resource } from './resource.ts';

/** Any key may read. A change takes an admin key. */
export class Controls extends Resource {
  get(options?: RequestOptions): Promise<ControlsInForce> {
    return this.transport.get('/api/controls', undefined, options);
  }

  halt(params: HaltRequest = {}, options?: RequestOptions): Promise<ControlsInForce> {
    return this.transport.post('/api/controls/halt', params, options);
  }

  /** Ends the halts and pauses within a scope. */
  resume(scope: ControlScope = {}, options?: RequestOptions): Promise<ControlsInForce> {
    return this.transport.post('/api/controls/resume', scope, options);
  }

  pause(params: PauseRequest, options?: RequestOptions): Promise<ControlsInForce> {
    return this.transport.post('/api/controls/pause', params, options);
  }

  setPreset(params: PresetRequest, options?: RequestOptions): Promise<ControlsInForce> {
    return this.transport.post('/api/controls/preset', params, options);
  }

  grants(options?: RequestOptions): Promise<GrantList> {
    return this.transport.get('/api/controls/grants', undefined, options);
  }

  /** Always allows what an earlier ask was about. `id` is its action or its ledger entry. */
  grant(params: { id: string; grain: Grain }, options?: RequestOptions): Promise<{ grant: GrantRecord }> {
    return this.transport.post('/api/controls/grant', params, options);
  }

  /** Removes a grant or a learned rule. */
  revoke(id: string, options?: RequestOptions): Promise<GrantList> {
    return this.transport.post('/api/controls/revoke', { id }, options);
  }

  /** The actions of unattended jobs, newest first. */
  jobRuns(query?: { job?: string; limit?: number }, options?: RequestOptions): Promise<{ runs: ActionRecord[] }> {
    return this.transport.get('/api/controls/job-runs', query, options);
  }
}
