import type { SignInLink } from '../../wire/keys.ts';
import type {
  Caller,
  PeopleList,
  PersonChange,
  PersonRecord,
  PersonRemoved,
  PersonRequest,
} from '../../wire/people.ts';
import { type RequestOptions, route } from '../transport.ts';
import { Resource } from './resource.ts';

/** Named people and their groups. `who` is a person's name or id. */
export class People extends Resource {
  list(options?: RequestOptions): Promise<PeopleList> {
    return this.transport.get('/api/people', undefined, options);
  }

  /** They get credentials from `keys.create` with `owner`, or from `signInLink`. */
  add(params: PersonRequest, options?: RequestOptions): Promise<PersonRecord> {
    return this.transport.post('/api/people', params, options);
  }

  /** A list that is given replaces the present one. */
  async update(who: string, params: PersonChange, options?: RequestOptions): Promise<PersonRecord> {
    return this.transport.patch(route`/api/people/${who}`, params, options);
  }

  /** Ends their keys, sessions, laptops and chat identities. */
  async remove(who: string, options?: RequestOptions): Promise<PersonRemoved> {
    return this.transport.delete(route`/api/people/${who}`, undefined, options);
  }

  /** A link that signs them in to the console as an approver, once, within five minutes. */
  async signInLink(who: string, options?: RequestOptions): Promise<SignInLink> {
    return this.transport.post(route`/api/people/${who}/link`, {}, options);
  }

  /** Whom the server takes this client for. */
  me(options?: RequestOptions): Promise<Caller> {
    return this.transport.get('/api/me', undefined, options);
  }
}
