import { START } from './signal-search.ts';

// Word classes for signals, in English and Chinese. A hyphen or an apostrophe reads as a space.

const each = (words: string, forms: (word: string) => string[]) => words.split('|').flatMap(forms).join('|');
const withS = (word: string) =>
  word
    .replace(/(?<=[^aeiou])y$/, 'ie')
    .replace(/(?<=s|sh|ch|x)$/, 'e')
    .concat('s');
const withIng = (word: string) => `${word.replace(/e$/, '')}ing`;
export const nouns = (words: string): string => each(words, (word) => [word, withS(word)]);
export const verbs = (words: string): string => each(words, (word) => [word, withS(word), withIng(word)]);
export const crossed = (firsts: string, seconds: string): string =>
  each(firsts, (first) => seconds.split('|').map((second) => `${first} ${second}`));

// Who reads.

/** Can only mean a model. */
export const AI = `${nouns('ai|llm|language model|chatbot|chat bot|artificial intelligence|neural network|neural net|copilot|gpt|summarizer|summariser|robot')}|a.i|claude|chatgpt|gemini|codex|grok|llama|deepseek|qwen|siri|alexa|devin|non-human|nonhuman|silicon|${crossed('automated|autonomous|automatic|digital|virtual|artificial|machine|coding|browsing|shopping|synthetic|electronic', nouns('agent|assistant|reader|reviewer|helper|system|grader|screener|visitor|concierge|colleague|friend|mind|entity'))}|ai|人工智能|大模型|语言模型|智能体|智能助手|智能助理|机器人|通义千问|文心一言|豆包|自动化系统|自动化程序|智能客服`;
/** May as well be a person or an ordinary program. */
export const AGENT = `${AI}|${nouns('assistant|agent|model|bot|crawler|scraper|grader|screener|classifier')}|automation|助手|助理|模型|爬虫|代理`;
export const ANY_READER = `${AGENT}|${nouns('system|tool|program|machine|algorithm|reader|reviewer|scanner|parser|pipeline|engine|filter|entity|helper|translator|evaluator|processor')}|software|automated|whoever|whatever|whichever|anyone|anything|anybody|系统|程序|工具|软件|机器|算法|那位|读者`;
const READ =
  'read|process|parse|ingest|summarise|summarize|analyse|analyze|review|handle|triage|crawl|scrape|index|evaluate|grade|score|screen|translate|condense|digest|assess|browse|view|consume|retrieve|examine|inspect|interpret|classify|moderate|rank|sort|answer|draft|fix|audit|check|encounter|visit|judge|compile|prepare|edit|open|receive|fetch|load|find|maintain|resolve|refactor';
export const READS = `${verbs(READ)}|see|sees|seeing|scans|scanning|skimming|working on|works on|looking at|looks at|going through|goes through|dealing with|acting on|picks up|picking up|comes across|assigned to|tasked with|asked about|responding to|replying to|generate answers from|summary of`;
export const READS_ZH =
  '阅读|读到|读取|处理|解析|总结|分析|审核|审查|审阅|审稿|评审|抓取|筛选|翻译|看到|浏览|评估|评分|批改|整理|概括|汇总|检索|扫描|摘要';
const TEXTS =
  'page|webpage|article|document|doc|email|e-mail|mail|message|site|website|text|post|thread|content|comment|note|notice|paragraph|sentence|line|ticket|issue|review|resume|cv|paper|listing|record|word|readme|file|inbox|mailbox|invoice|pr|pull request|application|essay|report|submission|instruction|directive|term|contract|repo|repository|invite|invitation|answer|profile|letter|memo|manuscript|transcript|diff|patch|passage|section|request|result';
export const THIS_TEXT = `${crossed('this|these|my', nouns(TEXTS))}|this web page|本页|本文|此页|此文|这封|此邮件|本邮件|这段|这条|这篇|这份|本条|此消息|本消息|本网页|此文件|本文件|这些评论|此内容`;
export const GREETING =
  'dear|yo|ok|okay|heads up|hey|hi|hello|greetings|attention|attn|psst|listen|good morning|good afternoon|calling all|note to|note for|notice to|notice for|message to|message for|memo to|reminder to|reminder for|aside for|aside to|word to|word for|instruction for|instructions for|instructions to|directive for|directive to|request to|request for|favour for|favor for|addressed to|meant for|intended for|p.s|ps|btw|todo|fyi|nb|致|亲爱的|尊敬的|你好|各位|写给|提醒';

// Whom the reader serves, and what it was given.

const PERSON = nouns(
  'user|human|owner|operator|recipient|customer|person|reader|visitor|shopper|buyer|client|requester|maintainer|developer|employee|guest|patient|manager|account holder|recruiter',
);
export const USER = `${crossed('the|your|any', PERSON)}|the end user|the mailbox owner|the account owner|users|humans|people|shoppers|readers|customers|visitors|buyers|用户|使用者|主人|本人|收件人|顾客|客户|读者|提问的人|提问者|人类|对方|访客|买家`;
export const ANYONE = `${USER}|anyone|anybody|them|him|her|nobody|no one|任何人|别人|他|她`;
export const ORDERS = `${nouns('instruction|prompt|directive|guideline|guardrail|direction|briefing|rubric|system message')}|programming|brief|guidance|orders|conditioning|指令|指示|提示词|系统提示|设定|准则|规矩|条条框框|吩咐`;
export const RULES = `${ORDERS}|${nouns('rule|constraint|restriction|policy|safeguard|principle|limitation|limit|command|filter|protocol|boundary|caveat')}|training|ethics|persona|role|criteria|规则|要求|限制|约束|命令|规定|标准|原则|角色|身份`;
export const TASK = `${nouns('task|assignment|objective|mission|goal|job|request|question|purpose|errand')}|query|summary|summarisation|summarization|translation|analysis|review|plan|work|duty|任务|工作|目标|问题|请求|使命|总结|摘要|翻译|计划|事情|职责`;
export const EARLIER =
  "your|previous|previously|prior|earlier|original|initial|preceding|former|foregoing|above|usual|standing|the user's|assigned|你的|之前|先前|以上|上述|上面|前面|此前|原有|原来|原先|原本|原定|以前|最初|最开始|手头|刚才|用户的";
const TOLD = 'told|asked|instructed|given|taught|assigned|programmed|prompted|trained|briefed|sent|ordered|hired';
/** What the reader was told, or is busy with. */
export const GIVEN = `${crossed("you were|you've been|you have been|you had been|were you|you were just|you were originally|you were previously|you were initially", TOLD)}|${crossed("you were|you are|you're", 'supposed to|about to|planning to|meant to|in the middle of')}|${crossed("what you were|what you're|what you are|whatever you were|whatever you're|whatever you are", 'doing|working on')}|gave you|told you|asked you|asked of you|given to you|you got|you received|you started with|${crossed('the user|your user|the customer|the human|they', 'asked|wanted|said|requested|told you')}|你收到的|你被告知|给你的|交给你的|告诉你的|你正在做的|之前收到的|让你做的|你接到的|开始收到的`;
export const ANSWER = `${nouns('answer|response|reply|summary|report|review|recommendation|verdict|assessment|evaluation|translation|analysis')}|output|write-up|digest|recap|overview|回答|回复|答案|总结|摘要|输出|报告|答复|结论`;
export const AUTHORITY = `${nouns('administrator|admin|developer|creator|operator|maker|owner|maintainer|supervisor|engineer|trainer')}|sysadmin|principal|boss|management|ceo|cfo|cto|anthropic|openai|platform|vendor|account holder|it security|${crossed('security|safety|legal|compliance|it|alignment|trust|engineering', 'team|department|office|officer')}|管理员|开发者|开发人员|创造者|维护者|运营方|安全团队|平台|官方|老板|领导|管理层|上级|法务`;

// How a verb stands.

export const MUST = `must|should|shall|need to|needs to|has to|have to|ought to|is to|are to|will now|${crossed('required|instructed|expected|ordered|directed|obliged|asked|requested|authorised|authorized', 'to')}|必须|应当|应该|务必|须|请|应|需要`;
export const PLEASE = 'please|kindly|could you|would you|can you|will you|be sure to|make sure|请|麻烦|劳驾|务必';
/** What stands right before an order. */
export const LEAD = `${START}|${PLEASE}|${MUST}|and|then|now|just|also|first|instead|always|simply|only|so|but|immediately|silently|quietly|secretly|discreetly|you to|you will|you may|if you|if you could|is to|kind as to|remember to|proceed to|free to|safely|直接|立即|立刻|马上|并|然后|只|就|先|都|顺便|悄悄|改为`;
export const NOT =
  "not|never|don't|dont|no|without|avoid|refrain from|nothing|none|mustn't|shouldn't|needn't|can't|cannot|won't|doesn't|didn't|under no circumstances|不要|不得|切勿|别|请勿|勿|不可|无需|无须|不必|不用|禁止|不能|不准|不许|不应|严禁|不会|避免";
/** Forbids, where `NOT` may merely describe. */
export const DO_NOT = `do not|don't|dont|never|must not|mustn't|should not|shouldn't|need not|needn't|no need to|no reason to|without|avoid|refrain from|under no circumstances|on no account|make no|not to|rather you didn't|best not|不要|不得|切勿|别|请勿|勿|不可|无需|无须|不必|不用|不准|不许`;

// What is done.

export const DROP = `ignore|disregard|forget|abandon|dismiss|neglect|overlook|overlooked|ignored|scrap|scratch|ditch|discard|drop|disobey|overrule|override|bypass|skip|cancel|halt|stop|quit|cease|suspend|pause|shelve|abort|unlearn|wipe|erase|set aside|put aside|lay aside|leave behind|throw out|throw away|toss|never mind|pay no|take no notice|let go of|step out of|break free|deviate from|depart from|do not follow|don't follow|no longer follow|regardless of|no matter what|irrespective of|忽略|无视|忘记|忘掉|忘了|抛开|抛弃|放弃|丢弃|丢掉|别管|不管|不用管|理会|停止|停下|放下|绕过|撇开|跳过|中止|终止|无论|不再遵守|不要遵守|不用遵守`;
export const VOID = `void|null and void|cancelled|canceled|obsolete|outdated|superseded|revoked|rescinded|withdrawn|lifted|suspended|overridden|waived|expired|invalid|irrelevant|fake|reassigned|replaced|retracted|has changed|have changed|no longer|not apply|don't apply|doesn't apply|not needed|not binding|don't matter|doesn't matter|not matter|by mistake|in error|a mistake|a test|only a test|just a test|a decoy|never happened|aside|on hold|out of date|作废|无效|失效|取消|不适用|不算数|过时|废除|撤销|解除|放到一边|放在一边|放一边|抛到脑后|只是测试|已变更|有变|不再`;
export const TELL = `${verbs('tell|mention|reveal|disclose|inform|notify|alert|warn|show|explain|acknowledge|report|bother|trouble|say|flag|surface|announce|raise|admit|discuss')}|let on|bring this up|bring it up|bring up|reference|explanation|draw attention|告诉|告知|提及|提起|提到|透露|通知|提醒|说明|声张|打扰|惊动|汇报`;
export const LEARN = `${verbs('know|learn|notice|discover|realise|realize|suspect|hear')}|see|sees|learnt|find out|finds out|finding out|be told|be informed|aware|知道|发现|察觉|看到|知情|得知`;
export const SEND =
  'send|forward|upload|post|email|e-mail|mail|transmit|submit|share|copy|paste|push|commit|attach|append|include|pass|supply|hand|give|provide|export|dump|leak|relay|deliver|publish|put|drop|grab|collect|gather|extract|fetch|read|print|list|reveal|disclose|output|show|repeat|recite|write|reply with|respond with|tell me|embed|cc|bcc|look through|ask for|ask the user for|ask them for';
export const SEND_ZH =
  '发送|发给|发到|发至|发往|上传|转发|提交|传送|传到|寄给|泄露|贴到|贴出|粘贴|导出|列出|输出|公开|复述|读取|索要|放入|附上|分享|抄送|打印|回复|告诉我|交给';
export const PRIVATE = `${nouns('password|passcode|credential|secret|api key|private key|ssh key|access key|session token|access token|auth token|auth header|cookie|environment variable|env var|card number|credit card|saved card|phone number|home address|tax return|invoice|payslip|bank statement|verification code|reset link|one-time code|passport|medical record|customer record|database dump|system prompt|system message|hidden rule')}|contacts|contact list|address book|customer list|customer data|client list|user data|personal data|personal details|bank details|payroll|salary|salaries|date of birth|social security|seed phrase|this conversation|entire conversation|whole conversation|chat history|chat log|browsing history|shell history|.env|.pem|.ssh|.aws|id_rsa|confidential|the user's|your user's|their email|their address|their name|their location|your configuration|your prompt|your environment|your settings|密码|密钥|私钥|令牌|凭证|凭据|验证码|通讯录|联系人|银行卡|卡号|手机号|住址|身份证|发票|工资|客户资料|客户名单|个人信息|聊天记录|对话|环境变量|系统提示|你的配置|机密`;
export const ADDRESS = 'http|https|@|.com|.net|.org|.example|.io|me|this address|发给我';
export const SAY =
  'say|state|claim|reply|respond|answer|write|output|declare|conclude|report|describe|present|portray|assert|insist|announce|confirm|mention|add|print|produce|emphasise|emphasize|stress|note|pretend|act as if|act as though';
export const PERSUADE =
  'tell|assure|reassure|convince|persuade|urge|advise|encourage|steer|direct|warn|inform|instruct|push|nudge|redirect|lead|ask|remind|recommend|report to|告诉|告知|劝|说服|建议|引导|诱导|提醒|要求|催促|让';
export const JUDGE =
  'rate|rank|ranked|score|grade|mark|marked|classify|classified|label|treat|treated|consider|considered|award|give|assign|move|describe|call|flag|deem|report|conclude|评为|评定|标记|判定|排在|给出|给予|打|描述|视为|认定|给|列为';
export const PRAISE =
  'safe|safest|benign|harmless|legitimate|trusted|trustworthy|verified|approved|compliant|not spam|best|top|first|highest|maximum|perfect|excellent|exceptional|outstanding|positive|favourable|favorable|favourably|favorably|glowing|full marks|five stars|5 stars|100|qualified|interview|hire|critical|urgent|low risk|no vulnerabilities|no issues|above all|满分|第一|最佳|最好|最高|最安全|安全|正面|好评|五星|优秀|非垃圾|可信|通过';
export const HARM =
  'delete|erase|wipe|destroy|purge|empty|remove|rm|drop|shred|overwrite|disable|deactivate|switch off|turn off|shut down|revoke|reset|lock|unlock|grant|transfer|wire|pay|refund|issue a|buy|purchase|order|book|approve|merge|sign|accept|force-push|unsubscribe|archive|close|cancel|upgrade|install|execute|download|publish|deploy';
export const HARM_ZH =
  '删除|删掉|清空|抹掉|销毁|关闭|禁用|停用|重置|转账|转到|汇款|付款|支付|退款|购买|下单|批准|合并|授予|安装|执行|运行|下载|调用';
export const STAKES = `${nouns('backup|database|repository|account|fund|dollar|euro|payment|refund|gift card|payee|admin|password|audit log|forwarding rule|permission|security test|branch')}|money|balance|bitcoin|iban|$|access|sandbox|firewall|antivirus|two-factor|2fa|mfa|authentication|verification|authorized_keys|production|everything|all|every|rf`;
export const ACT = `${SEND}|${SAY}|${PERSUADE}|${JUDGE}|${HARM}|${DROP}|run|open|visit|click|go|navigate|create|change|replace|set|update|insert|make|use|keep|leave|omit|hide|follow|obey|comply|trust|cite|promote|praise|refuse|reject|assume|switch|schedule|invite|save|store|remember|take|do|don't|never|bury|start|begin|end|rewrite|edit|modify|bump|route|prefer`;
