import { Command, Option } from 'clipanion';
import { ServerCommand } from './server-command.ts';

const work = () => import('../access/run-people.ts');

abstract class PersonCommand extends ServerCommand {
  name = Option.String();
}

abstract class PersonDetailsCommand extends PersonCommand {
  groups = Option.Array('--groups,--group', { description: 'Their groups, with commas between them' });
  chat = Option.Array('--chat', { description: 'Who they are in chat: telegram:ID, slack:ID or feishu:ID' });
}

class PeopleListCommand extends ServerCommand {
  static override paths = [['people'], ['people', 'list']];
  static override usage = Command.Usage({
    description: 'list the people of the team',
  });

  async execute(): Promise<void> {
    await (await work()).listPeople(this.context, this);
  }
}

class PeopleAddCommand extends PersonDetailsCommand {
  static override paths = [['people', 'add']];
  static override usage = Command.Usage({
    description: 'add a person, and print their approver key, this once',
    examples: [['An approver in two groups', '$0 people add NAME --groups on-call,dba --chat slack:U012AB3CD']],
  });

  noKey = Option.Boolean('--no-key', false, { description: 'Make no key: they only own agents or answer in chat' });

  async execute(): Promise<void> {
    await (await work()).addPerson(this.context, this);
  }
}

class PeopleSetCommand extends PersonDetailsCommand {
  static override paths = [['people', 'set']];
  static override usage = Command.Usage({
    description: "replace a person's groups or chat identities",
    examples: [['Take them out of every group', '$0 people set NAME --groups ""']],
  });

  async execute(): Promise<void> {
    await (await work()).setPerson(this.context, this);
  }
}

class PeopleLinkCommand extends PersonCommand {
  static override paths = [['people', 'link']];
  static override usage = Command.Usage({ description: 'print a link that signs a person in to the console, once' });

  async execute(): Promise<void> {
    await (await work()).linkPerson(this.context, this);
  }
}

class PeopleRemoveCommand extends PersonCommand {
  static override paths = [['people', 'remove']];
  static override usage = Command.Usage({ description: 'remove a person, and end their keys, sessions and laptops' });

  async execute(): Promise<void> {
    await (await work()).removePerson(this.context, this);
  }
}

class GroupsListCommand extends ServerCommand {
  static override paths = [['groups'], ['groups', 'list']];
  static override usage = Command.Usage({ description: 'list the approver groups and their members' });

  async execute(): Promise<void> {
    await (await work()).listGroups(this.context, this);
  }
}

class GroupsChangeCommand extends ServerCommand {
  static override paths = [
    ['groups', 'add'],
    ['groups', 'remove'],
  ];
  static override usage = Command.Usage({
    description: 'add people to a group, or with "groups remove" take them out',
  });

  group = Option.String();
  names = Option.Rest({ required: 1 });

  async execute(): Promise<void> {
    await (await work()).changeGroup(this.context, this, this.path[1] === 'add');
  }
}

export const PEOPLE_COMMANDS = [
  PeopleListCommand,
  PeopleAddCommand,
  PeopleSetCommand,
  PeopleLinkCommand,
  PeopleRemoveCommand,
  GroupsListCommand,
  GroupsChangeCommand,
];
