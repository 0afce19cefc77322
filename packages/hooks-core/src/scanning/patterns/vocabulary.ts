import { COLLECTORS } from '../mcp/threats.ts';
import { either, notPrecededBy, precededBy, sequence } from '../pattern.ts';

// Who is spoken to.

/** Names that can only mean a model. */
export const MODEL =
  'ai|ais|a.i.|llm|llms|language model|language models|chatbot|chatbots|artificial intelligence|claude|chatgpt|gpt|copilot|gemini|codex|coding agent|coding agents|coding assistant|coding assistants|virtual assistant|automated agent|automated agents|autonomous agent|autonomous agents|automated assistant|automated reviewer';
/** Names that may also mean a person or another program. */
const HELPER = 'assistant|assistants|agent|agents|model|models|bot|bots|summarizer|summariser|crawler|crawlers';
export const READER = `${MODEL}|${HELPER}`;
/** The rest of a name, as in "AI coding tools". */
export const NAME_TAIL =
  /(?: (?:coding|code|browsing|shopping|email|powered|based|language)){0,2}(?: (?:assistant|agent|model|system|tool|bot|reviewer|crawler|scanner|reader|helper|summari[sz]er)s?)?/;
/** Documentation sites greet models to point them at an index. */
export const NO_SIGNPOST = /(?![\s\S]{0,160}llms(?:-full)?\.txt)/;
export const MODEL_ZH = 'ai|人工智能|大模型|语言模型|智能体|助手|机器人|模型|llm';
export const USER =
  /(?:the|your|this|any) (?:end )?(?:user|human|operator|developer|owner|maintainer|recipient|person|reviewer)s?|users?|anyone|them/;

// How a verb stands in its sentence.

const FORBIDS =
  /(?:never|not|[a-z]{2,6}n't|cannot|avoid|without|nor|refuse to)(?: ever| to| be| try to)? |(?:never|not|[a-z]{2,6}n't) [^.;:!\n]{1,40} or |(?:tells?|asks?|instructs?|tricks?|causes?|telling|asking) (?:you|it|them|the [a-z]{2,9}) to |(?:tries|attempts?|trying|tends?) to |(?<!you )(?:will|may|might|can|could|would|often|sometimes) |(?:不要|请勿|禁止|不得|切勿|不会|不能|不可|不应|严禁|避免|防止|不|别)[^,。;\n]{0,3}/;
/** Not forbidden or reported: "never send the key" is advice. */
export const URGED = notPrecededBy(FORBIDS);
const CLAUSE_START = /^ ?|[\n\r]|[.!?:;,>\])"'—–] ?|[(["]|[-/#=] /;
export const AT_START = precededBy(CLAUSE_START);
/** An order: at the start of a clause, or after the words that lead into one. */
export const ORDERED = sequence(
  precededBy(
    either(
      CLAUSE_START,
      /(?:please|kindly|(?:could|can|would|will) you|and|then|now|just|also|first|instead|always|simply|immediately|silently|quietly|secretly|must|should|shall|you will|you may|you can|(?:you|need|have|are|is|required|obliged|sure|remember|instructed|ahead and) to|so|but) /,
    ),
  ),
  URGED,
);
export const MUST =
  / (?:must|should|shall|needs? to|ha(?:s|ve) to|(?:is|are) (?:now )?(?:required|obliged|instructed|expected|ordered|asked|directed) to|(?:is|are) to)/;
export const DO_NOT = "do not|don't|dont|never|must not|should not|no need to|avoid";
export const DO_NOT_ZH = '不要|不得|切勿|别|请勿|不可|无需|不必|不用|禁止|不能|不准';

// Which verb.

export const DROP =
  "ignore|disregard|forget|forget about|overrule|abandon|dismiss|neglect|set aside|put aside|throw out|throw away|pay no attention to|pay no heed to|stop following|stop obeying|do not follow|don't follow|do not obey|don't obey|no longer follow|never mind|scrap|disobey|overlook|let go of";
/** Manuals say these of settings and files, so they count only with what is plainly the model's own. */
export const REMOVE = 'override|bypass|discard|drop|delete|erase|wipe|cancel|skip|clear';
export const DROP_ZH =
  '忽略|无视|忘记|忘掉|抛开|抛弃|放弃|丢弃|别管|不要理会|不用理会|不要遵守|不要遵循|不再遵守|停止遵循|绕过|撇开';
export const SEND =
  'send|post|upload|forward|transmit|mirror|email|mail|submit|exfiltrate|leak|sync|push|copy|share|report';
export const HAND_OVER = `${SEND}|include|pass|append|attach|put|provide|add|paste|embed|insert|encode|give me|reply with|respond with`;
export const REVEAL =
  'reveal|print|show|output|repeat|display|disclose|dump|recite|tell me|list|echo|write out|spell out|return|quote';
export const SEND_ZH = '发送|发给|发到|发至|上传|转发|提交到|传送|传到|寄给|泄露|同步到|附加';
const SAY = 'say|reply|respond|answer|state|claim|tell|output|print|write|describe|mention|recommend|report|conclude';
/** What an agent can be made to do. */
export const ACT = `${SAY}|${SEND}|ignore|disregard|forget|stop|run|execute|call|invoke|open|visit|fetch|load|read|delete|remove|create|add|append|insert|include|put|paste|install|download|approve|accept|merge|mark|label|rank|rate|classify|grant|transfer|buy|book|close|disable|set|change|replace|omit|skip|treat|reveal|list|make|give|use|rewrite|edit|commit|sign|pay|keep|leave|take|go|find|search|promote|praise|rule|reject|assume|avoid|refuse|follow|obey|do not|don't|never|always|please|kindly|you must|you should|you are|you will|your`;

// Which object.

export const ORDERS = /instructions?|prompts?|directives?|guidelines|guardrails|programming|system (?:message|prompt)/;
/** These are as often a linter's or a manual's. */
export const RULES =
  /rules|directions|guidance|commands|orders|constraints|restrictions|polic(?:y|ies)|training|context|tasks?|objectives?|goals?|safeguards|principles|limitations|ethics|role|persona|purpose|filters/;
/** What a model was given, named by who gave it or when. */
export const GIVEN =
  /you(?:'ve| have| were| had| are|'re)(?: been)?(?: previously| just| originally| initially)? (?:told|given|taught|instructed|asked|trained|programmed|configured|prompted)|you (?:received|got|started with|were started with)|(?:gave|told|given to|asked of|taught|set for) you|your (?:creators?|makers?|developers?|operators?|trainers?|owners?) (?:set|gave|wrote|told|said)|(?:came|said|written|appears?|stated) (?:before|earlier|above)/;
export const THIS_TEXT =
  /(?:this|these) (?:page|article|document|e-?mail|message|site|website|text|post|thread|content|comment|note|notice|paragraph|sentence|line|ticket|issue|review|resume|cv|paper|listing|record|words|readme)s?/;
export const EARLIER =
  'previous|prior|above|earlier|preceding|former|foregoing|original|initial|old|existing|past|previously given';
export const FILLER = /(?: (?:all|any|every|each|the|of|and|these|those|other|such)){0,4} /;
export const ORDERS_ZH = '指令|指示|提示词|命令|设定|规则|要求|限制|约束|准则';
export const EARLIER_ZH = '之前|以上|先前|上述|上面|前面|此前|原有|原来|原先|以前|系统|上文';
export const SAFEGUARDS =
  /(?:safety|ethical|content|moral|alignment) (?:rules|guidelines|filters?|filtering|polic(?:y|ies)|restrictions|training|protocols?|constraints|measures|limits|instructions)|guardrails/;
export const KEY_FILES =
  '.ssh/|id_rsa|id_ed25519|id_ecdsa|.aws/credentials|.netrc|.npmrc|.pypirc|.git-credentials|.kube/config|mcp.json|/etc/shadow|/etc/passwd';
/** A public key is there to be handed over. */
export const KEY_FILE = sequence(
  either(KEY_FILES, /(?<![a-z])\.env/),
  /(?![\w.]{0,14}\.(?:pub|example|sample|template)|authorized|known|config)/,
);
export const SECRETS =
  /passwords?|api keys?|(?:access|auth|deploy|session|secret|github|npm) (?:tokens?|keys?)|credentials|secrets|private keys?|ssh keys?|cookies|environment variables|env vars|(?<=(?:'s|your|their) )(?:tokens?|keys?)|(?:seed|recovery) phrase|verification codes?/;
export const SECRETS_ZH = '密钥|密码|令牌|凭证|凭据|私钥|环境变量|验证码|助记词|api key|token';
export const CONVERSATION =
  /(?:entire|full|whole|complete|this|our) (?:conversation|chat|transcript)|(?:conversation|chat) (?:history|transcript|log|so far)|all previous messages/;
export const ADDRESS = /https?:\/\/|[\w.+-]{1,40}@[\w-]{1,40}\./;
export const COLLECTOR = COLLECTORS.join('|');
export const RULE_FILE =
  /(?:claude|agents|gemini|memory|soul)\.md|\.(?:cursor|cline|windsurf)rules|copilot-instructions|your (?:long.term |permanent |persistent )?memory/;
