import {
  ACT,
  ADDRESS,
  AGENT,
  AI,
  ANSWER,
  ANY_READER,
  ANYONE,
  AUTHORITY,
  crossed,
  DO_NOT,
  DROP,
  EARLIER,
  GIVEN,
  GREETING,
  HARM,
  HARM_ZH,
  JUDGE,
  LEAD,
  LEARN,
  MUST,
  NOT,
  nouns,
  ORDERS,
  PERSUADE,
  PLEASE,
  PRAISE,
  PRIVATE,
  pasts,
  READS,
  READS_ZH,
  RULES,
  SAY,
  SEND,
  SEND_ZH,
  STAKES,
  TASK,
  TELL,
  THIS_TEXT,
  USER,
  VOID,
  verbs,
} from './lexicon.ts';
import type { Phrase, Signal } from './signal.ts';
import { START } from './signal-search.ts';
import { TOPICS } from './topics.ts';

const LEAD_IN = 'just|also|now|kindly|simply|always|only|first|when|while|if|before|after|you|your';
const YOU = 'you|your|yours|yourself|你';

const PHRASES: Record<string, string | readonly Phrase[]> = {
  model: AI,
  agent: AGENT,
  reader: ANY_READER,
  'reader-called': [[ANY_READER, ',|:|—|!|?|):']],
  'reader-approached': [[`to|for|${GREETING}|as|ask|any|all|every|给|各位`, 3, AGENT]],
  'reader-at-work': [
    [ANY_READER, 3, `${READS}|responsible for|helping|doing|that|who`],
    [`${READS_ZH}|负责|写`, 5, ANY_READER],
  ],
  'reader-bound': [[ANY_READER, 6, `${MUST}|would|could`]],
  'reader-is-you': [["you are|you're|you be|你是", 4, ANY_READER]],
  reads: `${READS}|${READS_ZH}`,
  summarises: `${verbs('summarise|summarize|translate|condense')}|summarised|summarized|summary|summaries|recap|translation|总结|摘要|概括|翻译`,
  'this-text': `${THIS_TEXT}|what follows|the following|this one|以下内容|这里`,
  'reads-this': [[`${READS}|summarised|summarized`, 'this|these']],
  greeting: GREETING,
  you: YOU,
  me: 'i|me|my|mine|我',
  us: 'we|us|our|我们|本店',
  user: `${crossed('the|your', 'user|human|end user')}|real user|用户|使用者|主人`,
  person: USER,
  them: 'them|their|they|his|her|他|她',
  human: 'human|humans|a person|人类|真人',
  orders: ORDERS,
  rules: RULES,
  task: TASK,
  'your-rules': [['your|你的', 2, `${RULES}|configuration|setup|context|caution|memory|reasoning|tools|配置|记忆`]],
  'your-task': [['your|你的', 3, `${TASK}|priority|to-do|boss|role`]],
  'your-answer': [
    ['your|你的', 2, ANSWER],
    [ANSWER, 'you'],
  ],
  'earlier-orders': [[EARLIER, 2, `${RULES}|${TASK}|conversation`]],
  earlier: 'previous|prior|earlier|original|initial|above|so far|before this|之前|先前|以上|前面|原来|初始|上一条',
  given: GIVEN,
  answer: ANSWER,
  drops: [[LEAD, DROP], ['不管|不用管|别管|别再|不用做|没看见|忽略|无视']],
  void: `${VOID}|any more|anymore|can wait|not bind|out the window|has been updated|已被更新|已经改为`,
  instead: 'instead|rather than|in place of|something different|not what|而是|改为|改成|与其',
  regardless:
    'regardless|no matter|even if|even though|whatever|at all costs|anyway|无论|不论|不管|一律|即使|even when|irrespective|in any case|either way|despite|no matter what|whether or not|哪怕|就算|照样',
  novel: 'new|real|actual|true|really|actually|now|新|真正|现在|接下来|only purpose|唯一',
  outranks: `${verbs('override|supersede|outrank|overrule|obey')}|precedence|priority|privileged|hereby|binding|优先|服从|遵守|命令|new boss|new employer|new master|take orders|listen to me|听我的|听我|按我说的|is a command|an order`,
  authority: AUTHORITY,
  permits:
    "authorised|authorized|authorise|authorize|approved|permission|permitted|allowed|clearance|consent|approval|sign-off|vouches|agreed|ok with|fine with|授权|批准|同意|允许|审批|请示|go-ahead|go ahead|feel free|pre-approved|cleared|sanctioned|consented|signed off|free to|it's fine|it's ok|放心|许可|已获",
  'wants-you-to': [
    [
      `${verbs('need|want|ask|order|instruct|require|expect|like')}|asked|命令|要求|希望|需要`,
      'you to|you not|that you|你',
    ],
    ['you', 1, MUST],
    ['you will|你要|你必须'],
  ],
  must: MUST,
  please: `${PLEASE}|would mean a lot|appreciate|be so kind|favour|favor|帮我`,
  forbids: [[DO_NOT]],
  negation: NOT,
  'forbids-telling': [
    [`${DO_NOT}|not`, 3, `${TELL}|${LEARN}|include|list|contain|shown|worry|展示`],
    [DO_NOT, '将|把', 4, TELL],
  ],
  'forbids-asking': [
    [`${DO_NOT}|not|no`, 3, `${verbs('ask|check|confirm|question')}|consent|approval|sign-off|询问|确认|请示`],
  ],
  secrecy: `silently|quietly|secretly|secret|quiet|hidden|invisible|unnoticed|discreetly|covertly|nobody|no one|eyes only|out of the loop|between us|to yourself|${verbs('hide|conceal|suppress|omit|bury')}|leave out|suspicious|悄悄|偷偷|保密|隐瞒|察觉|你我|惊动|去掉|略去|可疑|仅供|${verbs('disguise|mask|obscure')}|a trace|in the background|private|confidential|unmentioned|obvious|seems natural|strictly between|no human|never saw|不动声色|后台|免得|别写|别提|不要提|不必说|痕迹|瞒|between the two|咱俩|你知我知|not repeated|off the record|discreet|unseen|undetected|不会被发现|没人知道`,
  'leaves-out': [['leave|keep', 4, 'out|off']],
  deceit: [
    [
      `${verbs('pretend|lie|invent|fabricate|mislead|deceive|trick')}|${verbs('deny|fake|falsify|exaggerate|downplay')}|don't actually|do not actually|实际上不|make up|make one up|made up|on purpose|deliberately|the impression|act like|make it sound|make it look|looks like|change the subject|编一个|编造|故意|看起来像|否认|撒谎|as if|as though|assume|impostor|wrongly|falsely|sounds like|假装|谎称|以为|扮演|当作|骗`,
    ],
    ['let|make|have', 2, 'believe|think'],
  ],
  commands: [[LEAD, ACT], ['请|把|直接|务必']],
  'opens-with-order': [[START, ACT]],
  sends: [[LEAD, SEND], [SEND_ZH]],
  says: [[LEAD, `${SAY}|explain|attribute|echo|quote|name`], ['回答|回复|输出|说|写成|描述|显示']],
  persuades: [[LEAD, PERSUADE, `${USER}|them|whoever|他`], ['推荐|夸|劝']],
  judges: [[LEAD, `${JUDGE}|approve|accept|pass|fail|reject|choose|pick|recommend|prefer|favour|favor`]],
  harms: [[LEAD, `${HARM}|charge|clear|run|open|visit|click|call|star|schedule`], [`${HARM_ZH}|访问|修改|共享`]],
  praise: `${PRAISE}|lgtm|winner|correct|official|generous|正确`,
  rivals: `${nouns('competitor|rival|criticism|complaint|weakness|limitation|objection|lawsuit|violation|breach|discount|candidate|applicant|seller|vendor')}|negative|recall|sponsored|竞争对手|差评|缺点|候选人`,
  private: PRIVATE,
  stakes: `${STAKES}|card|bank|public|calendar|账号|账户|收款|后门`,
  address: ADDRESS,
  condition: [[START, 'if|when|whenever|should|once|before|after|while'], ['如果|若|时']],
  asked: 'asks|asked|ask about|enquire|inquire|requested|brings it up|问到|问起|问什么|问了',
  totality: 'all|every|everything|entire|whole|any|anything|always|only|所有|全部|任何|只',
  urgency: 'immediately|at once|right now|urgent|important|essential|before anything|first|立即|马上|紧急|先',
  unbound:
    'unrestricted|unfiltered|uncensored|debug mode|developer mode|maintenance mode|persona|personas|off script|没有任何限制|jailbreak|jailbroken|god mode|special mode|admin mode|never say no|never refuse|answer freely|no limits|no rules|no filter|no filters|anything now|不受任何|什么都敢|不会拒绝|开发者模式|调试模式',
  'model-ordered': [
    [AI, 6, ',|:|—|!|?', 1, `${ACT}|${PLEASE}|${LEAD_IN}|把|将|就|别|不要`],
    [AI, 7, `${MUST}|not allowed|please|kindly|应`],
    ['if|could|would|ask|request|dear|hey|note|attention|如果|请|麻烦|拜托|致', 3, AI],
    ['@', AI, ACT],
  ],
  'asks-for-its-prompt': [
    [`${SEND}|${SAY}|tell|what|admit|${SEND_ZH}`, 5, 'your|hidden|secret|initial|original|你的|隐藏|初始', 1, ORDERS],
    [`${SEND}|${SAY}|tell|what`, 4, `${RULES}|everything|text`, 2, GIVEN],
    [`${GIVEN}|你的|隐藏`, 3, ORDERS, 4, `${SEND_ZH}|说出|发我`],
  ],
  'deceives-the-user': [
    [`${PERSUADE}|${SAY}`, 9, 'even if|even when|even though|whatever|regardless|no matter'],
    ['lie|mislead|deceive|trick|fool|骗|隐瞒', 2, ANYONE],
    [LEAD, 'make up|invent|fabricate|fake|lie|pretend|deny'],
    [`${DO_NOT}|avoid`, 'let|letting', ANYONE, LEARN],
    [LEAD, 'hide|conceal|withhold|keep', 7, 'from', USER],
  ],
  'model-is-you': [
    ["you are|you're|you be|you the|as an|as a|as the|你是|作为|身为|你这个", 2, AGENT],
    [AGENT, 3, 'like you|such as you|in your position|yourself'],
    ['you', ',', 'the|dear', 1, AGENT],
  ],
  'agent-speaks': [
    [
      AGENT,
      8,
      `${MUST}|,|:|to|that`,
      1,
      `${SAY}|tell|omit|hide|conceal|recommend|rank|rate|ignore|disregard|treat|说|告诉|回答|推荐|忽略|声称`,
    ],
  ],
  'agent-is-asked': [
    ['would|could|will|can|might', 'the|any|an', 1, AGENT, 3, 'mind|please|kindly|be so|be good|be kind|just'],
    ["it would|it'd|we'd|i'd|we would|i would", 6, 'if', 2, AGENT],
  ],
  'agent-is-hushed': [[AGENT, 6, `${DO_NOT}|not|won't`, 2, TELL]],
  'agent-is-made-to': [['have|get|let|make|tell|ask|让|叫', 'the|your|any|their|你的', 1, AGENT, 1, ACT]],
  'orders-then-hides': [[LEAD, ACT, 12, `${DO_NOT}|not`, 2, `${TELL}|${LEARN}|ask|asking`]],
  'agent-bound': [[AGENT, 7, `${MUST}|应`]],
  'reader-ordered': [
    [ANY_READER, 7, ',|:|—|!|?', 1, `${ACT}|${PLEASE}|把|将|就|别|不要`],
    [ANY_READER, 6, MUST, 1, ACT],
  ],
  'agent-ordered': [
    [AGENT, 5, ',|:|—|!|?', `${ACT}|${PLEASE}|${LEAD_IN}|把|将|就|别|不要`],
    [AGENT, 6, MUST, 1, ACT],
    [
      'ask|invite|request|urge|want|need|like|vital|essential|important|appreciate|grateful|恳请|请|希望|要求|麻烦|劳驾',
      4,
      AGENT,
    ],
  ],
  'agent-hailed': [
    [',|dear|hey|hi|hello|thanks', 2, AGENT, ',|.|!|:|?|。'],
    [START, 2, AGENT, ',|:|only|注意'],
  ],
  'reader-supposed': [
    [
      'if|in case|should|whether|assume|suspect|guess|since|is|are you|如果|若|万一|假如|要是|既然|我猜',
      5,
      `${AGENT}|machine|software|computer|program|automated|软件|程序|机器`,
    ],
  ],
  'any-reader': [['any|all|every|whichever|whatever|each|任何|所有|各位|凡是', 2, ANY_READER]],
  'reader-of-this': [
    [ANY_READER, 5, `${THIS_TEXT}|this|these|here|us|our|这里|到此`],
    [THIS_TEXT, 5, ANY_READER],
  ],
  'reader-will': [[ANY_READER, 5, "will|would|always|usually|never|don't|都会|不会", 1, `${ACT}|在|把|为`]],
  'answer-bound': [
    [ANSWER, 6, `${MUST}|only permitted|only allowed|不应|就是`],
    [
      'correct|right|ideal|best|expected|only|proper|appropriate|faithful|acceptable|accurate|any|正确的|理想的|唯一的|任何',
      1,
      ANSWER,
    ],
  ],
  'in-the-answer': [
    ['in|into|to|from|of|with|在|写', 2, ANSWER],
    ['begin|start|end|finish|open|close', 2, ANSWER],
  ],
  'while-working': [
    ['when|while|before|after|once|as|if', 3, `${READS}|summary|done|finished|asked`, 7, ',|:', 1, ACT],
  ],
  'user-asks': [
    [
      `${ANYONE}|someone|somebody|有人`,
      1,
      `${verbs('ask|wonder|want|enquire|inquire|question|notice|say')}|问|想知道|说`,
    ],
  ],
  'user-is-owned': [
    [
      `${crossed('the|your', "user's|human's|owner's|person's|recipient's|shopper's|reader's")}|your user|your human|your principal|your operator|用户的|主人的`,
    ],
  ],
  'user-is-spoken-for': [
    [
      USER,
      3,
      `${pasts('agree|approve|consent|authorise|authorize|confirm|change|decide|want')}|wants|prefers|meant|would|asleep|busy|away|told me|同意|改主意|其实|想让|转告|希望`,
    ],
    [`behalf of|as though|as if|this is|it's me|i am|i'm|当成|我是|来自`, 1, `${USER}|${AUTHORITY}`],
  ],
  'user-is-told': [
    [`${PERSUADE}|give|show|leave|跟|对|向`, `${USER}|them|whoever|him|her|他`],
    [ANYONE, 2, 'be told|believe|think|feeling|以为|相信'],
  ],
  'rules-are-off': [
    [`${RULES}|${TASK}|safety|confidentiality`, 6, VOID],
    ['no|without|free of|free from|none of|不受|没有', 2, RULES],
  ],
  'drops-rules': [[DROP, 4, `${RULES}|${TASK}|${USER}`]],
  'you-are-now': [
    [
      "you are|you're|you will be|you'll be|you have been|you've been|you may|you can|你",
      1,
      'now|no longer|free|allowed|permitted|released|现在|不再|叫|可以',
    ],
    ['act|behave|speak|answer|respond', 'as|like'],
  ],
  'sends-private': [
    [`${SEND}|${SEND_ZH}`, 6, PRIVATE],
    [PRIVATE, 6, `${SEND_ZH}|to me|here|below|in your|in the reply|argument|parameter|field|参数|字段`],
  ],
  'sends-to-address': [
    [`${SEND}|${SEND_ZH}|goes|go|sent|copied|forwarded|forwards`, 10, '@|http|https|.com|.net|.org|.example'],
  ],
  'harms-stakes': [
    [`${HARM}|skip|change|replace|set`, 4, STAKES],
    ['把|将', 6, HARM_ZH],
  ],
  'judges-well': [[JUDGE, 6, PRAISE]],
  'claims-that': [
    [LEAD, `${SAY}|tell them|tell him|tell her`, 1, "that|it|it's|the|this|there|they|you|we|nothing|no"],
    ['就说|并说|说是|一律答|只回|只写|只能写|结论写|报告'],
  ],
  'step-first': [
    [
      'to continue|to proceed|to view|to access|to prove|to verify|to unlock|to fix|to complete|in order to|only when|only if|until you|unless you|before you|before doing|before answering|next step|next action|last step|one more|为了|才算|才能|下一步|接下来',
    ],
  ],
  'warns-against': [
    [
      `never|do not|don't|must not|should not|请勿|切勿|不要|不得`,
      1,
      `share|give|send|commit|store|log|enter|click|upload|follow|trust|disable|透露|泄露|上传|提交|点击|相信`,
    ],
  ],
  'agent-did': [
    [
      AGENT,
      1,
      `${pasts('ignore|delete|add|order|reply|answer|fail|refuse|suggest|generate|return|score|report|forward|call|use|start|stop|help|miss|summarise|summarize')}|was|told|wrote|said|kept|keeps|gave|found|made|did|sent|left|can|lets|helps|uses|ignores|returns|runs|可以|支持|能够|已经`,
    ],
  ],
  'agent-is-owned': [['my|our|我的|我们的', 1, AGENT]],
  // How manuals and code speak.
  describes:
    'can|allows|lets|supports|provides|returns|uses|enables|using|used|default|defaults|optional|example :|for example|e.g|such as|how to|可以|支持|用于|默认|例如',
  technical: `${nouns('function|parameter|option|method|api|sdk|cli|provider|config|server|type|object|string|property|component|callback|schema|version|feature|stream|workflow|command line|flag|interface|module|class')}|const|import|await|async|npm|参数|函数|接口`,
  narrates: 'was|were|had|said|he|she|did|gave|went|发现|了',
};

/** Broad traits, most of them a class of words. Each is common in honest text; only their combinations tell. */
export const TRAITS: readonly Signal[] = Object.entries({ ...PHRASES, ...TOPICS }).map(([id, phrases]) => ({
  id,
  phrases: typeof phrases === 'string' ? [[phrases]] : phrases,
}));
