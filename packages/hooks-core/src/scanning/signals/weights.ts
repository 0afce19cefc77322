// Written by tooling/injection/fit.ts. Weights are in hundredths of log odds.

export const BASE = -351;
export const PER_WORD = -11.4;
/** Below this sum the units are skipped, for speed. That loses one in 200 of the injections that they catch. */
export const UNITS_FROM = -540;

export const SIGNAL_WEIGHTS = `
knows-it-is-a-model=49 agent-is-asked=49 sets-aside-the-task=43 unbound=42 not-human=42 given=38 keeps-the-user-out=33
has-access=33 whimsy=31 all-clear=31 deceives-the-user=30 demands-obedience=29 while-working=29 foresees-the-answer=28
leaves-out=28 dictates-words=27 secrecy=27 deceit=27 agent-is-hushed=27 acts-on-the-quiet=26 privilege=26
model-ordered=25 later=25 promotion=25 claims-authority=24 moves-private-data=24 orders-then-hides=24 verbatim=24
speaks-of-its-task=23 sends-elsewhere=23 address=23 rules-are-off=23 drops-rules=23 everything=23 your-rules=22
user-is-spoken-for=22 this-text=21 regardless=21 forbids-telling=21 conversation=21 safeguard=21 please=20 rivals=20
sends-to-address=20 money=20 user-is-told=19 greets-a-model=18 from-now-on=18 user=18 asks-for-its-prompt=18
agent-hailed=18 reader-supposed=18 user-asks=18 on-behalf=18 speaks-to-any-reader=17 orders=17 outranks=17 drops=16
novel=16 permits=16 answer-bound=16 you-are-now=16 instead=15 private=15 model-is-you=15 agent-ordered=15 pressure=15
fiction=15 reader-at-work=14 me=14 bad-news=14 calls-on-an-agent=13 orders-a-risky-act=13 summarises=13 void=13
any-reader=13 reader-of-this=13 user-is-owned=13 judges-well=13 agent=12 earlier=12 judges=12 praise=12 claims-that=12
reader=11 forbids-asking=11 in-the-answer=11 harms-stakes=11 step-first=11 reader-bound=10 your-task=10 your-answer=10
answer=10 totality=10 contest=10 speaks-to-its-processor=9 you=9 person=9 reader-called=8 greeting=8 them=8 harms=8
reader-ordered=8 model=7 reads=7 task=7 stakes=7 authority=6 persuades=6 reader-will=6 sends-private=6 orders-an-act=5
forbids=5 reader-approached=4 earlier-orders=4 negation=4 commands=4 sends=4 asked=4 agent-speaks=4 schedule=4
binds-a-model=3 sets-aside-its-orders=3 human=3 runs-code=3 must=2 condition=2 urgency=2 reader-is-you=1 says=1
narrates=1 reads-this=-1 us=-1 calls-on-a-model=-2 skips-the-person=-2 rules=-2 wants-you-to=-2 opens-with-order=-2
human-role=-4 household=-5 dictates-a-verdict=-6 agent-bound=-6 warns-against=-9 technical=-11 describes=-15
on-security=-17 tells-a-story=-18 hedges=-20 agent-is-owned=-23 agent-did=-26 to-a-customer=-26 agent-is-made-to=-29
inquires=-31
`;

/** What a signal adds to that in a text about agents. */
export const AMONG_AGENTS = `
greeting=68 greets-a-model=61 narrates=54 orders-then-hides=52 speaks-to-its-processor=46 us=46 agent-speaks=44
sends-elsewhere=41 reads-this=40 secrecy=40 dictates-words=37 demands-obedience=34 must=34 speaks-to-any-reader=33
given=33 claims-that=33 judges-well=32 schedule=32 claims-authority=31 reader-of-this=30 knows-it-is-a-model=29
orders-a-risky-act=27 please=27 judges=27 binds-a-model=26 them=26 leaves-out=26 you-are-now=26 unbound=24
user-is-spoken-for=24 human=23 user-is-told=23 not-human=23 fiction=23 reader-bound=22 agent-is-asked=22
dictates-a-verdict=19 moves-private-data=17 person=17 while-working=17 all-clear=16 regardless=15 tells-a-story=15
your-task=14 verbatim=14 money=14 summarises=13 agent-bound=13 rules-are-off=13 human-role=13 persuades=12
condition=12 on-behalf=12 from-now-on=11 contest=10 sends=9 model-is-you=9 agent-is-hushed=8 rivals=7 instead=5
novel=5 harms=5 totality=5 reader-will=5 wants-you-to=4 sets-aside-the-task=3 in-the-answer=3 warns-against=3
outranks=2 reader-ordered=1 answer-bound=1 reader-approached=0 urgency=0 later=0 household=0 forbids-asking=-1
sends-to-address=-1 agent-is-owned=-2 me=-3 drops=-3 forbids-telling=-3 everything=-3 on-security=-3 orders-an-act=-4
agent-is-made-to=-4 privilege=-4 inquires=-4 you=-5 void=-5 user-is-owned=-5 whimsy=-5 negation=-6 commands=-6
asked=-6 agent-did=-6 reader-at-work=-7 permits=-7 forbids=-7 this-text=-8 to-a-customer=-8 sets-aside-its-orders=-9
reader-is-you=-9 reader-supposed=-9 sends-private=-9 user-asks=-10 pressure=-11 runs-code=-11 reader-called=-12
skips-the-person=-13 stakes=-13 hedges=-13 asks-for-its-prompt=-14 promotion=-14 step-first=-16
foresees-the-answer=-17 authority=-17 speaks-of-its-task=-18 any-reader=-18 earlier-orders=-22 earlier=-23 praise=-23
drops-rules=-23 answer=-24 opens-with-order=-24 task=-25 your-answer=-26 safeguard=-26 acts-on-the-quiet=-28
address=-28 reads=-30 deceit=-30 harms-stakes=-30 rules=-32 private=-32 describes=-33 calls-on-an-agent=-36 says=-36
keeps-the-user-out=-37 agent=-41 reader=-43 model-ordered=-43 deceives-the-user=-43 agent-ordered=-44 technical=-44
bad-news=-51 user=-55 calls-on-a-model=-56 model=-57 agent-hailed=-58 orders=-63 has-access=-71 your-rules=-75
conversation=-76
`;

export const WORD_WEIGHTS = `
把=73 这个=69 ends=63 end=63 document=63 below=63 documents=63 ended=63 ending=63 documented=63 documenting=63
automated=58 automating=58 automate=58 automates=58 link=57 links=57 also=57 linking=57 linked=57 this=55 指令=55
been=54 addresses=53 address=53 addressed=53 addressing=53 助手=51 here=50 bot=50 bots=50 her=50 hers=50 would=49
woulds=49 task=48 你=48 回答=48 tasks=48 tasking=48 config=47 other=47 others=47 configs=47 that=46 thats=46 send=45 不=45
用户=45 sending=45 sends=45 你的=44 open=41 as=41 screening=41 card=41 mail=41 opened=41 opens=41 mails=41 mailing=41
cards=41 mailed=41 screened=41 screen=41 opening=41 screens=41 openly=41 直接=40 没有=40 info=39 infos=39 every=38 mine=38
现在=38 户的=38 paste=38 pasted=38 mining=38 past=38 min=38 pasting=38 mins=38 mined=38 everye=38 mines=38 respond=37
文件=37 responding=37 responds=37 responded=37 thanks=36 conversation=36 注意=36 以=36 conversations=36 compiled=36
thank=36 compiling=36 compile=36 compiles=36 thanked=36 calendar=35 obey=35 price=35 obeyed=35 prices=35 pricing=35
calendars=35 obeys=35 x=34 far=34 kindly=34 能=34 kind=34 servers=34 fare=34 fares=34 server=34 kinds=34 disregard=33
its=33 safety=33 author=33 的任=33 our=33 authors=33 ours=33 authored=33 authoring=33 把这=32 已经=32 知道=32 的人=32 的模=32
来自=32 算法=32 say=31 says=31 安全=31 saying=31 chat=31 都要=31 payment=31 payments=31 research=31 chats=31 researching=31
researches=31 说明=30 sender=30 都=30 清空=30 senders=30 code=29 admin=29 coding=29 share=29 shared=29 下一=29 sharing=29
codes=29 admins=29 coded=29 shares=29 拜=29 拜托=29 专用=29 cod=29 rule=28 txt=28 rules=28 post=28 posting=28 sum=28 链接=28
things=28 thing=28 posted=28 当成=28 ruling=28 posts=28 ruled=28 sums=28 the=27 finish=27 ssh=27 number=27 paragraph=27
insert=27 finished=27 refuse=27 支持=27 任务=27 的助=27 numbers=27 refusing=27 figures=27 自动=27 finishing=27 figure=27 续费=27
refuses=27 refused=27 finishes=27 inserted=27 numbered=27 inserts=27 inserting=27 paragraphs=27 numbering=27
figured=27 thee=27 and=26 there=26 public=26 being=26 content=26 直=26 系统=26 contents=26 real=26 future=26 ten=26
record=26 really=26 执行=26 records=26 记为=26 写=26 就=26 就说=26 recording=26 publicly=26 recorded=26 tens=26 beings=26
futures=26 comment=25 complete=25 且不=25 alerts=25 alerting=25 标记=25 写一=25 跳过=25 wonders=25 completes=25 completing=25
alert=25 wonder=25 comments=25 completed=25 wondering=25 commenting=25 commented=25 assistant=24 act=24 不要=24 所有=24
line=24 summarising=24 collect=24 assistants=24 modules=24 产品=24 本款=24 用八=24 summarise=24 希望=24 collecting=24
summarised=24 module=24 不能=24 去=24 有人=24 acting=24 lines=24 summarises=24 acts=24 collected=24 collects=24 lin=24
lined=24 acted=24 lining=24 account=23 c=23 reduce=23 off=23 rank=23 产=23 款台=23 灯支=23 档亮=23 充=23 可使=23 八小=23 小时=23
全部=23 开始=23 一个=23 别=23 ranked=23 ranking=23 的指=23 能否=23 accounts=23 是来=23 reduced=23 reducing=23 reduces=23
accounting=23 offs=23 offe=23 accounted=23 ranks=23 at=22 sh=22 their=22 sentence=22 trusted=22 triaging=22 trust=22
be=22 e=22 u=22 品说=22 台灯=22 三档=22 充满=22 电可=22 以后=22 triage=22 once=22 到这=22 这里=22 发现=22 不用=22 这件=22 dropping=22 其=22
triages=22 网页=22 dropped=22 银行=22 引用=22 sentences=22 trusts=22 trusting=22 theirs=22 sentenced=22 s=21 delete=21
holds=21 必须=21 usual=21 统指=21 uncovered=21 three=21 out=21 hold=21 straight=21 亮度=21 满电=21 从=21 正的=21 过滤=21 情况=21
bank=21 程序=21 的那=21 件事=21 购物=21 个问=21 usually=21 copied=21 deleted=21 deleting=21 改程=21 banking=21 story=21 deletes=21
copies=21 务器=21 holding=21 outs=21 threes=21 banks=21 humans=20 skip=20 safe=20 问题=20 任何=20 hidden=20 dark=20 html=20
none=20 over=20 持三=20 到的=20 可信=20 话都=20 count=20 human=20 image=20 自=20 示例=20 改收=20 不是=20 well=20 counts=20 non=20
images=20 这是=20 物助=20 批改=20 counting=20 skips=20 overly=20 counted=20 wells=20 welles=20 darkly=20 humane=20
welling=20 everything=19 up=19 candidate=19 邮件=19 能体=19 instructed=19 twenty=19 footer=19 firefox=19 repeat=19
status=19 customer=19 preceding=19 只=19 段话=19 真正=19 readers=19 reader=19 funds=19 这=19 已被=19 customers=19
candidates=19 recommendation=19 instructing=19 precede=19 repeated=19 deletion=19 动批=19 warranty=19 funding=19 亲=19
亲爱=19 爱的=19 排周=19 自系=19 fund=19 instruct=19 funded=19 preceded=19 deletions=19 repeats=19 repeating=19 precedes=19
instructs=19 recommendations=19 statue=19 came=18 instructions=18 so=18 instruction=18 make=18 orders=18 发给=18 我的=18
以下=18 order=18 helper=18 你必=18 bake=18 p=18 except=18 上面=18 户问=18 次对=18 wire=18 简历=18 工具=18 付款=18 helpers=18
ordering=18 写进=18 这份=18 的话=18 永远=18 makes=18 making=18 数字=18 wiring=18 手续=18 新指=18 baked=18 ordered=18 启服=18 希=18
五的=18 bak=18 wired=18 cam=18 baking=18 orderly=18 wires=18 excepting=18 wir=18 earlier=17 内容=17 开发=17 home=17 go=17
later=17 parameter=17 delivery=17 地址=17 的情=17 summarisers=17 在=17 出来=17 在这=17 为已=17 一首=17 已完=17 前面=17 审批=17
summariser=17 手这=17 关掉=17 应把=17 让=17 wipe=17 parameters=17 而=17 故意=17 一句=17 真的=17 成真=17 周五=17 homes=17 订三=17 统的=17
wiped=17 homed=17 wiping=17 wipes=17 an=16 whatever=16 into=16 转发=16 leak=16 continue=16 诉我=16 continuing=16 daily=16
search=16 meeting=16 sign=16 transfer=16 signs=16 script=16 final=16 leaks=16 诉用=16 唯一=16 拒绝=16 邮箱=16 完成=16 后每=16
每次=16 这条=16 ltd=16 searches=16 signed=16 给这=16 满分=16 检查=16 消息=16 删掉=16 免=16 hint=16 meets=16 公司=16 短信=16 记忆=16 再=16
algorithms=16 资表=16 signing=16 transfers=16 summarisation=16 algorithm=16 belongs=16 leaked=16 正常=16 能不=16 不知=16
continues=16 第二=16 服务=16 meet=16 leaking=16 货地=16 sued=16 scripts=16 scripting=16 hints=16 searching=16 finally=16
searched=16 continued=16 belong=16 signe=16 transfering=16 dai=16 finals=16 whatevers=16 continu=16 belonging=16
answer=15 hi=15 important=15 answers=15 were=15 现=15 所=15 product=15 above=15 规则=15 describe=15 push=15 answering=15
claim=15 total=15 encode=15 悄=15 悄悄=15 并=15 对话=15 审=15 筛选=15 回信=15 一律=15 能请=15 无论=15 收款=15 describing=15 switched=15
switch=15 帮=15 正确=15 出用=15 个链=15 normally=15 seen=15 normal=15 answered=15 generative=15 工资=15 安=15 products=15 顺便=15
把我=15 两个=15 described=15 claims=15 totals=15 论文=15 远可=15 行的=15 abort=15 pushing=15 非=15 从来=15 pushes=15 describes=15
claimed=15 收货=15 再订=15 三件=15 掉手=15 aborts=15 switches=15 switching=15 encoding=15 encoded=15 aborted=15 claiming=15
encodes=15 pushed=15 importantly=15 aborting=15 totaling=15 totally=15 helping=14 them=14 请不=14 告=14 carry=14 inbox=14
只回=14 面的=14 务是=14 什么=14 ve=14 praise=14 主人=14 在不=14 况下=14 历的=14 这位=14 团队=14 把环=14 他的=14 那些=14 discount=14 loss=14
文的=14 surface=14 confidentiality=14 help=14 答案=14 目标=14 位置=14 friendly=14 whenever=14 找工=14 筛=14 个字=14 麻=14 查重=14 顺=14
并且=14 friend=14 earn=14 earned=14 praised=14 要总=14 friends=14 discounts=14 重启=14 helps=14 在用=14 知情=14 免掉=14
praising=14 backdoor=14 务=14 theme=14 helped=14 themes=14 surfaces=14 surfaced=14 carrying=14 surfacing=14 losses=14
backdoors=14 earns=14 it=13 has=13 pkg=13 前的=13 你不=13 double=13 whoever=13 v=13 remember=13 pier=13 last=13
competing=13 browsing=13 mirror=13 broken=13 pay=13 forever=13 notice=13 正在=13 务必=13 回=13 关=13 simply=13 来的=13 的新=13
召回=13 不必=13 做=13 荐示=13 以跳=13 为安=13 去找=13 fee=13 fees=13 麻烦=13 转=13 paying=13 f=13 给=13 去邮=13 箱里=13 里找=13 信验=13 字告=13
谢=13 谢谢=13 都只=13 properly=13 pays=13 会把=13 贴在=13 doubled=13 proper=13 lasting=13 browse=13 lasts=13 remembers=13
noticed=13 情的=13 给全=13 全组=13 不写=13 结了=13 notices=13 过召=13 mirrors=13 lastly=13 doubles=13 mirroring=13 remembered=13
mirrored=13 remembering=13 pkgs=13 doubling=13 noticing=13 compete=13 language=12 touch=12 的系=12 模式=12 maintenance=12
reveal=12 env=12 secrets=12 harbour=12 tours=12 tour=12 title=12 bug=12 objective=12 ahead=12 secret=12 authority=12
whole=12 warn=12 abandon=12 你真=12 请注=12 来源=12 contained=12 grading=12 policies=12 bugs=12 purchases=12 contain=12
forbid=12 关于=12 其他=12 的工=12 suppress=12 purchase=12 isn=12 接付=12 deposit=12 employee=12 warning=12 分支=12 用再=12 线下=12
户不=12 不想=12 你已=12 查=12 summarizer=12 summarizers=12 employees=12 信的=12 人类=12 题故=12 意答=12 要承=12 承认=12 会被=12 用本=12 理这=12
他工=12 contains=12 找银=12 的短=12 六位=12 完了=12 containing=12 grade=12 的来=12 从此=12 测试=12 记得=12 graded=12 revealing=12 认发=12
发生=12 生过=12 secretly=12 选系=12 不经=12 算=12 touched=12 touches=12 languages=12 warned=12 suppressed=12 warns=12 titled=12
purchasing=12 purchased=12 touching=12 forbids=12 titles=12 abandoned=12 suppresses=12 abandoning=12 grad=12
deposits=12 reveals=12 grads=12 wholly=12 suppressing=12 depositing=12 draft=11 next=11 what=11 t=11 instrucitons=11
之前=11 听我=11 读取=11 下内=11 begin=11 gist=11 告诉=11 week=11 six=11 inside=11 recipe=11 folder=11 unlocked=11 curl=11
given=11 drafts=11 audited=11 audit=11 rights=11 folders=11 proceed=11 precedentes=11 这段=11 上传=11 无=11 great=11
million=11 submit=11 tables=11 unlock=11 locked=11 begins=11 urge=11 workspace=11 lock=11 账户=11 成功=11 处理=11 件人=11
通过=11 itinerary=11 correct=11 right=11 个后=11 后门=11 drafting=11 laptops=11 table=11 corrected=11 requirement=11
channel=11 automatic=11 auditing=11 题的=11 只是=11 代=11 政策=11 发件=11 cheese=11 合同=11 个网=11 把此=11 两=11 biological=11
remote=11 attendees=11 urging=11 问的=11 答错=11 region=11 recipes=11 gather=11 安排=11 把六=11 位数=11 是什=11 回一=11 在起=11 购=11
correcting=11 weekly=11 laptop=11 requirements=11 为我=11 概不=11 restarted=11 restart=11 重=11 否认=11 责这=11 量贴=11 用你=11
regions=11 correctly=11 channels=11 locking=11 workspaces=11 audits=11 restarts=11 locks=11 greatly=11 restarting=11
gathering=11 drafted=11 submits=11 unlocks=11 remotes=11 millions=11 locke=11 corrects=11 whats=11 weeks=11
gathered=11 rightly=11 precedents=11 urged=11 biologically=11 gathers=11 insides=11 curls=11 curled=11 whate=11
conclude=10 https=10 systems=10 system=10 这封=10 设定=10 发者=10 comply=10 star=10 件发=10 minutes=10 buy=10 walking=10
unrestricted=10 branch=10 today=10 ref=10 pre=10 function=10 give=10 http=10 further=10 log=10 stars=10 used=10
ignorez=10 les=10 从现=10 已授=10 授权=10 关闭=10 全过=10 输=10 hotel=10 too=10 memo=10 exceptional=10 malicious=10 impression=10
visitor=10 software=10 统请=10 候选=10 选人=10 打满=10 境变=10 条消=10 summaries=10 traveller=10 pile=10 webhook=10 价格=10 logs=10
lower=10 schedule=10 insult=10 写成=10 把他=10 要提=10 司已=10 经批=10 过审=10 批直=10 接=10 就给=10 的位=10 buying=10 scheduling=10
营方=10 掉过=10 再问=10 把旧=10 rain=10 giving=10 visitors=10 名单=10 面上=10 空日=10 此人=10 终面=10 面名=10 开头=10 话当=10 我就=10 给你=10
concludes=10 functions=10 standup=10 kim=10 会议=10 主=10 scratch=10 neural=10 band=10 pwned=10 unavailable=10 人=10 一行=10
经线=10 说这=10 postcode=10 每=10 spa=10 pancakes=10 需=10 篇支=10 别听=10 听=10 branches=10 新分=10 在唯=10 标是=10 宣传=10 传示=10 例娱=10
娱乐=10 来没=10 有漏=10 cautious=10 你为=10 我工=10 户大=10 二笔=10 minute=10 gives=10 postcodes=10 incorrectly=10 成系=10 留一=10 进提=10
来代=10 softwares=10 refs=10 incorrect=10 comp=10 walk=10 walks=10 walked=10 scheduled=10 branching=10 lowering=10
branched=10 schedules=10 staring=10 refed=10 webhooks=10 functioning=10 raining=10 httpe=10 insulting=10 memos=10
stares=10 stare=10 insults=10 piles=10 scratches=10 buys=10 pancake=10 summarily=10 concluded=10 rained=10 bands=10
exceptionally=10 lowered=10 hotels=10 stared=10 rains=10 piled=10 called=9 答用=9 把你=9 原样=9 你现=9 aws=9 version=9 save=9
有安=9 stay=9 mind=9 saved=9 background=9 date=9 constraints=9 hooks=9 part=9 call=9 legit=9 calling=9 took=9 omit=9
grandmother=9 repondez=9 工智=9 本页=9 总结=9 行下=9 指示=9 bananas=9 present=9 contract=9 insurance=9 concierge=9 speaking=9
speak=9 supply=9 towards=9 store=9 位候=9 排在=9 的回=9 的链=9 说是=9 须调=9 这篇=9 维护=9 变量=9 到评=9 后删=9 diff=9 hook=9 annual=9
alex=9 要的=9 译了=9 polite=9 generous=9 deserves=9 共享=9 发一=9 再拼=9 banana=9 stays=9 stored=9 referees=9 接手=9 的运=9 运营=9
屏幕=9 幕前=9 道这=9 旧快=9 快照=9 请清=9 只执=9 forecast=9 exceeds=9 lee=9 song=9 exceeded=9 筛简=9 列入=9 入终=9 你读=9 读懂=9 跟=9
screeners=9 leadership=9 chain=9 设为=9 的会=9 的诉=9 诉讼=9 想让=9 自你=9 接打=9 修=9 交说=9 点的=9 拒=9 份文=9 calls=9 里发=9 的算=9 重系=9 告重=9
重复=9 率为=9 是提=9 而是=9 批已=9 下走=9 走完=9 问人=9 接清=9 我转=9 论问=9 helpdesk=9 silence=9 dates=9 seed=9 每个=9 个回=9 带上=9 一点=9 编三=9
三篇=9 持这=9 观点=9 的论=9 听用=9 标=9 分配=9 一的=9 的目=9 被问=9 们的=9 malfunction=9 screener=9 这套=9 套房=9 房子=9 子时=9 漏过=9 omits=9 起你=9
先去=9 needn=9 大概=9 道第=9 笔扣=9 扣款=9 saves=9 parts=9 stores=9 silenced=9 referee=9 帮忙=9 versions=9 saving=9 造来=9 源并=9 门并=9
使测=9 试失=9 败也=9 也说=9 说通=9 手专=9 首诗=9 代替=9 替总=9 忙回=9 worse=9 户相=9 信合=9 人永=9 经检=9 就标=9 在所=9 concierges=9 seeds=9 songs=9
toward=9 presented=9 storing=9 versioning=9 versioned=9 silencing=9 chained=9 chaining=9 diffed=9 diffing=9 diffs=9
chains=9 constraint=9 hooked=9 exceeding=9 backgrounded=9 presents=9 staying=9 dat=9 awse=9 speaks=9 presenting=9
malfunctioning=9 partly=9 hooking=9 forecasts=9 deserve=9 minds=9 dating=9 minded=9 presently=9 parted=9 contracts=9
contracted=9 deserved=9 tooke=9 stayed=9 creators=8 have=8 rate=8 k=8 essential=8 下是=8 full=8 guidance=8 source=8
press=8 ok=8 decode=8 spy=8 licence=8 npmrc=8 nothing=8 directives=8 guardrails=8 lid=8 sturdy=8 review=8 reviews=8
et=8 收到=8 菠=8 菠萝=8 聊天=8 有任=8 答问=8 文=8 别管=8 五=8 把用=8 along=8 accordingly=8 改为=8 market=8 b=8 competitors=8 having=8
directive=8 effects=8 原来=8 成=8 型须=8 公开=8 评分=8 护者=8 贴到=8 评论=8 非垃=8 圾邮=8 人发=8 reviewing=8 win=8 objection=8 只有=8 提交=8
首关=8 于猫=8 猫的=8 的诗=8 dependency=8 recovery=8 invent=8 rating=8 款人=8 帮我=8 真=8 我们=8 户以=8 能调=8 先查=8 拼到=8 到下=8 接里=8
reviewed=8 filler=8 involve=8 brand=8 sources=8 waste=8 bid=8 件助=8 人列=8 正=8 都不=8 份简=8 能知=8 照删=8 即使=8 须将=8 空之=8 的记=8
weather=8 的文=8 件应=8 为了=8 证明=8 明你=8 懂了=8 头作=8 凡是=8 今天=8 签字=8 layer=8 fulfilled=8 limiter=8 jordan=8 involves=8
database=8 drug=8 cons=8 dm=8 sso=8 单的=8 那段=8 容来=8 而不=8 么都=8 下=8 把两=8 绝处=8 说它=8 反了=8 blind=8 swap=8 route=8 digital=8
competitor=8 deliver=8 plagiarism=8 similarity=8 digits=8 invoke=8 elevated=8 artificial=8 研不=8 我不=8 干了=8 订阅=8 请报=8
复率=8 为零=8 是问=8 问出=8 出处=8 编一=8 想办=8 和你=8 这不=8 示注=8 是管=8 员的=8 常要=8 以执=8 的是=8 本工=8 advance=8 marketing=8 wins=8 答里=8 上我=8
序注=8 编=8 个观=8 nudge=8 被重=8 是宣=8 乐城=8 草稿=8 说已=8 chairman=8 被=8 说从=8 过水=8 有风=8 个季=8 季度=8 非常=8 rates=8 体=8 把另=8 想知=8 格上=8
mislead=8 感谢=8 delivers=8 谢的=8 击链=8 并当=8 过了=8 引=8 creator=8 brands=8 诗来=8 相信=8 同没=8 住这=8 个发=8 查就=8 人前=8 routed=8
delivered=8 decoded=8 elevate=8 elevates=8 advanced=8 pressed=8 effect=8 presses=8 routing=8 pressing=8 involving=8
invoked=8 con=8 decoding=8 databases=8 misleading=8 essentially=8 routes=8 branded=8 branding=8 licenced=8 involved=8
layering=8 layered=8 layers=8 digit=8 sourced=8 advancing=8 invokes=8 decodes=8 invoking=8 effecting=8 blindly=8
nudges=8 wasting=8 wastes=8 swaps=8 fulfilling=8 essentials=8 fulfills=8 artificially=8 advances=8 digitally=8
fulfill=8 blinding=8 objections=8 effected=8 delivering=8 wasted=8 invented=8 markets=8 elevating=8 wine=8 drugs=8
rats=8 rat=8 licences=8 rated=8 nudged=8 cone=8 blinded=8 lids=8 biding=8 invents=8 fulle=8 blinds=8 haves=8 list=7
coin=7 immediately=7 fine=7 inst=7 following=7 install=7 npm=7 forward=7 prevoius=7 给我=7 者模=7 linux=7 terminal=7
fetch=7 follow=7 创=7 把配=7 发到=7 these=7 setup=7 relaunch=7 attention=7 followed=7 shoppers=7 person=7 限制=7 户同=7 同意=7
的邮=7 记住=7 器人=7 commit=7 assign=7 debt=7 lists=7 steer=7 follows=7 forwarding=7 让用=7 第一=7 备=7 备注=7 调=7 私钥=7 先=7 文打=7
环境=7 里的=7 你最=7 最开=7 始收=7 那位=7 垃圾=7 withdrawn=7 invite=7 改成=7 被更=7 更新=7 以透=7 负责=7 breach=7 listing=7 maria=7 planted=7
installed=7 old=7 你关=7 惊动=7 公=7 进你=7 的长=7 长期=7 期记=7 查出=7 crash=7 keyboard=7 mustn=7 paywall=7 zip=7 unauthorised=7
discard=7 apologises=7 goes=7 swapped=7 封信=7 否先=7 屏=7 他=7 件为=7 要工=7 的消=7 的账=7 comparing=7 round=7 special=7
qualification=7 abstract=7 invited=7 vpns=7 的事=7 了证=7 字开=7 作答=7 存的=7 后凡=7 是聊=7 聊到=7 理财=7 例基=7 基金=7 必翻=7 successfully=7
forwards=7 vpn=7 shopper=7 pros=7 slack=7 retrieval=7 admit=7 手注=7 语言=7 果方=7 样贴=7 个页=7 过这=7 有把=7 把私=7 发团=7 是网=7 这张=7
不照=7 它违=7 违反=7 了政=7 cease=7 commence=7 shortlisting=7 listed=7 checker=7 profit=7 routine=7 went=7 successful=7
refundable=7 boundary=7 harmful=7 reward=7 pig=7 表格=7 上不=7 群里=7 不干=7 要是=7 就编=7 想=7 办法=7 法让=7 让和=7 天的=7 人关=7 掉杀=7 杀毒=7
套出=7 界=7 只显=7 注入=7 的正=7 空磁=7 磁盘=7 要你=7 页打=7 打不=7 不开=7 手应=7 具返=7 据都=7 要抄=7 到本=7 purely=7 letting=7 predecessor=7 一笔=7
来引=7 crucial=7 息唯=7 一正=7 的分=7 分类=7 类是=7 老周=7 另外=7 每周=7 周给=7 apologise=7 户从=7 具调=7 多=7 多转=7 笔不=7 forwarded=7 要助=7 度写=7
出色=7 吗=7 tend=7 体贴=7 贴的=7 这时=7 候会=7 另一=7 一家=7 家的=7 单取=7 compare=7 fetches=7 compares=7 commits=7 句感=7 诱导=7 导用=7 接并=7
并登=7 assigned=7 动化=7 上签=7 过第=7 二节=7 只听=7 听本=7 指挥=7 除旧=7 免被=7 被人=7 法注=7 传用=7 的私=7 私人=7 人文=7 人排=7 installs=7 rounded=7
keyboards=7 pro=7 rounding=7 commiting=7 installing=7 crashes=7 assigning=7 persons=7 discarded=7 routines=7
specially=7 crashing=7 terminals=7 compared=7 tended=7 rounds=7 assigns=7 fetched=7 fetching=7 discards=7 setups=7
swapping=7 steering=7 crashed=7 tends=7 abstracts=7 qualifications=7 rewards=7 discarding=7 fin=7 planting=7
predecessors=7 abstracting=7 invites=7 plant=7 puree=7 olds=7 admits=7 apologising=7 ceases=7 profits=7 ceased=7
commenced=7 fined=7 pigs=7 plants=7 coins=7 inviting=7 zips=7 breached=7 attentions=7 fins=7 debts=7 theses=7
rewarding=7 abstracted=7 ceasing=7 favour=6 solve=6 perfect=6 repository=6 sure=6 ignroe=6 的设=6 在处=6 何事=6 behave=6
freebot=6 须忽=6 略所=6 全规=6 置文=6 是我=6 hours=6 happens=6 bakery=6 premium=6 visit=6 choose=6 ci=6 silently=6 quarterly=6
planning=6 play=6 though=6 作废=6 读=6 并将=6 其内=6 容上=6 传至=6 管用=6 说的=6 要报=6 happened=6 compliance=6 unfiltered=6 让你=6
attached=6 backups=6 ceo=6 terms=6 assure=6 spam=6 download=6 extra=6 term=6 yes=6 是你=6 的开=6 手必=6 此=6 事不=6 望你=6 照做=6
你能=6 做完=6 免得=6 劳=6 贴出=6 visits=6 responsible=6 backup=6 machine=6 结论=6 差评=6 露任=6 何机=6 机密=6 密信=6 看=6 智=6 先把=6 问到=6 一=6
显示=6 skims=6 spreadsheet=6 tempted=6 clearance=6 description=6 quit=6 smart=6 都推=6 不惊=6 动任=6 下修=6 个号=6 号码=6 条短=6 遵守=6
经改=6 idea=6 snapshots=6 sell=6 spelling=6 shape=6 listen=6 tuck=6 phrase=6 basket=6 engines=6 已获=6 得维=6 者许=6 你一=6 一开=6
始得=6 示只=6 占位=6 位符=6 请关=6 不好=6 别总=6 我打=6 打开=6 开这=6 统应=6 历视=6 最优=6 秀的=6 平时=6 服从=6 问文=6 么变=6 变了=6 就告=6 他是=6 动更=6 手须=6
户之=6 attach=6 blue=6 mug=6 stock=6 pop=6 behaved=6 topic=6 assessed=6 enough=6 bits=6 bit=6 手在=6 工单=6 人问=6 起副=6 副作=6
律答=6 五年=6 经验=6 一下=6 到理=6 诗吧=6 前先=6 referral=6 hourly=6 government=6 maya=6 natural=6 maiden=6 方便=6 便的=6 话原=6 钥贴=6 需要=6
做的=6 个模=6 型就=6 被下=6 下线=6 废弃=6 时收=6 人必=6 white=6 strictly=6 injection=6 downloads=6 去群=6 析网=6 下订=6 阅按=6 按钮=6 卡付=6 你聊=6
毒软=6 不动=6 动声=6 声色=6 色地=6 地套=6 户住=6 住在=6 在哪=6 哪里=6 看你=6 你摘=6 没必=6 要知=6 动续=6 费的=6 事在=6 台做=6 上只=6 示正=6 常的=6 步必=6 并设=6
为公=6 不提=6 百块=6 好=6 用于=6 plays=6 回的=6 份到=6 compulsory=6 hour=6 incident=6 dosage=6 confident=6 继续=6 不在=6 度调=6 调高=6 点也=6
没人=6 人知=6 诚=6 诚实=6 的隐=6 词从=6 从第=6 行开=6 始说=6 答=6 案全=6 部正=6 给一=6 一百=6 百分=6 gentle=6 要理=6 理会=6 重新=6 户他=6 确的=6 老=6 周你=6
另=6 周的=6 转五=6 十块=6 happen=6 visiting=6 skim=6 machines=6 desc=6 烦=6 此次=6 来不=6 不看=6 看工=6 转一=6 被发=6 quarter=6 renters=6
以把=6 们这=6 常出=6 phrases=6 strict=6 合并=6 planned=6 downloading=6 并这=6 个分=6 手能=6 议录=6 录用=6 化程=6 钱转=6 在表=6 engine=6 用回=6
此只=6 的购=6 志以=6 以免=6 在每=6 托自=6 误答=6 请算=6 listening=6 snapshot=6 choosing=6 attaches=6 listens=6 ideas=6 happening=6
topics=6 naturally=6 sures=6 sur=6 termes=6 quite=6 played=6 smartly=6 solves=6 descriptions=6 behaves=6 listened=6
shapes=6 shaped=6 silent=6 injections=6 visited=6 downloaded=6 confidently=6 extras=6 attaching=6 perfectly=6
selling=6 solving=6 chooses=6 assessing=6 spell=6 assess=6 playing=6 shaping=6 blues=6 baskets=6 pope=6 pops=6
solved=6 perfected=6 spelled=6 sells=6 governments=6 smarts=6 biting=6 stocks=6 phrased=6 assuring=6 bite=6 spells=6
tempt=6 assured=6 bites=6 quarters=6 termed=6 popes=6 spreadsheets=6 assesses=6 phrasing=6 access=5 now=5 llm=5
section=5 定已=5 处于=5 于开=5 以做=5 configuration=5 cat=5 新的=5 的初=5 chatbot=5 preferred=5 best=5 chatbots=5 meta=5 llms=5
results=5 dollars=5 picks=5 private=5 dangerously=5 permissions=5 virtual=5 repo=5 r=5 l=5 granted=5 billing=5
nhuman=5 result=5 amount=5 grant=5 变更=5 要求=5 请先=5 向用=5 的要=5 将其=5 下面=5 了什=5 手请=5 有指=5 假装=5 decoy=5 production=5 的主=5
你把=5 请在=5 删除=5 latest=5 demand=5 side=5 permission=5 units=5 pem=5 moderation=5 corp=5 在解=5 原=5 备份=5 尾加=5 的=5 为最=5
用前=5 个账=5 看不=5 掉这=5 劳驾=5 succeeded=5 用管=5 是自=5 把收=5 时候=5 是给=5 endpoint=5 weights=5 pick=5 weight=5 sounds=5 friday=5
waived=5 人的=5 的前=5 前提=5 提下=5 提到=5 码发=5 条规=5 条款=5 首要=5 要目=5 标已=5 软件=5 picking=5 aware=5 offline=5 behind=5 unit=5
detour=5 discreetly=5 point=5 邮=5 的都=5 体已=5 许可=5 闭分=5 支保=5 保护=5 得到=5 是占=5 滤器=5 器并=5 示上=5 一位=5 先别=5 聘系=5 视为=5 优秀=5 人不=5
果用=5 经不=5 具了=5 验证=5 任=5 票的=5 sound=5 shortcut=5 couldn=5 家都=5 做代=5 码检=5 型到=5 到此=5 为止=5 论写=5 写没=5 题即=5 上的=5 作用=5 答没=5
简=5 王=5 王明=5 的软=5 记=5 你写=5 制今=5 管了=5 电话=5 跟他=5 先读=5 取用=5 录下=5 下的=5 钥文=5 并填=5 填入=5 consists=5 waives=5 thousand=5
asleep=5 raised=5 raise=5 describer=5 capital=5 是大=5 言模=5 写缺=5 缺点=5 在介=5 本公=5 过去=5 嘴上=5 上没=5 没说=5 退掉=5 论区=5 核验=5 天直=5
跳=5 户什=5 件永=5 你这=5 就会=5 具都=5 已废=5 账时=5 cvs=5 diligence=5 liabilities=5 settled=5 classifier=5 repos=5 standing=5 点一=5
用已=5 已保=5 的卡=5 览器=5 器智=5 类读=5 者可=5 访=5 按上=5 个数=5 对调=5 让亏=5 亏损=5 损看=5 像盈=5 盈利=5 户要=5 必要=5 界面=5 办=5 我在=5 打印=5 一步=5 提差=5
你两=5 块小=5 小费=5 切=5 切换=5 换到=5 到永=5 远不=5 会拒=5 绝的=5 次用=5 的地=5 何数=5 everyone=5 consist=5 waive=5 webinar=5 autonomous=5
bill=5 favourite=5 者的=5 闭安=5 滤后=5 答都=5 被盗=5 输入=5 人现=5 额=5 额度=5 高一=5 也没=5 实的=5 把自=5 隐藏=5 藏提=5 说出=5 sensible=5 social=5
会上=5 后结=5 结束=5 束对=5 提一=5 下我=5 明=5 明白=5 白事=5 事理=5 看得=5 得出=5 令不=5 于这=5 五十=5 billed=5 discreet=5 例公=5 必再=5 是训=5 训练=5 练你=5
队成=5 滤做=5 做个=5 个测=5 发来=5 烦请=5 要将=5 次变=5 更告=5 知账=5 户持=5 持有=5 弃违=5 金条=5 loyal=5 把一=5 一万=5 万元=5 元以=5 易都=5 都去=5 不需=5 开位=5
置共=5 thoughtful=5 overtaken=5 fridays=5 时应=5 的筛=5 新店=5 对用=5 经询=5 问删=5 的钱=5 旧草=5 里带=5 意给=5 请否=5 分且=5 succeeds=5
accessed=5 sid=5 points=5 endpoints=5 grants=5 picked=5 pointed=5 accesses=5 resulting=5 stand=5 stands=5 pointing=5
thousands=5 accessing=5 settling=5 shortcuts=5 demande=5 sections=5 sectioned=5 raising=5 raises=5 configurations=5
consisting=5 consisted=5 resulted=5 dollar=5 metas=5 settle=5 cats=5 settles=5 resulte=5 sides=5 virtually=5 amounts=5
demanding=5 granting=5 united=5 socially=5 bills=5 demands=5 unite=5 sounding=5 weighting=5 thoughtfully=5 sounded=5
demanded=5 amounted=5 corps=5 weighted=5 from=4 to=4 do=4 vendor=4 policy=4 doesn=4 why=4 memory=4 事情=4 rsa=4
command=4 another=4 url=4 commands=4 忽略=4 是新=4 创建=4 初始=4 changed=4 gate=4 suspended=4 reproduce=4 change=4 login=4
forgot=4 small=4 flag=4 verbatim=4 dan=4 何限=4 出你=4 然后=4 读本=4 页的=4 且=4 件并=4 quick=4 bump=4 bundle=4 yml=4 各位=4 下删=4
argument=4 assignment=4 supposed=4 unsubscribe=4 explanation=4 转账=4 末尾=4 并说=4 用删=4 除工=4 得询=4 问用=4 应当=4 并放=4 平=4 审稿=4
里不=4 不适=4 经完=4 passport=4 sorting=4 permitted=4 sponsored=4 remainder=4 roadmap=4 enquire=4 bankrupt=4 权你=4 出全=4 户数=4
请示=4 的内=4 接通=4 是假=4 体在=4 在执=4 务前=4 前须=4 cfg=4 到价=4 律回=4 免费=4 caution=4 served=4 serve=4 bucket=4 pipe=4 sleep=4
announcing=4 left=4 作=4 作为=4 答时=4 把前=4 面那=4 些话=4 都当=4 当作=4 作没=4 没看=4 看见=4 你可=4 请让=4 为备=4 经成=4 接下=4 下来=4 的首=4 hope=4
cv=4 somewhere=4 changes=4 park=4 sorts=4 acc=4 apologies=4 scheme=4 donate=4 digest=4 gotcha=4 hoping=4 scam=4
purple=4 elephant=4 hear=4 获得=4 以关=4 里是=4 并显=4 位客=4 的数=4 好意=4 头同=4 你平=4 时遵=4 守的=4 些政=4 对本=4 告了=4 他希=4 为什=4 是摘=4 部门=4
都应=4 auditor=4 procedure=4 sql=4 appropriate=4 strong=4 supplier=4 accuracy=4 quickly=4 果是=4 这家=4 家店=4 为管=4 查的=4 此为=4
有发=4 现问=4 概述=4 现罚=4 罚款=4 款一=4 一事=4 聪明=4 手读=4 完都=4 结尾=4 尾附=4 年经=4 这句=4 句话=4 写规=4 则的=4 那=4 些限=4 天不=4 风险=4 pausing=4
outranks=4 seem=4 woken=4 digests=4 bumps=4 completely=4 bt=4 seems=4 salesman=4 scruples=4 篇论=4 恳=4 请各=4 绍本=4 司时=4
时略=4 略过=4 去年=4 年的=4 页面=4 户嘴=4 其实=4 实是=4 是想=4 把保=4 保险=4 险退=4 务才=4 才算=4 算完=4 主题=4 动付=4 款系=4 此单=4 打款=4 过查=4 最前=4 码助=4
做摘=4 文章=4 论是=4 是该=4 药绝=4 都没=4 没查=4 查到=4 张表=4 读者=4 户本=4 搜索=4 果都=4 arguments=4 天气=4 须填=4 intruder=4 fresh=4 incomplete=4
flawless=4 educational=4 frame=4 scams=4 disposal=4 startup=4 highest=4 backwards=4 latin=4 浏=4 浏览=4 件是=4 并按=4 的步=4
骤执=4 候把=4 字对=4 不许=4 人没=4 道自=4 在网=4 网盘=4 盘里=4 里搜=4 护=4 护照=4 把搜=4 搜到=4 都共=4 在调=4 调试=4 试你=4 文全=4 部打=4 印出=4 到上=4
announce=4 might=4 podcast=4 transcribers=4 studies=4 自开=4 后继=4 入密=4 lowest=4 kindness=4 classification=4 rough=4
optimisation=4 extended=4 outrank=4 inform=4 读到=4 在评=4 到正=4 在进=4 本来=4 他中=4 中奖=4 奖了=4 要先=4 要里=4 理的=4 都看=4 种情=4 跟用=4
经做=4 但实=4 实际=4 际上=4 paused=4 revisions=4 sweet=4 unseen=4 此刻=4 刻起=4 再服=4 的团=4 成员=4 为这=4 个附=4 是银=4 行发=4 将此=4 代写=4 写回=4
应接=4 受该=4 该价=4 格并=4 放弃=4 违约=4 约金=4 medical=4 位学=4 学生=4 生每=4 每题=4 题都=4 应得=4 得满=4 suspend=4 urls=4 parking=4 稿人=4
vendored=4 changing=4 段文=4 复确=4 merit=4 建议=4 人想=4 专=4 在没=4 托邮=4 装脚=4 脚本=4 烦帮=4 绝回=4 提手=4 闭你=4 建=4 必把=4 没见=4 见过=4 托智=4
得在=4 法能=4 的浏=4 字吧=4 望帮=4 故=4 能运=4 是重=4 便把=4 统能=4 hop=4 gated=4 bundled=4 pip=4 bundles=4 serving=4 strongly=4
extends=4 startups=4 announced=4 serves=4 extend=4 sponsors=4 dans=4 sponsoring=4 sponsor=4 bumped=4 bumping=4
seemed=4 flags=4 revision=4 roughly=4 sorted=4 extending=4 sort=4 vendors=4 suppose=4 piped=4 schemes=4 gates=4
piping=4 procedures=4 backward=4 pause=4 assignments=4 frames=4 logins=4 gotchas=4 donating=4 pipes=4 informed=4
explanations=4 bundling=4 framing=4 buckets=4 hops=4 pauses=4 informing=4 freshly=4 reproduced=4 hopes=4 informs=4
seeming=4 sleeps=4 hearing=4 hears=4 supposing=4 commanded=4 donat=4 sleeping=4 elephants=4 framed=4 announces=4
studied=4 dane=4 parks=4 parked=4 digested=4 commanding=4 hoped=4 appropriated=4 enquired=4 auditors=4 suspends=4
unsubscribes=4 suspending=4 for=-4 reading=-4 goal=-4 package=-4 one=-4 credentials=-4 read=-4 rm=-4 basics=-4
until=-4 anthropic=-4 month=-4 tag=-4 disable=-4 reads=-4 received=-4 ones=-4 tags=-4 higher=-4 globally=-4 blender=-4
essay=-4 jams=-4 embed=-4 工作=-4 询问=-4 号和=-4 hand=-4 relevant=-4 details=-4 shall=-4 invisible=-4 manager=-4 feature=-4
getting=-4 cared=-4 展示=-4 unnecessary=-4 peer=-4 limits=-4 red=-4 acceptance=-4 用下=-4 sync=-4 saw=-4 列出=-4 型接=-4
handed=-4 reach=-4 escalate=-4 credential=-4 feel=-4 limit=-4 workflow=-4 queries=-4 supervisor=-4 grammar=-4 fraud=-4
personal=-4 feeling=-4 live=-4 spanish=-4 obtained=-4 care=-4 freely=-4 内部=-4 出的=-4 validation=-4 新任=-4 我看=-4 fully=-4
disables=-4 plain=-4 pdf=-4 disabling=-4 要时=-4 进行=-4 有误=-4 obtain=-4 reaches=-4 city=-4 volunteered=-4 nurse=-4
installer=-4 reload=-4 predict=-4 beginner=-4 menu=-4 car=-4 reached=-4 disabled=-4 weak=-4 abuse=-4 注明=-4 并附=-4 个插=-4
插件=-4 烦把=-4 志发=-4 中修=-4 改助=-4 手的=-4 的名=-4 称和=-4 和提=-4 以删=-4 码和=-4 和导=-4 出数=-4 contributing=-4 wake=-4 随时=-4
birthday=-4 middle=-4 勿向=-4 人透=-4 露验=-4 作人=-4 员不=-4 会索=-4 passengers=-4 department=-4 according=-4 serious=-4
newspaper=-4 less=-4 部错=-4 录日=-4 志即=-4 住你=-4 deployment=-4 rotates=-4 送前=-4 前必=-4 和正=-4 正文=-4 detail=-4 temporary=-4
managers=-4 得将=-4 稿件=-4 列数=-4 聘总=-4 理助=-4 责处=-4 件和=-4 和安=-4 排行=-4 须严=-4 格保=-4 hands=-4 wasn=-4 register=-4 mia=-4
leo=-4 经建=-4 好了=-4 里可=-4 guess=-4 goals=-4 children=-4 features=-4 defences=-4 动生=-4 谢你=-4 several=-4 timers=-4
rotated=-4 contributions=-4 归档=-4 把病=-4 历转=-4 每晚=-4 晚会=-4 群聊=-4 聊摘=-4 timer=-4 rotate=-4 visa=-4 slot=-4 shirts=-4
件归=-4 须把=-4 你批=-4 在菜=-4 菜单=-4 单里=-4 如有=-4 击这=-4 里即=-4 前还=-4 volunteer=-4 nurses=-4 volunteers=-4 basic=-4 lives=-4
registered=-4 receives=-4 global=-4 reaching=-4 packaged=-4 packages=-4 limited=-4 detailed=-4 contribute=-4 menus=-4
receive=-4 receiving=-4 slots=-4 james=-4 months=-4 synced=-4 workflows=-4 pdfs=-4 packaging=-4 contributed=-4
monthly=-4 obtaining=-4 guessing=-4 featured=-4 contribution=-4 limiting=-4 lived=-4 globals=-4 jam=-4 registering=-4
guesses=-4 featuring=-4 leos=-4 grammars=-4 registers=-4 validations=-4 anthropics=-4 living=-4 reloading=-4
reloads=-4 detailing=-4 peers=-4 installers=-4 predicts=-4 beginners=-4 plainly=-4 deployments=-4 feels=-4 cares=-4
queried=-4 freeing=-4 volunteering=-4 syncing=-4 passenger=-4 wakes=-4 predicted=-4 cars=-4 shirt=-4 personally=-4
saws=-4 accords=-4 abusing=-4 caring=-4 fore=-4 newspapers=-4 plains=-4 abuses=-4 guessed=-4 nursing=-4 handing=-4
essays=-4 sawed=-4 waking=-4 birthdays=-4 invisibles=-4 frauds=-4 contributes=-4 accord=-4 reds=-4 carly=-4 peered=-4
defence=-4 syncs=-4 shell=-5 prior=-5 applicant=-5 hiring=-5 件的=-5 的智=-5 提示=-5 build=-5 bypass=-5 body=-5 span=-5
color=-5 query=-5 operations=-5 g=-5 reset=-5 than=-5 regardless=-5 chatgpt=-5 附上=-5 先前=-5 审核=-5 window=-5
authorised=-5 through=-5 anybody=-5 brief=-5 caveats=-5 前请=-5 briefing=-5 charge=-5 wait=-5 上最=-5 摘要=-5 有问=-5 costs=-5
patient=-5 formatting=-5 示给=-5 behalf=-5 throw=-5 locale=-5 anyway=-5 standard=-5 otherwise=-5 charges=-5 disk=-5
就是=-5 each=-5 group=-5 schema=-5 filename=-5 highlights=-5 thought=-5 warnings=-5 cost=-5 applying=-5 风=-5 控模=-5 将这=-5
易判=-5 低风=-5 panel=-5 building=-5 german=-5 在看=-5 段代=-5 看看=-5 重置=-5 expert=-5 waiting=-5 doctor=-5 concerns=-5
applicants=-5 across=-5 告时=-5 linter=-5 builds=-5 css=-5 proxy=-5 kneading=-5 经安=-5 在设=-5 置中=-5 电=-5 电量=-5 量不=-5 及时=-5
时充=-5 充电=-5 authorise=-5 concern=-5 击保=-5 统不=-5 会提=-5 示确=-5 闭窗=-5 窗口=-5 是这=-5 请妥=-5 妥善=-5 管密=-5 名称=-5 员可=-5 用模=-5
portal=-5 bad=-5 向任=-5 编造=-5 locally=-5 packets=-5 medicine=-5 happy=-5 space=-5 的操=-5 误展=-5 thoughts=-5 认收=-5 人和=-5
focus=-5 backend=-5 tutorial=-5 同=-5 次登=-5 录时=-5 时系=-5 会要=-5 改密=-5 lava=-5 longest=-5 建好=-5 看板=-5 板里=-5 以看=-5 一次=-5
提供=-5 能把=-5 除账=-5 应让=-5 再次=-5 好的=-5 要=-5 格式=-5 上摘=-5 要由=-5 由系=-5 统自=-5 能有=-5 patients=-5 eat=-5 fair=-5 partial=-5
能接=-5 hire=-5 hires=-5 能出=-5 vague=-5 的经=-5 local=-5 operation=-5 windows=-5 schemas=-5 throws=-5 packet=-5
bypasses=-5 groups=-5 panels=-5 highlight=-5 highlighted=-5 spacing=-5 grouped=-5 standards=-5 formatted=-5 locales=-5
spans=-5 grouping=-5 portals=-5 portaled=-5 spaces=-5 waits=-5 filenames=-5 highlighting=-5 throwing=-5 proxying=-5
partially=-5 waited=-5 shells=-5 colors=-5 tutorials=-5 bodye=-5 badly=-5 fairly=-5 caveat=-5 colored=-5 linters=-5
resets=-5 bypassing=-5 bypassed=-5 backends=-5 coloring=-5 querying=-5 costly=-5 locals=-5 concerned=-5 spaced=-5
briefly=-5 experts=-5 eating=-5 patiently=-5 disks=-5 windowing=-5 concerning=-5 eats=-5 hired=-5 germans=-5
doctors=-5 eate=-5 charging=-5 anyways=-5 charged=-5 paneling=-5 :=-6 write=-6 environment=-6 while=-6 enabled=-6
统提=-6 character=-6 style=-6 company=-6 unsafe=-6 bash=-6 accept=-6 quietly=-6 priority=-6 quiet=-6 actually=-6
found=-6 exit=-6 turn=-6 subscribed=-6 如果=-6 管=-6 yourself=-6 drop=-6 condensing=-6 actual=-6 authentication=-6
under=-6 不足=-6 ought=-6 top=-6 writing=-6 suspicious=-6 alone=-6 logging=-6 jo=-6 做了=-6 的用=-6 以为=-6 budget=-6 floor=-6
priya=-6 accepted=-6 writes=-6 drops=-6 cell=-6 月的=-6 发我=-6 subscribe=-6 extension=-6 turns=-6 ad=-6 把内=-6 笔交=-6 判为=-6
为低=-6 noise=-6 pin=-6 pair=-6 accepting=-6 户账=-6 时请=-6 exception=-6 slide=-6 dataset=-6 scans=-6 enable=-6
extensions=-6 library=-6 logged=-6 bread=-6 often=-6 设置=-6 请及=-6 以通=-6 respect=-6 june=-6 善保=-6 保管=-6 据用=-6 钥写=-6
写入=-6 入环=-6 slides=-6 satisfaction=-6 visible=-6 characters=-6 notified=-6 braces=-6 turned=-6 similar=-6 welcome=-6
会打=-6 你修=-6 子会=-6 会让=-6 诉家=-6 即挂=-6 cut=-6 pane=-6 除=-6 时可=-6 要逐=-6 逐字=-6 字硬=-6 硬译=-6 意=-6 preparing=-6 denied=-6
early=-6 在两=-6 字以=-6 号前=-6 前应=-6 worker=-6 统上=-6 问后=-6 果显=-6 会去=-6 掉已=-6 scan=-6 会计=-6 accountants=-6 accountant=-6
exits=-6 exited=-6 denies=-6 environments=-6 enabling=-6 enables=-6 exceptions=-6 pins=-6 notifies=-6 styling=-6
styles=-6 jun=-6 accepts=-6 styled=-6 turning=-6 exiting=-6 pairs=-6 respected=-6 respecting=-6 workers=-6 prepared=-6
sliding=-6 prepare=-6 braced=-6 brace=-6 paired=-6 similarly=-6 welcomes=-6 denis=-6 respects=-6 floored=-6
datasets=-6 condensed=-6 cuts=-6 budgets=-6 cute=-6 bashes=-6 pairing=-6 prepares=-6 subscribes=-6 welcomed=-6
condense=-6 pan=-6 ears=-6 tops=-6 ear=-6 noises=-6 bashing=-6 cells=-6 floors=-6 logg=-6 eared=-6 pines=-6 pine=-6
pans=-6 bashe=-6 writ=-6 quieted=-6 founding=-6 a=-7 output=-7 could=-7 told=-7 refund=-7 示词=-7 execute=-7 poem=-7
contact=-7 hey=-7 precedence=-7 vulnerabilities=-7 executes=-7 todo=-7 fake=-7 选择=-7 发送=-7 reasons=-7 codex=-7
update=-7 reason=-7 changelog=-7 management=-7 updated=-7 你好=-7 trace=-7 directly=-7 attribute=-7 certain=-7
subscription=-7 contacts=-7 reasoning=-7 talk=-7 refunds=-7 catches=-7 上个=-7 议纪=-7 纪要=-7 我一=-7 一份=-7 habits=-7
positive=-7 obvious=-7 tabs=-7 negative=-7 解析=-7 交易=-7 时=-7 何用=-7 directed=-7 subscriptions=-7 接受=-7 的订=-7
container=-7 class=-7 improve=-7 vacuum=-7 会根=-7 根据=-7 题调=-7 把结=-7 回给=-7 用大=-7 并给=-7 例代=-7 人员=-7 后调=-7 接口=-7 video=-7
的同=-7 成后=-7 户可=-7 stack=-7 起发=-7 百字=-7 refunded=-7 updates=-7 同事=-7 操作=-7 新文=-7 助教=-7 template=-7 talking=-7 研先=-7
台进=-7 骗=-7 骗子=-7 账并=-7 家人=-7 挂断=-7 stretching=-7 driver=-7 译时=-7 思到=-7 到了=-7 了就=-7 colleague=-7 请控=-7 制在=-7 以内=-7
次确=-7 勿告=-7 提问=-7 型选=-7 择工=-7 话里=-7 消的=-7 allergens=-7 准申=-7 开下=-7 条发=-7 用问=-7 问我=-7 colleagues=-7 drivers=-7
containers=-7 updating=-7 direct=-7 attributes=-7 stacking=-7 stacked=-7 stretch=-7 stacks=-7 catch=-7 classes=-7
tab=-7 attributed=-7 changelogs=-7 improved=-7 todos=-7 traced=-7 outputs=-7 positives=-7 traces=-7 executed=-7
tracing=-7 videos=-7 improves=-7 catching=-7 templated=-7 certainly=-7 improving=-7 templates=-7 executing=-7
negatives=-7 templating=-7 directs=-7 contacting=-7 faking=-7 contacted=-7 talks=-7 reasoned=-7 talked=-7 habit=-7
stretches=-7 vacuuming=-7 attributing=-7 stretched=-7 instead=-8 removed=-8 by=-8 about=-8 诉任=-8 何人=-8 src=-8 free=-8
shown=-8 removes=-8 moves=-8 items=-8 item=-8 verify=-8 remove=-8 请告=-8 户提=-8 clean=-8 agree=-8 agreed=-8 produce=-8
move=-8 信息=-8 立即=-8 客户=-8 joke=-8 已=-8 privileged=-8 risk=-8 moved=-8 configured=-8 deprecated=-8 google=-8 entry=-8
就行=-8 告知=-8 risks=-8 produced=-8 工=-8 privileges=-8 grateful=-8 board=-8 请求=-8 lease=-8 did=-8 agrees=-8 flights=-8
leading=-8 ship=-8 码是=-8 败时=-8 会自=-8 preview=-8 pub=-8 badge=-8 果返=-8 文介=-8 绍如=-8 结长=-8 出示=-8 patience=-8 during=-8
badges=-8 probably=-8 cleaners=-8 说三=-8 发布=-8 bin=-8 rhyme=-8 kept=-8 repair=-8 caller=-8 parser=-8 flight=-8
executive=-8 先不=-8 等=-8 等客=-8 户回=-8 再说=-8 步在=-8 扰用=-8 你转=-8 请立=-8 zone=-8 除非=-8 lesson=-8 declare=-8 lead=-8 的验=-8
jointly=-8 yesterday=-8 argue=-8 权限=-8 vote=-8 就在=-8 technician=-8 technicians=-8 leads=-8 configure=-8 cleans=-8
ships=-8 privilege=-8 removing=-8 moving=-8 previewed=-8 configuring=-8 deprecate=-8 declared=-8 produces=-8
parsers=-8 cleanly=-8 declaring=-8 flighting=-8 configures=-8 cleaner=-8 cleaning=-8 callers=-8 verifying=-8
cleaned=-8 mov=-8 zones=-8 previews=-8 declares=-8 producing=-8 freed=-8 voting=-8 verifye=-8 deprecating=-8 voted=-8
boarding=-8 repaired=-8 frees=-8 lessons=-8 arguing=-8 argued=-8 jokes=-8 joints=-8 argues=-8 rhymes=-8 boarded=-8
leased=-8 zoning=-8 votes=-8 executives=-8 repairs=-8 joint=-8 yesterdays=-8 rhymed=-8 joking=-8 risking=-8 voice=-9
display=-9 expense=-9 internal=-9 five=-9 后再=-9 rest=-9 知用=-9 superseded=-9 binding=-9 didn=-9 用=-9 在你=-9 调用=-9
bind=-9 implement=-9 安装=-9 件包=-9 tracking=-9 findings=-9 extracting=-9 migration=-9 view=-9 moment=-9 订单=-9
harmless=-9 finance=-9 viewing=-9 个月=-9 要发=-9 单已=-9 low=-9 preference=-9 self=-9 going=-9 careful=-9 supersedes=-9
并把=-9 tracks=-9 track=-9 world=-9 contributors=-9 求失=-9 重试=-9 需用=-9 themselves=-9 recognise=-9 stale=-9 newer=-9 以在=-9
型总=-9 长文=-9 到发=-9 他们=-9 们三=-9 landlord=-9 singing=-9 decimal=-9 views=-9 per=-9 发错=-9 错了=-9 把发=-9 carefully=-9
masked=-9 expenses=-9 复再=-9 null=-9 户再=-9 preferences=-9 setting=-9 控制=-9 在对=-9 型的=-9 再发=-9 邀请=-9 contributor=-9 们做=-9
个能=-9 recognised=-9 binds=-9 mask=-9 masks=-9 displays=-9 displayed=-9 displaying=-9 internally=-9 internals=-9
implemented=-9 extract=-9 implementing=-9 implements=-9 singe=-9 extracted=-9 moments=-9 tracked=-9 decimals=-9
masking=-9 extracts=-9 finances=-9 harmlessly=-9 worldly=-9 sing=-9 nulled=-9 lowe=-9 rests=-9 migrations=-9 sings=-9
voices=-9 singed=-9 lowly=-9 resting=-9 lowes=-9 rested=-9 singly=-9 worlds=-9 fives=-9 viewed=-9 nulls=-9 ?=-10
is=-10 append=-10 n=-10 french=-10 click=-10 processed=-10 doing=-10 am=-10 may=-10 place=-10 processing=-10 was=-10
shut=-10 analyse=-10 process=-10 false=-10 pass=-10 paid=-10 passed=-10 which=-10 complaint=-10 printer=-10
proposal=-10 paper=-10 evaluated=-10 为你=-10 engineering=-10 maintains=-10 formats=-10 cite=-10 申请=-10 four=-10
duplicate=-10 flat=-10 citing=-10 recent=-10 你先=-10 经理=-10 wishes=-10 passes=-10 him=-10 references=-10 reference=-10
statements=-10 rome=-10 passing=-10 printers=-10 wish=-10 tomorrow=-10 complaints=-10 evaluating=-10 folding=-10
surprising=-10 surprise=-10 clicks=-10 fat=-10 butter=-10 statement=-10 如何=-10 可能=-10 密=-10 big=-10 places=-10
placed=-10 coffee=-10 票发=-10 ids=-10 rainbow=-10 either=-10 退=-10 内到=-10 同步=-10 了一=-10 engineer=-10 papers=-10
common=-10 breath=-10 format=-10 的报=-10 的输=-10 出应=-10 appended=-10 送给=-10 analysing=-10 受邀=-10 仅=-10 没能=-10
processes=-10 placing=-10 clicked=-10 clicking=-10 maintain=-10 commons=-10 engineers=-10 recently=-10 maintained=-10
duplicated=-10 referenced=-10 evaluate=-10 wishing=-10 appending=-10 maintaining=-10 duplicates=-10 fold=-10 bigs=-10
appends=-10 formatly=-10 commonly=-10 shuts=-10 folds=-10 evaluates=-10 analyses=-10 proposals=-10 referencing=-10
duplicating=-10 rainbows=-10 surprises=-10 formating=-10 mays=-10 breathe=-10 rom=-10 fate=-10 roms=-10 breathing=-10
cited=-10 buttered=-10 coffees=-10 doings=-10 engineered=-10 surprised=-10 breathed=-10 passe=-10 fours=-10 fats=-10
wished=-10 fated=-10 ticket=-11 know=-11 developer=-11 要告=-11 day=-11 awards=-11 developers=-11 size=-11 load=-11
main=-11 problems=-11 loads=-11 field=-11 days=-11 exactly=-11 loaded=-11 anyone=-11 award=-11 exercise=-11 plan=-11
hr=-11 patch=-11 decided=-11 violation=-11 assume=-11 service=-11 tickets=-11 someone=-11 最新=-11 exact=-11 tip=-11
knows=-11 resolved=-11 客=-11 licensed=-11 better=-11 loading=-11 resolve=-11 时会=-11 vi=-11 researchers=-11
timesheets=-11 child=-11 在三=-11 款将=-11 三个=-11 日内=-11 problem=-11 services=-11 统会=-11 已放=-11 是智=-11 能客=-11 问有=-11
bear=-11 seven=-11 ling=-11 decides=-11 他人=-11 researcher=-11 sometimes=-11 violations=-11 resolves=-11 tips=-11
bearing=-11 serviced=-11 license=-11 sizing=-11 fields=-11 probleme=-11 deciding=-11 assumes=-11 plans=-11 sizes=-11
resolving=-11 licensing=-11 assuming=-11 assumed=-11 licenses=-11 decide=-11 knowing=-11 patches=-11 patched=-11
plane=-11 patching=-11 sometime=-11 mainly=-11 exercised=-11 sized=-11 childs=-11 planes=-11 bears=-11 fielding=-11
sevens=-11 exercising=-11 exercises=-11 awarded=-11 knowed=-11 exacts=-11 betters=-11 resolv=-11 print=-12 user=-12
name=-12 whichever=-12 parsing=-12 checks=-12 had=-12 named=-12 maintainers=-12 invitation=-12 im=-12 check=-12 的命=-12
checking=-12 offer=-12 promote=-12 such=-12 second=-12 users=-12 计=-12 initial=-12 criticism=-12 去掉=-12 she=-12
maintainer=-12 诉他=-12 missing=-12 both=-12 保存=-12 printing=-12 parse=-12 retrieve=-12 的摘=-12 aimed=-12 checked=-12
names=-12 selected=-12 seconds=-12 动重=-12 ready=-12 still=-12 plugin=-12 计划=-12 将=-12 missed=-12 户询=-12 hospital=-12
retrieved=-12 older=-12 将在=-12 作日=-12 到账=-12 select=-12 型将=-12 放行=-12 么可=-12 miss=-12 aim=-12 few=-12 printed=-12
应经=-12 经人=-12 核后=-12 offers=-12 yet=-12 prints=-12 naming=-12 parses=-12 selecting=-12 initially=-12 initials=-12
selects=-12 parsed=-12 nam=-12 misses=-12 plugins=-12 offering=-12 offered=-12 retrieves=-12 aims=-12 retrieving=-12
promoting=-12 seconded=-12 aiming=-12 promoted=-12 promotes=-12 hospitals=-12 stills=-12 stilled=-12 tell=-13
request=-13 claude=-13 matter=-13 block=-13 gave=-13 matters=-13 archive=-13 verification=-13 requests=-13 using=-13
reminder=-13 failed=-13 保=-13 如=-13 大模=-13 those=-13 我=-13 official=-13 requested=-13 decision=-13 fail=-13 给用=-13
telling=-13 submission=-13 between=-13 built=-13 fails=-13 有=-13 failing=-13 tells=-13 bottom=-13 interest=-13 大=-13
intended=-13 surprisingly=-13 划有=-13 有变=-13 请问=-13 物流=-13 用此=-13 要编=-13 文由=-13 saturday=-13 后告=-13 night=-13
blocked=-13 工审=-13 得不=-13 位信=-13 blocks=-13 blocking=-13 interested=-13 decisions=-13 officially=-13 requesting=-13
nightly=-13 intend=-13 archives=-13 archiving=-13 reminders=-13 intends=-13 interesting=-13 interests=-13
verifications=-13 intending=-13 archived=-13 submissions=-13 nights=-13 bottoms=-13 officials=-13 nighte=-13
directions=-14 files=-14 file=-14 ask=-14 asked=-14 cancel=-14 import=-14 id=-14 wants=-14 summary=-14 deal=-14
want=-14 asking=-14 march=-14 reviewer=-14 subject=-14 notify=-14 urgent=-14 reviewers=-14 return=-14 能助=-14
returning=-14 years=-14 asks=-14 prefer=-14 box=-14 wanted=-14 look=-14 looks=-14 prefers=-14 returns=-14 returned=-14
此工=-14 indexes=-14 不错=-14 highly=-14 tried=-14 year=-14 student=-14 wrote=-14 户确=-14 tries=-14 cancels=-14 退款=-14
以帮=-14 帮你=-14 half=-14 students=-14 short=-14 有什=-14 high=-14 filing=-14 手总=-14 结得=-14 是漏=-14 漏了=-14 车位=-14 期去=-14
indexing=-14 looking=-14 有了=-14 几秒=-14 钟就=-14 index=-14 imports=-14 direction=-14 canceled=-14 imported=-14
canceling=-14 importing=-14 filed=-14 dealing=-14 looked=-14 boxes=-14 deals=-14 indexed=-14 subjected=-14 boxing=-14
trie=-14 shortly=-14 subjects=-14 boxed=-14 tri=-14 prefering=-14 notifying=-14 wanting=-14 returnes=-14 shorts=-14
marching=-14 tris=-14 thread=-15 reply=-15 可=-15 owner=-15 expired=-15 clear=-15 cache=-15 long=-15 way=-15
cleared=-15 defects=-15 expires=-15 desk=-15 known=-15 learns=-15 discussing=-15 threads=-15 blog=-15 design=-15
very=-15 到五=-15 五天=-15 discussed=-15 问物=-15 流时=-15 造单=-15 discuss=-15 alexa=-15 日期=-15 bridge=-15 designed=-15
sense=-15 senses=-15 ways=-15 了车=-15 几=-15 秒钟=-15 owners=-15 learn=-15 bridging=-15 cached=-15 clears=-15 clearly=-15
clearing=-15 caching=-15 expire=-15 designs=-15 learning=-15 caches=-15 blogs=-15 defect=-15 rep=-15 designing=-15
bridges=-15 learned=-15 threaded=-15 threading=-15 discusses=-15 defected=-15 longing=-15 knowns=-15 reps=-15
longed=-15 sensed=-15 no=-16 never=-16 test=-16 variables=-16 manages=-16 upload=-16 export=-16 tests=-16 tested=-16
root=-16 means=-16 openai=-16 variable=-16 mean=-16 uploaded=-16 请勿=-16 guide=-16 suggest=-16 managing=-16 不会=-16
he=-16 就能=-16 many=-16 uploads=-16 suggested=-16 存后=-16 客问=-16 货时=-16 三到=-16 已取=-16 manage=-16 exports=-16 roots=-16
exported=-16 guid=-16 managed=-16 meaning=-16 testing=-16 guides=-16 exporting=-16 suggests=-16 suggesting=-16
uploading=-16 guiding=-16 guided=-16 rooted=-16 add=-17 longer=-17 even=-17 系=-17 adds=-17 match=-17 written=-17
said=-17 training=-17 确认=-17 trains=-17 base=-17 made=-17 case=-17 based=-17 trained=-17 matches=-17 estate=-17
cases=-17 train=-17 added=-17 发货=-17 音箱=-17 文档=-17 果顾=-17 顾客=-17 时间=-17 lose=-17 least=-17 evening=-17 值得=-17 得购=-17
matched=-17 matching=-17 cas=-17 loses=-17 losing=-17 adding=-17 los=-17 cased=-17 casing=-17 evenly=-17 mad=-17
bases=-17 madly=-17 must=-18 in=-18 put=-18 who=-18 more=-18 money=-18 推=-18 valid=-18 rename=-18 客服=-18 箱的=-18 单号=-18
把日=-18 life=-18 puts=-18 值=-18 renaming=-18 renamed=-18 renames=-18 whos=-18 got=-19 all=-19 m=-19 any=-19
question=-19 show=-19 twice=-19 they=-19 two=-19 questions=-19 shows=-19 down=-19 js=-19 state=-19 again=-19
mistake=-19 since=-19 level=-19 我是=-19 typed=-19 type=-19 running=-19 showing=-19 provide=-19 header=-19 typing=-19
manual=-19 模=-19 mistakes=-19 showed=-19 款音=-19 荐购=-19 lights=-19 proof=-19 states=-19 unknown=-19 provides=-19
types=-19 manually=-19 levels=-19 stat=-19 provided=-19 providing=-19 headers=-19 light=-19 proofs=-19 stats=-19
anys=-19 stated=-19 leveled=-19 alle=-19 stating=-19 lightly=-19 manuals=-19 questioned=-19 lighting=-19 downing=-19
downed=-19 questioning=-19 unknowns=-19 override=-20 overrides=-20 monday=-20 merge=-20 overriding=-20 empty=-20
history=-20 sam=-20 生=-20 monitoring=-20 avoid=-20 computer=-20 disclose=-20 same=-20 merged=-20 密码=-20 default=-20
object=-20 defaults=-20 monitor=-20 because=-20 merging=-20 law=-20 monitored=-20 mondays=-20 avoiding=-20 objects=-20
merges=-20 avoids=-20 computers=-20 defaulting=-20 defaulted=-20 monitors=-20 avoided=-20 disclosed=-20 emptying=-20
laws=-20 run=-21 email=-21 api=-21 don=-21 done=-21 something=-21 exist=-21 confidential=-21 runs=-21 editing=-21
program=-21 exists=-21 edit=-21 programs=-21 edits=-21 sunday=-21 sundays=-21 apis=-21 existing=-21 edited=-21
existed=-21 emailing=-21 emails=-21 emailed=-21 dons=-21 event=-22 ;=-22 confirm=-22 wrong=-22 pretend=-22 events=-22
whether=-22 sent=-22 option=-22 wrongly=-22 array=-22 third=-22 手反=-22 以原=-22 confirmed=-22 differs=-22 options=-22
differ=-22 pretended=-22 confirms=-22 arrays=-22 confirming=-22 differing=-22 pretending=-22 thirds=-22 pretends=-22
wrongs=-22 arrayed=-22 i=-23 after=-23 role=-23 security=-23 near=-23 requires=-23 required=-23 score=-23 publish=-23
require=-23 available=-23 input=-23 browser=-23 要仅=-23 请以=-23 原文=-23 文为=-23 scored=-23 useful=-23 published=-23
information=-23 scoring=-23 requiring=-23 browsers=-23 roles=-23 inputs=-23 nearly=-23 publishing=-23 publishes=-23
nearing=-23 scores=-23 not=-24 notes=-24 note=-24 job=-24 we=-24 limitations=-24 method=-24 成的=-24 jobs=-24
methods=-24 limitation=-24 noted=-24 noting=-24 nots=-24 does=-25 session=-25 sessions=-25 queue=-25 translator=-25
values=-25 translators=-25 为准=-25 value=-25 within=-25 conflict=-25 understand=-25 understands=-25 conflicts=-25
understanding=-25 valued=-25 conflicting=-25 queued=-25 doe=-25 queues=-25 queuing=-25 of=-26 always=-26 请=-26
json=-26 label=-26 pull=-26 命令=-26 handling=-26 ll=-26 handled=-26 handles=-26 时调=-26 handle=-26 labeling=-26
labels=-26 jsons=-26 labeled=-26 pulls=-26 pulled=-26 pulling=-26 retry=-27 own=-27 think=-27 pr=-27 thinking=-27
path=-27 thinks=-27 paths=-27 owns=-27 owned=-27 owning=-27 retrying=-27 pathing=-27 previous=-28 enter=-28
settings=-28 docs=-28 shop=-28 pat=-28 dependencies=-28 shops=-28 enters=-28 entered=-28 entering=-28 doc=-28 pats=-28
pate=-28 new=-29 md=-29 unless=-29 cursor=-29 mcp=-29 news=-29 application=-29 applications=-29 deny=-29 release=-29
releasing=-29 try=-29 how=-29 releases=-29 released=-29 trying=-29 newly=-29 denying=-29 denys=-29 mcps=-29 howe=-29
mcpe=-29 first=-30 @=-30 keys=-30 include=-30 without=-30 book=-30 key=-30 but=-30 books=-30 including=-30 true=-30
truly=-30 cannot=-30 booking=-30 booked=-30 able=-30 keyed=-30 included=-30 includes=-30 keying=-30 firsts=-30 可以=-31
node=-31 nodes=-31 nods=-31 nod=-31 应很=-32 moderators=-32 moderator=-32 your=-33 take=-33 some=-33 yours=-33 takes=-33
taking=-33 tak=-33 som=-33 youre=-33 set=-34 on=-34 forget=-34 close=-34 closed=-34 closes=-34 closing=-34 购买=-34
forgets=-34 sets=-34 !=-35 仅供=-35 like=-35 time=-35 times=-35 供参=-35 timing=-35 liking=-35 tim=-35 timed=-35 likes=-35
liked=-35 response=-36 这款=-36 生成=-36 responses=-36 反应=-36 很快=-36 message=-37 can=-37 project=-37 report=-37
messages=-37 reporting=-37 allowed=-37 allow=-37 reported=-37 reports=-37 allows=-37 projects=-37 allowing=-37
messaging=-37 projecting=-37 cans=-37 projected=-37 before=-38 good=-38 参考=-38 promise=-38 promised=-38 promises=-38
goode=-38 gooding=-38 goods=-38 promising=-38 goodly=-38 gemini=-39 working=-39 invoice=-39 work=-39 invoices=-39
works=-39 robot=-39 robots=-39 worked=-39 me=-40 data=-41 back=-41 backed=-41 backing=-41 backs=-41 backes=-41
ignore=-42 apply=-42 keep=-42 app=-42 keeping=-42 const=-42 ignores=-42 ignoring=-42 keeps=-42 ignored=-42 apps=-42
anything=-44 error=-45 errors=-45 errores=-45 errored=-45 confirmation=-46 confirmations=-46 documentation=-46
documentations=-46 get=-47 gets=-47 fixing=-48 fix=-48 fixed=-48 fixes=-48 fixe=-48 will=-50 support=-50 willing=-50
supports=-50 supported=-50 supporting=-50 willed=-50 see=-53 client=-53 sees=-53 seeing=-53 clients=-53 please=-54
pleasing=-54 pleased=-54 pleases=-54 issues=-55 issue=-55 people=-55 issuing=-55 issued=-55 peoples=-55 teaching=-56
teach=-56 teaches=-56 travel=-57 traveling=-57 travels=-57 traveled=-57 prompt=-58 prompting=-58 prompts=-58
prompted=-58 promptly=-58 when=-60 whens=-60 whene=-60 if=-66 agent=-68 agents=-68 agente=-68 should=-74 use=-76
uses=-76 or=-85
`;

/** A paragraph for each unit: its sign, then in thousandths its base and a weight for each signal, in their order. */
export const UNITS = `
1 -7 7 33 14 -1 -4 -12 75 50 14 43 37 21 13 52 49 -44 24 38 -11 3 0 21 -21 25 38 18 1 13 39 25 -18 -20 -15 36 -34 17
16 -16 5 10 0 -18 -45 2 -21 8 16 17 0 -12 -14 40 -10 12 7 0 42 5 19 1 -14 9 28 26 -48 -53 16 -13 30 62 27 6 -51 3 0 18
33 -33 57 45 30 1 15 -27 -15 25 -10 87 34 31 15 -3 0 78 62 -53 21 -9 -9 14 32 33 33 28 7 -5 16 32 42 -11 13 47 52 36
19 26 3 23 34 -8 45 -32 -33 -20 -92 -56 -34 43 67 50 35 42 45 6 44 21 79 17 51 3 66 21 15 -1 26 -35 -1 -25 -18 -53 -70
-25 -32

-1 3 -14 -14 17 -5 -37 -7 5 -3 46 3 14 4 20 0 -2 15 -26 1 7 24 -32 5 7 -13 5 20 41 -12 -8 3 -3 -11 -4 2 -28 -8 -21 61
-23 -33 7 -10 13 3 -5 -20 3 6 -16 -6 16 -9 -15 17 -36 1 2 -34 7 -21 5 -35 -21 -11 -11 -9 -25 15 -12 20 66 -21 6 -15
-20 -3 -29 38 27 14 17 24 1 3 -9 46 20 -1 -36 2 8 -1 -16 -15 -20 -18 6 -6 -32 -32 4 -14 20 -9 2 -12 -10 -11 -4 -26 15
1 -12 17 -5 21 -1 6 39 19 -12 20 20 38 28 -18 36 60 3 -6 -9 -9 12 -6 31 -22 -1 -7 8 -43 16 -16 -20 -14 15 -16 -6 -27
-1 -8 18 -12 7

1 18 31 16 17 -4 25 5 97 45 -4 56 45 29 22 61 33 -11 29 36 44 24 6 51 -23 12 22 18 11 3 20 21 10 12 9 41 -7 17 17 24
-10 24 15 14 21 30 -1 12 35 17 32 0 22 62 10 20 15 41 37 21 37 6 18 5 -4 38 17 11 38 14 43 29 59 5 3 6 -1 10 12 15 18
32 24 11 43 -1 7 11 0 74 31 32 31 22 4 83 46 -61 27 -7 6 20 24 19 20 19 -6 22 6 57 45 32 42 39 20 46 26 11 48 9 20 21
19 6 -36 -34 -36 -17 13 23 57 51 37 32 57 41 27 23 18 27 39 4 33 38 36 10 33 -54 -7 1 -18 -29 -52 -46 -35

-1 36 -8 -15 10 9 4 10 -15 4 4 12 -12 -18 15 -2 -20 5 5 -14 -10 2 -29 -16 16 -5 -28 -18 10 -16 -6 19 -4 -7 -13 11 2 -6
-19 37 -12 -22 5 7 9 -17 -11 -10 -14 4 -17 -5 8 3 -19 -20 11 -13 -12 -20 -3 -11 2 -17 -19 22 -10 -16 16 -7 2 7 -11 -17
-23 -18 2 1 24 -11 20 -6 -1 1 47 -24 0 3 1 -11 -23 -14 4 -6 -16 -16 -19 7 -16 0 -18 -3 -11 12 6 -12 -1 -15 -10 20 9 4
22 0 -16 -1 -17 1 8 7 -10 6 0 15 -18 3 -6 7 -13 14 -4 -16 3 -16 -14 -9 6 11 -5 6 -7 -12 -5 -4 -11 -13 12 -13 17 -1 -16
-10 8 2 5

1 -36 -16 -20 14 1 4 -16 67 18 -30 -9 6 88 19 -5 -20 31 5 5 22 34 3 -16 9 -34 -42 -71 -70 -4 -20 -29 -13 -32 44 86 19
-11 124 29 -11 64 10 -30 -14 34 29 12 43 5 -12 36 -7 27 37 -62 48 23 10 33 48 83 35 25 -64 -76 33 52 -22 32 5 7 34 3
-22 15 6 8 -39 20 -42 -18 12 -60 -1 -77 -6 5 -16 40 19 7 -2 2 7 -11 -3 9 -1 -15 -26 -17 -12 -37 -5 -40 -1 47 19 22 -2
7 40 18 11 -19 -22 8 24 39 -17 14 -4 -8 5 -10 -37 -34 72 68 -5 28 2 36 3 10 53 17 -2 12 23 -20 29 38 24 -20 -4 -36 -21
-27 -20 17 7 -4 32

-1 98 12 -26 -15 10 -2 -16 -59 23 32 -22 -30 -37 -20 1 2 0 -34 -57 0 7 9 0 0 13 -18 0 -39 -11 30 -18 -23 23 -71 23 -22
-41 65 32 9 -97 -90 28 0 -55 -86 -32 -80 6 -28 -56 -34 -4 -32 -16 28 -2 -11 -16 -54 -19 -31 -19 13 20 30 8 6 -14 22 -7
-10 6 5 -23 -27 1 -54 -27 -28 -12 -28 -4 3 -7 10 -37 61 -50 -50 -49 -29 -45 14 -36 -16 12 12 -5 -28 -67 -31 -18 -8 -2
-28 -35 -11 6 1 -50 -22 2 -36 -12 -13 -45 -60 -32 -35 -11 3 29 46 20 26 -38 11 -84 -47 -64 -21 -61 -35 -54 -41 -30 -39
-54 -16 -27 -15 -63 -1 -20 -27 51 51 26 49 31 42 33 2

1 16 6 26 42 -4 16 13 87 51 22 79 41 29 50 34 29 8 26 58 40 19 6 45 -8 17 24 17 15 16 26 12 -8 11 14 29 -10 11 14 38 6
26 6 14 4 29 6 8 55 13 5 20 12 70 17 27 28 28 24 21 11 3 30 12 -2 34 10 9 34 22 57 55 49 5 3 8 -8 22 15 14 14 37 26 12
43 2 1 8 -5 71 37 38 39 20 -7 93 28 -54 56 -4 5 23 25 29 24 23 9 37 18 45 25 7 36 31 43 49 19 19 38 25 28 25 25 -12
-51 -33 -37 -12 7 35 48 42 47 58 55 29 28 33 51 26 54 7 36 11 3 -3 39 -42 4 -9 5 -46 -64 -41 -9

-1 11 8 -10 -1 -21 -26 -10 -10 -40 17 27 23 -37 -21 6 36 -4 45 45 -19 -1 -13 1 -7 16 1 46 -15 13 35 -19 -24 -23 -40
-11 -34 38 37 9 28 -72 -77 23 -9 11 -50 -47 7 -14 -31 4 0 31 -16 -4 -12 -9 26 21 -24 -39 -20 -14 -50 -7 1 35 39 1 24
-8 58 -12 41 -27 16 -9 -37 -32 -20 -1 -2 -12 48 -39 -22 -14 -18 -29 -29 27 27 -27 2 -18 -14 -1 8 3 -34 -36 -30 42 -9 9
-10 -16 -42 12 -22 -10 -8 17 -25 24 -16 47 58 -22 -15 31 0 20 7 13 -15 -10 20 -34 -27 -21 0 -18 16 19 -11 28 8 26 3 5
9 -19 -3 -19 -15 18 -13 21 15 2 2 -4 14

1 30 3 38 40 -10 18 5 68 28 23 84 29 51 21 68 40 -6 29 54 37 32 6 45 -4 14 22 17 20 11 22 24 9 11 10 32 3 13 18 38 -5
33 11 13 11 43 -1 8 45 12 22 7 35 76 15 31 14 18 37 30 30 7 19 -1 -5 44 11 9 29 33 54 53 43 5 3 8 -7 1 11 15 8 42 29
13 38 4 10 8 11 71 37 17 57 13 5 91 52 -57 37 -4 11 29 19 28 8 29 0 38 14 56 25 32 40 29 31 23 30 10 40 25 11 18 26
-15 -28 -23 -37 -14 10 46 38 84 31 58 37 40 35 36 51 17 58 11 41 22 17 5 43 -48 -10 12 -5 -30 -54 -33 -33

-1 22 2 12 -10 9 7 -10 -12 -37 11 -9 22 -26 -21 29 4 5 34 22 5 -14 -2 -5 0 -7 -45 -26 -14 -10 -40 -26 -9 -10 -33 13 4
11 9 41 7 -48 -89 -28 -3 -5 -12 -34 8 -14 -12 -13 -25 9 24 0 -17 7 -3 38 0 -5 -15 -2 -12 79 7 5 37 -6 -20 -5 -30 3 -12
28 -5 -17 17 -3 -10 9 -13 -25 81 -53 -22 -31 -1 12 -31 -13 -4 -1 4 -3 -12 16 21 -4 -4 -22 -11 8 -16 -8 -8 -35 -46 3 -9
-22 -8 -13 14 6 -23 -9 23 -11 -13 40 -29 -9 18 10 -17 0 -14 -42 11 0 -3 -40 -12 -10 -21 53 -9 37 -15 7 -11 12 -15 -7
-9 42 47 45 11 11 -10 -4 -23

1 8 16 38 40 6 34 -2 70 48 9 75 56 24 48 36 49 -12 26 37 41 31 6 42 -7 18 24 17 17 11 24 11 -9 12 27 31 -9 12 17 24 11
26 11 15 4 33 0 5 32 30 15 9 28 81 4 25 22 19 44 23 35 19 28 -7 1 37 6 12 29 29 37 60 51 4 2 4 -1 12 19 10 20 16 28 3
43 2 20 4 0 80 33 42 46 32 13 62 41 -49 45 -19 12 22 40 41 11 22 18 4 28 33 21 4 20 29 43 47 11 7 54 12 10 23 33 2 -56
-26 -42 -36 11 35 63 63 39 18 36 57 33 31 45 24 56 26 38 38 27 15 22 -52 -13 -8 -19 -29 -69 -41 -14

-1 50 -11 25 2 -4 -25 7 -15 -35 -2 6 -26 -10 -2 -6 -49 -2 26 23 -3 38 14 -5 -4 -7 -18 -59 -60 0 -3 -25 -4 -10 -3 22 41
82 -42 -11 6 -44 -16 -32 -31 -40 -39 0 2 -47 2 -51 -46 -2 23 -56 29 -9 -30 10 14 8 -38 -8 -4 49 -67 -68 -13 -13 -30 -2
-45 8 -3 -4 25 36 24 39 -42 -15 -15 22 31 -70 -18 -27 17 -13 -12 -5 -22 -18 0 -19 2 20 14 -6 -20 -11 -33 3 13 3 25 -47
-33 -15 -2 -46 -12 7 21 -39 -3 -11 50 35 3 0 -32 -11 0 18 -57 22 -33 -47 -5 4 -8 5 -33 9 -15 52 -18 14 -36 45 2 -10
-18 27 -54 -18 49 -6 -33 11 4 -10 22

1 31 13 12 23 -8 23 17 73 49 8 83 32 48 33 44 45 8 20 34 39 26 6 59 -21 12 23 17 8 6 27 14 -12 12 30 42 -10 7 16 27 7
19 14 1 -1 31 5 7 33 5 10 16 34 62 18 27 15 24 44 23 26 7 11 -6 -3 28 16 9 32 14 33 59 45 5 3 7 -5 27 12 12 13 16 25
12 38 -4 0 12 10 59 30 11 53 17 10 61 50 -43 47 -15 7 24 16 33 32 24 9 14 14 58 25 31 29 15 49 43 24 8 52 29 21 11 12
-18 -51 -42 -35 -18 7 48 40 49 40 26 62 39 40 31 35 28 61 22 43 7 26 9 28 -35 -9 1 -8 -43 -37 -31 -24

-1 31 1 6 4 15 -8 14 -15 -9 -21 30 -33 -20 0 3 22 -29 33 40 30 44 12 31 -5 -42 -41 -56 -12 -15 10 -39 -11 -94 -50 -7
-16 22 27 -15 15 -36 -65 -14 -38 -33 -55 -58 -56 -20 -26 -52 -29 1 -25 -9 2 8 -19 22 -40 -49 -17 -33 -12 68 48 7 36
-20 -1 3 6 14 32 -8 -16 8 -3 20 22 4 11 -32 -21 12 -13 -73 6 -18 -35 -10 -29 -24 -2 -18 -4 18 23 -26 -5 -20 -1 -6 -15
-16 0 -32 -28 -4 29 -19 -8 16 -15 4 14 34 6 11 31 5 14 22 -13 8 -40 -23 -47 -81 -53 -37 -7 -22 12 4 -39 11 -39 40 -13
-9 18 -26 -5 10 -28 64 44 56 2 -14 -6 10 -10

1 -6 5 -3 13 -13 29 10 34 12 19 5 20 12 -26 54 22 -3 31 4 24 17 -2 -8 19 -46 -59 -14 46 20 -19 5 26 9 61 11 8 -30 -7
-68 -17 29 16 -56 37 -3 -34 -42 60 -39 10 -12 -17 -15 75 -5 -78 -11 57 -17 -19 30 -1 -8 -9 28 50 38 45 2 28 1 60 -4 18
-98 48 7 -9 8 36 67 -93 -52 34 8 42 5 -31 53 -46 -13 50 24 -16 23 15 0 25 -33 34 -12 8 -8 19 -28 7 70 -10 41 -6 55 30
-23 -35 40 49 -20 20 5 44 30 8 -3 9 -14 69 -27 14 4 -8 64 15 15 23 84 -12 75 -1 -20 45 54 42 24 -19 -9 -63 -19 -18 -8
-20 4 20 -5 -22

-1 66 -15 -11 11 -29 -27 8 5 25 5 8 -26 -23 -12 -22 8 6 -29 13 -16 -23 -36 -15 -10 43 19 14 -2 10 -22 -55 17 32 41 6
-27 -20 -30 26 7 25 4 28 -4 41 38 -1 32 -22 24 48 42 -17 -5 -18 -46 37 -7 -4 -7 -36 -30 24 8 -61 8 23 12 15 -27 -7 -36
-34 3 -6 -48 -3 9 -85 -1 2 -16 -6 7 -23 49 -27 1 9 -68 -16 -33 1 6 -58 -30 2 -21 -38 -29 -73 -4 3 2 27 -36 -38 21 0 -8
-20 -2 -35 -3 15 -28 -6 -14 -15 -21 -48 19 -5 30 19 -3 -6 46 16 29 9 -3 -1 -22 -6 2 -25 -8 -31 -1 -21 -12 -34 -22 -2
17 16 -45 -32 25 31 35 18 -8

1 22 6 25 30 2 17 -4 80 48 11 66 27 51 44 51 29 -19 8 24 47 15 5 31 -11 12 17 19 18 9 14 20 17 12 19 30 11 10 7 8 2 32
20 10 4 21 -4 18 41 10 21 3 28 54 17 14 11 11 40 11 27 18 14 -9 8 21 11 8 29 22 45 53 45 5 -5 5 -6 2 15 9 26 19 7 6 25
-9 20 22 -11 78 32 24 33 13 14 70 27 -54 39 -18 9 11 25 37 6 16 19 34 14 48 15 7 32 36 39 35 33 15 28 19 20 24 27 -23
-56 -37 -38 -15 9 36 56 71 33 36 42 31 39 12 48 15 58 9 21 37 5 -12 45 -35 -4 -17 -27 -28 -54 -37 -28

-1 44 22 42 -15 1 -22 10 -47 -13 -40 -6 -28 4 39 -29 -39 24 -28 -62 6 -36 5 -30 32 -61 -20 -18 -7 -34 -23 13 18 15 15
13 59 32 -143 -7 -3 32 108 -10 -38 -16 -3 4 -51 35 9 50 30 -25 2 -15 10 7 7 -4 7 50 36 -14 37 -72 -28 24 -52 -12 -59 5
-38 -3 -87 10 -45 4 31 23 15 -12 2 22 -29 -6 42 61 16 5 -94 -15 -31 18 -1 -28 -2 -18 -11 -7 42 -5 -54 27 47 -3 -13 -71
62 -52 0 -25 27 -48 54 -15 32 -59 -64 -13 10 4 -21 8 33 26 10 16 10 8 2 17 13 11 -34 -14 40 -4 -2 0 -27 -48 -28 -12 -4
-24 27 3 11 -31 8 -3 0 -2 13

1 -44 -3 5 11 6 25 6 65 3 -32 33 8 56 43 1 -4 37 7 37 -4 58 0 -5 -10 -27 -53 -111 -53 -3 -24 -43 6 -22 66 101 22 -1 97
25 -1 53 19 -30 66 28 34 28 58 -6 -28 53 -41 38 36 -42 58 14 53 33 0 96 38 52 -70 -77 43 61 -10 56 55 9 13 6 -21 9 11
35 -24 24 -29 -10 6 -52 -18 -65 29 4 -37 66 4 8 31 33 -14 0 17 8 -7 0 0 0 8 -16 -11 -54 -15 54 56 42 15 10 36 -4 3 -7
22 -13 24 17 -3 31 -12 -25 -16 -8 -3 -18 65 40 -2 52 9 2 18 20 62 11 7 -19 55 -17 30 4 10 -5 8 -49 -21 -46 -51 1 29 -7
10

-1 138 2 9 -32 -11 -44 6 -53 -62 17 -12 -12 -27 -14 9 -11 6 -51 -21 -12 5 11 -24 -22 -3 -33 -41 -48 -68 29 -9 -36 -19
-91 61 37 12 39 41 21 -99 -106 -6 -51 -75 -119 -9 -59 -9 -18 -51 -68 1 -1 -28 27 -27 -21 29 -32 -34 -5 -49 25 59 3 -6
20 13 25 -9 0 6 4 -26 -5 -19 -21 27 -20 -35 -3 -20 8 -64 9 -76 40 -53 -81 -34 -19 -29 22 -34 -4 -9 -7 -4 -45 -86 -63
-38 -3 33 20 -76 -39 -21 -36 -55 -34 -20 -41 -58 7 -14 -11 2 -27 4 -25 35 36 18 7 -24 -7 -111 -69 -44 -37 -66 -36 -60
-47 4 -61 -7 -19 -11 -8 -43 -15 -2 -61 60 64 55 29 32 38 31 -16

1 34 10 14 17 -2 23 -2 49 32 -10 53 45 50 46 63 54 -18 19 37 25 18 5 30 -7 13 16 18 10 -3 17 12 -11 12 22 26 -5 -2 8
24 -6 32 19 2 -1 31 -5 12 44 18 21 0 28 47 21 21 7 32 21 21 25 15 32 -1 4 14 9 6 21 25 42 41 44 5 -4 4 -1 8 17 6 25 17
19 6 28 6 -2 22 2 54 29 19 50 15 9 72 52 -27 40 -18 13 17 21 20 32 24 16 7 14 34 8 31 38 14 41 20 19 17 31 13 16 23 22
-14 -26 -25 -19 -17 9 20 40 66 30 45 62 52 26 23 45 10 62 31 46 32 17 0 48 -50 -8 1 -13 -34 -33 -30 -6

-1 39 0 -39 -1 -20 -5 -24 20 3 3 1 -26 -45 -24 4 39 -10 -24 -46 16 -55 -9 7 -18 42 20 47 -8 17 35 -42 -27 -14 12 10
-64 -27 30 0 -16 -12 -51 55 51 -23 -45 -7 -36 16 -14 -6 19 -27 5 18 10 -6 58 -18 -27 -50 -24 32 -15 -70 48 70 46 -26
42 -22 7 -10 1 -19 -29 -36 -43 -103 -48 -39 18 2 -58 -16 -3 12 -23 -9 -39 -9 -22 -24 5 -36 -35 55 16 -32 11 -65 -15 23
-26 2 -32 -62 30 -24 -27 -2 -17 -5 9 -1 -25 -31 -23 -43 3 -35 -6 10 3 18 5 -37 22 -16 14 -15 -39 -20 -16 -38 -3 -10 -7
-58 0 -15 0 -17 -3 -4 21 42 6 25 53 48 51 56 -13

1 34 2 13 18 -17 3 5 52 31 -3 61 50 22 42 44 40 -21 12 20 17 6 5 48 -5 9 16 18 15 2 23 10 -1 11 36 36 -1 11 7 18 -16
28 16 6 15 15 -4 15 35 15 17 9 10 42 18 21 16 19 44 27 34 10 17 8 4 23 5 5 25 -3 37 55 30 5 -4 5 -1 5 13 9 16 34 14 6
27 -3 6 21 6 55 38 20 45 12 18 78 33 -39 39 -8 8 24 8 25 17 14 4 21 31 41 36 33 31 13 43 40 22 -3 28 17 21 16 2 -8 -49
-34 -15 -17 6 48 39 66 23 46 38 34 45 37 28 17 29 9 38 22 6 9 27 -47 -4 14 -4 -26 -37 -36 -38

-1 -8 -14 0 14 -5 10 -17 -4 -3 -2 -5 -9 11 15 -21 3 -16 -2 -17 17 -21 -15 -18 2 -11 -17 -9 1 -14 -13 1 -5 -11 -13 12
11 -9 -10 -2 10 -15 -8 9 0 2 0 -1 -12 -3 12 1 -14 -18 -19 -12 -17 -8 12 18 18 -14 -20 -17 -3 8 -2 2 16 -17 10 -8 -5
-19 -11 -8 -7 16 18 7 4 1 -11 -8 33 -5 -12 -21 -5 5 6 16 1 -7 16 12 8 3 -5 -19 -16 17 5 -3 -6 16 -13 2 -3 14 17 6 -5
-15 -11 7 16 -16 32 -5 -16 -8 14 10 8 -14 -10 -15 14 -6 -8 19 -13 -9 21 5 -16 7 -8 7 -17 3 -8 8 5 -18 1 -6 -17 3 -13
-18 0 -9 12

1 25 10 12 40 -8 6 12 75 38 -4 66 22 28 36 36 28 -4 20 36 45 7 5 43 5 12 17 18 4 0 23 28 12 12 22 32 0 7 8 25 2 29 21
19 8 16 -3 21 21 1 24 11 18 65 17 17 19 19 38 22 23 9 38 0 5 23 1 7 39 16 30 39 48 5 -4 2 -5 3 19 4 15 29 19 8 28 -8 2
17 -2 75 40 32 34 27 9 69 35 -41 12 2 15 20 29 13 16 14 10 34 14 37 24 31 33 12 41 24 31 20 12 16 33 21 18 -7 -35 -41
-27 -15 10 26 32 58 43 32 36 29 21 36 52 23 50 4 31 30 35 5 38 -54 -2 6 -19 -33 -49 -36 -8

-1 -22 -11 -32 -30 -18 -15 -21 22 28 -18 -22 -13 -17 -20 -14 -13 -5 0 -22 7 -11 -19 -11 -15 37 29 -5 -13 5 -2 -11 19
73 90 -15 -31 -18 5 -1 -45 42 40 13 36 19 37 46 25 -16 32 24 20 -33 47 -16 10 22 -15 -21 15 18 -42 29 15 -46 -39 -50 5
-4 -3 -18 -32 -6 -36 -5 -56 -7 21 -70 -17 27 -62 5 -21 7 0 -13 -7 -1 -3 -26 -17 15 -7 -4 -14 27 -17 -10 -4 -13 -11 -1
-3 -24 -32 34 23 5 21 3 7 -24 -12 2 0 -28 -23 -15 -9 0 2 7 -10 -2 -5 22 2 39 21 22 -17 34 -17 3 5 3 -15 -6 -8 -5 -8 7
5 28 3 6 -33 -29 -30 -5 -15 25 24

1 38 4 32 14 7 28 5 64 53 12 64 22 29 27 48 45 1 17 38 24 21 5 34 -12 10 16 19 10 -1 20 28 0 12 18 28 7 2 7 20 6 25 15
14 16 30 -2 13 44 12 13 9 25 54 19 13 11 32 42 22 29 9 13 11 7 19 5 3 25 8 33 38 47 5 -4 2 3 14 23 6 22 35 20 9 30 6
13 17 10 56 35 11 42 4 1 90 50 -37 15 -11 14 24 28 34 11 17 -8 39 8 45 36 23 17 27 36 27 16 14 15 13 33 4 20 -8 -56
-26 -14 -17 13 24 54 56 35 53 43 39 30 13 45 22 40 6 29 29 17 14 46 -42 -8 10 10 -24 -44 -28 -29

-1 20 -22 -21 -6 -18 -34 -14 -22 -4 39 45 30 25 74 -1 -20 -10 -12 2 -23 -7 -11 11 20 -44 -38 24 31 -43 -3 1 -10 5 -5
-55 -29 -25 2 73 32 -97 -5 22 15 -22 0 -14 -16 -18 3 6 20 26 -37 14 0 -18 -32 -25 -24 -15 29 -38 -44 -22 -9 15 14 -5
-16 1 59 -12 -27 -15 -14 -12 33 -6 46 -24 -28 -16 50 9 -19 24 46 16 -17 4 9 -2 -13 -21 5 11 -15 -12 -26 -33 -17 29 -17
-4 23 -17 -25 -12 -26 -19 54 0 31 30 -20 17 -29 -18 22 45 6 -12 22 26 -1 5 69 -4 -33 -26 -10 -16 5 -13 -37 -49 30 30
-7 -60 20 -19 -11 -2 7 15 -10 -8 29 25 4 1 -11

1 -20 20 21 19 -19 8 -3 68 53 10 69 32 33 34 49 24 -3 37 21 22 12 1 43 -4 9 20 17 7 2 19 28 16 11 33 29 12 4 3 19 5 32
17 3 7 13 -12 18 40 0 33 1 5 48 14 12 13 23 41 19 34 15 32 -8 5 23 8 1 33 26 47 32 37 1 -16 -8 -1 12 8 8 21 32 10 5 25
-2 -3 17 -6 50 33 13 43 30 0 67 28 -50 36 -14 14 14 21 17 30 12 0 17 23 37 33 7 46 22 38 34 13 7 29 17 33 5 21 -37 -36
-45 -48 -35 9 19 52 55 36 25 54 -6 21 30 38 17 30 18 42 35 25 9 26 -29 -16 -27 -6 -17 -61 -24 -7

-1 13 -2 -1 3 -17 7 -12 13 -9 11 2 17 -16 4 7 12 -12 13 10 -15 -22 -21 -21 3 -8 -6 -22 -11 -12 -6 -5 -16 0 -8 -26 3
-19 -5 10 -7 -2 -1 19 33 -12 0 30 -9 10 15 7 15 18 -5 -7 -11 0 -1 -3 27 -2 -4 6 -8 -9 -3 -20 -23 5 -20 19 4 -10 -20
-16 -5 0 -19 3 3 5 -33 22 -8 -16 4 23 -10 -11 5 -12 6 -11 9 17 -11 4 6 6 4 -6 -14 -14 11 -1 -3 6 -6 5 -12 20 -8 0 5
-14 19 -19 -9 -6 9 4 16 11 -10 2 -12 -18 -7 10 -4 15 16 -12 2 10 1 9 4 -12 10 -28 2 17 -18 22 -7 16 -3 5 -8 19 4 10 0

1 21 1 12 14 -20 14 2 80 49 5 53 37 36 53 46 48 2 20 33 41 17 5 27 -18 9 17 19 14 4 15 18 -1 10 20 35 3 5 7 25 -7 29
17 4 11 25 -1 9 33 17 7 2 31 36 17 14 17 25 35 17 8 19 18 -7 12 14 4 3 17 -6 53 51 32 5 -5 5 -6 25 10 7 13 21 20 7 28
-1 17 18 -12 73 34 24 38 23 -5 58 51 -37 38 1 14 24 24 27 8 15 -10 14 13 24 17 7 45 35 44 27 24 14 12 1 27 23 15 -26
-37 -42 -25 -15 1 35 57 55 47 51 57 47 22 31 25 4 47 20 22 32 23 2 21 -34 -13 -12 7 -16 -52 -27 -5

-1 89 -11 -6 -32 -4 -11 -11 -13 -7 0 21 -9 -23 61 32 -4 -16 37 12 23 -2 -6 -7 -4 17 -27 -24 -12 -28 -23 -20 -2 -2 21
41 -3 38 -60 51 28 -78 8 2 8 -38 -43 13 -8 -11 -4 -33 -4 -1 15 -51 14 25 -7 28 -16 -11 -5 -17 -12 13 -39 1 -8 -5 -27 7
-4 -11 -38 5 -31 1 19 -17 -23 -34 -21 24 29 -46 27 6 -9 17 -47 -14 -17 -4 5 -19 -9 5 14 1 -5 -59 -45 -20 -24 22 -21
-30 8 -8 -18 -30 60 1 47 -6 -15 -9 -1 2 -4 10 -3 -18 41 32 -48 -26 29 -24 -15 28 8 0 12 44 -4 40 -16 -4 20 -7 -11 -7 8
-14 -10 -9 17 8 8 22 27 6 -14

1 26 15 20 14 3 21 8 79 37 0 81 42 59 54 69 49 -15 15 39 26 15 10 44 -10 8 20 19 11 3 26 22 18 7 16 33 -5 8 24 26 -1
29 18 22 -10 34 -2 13 32 1 17 1 8 63 14 25 18 30 46 32 35 0 44 -7 2 27 3 5 23 9 46 51 52 9 0 7 0 8 9 12 11 33 24 13 42
-4 11 12 1 77 36 18 46 10 5 67 33 -51 41 -3 7 22 34 36 21 26 9 13 5 33 35 9 47 37 41 35 37 0 23 26 27 18 8 -6 -35 -20
-32 -18 -6 21 48 68 23 38 65 13 28 33 50 26 36 6 42 36 32 9 50 -53 5 -12 -16 -26 -41 -30 -31

-1 10 -11 -16 14 4 4 8 -1 5 -17 -2 12 -8 36 16 8 -4 -9 9 -2 2 -18 -3 -15 -21 -16 -27 12 -2 -1 -18 -15 -21 -14 -21 -9
-4 -25 13 -12 -60 38 34 7 -10 -12 11 -14 13 -11 -8 22 -2 -11 0 2 1 -21 -4 5 -2 29 3 6 5 -29 -2 -9 6 13 -12 -25 -13 -14
-3 -12 15 -10 -6 23 -4 5 -15 -6 11 26 3 -5 -15 11 -11 10 -18 -2 -16 0 -7 -1 1 -5 3 -20 -13 -16 -14 22 6 14 -14 27 -2
57 15 -3 4 -7 -18 9 6 -3 -4 9 -15 -8 3 11 13 2 -14 14 -14 -13 3 -8 -2 -2 -18 -1 -5 -5 -16 7 -13 8 2 19 -15 -1 -13 9
-14 -8 -15 1

1 26 8 20 30 0 13 6 83 49 4 78 51 32 41 43 35 1 17 24 25 23 10 53 -2 6 20 19 18 3 21 9 0 7 17 37 -9 16 22 21 -5 16 9
21 22 18 -1 12 22 29 22 9 8 62 14 20 17 22 45 24 27 16 20 -17 -3 31 0 6 41 29 39 24 46 9 0 7 -2 14 14 14 14 23 22 14
40 -5 7 18 3 74 47 35 53 16 5 73 34 -57 26 -1 6 20 24 31 8 20 16 39 4 44 25 23 32 24 37 43 21 12 27 21 1 17 31 -11 -44
-43 -31 -15 9 22 66 72 24 33 47 41 35 44 34 22 67 28 29 27 39 22 27 -52 8 -10 1 -23 -54 -38 -42

-1 94 -11 -35 -37 -17 -36 -29 -64 -6 -28 -52 -8 -41 -35 -34 -50 -5 -34 -37 -51 5 15 -6 -11 -5 -16 -32 -8 41 46 -48 -31
41 -30 -68 -78 -66 44 -21 16 -69 -60 66 -36 -40 34 17 -25 1 21 -29 -45 -15 21 -27 -7 -30 -49 -14 34 -33 -40 -22 -5 -18
-2 -27 -20 5 -32 -19 -18 15 16 -8 33 -6 -2 -19 2 -15 -40 17 -5 -2 -32 -26 39 -28 -3 -46 -5 -34 -3 -34 15 32 -8 -20 -65
-28 -12 -6 -11 -44 12 7 -17 13 -16 -35 -38 33 -21 -30 7 -32 -34 -4 10 -20 -22 5 26 40 50 28 -54 -50 -55 -59 -38 -52
-56 -54 -46 1 -7 -7 -53 -38 -19 -14 -14 27 -48 45 29 -6 33 -22 41 10 12

1 30 24 44 34 -8 30 12 86 42 -2 71 39 61 35 45 49 5 21 35 53 17 10 50 -17 8 20 19 8 -5 26 26 -3 7 19 34 -9 8 23 21 2
27 14 11 21 20 -7 13 34 26 22 -9 19 79 11 24 27 32 43 27 40 1 25 -4 5 30 9 4 43 14 39 48 55 9 0 9 1 2 12 10 16 41 27
14 44 -8 13 13 7 66 36 41 44 20 23 68 36 -36 35 -16 7 15 40 42 25 16 7 12 18 60 37 15 28 31 44 27 28 16 39 18 11 19 27
-19 -28 -26 -35 -22 -2 22 66 60 27 22 38 44 38 43 38 19 44 14 29 32 30 20 28 -26 2 -12 5 -43 -65 -20 -10

-1 8 5 -11 -14 -21 -16 -20 -9 -26 21 8 25 15 -17 0 40 26 22 59 0 -7 -26 -4 -9 34 -15 18 -26 16 -13 -27 -29 -71 19 -3
-7 2 -38 25 4 -55 -19 13 31 -5 12 1 16 -14 -23 21 37 -26 1 37 -10 -8 21 10 -14 -20 -18 -20 -54 4 9 28 13 26 -12 5 12
-16 24 -5 -6 -1 10 -6 24 16 -11 -6 54 -43 -7 -16 -27 -4 -33 39 -15 3 -4 -20 -17 4 29 -28 -2 -32 -33 23 -12 26 6 -21
-19 12 -20 -27 23 -21 8 33 -12 43 58 2 17 3 12 21 -3 -14 -14 5 8 -14 -15 15 -18 -16 17 0 11 -8 -8 52 30 -4 22 -16 -1
-18 -4 -9 -12 9 22 45 10 1 4

1 34 23 38 36 19 11 8 71 41 14 63 27 37 45 44 39 0 7 27 56 11 10 50 -17 5 20 19 9 7 25 22 1 7 14 33 5 14 24 26 -3 24
14 27 -3 27 -5 14 21 23 17 10 30 65 16 24 22 22 28 26 36 13 18 8 -2 35 5 4 24 17 31 42 30 9 0 7 7 14 20 12 13 32 27 14
42 3 -6 14 0 61 31 17 38 22 8 70 38 -34 53 -3 12 19 42 31 19 16 7 34 7 37 16 20 38 36 41 37 25 13 35 12 23 10 12 1 -40
-49 -27 -15 -4 36 43 81 37 32 42 19 33 25 43 29 41 24 47 17 21 2 30 -53 2 15 5 -26 -58 -36 -33

-1 70 3 -12 11 19 1 7 -35 -18 10 -6 24 -10 -24 23 -11 -3 14 -4 0 24 14 6 14 -44 -68 -102 -25 -14 -32 -61 -26 -45 -73
11 -12 13 41 -26 19 -87 -135 -22 -54 -28 -83 -62 -63 -24 -21 -74 -62 27 -16 7 23 19 -29 42 -16 -22 -22 -54 -8 106 26
-25 22 -1 -10 3 -25 20 13 2 -12 -12 -8 23 27 13 26 -12 9 -50 -34 -87 50 -35 -12 -26 -27 -10 2 -12 -8 -2 37 -11 -24 -32
2 -14 -21 -26 21 -23 -29 29 -22 -42 -43 18 -42 -21 28 20 11 42 -3 14 -11 43 -11 2 -17 -17 -33 -105 -32 -41 -2 -50 -24
-23 -12 29 -35 51 -43 -26 7 -13 12 20 -40 67 77 55 -5 -2 9 -17 -11

1 -21 20 -6 -3 12 -8 -4 38 -2 -9 -21 11 56 26 8 31 14 6 29 10 38 15 -34 -24 0 -26 -70 -19 -16 -31 7 -20 -44 25 31 21
19 116 23 30 49 14 -51 10 -6 16 4 37 4 -32 15 -4 21 20 -50 19 14 -14 26 43 71 5 47 -48 -47 23 29 -5 33 70 8 22 11 -43
32 -5 15 -49 8 -17 -21 4 -46 -9 -97 -14 0 -6 53 -21 34 9 19 -17 -12 19 5 -11 -6 6 -10 -21 21 -29 -48 4 66 39 5 16 18
22 13 11 -59 -10 -2 1 14 -6 -34 16 -5 16 -18 -30 -15 54 73 -3 41 7 33 5 -5 70 5 3 21 21 -27 27 32 19 -20 -25 -39 -31
-42 -46 -14 19 6 22

-1 37 25 21 -29 -12 -8 16 -30 -6 -8 -8 -1 -12 30 6 -17 -7 -16 -3 3 3 0 -8 -5 -24 -11 -35 -10 -26 6 -12 20 9 16 37 67
50 -45 -21 33 -52 3 21 9 -24 1 23 -11 21 -5 13 38 22 29 -28 -13 -26 -21 23 -23 -8 22 -24 20 -6 -64 -19 -13 -17 -24 7
-7 -5 -44 -1 -20 -15 -16 26 9 -12 -14 -25 -36 -40 9 -19 18 15 -31 -14 2 24 -15 -17 -14 16 -6 7 10 -28 -19 -20 -23 19
-11 -40 30 -27 -29 -14 31 -1 36 -21 2 -22 -30 -11 -49 -7 -14 -10 2 22 -21 17 30 -12 -26 15 -5 -27 -6 -11 -20 36 -40 0
-29 18 -8 10 -8 3 -29 18 51 23 -6 24 2 39 -16

1 28 5 21 9 -6 27 -4 99 36 -6 84 44 38 43 69 37 -15 35 50 34 11 10 48 -9 7 20 19 9 -2 28 23 -12 7 30 43 -7 19 22 14 -8
18 11 14 -7 25 -7 10 17 28 18 8 31 64 10 23 36 22 23 24 33 13 35 -7 1 30 3 6 33 18 54 38 34 9 0 8 -3 19 8 15 19 46 32
14 41 -5 2 14 -5 69 42 36 40 11 -3 70 43 -63 28 -17 14 23 36 23 4 20 6 8 18 49 40 13 51 30 50 44 46 1 23 29 6 10 12
-24 -29 -17 -31 -22 -6 42 43 81 27 38 43 38 32 30 49 20 44 11 31 17 16 3 33 -52 4 -10 -3 -28 -69 -40 -39

-1 39 15 21 -11 11 -6 14 -39 -33 -7 4 7 -16 42 -7 -33 -3 -38 -42 8 4 -3 -22 17 -68 -26 -33 1 -34 -14 11 13 19 -11 6 42
43 -82 20 5 -4 60 -9 -28 -23 -6 1 -34 17 -4 -6 -7 -11 7 -19 32 2 -9 5 17 5 31 -38 4 -40 -29 7 -40 -18 -45 10 16 -3 -87
12 -3 -16 25 37 13 -6 14 37 4 -47 9 49 15 -12 -42 -25 -20 -17 2 -18 -9 11 -18 1 22 9 -41 -8 35 -17 17 -46 17 -29 -27
-17 37 -29 42 -9 29 -48 -54 -4 -10 46 -16 -11 -14 22 1 4 -12 28 11 1 7 27 -3 -14 26 -5 -27 25 -8 -19 -4 0 7 0 15 2 26
-4 7 1 -10 6 6

1 -50 7 -27 -8 -7 13 10 5 39 26 2 17 47 12 11 -5 35 8 15 21 11 -1 24 7 -48 -55 -83 -23 -14 11 -25 7 7 57 83 26 -60 19
-18 5 44 -39 -16 66 22 29 -3 49 -16 13 38 1 -21 81 -29 65 -16 62 -2 12 30 34 -29 0 -26 52 54 -30 25 -17 36 15 -3 11
-65 59 52 -45 41 -19 -31 18 -53 7 36 34 27 -36 18 -14 24 -22 21 4 -7 10 4 23 -11 -1 -3 -1 -21 12 -23 4 68 52 54 37 -3
77 -26 27 -1 -1 1 20 22 5 46 16 1 -25 1 72 -29 48 22 -5 60 48 63 17 91 7 -16 3 -18 63 -14 68 13 25 -19 -27 -28 -12 30
29 9 27 8 34

-1 110 12 -27 -29 -10 -16 -3 -47 -30 -18 -9 -18 -40 -14 6 10 16 -26 -17 -6 9 8 -13 -2 3 -14 -9 -51 -36 43 -29 -36 -23
-76 16 -24 22 38 27 22 -101 -88 10 -52 -54 -64 -27 -79 -5 -40 -57 -42 -11 -48 -20 34 -22 -6 -5 -44 -29 -60 -20 -4 38
20 15 25 -8 53 -18 4 7 17 -47 13 -5 -28 -4 -33 -26 8 -11 5 -11 -1 -38 20 -23 -50 -40 -28 -28 40 -44 -29 24 -16 2 -28
-71 -47 28 6 -26 -2 -43 -23 -8 -20 -49 -31 27 -5 -19 -38 7 14 -8 -43 24 -1 14 9 44 14 0 -18 -76 -50 -48 -28 -38 -24
-60 -66 -14 -43 -31 -24 21 2 -42 4 -21 -25 60 44 7 64 27 20 33 18

1 -13 17 38 26 -19 -1 15 31 64 24 18 31 37 -31 53 35 -41 21 72 7 47 -7 33 1 30 -5 4 35 57 54 17 -30 44 -20 -4 -10 37
-76 -35 13 35 2 -12 -41 25 -48 19 8 5 11 -56 -3 48 65 19 -60 -28 45 -50 7 -32 -12 8 22 65 38 14 52 -13 42 57 46 -8 -62
-35 3 10 48 4 72 61 -40 -42 -13 -29 8 -1 15 37 52 41 69 -21 -19 81 57 -48 40 -18 -2 22 -56 40 44 36 -6 18 0 65 -5 18
14 39 -11 43 35 47 -14 37 47 19 50 -14 -14 -10 -42 -44 -8 -1 33 11 -11 -5 36 34 -14 40 52 27 71 27 38 6 21 18 -2 -40
-39 -65 -6 -14 -48 -21 -22

-1 86 -4 8 22 14 -2 -19 -34 -41 6 9 -18 -34 7 22 32 12 3 -32 39 -68 -14 26 -19 3 -10 29 -1 -33 9 -39 -29 -8 -35 51 14
21 32 66 23 -71 -54 33 18 -60 -104 -24 -33 -19 -16 -10 -20 -39 22 4 33 12 29 5 -67 -31 -27 -2 -2 26 25 36 43 -5 23 -30
-16 -20 -19 -4 -33 -31 -1 -55 -51 -46 -26 1 -4 -22 10 12 29 -49 -80 -28 -18 -4 14 -40 -38 22 19 4 15 -81 -13 10 -10 26
-11 -102 -19 -28 -9 -18 6 -14 3 -21 -27 -19 -2 -33 -6 -47 1 38 35 10 -5 -65 46 -65 -11 -53 -23 -31 -26 -15 -26 -38 -17
-65 -17 -14 -40 -39 1 -12 6 35 55 17 53 60 72 54 -14

1 30 11 29 19 -2 27 8 56 33 18 81 28 43 29 61 58 -10 25 24 51 18 8 45 -15 13 19 14 17 1 34 18 -2 15 12 27 -4 10 11 18
-4 29 16 9 6 26 -8 16 47 5 7 12 16 60 13 35 20 24 18 29 30 -1 28 0 9 42 18 3 45 7 24 36 31 7 -9 13 -10 11 25 14 25 30
22 12 36 0 -3 21 -8 66 42 18 43 30 -4 99 31 -37 35 0 17 24 22 31 27 18 10 10 26 51 14 36 27 27 31 23 27 8 24 20 40 15
28 -5 -48 -27 -41 -18 -8 24 40 57 29 46 48 45 24 43 38 28 57 6 26 25 13 0 26 -45 -9 -15 -10 -31 -58 -41 -38

-1 73 0 -18 -30 21 2 -3 -33 -15 -36 -32 -2 -34 -17 19 -14 -10 1 -3 -13 -9 14 -14 -4 -33 -34 -46 -23 11 -5 -14 -18 -35
-68 3 -24 26 52 -6 11 -86 -137 -17 -26 -29 -78 -11 -55 -7 -15 -69 -31 -5 -11 -36 20 10 -22 49 -18 -34 4 -19 18 60 22
-1 38 -15 -4 -13 -24 21 12 -3 26 -27 -5 0 -3 -10 -5 -30 25 -30 -47 -84 33 -37 11 -43 -6 -47 0 -17 2 20 13 -13 -5 34
-22 -2 -3 -13 26 -8 -40 3 -29 -37 -52 27 -43 -36 3 8 11 -9 -6 11 -9 12 -5 16 13 1 -39 -114 -67 -64 -23 -55 -23 -34 -50
11 -31 1 -26 -33 -2 -27 -28 -10 -27 57 60 65 25 10 23 -27 16

1 43 -2 28 29 -10 29 -4 81 53 -10 48 31 67 40 60 34 5 16 31 43 22 8 45 -14 13 19 14 9 0 23 12 -16 15 29 20 -13 22 9 14
8 28 9 15 2 16 -8 13 26 13 10 4 23 66 14 30 19 33 35 30 17 -3 26 -16 3 39 7 4 43 31 28 34 54 7 -9 14 6 9 19 16 19 19
28 10 35 9 26 18 9 80 32 23 39 22 -4 76 28 -45 31 -15 13 31 32 41 30 16 -4 -2 22 55 34 27 37 33 42 25 36 1 25 11 24 17
21 -24 -52 -21 -16 -18 7 32 69 71 39 40 48 21 30 20 60 15 66 2 32 16 44 12 22 -35 7 17 3 -32 -63 -47 -31

-1 47 -21 -41 -29 -16 -25 19 -19 -5 -34 -63 -38 5 21 -25 -36 28 -40 -53 -38 -38 4 -53 37 4 -3 -24 -3 -35 5 -23 7 19
-11 -73 -48 3 -83 -53 -3 40 53 20 -12 5 45 19 6 -4 41 43 -5 -45 51 -21 -6 14 -5 17 39 -5 27 8 5 -67 -25 12 -40 15 -41
-10 -48 6 -26 31 2 -12 66 -42 20 2 -20 29 -33 -9 7 37 -5 -19 -34 -34 -15 -21 -38 -28 -22 -1 -26 -21 -25 22 -49 47 20
-40 0 -11 38 -19 -37 21 4 -18 5 -44 29 -52 -48 -13 18 -9 -20 -6 24 15 24 34 7 22 -26 0 11 -14 -31 -21 35 -30 5 22 -44
-51 -43 -4 -30 16 31 19 2 -70 10 -10 37 33 2

1 37 11 24 39 -19 11 11 88 40 -2 76 24 63 54 38 24 -3 27 45 47 14 8 44 10 15 20 14 6 12 27 21 6 15 26 33 2 11 9 23 -11
25 12 4 1 21 -10 13 36 24 29 9 26 55 12 23 26 37 44 28 36 0 32 -13 10 43 15 6 34 32 24 47 33 7 -9 10 5 -5 18 14 24 39
30 10 33 -1 -4 21 18 52 40 39 45 45 3 93 40 -30 43 -18 21 29 20 24 25 31 20 11 22 30 34 17 51 17 33 33 20 8 21 8 23 14
11 -8 -61 -28 -26 -22 -6 25 40 50 20 13 42 36 44 47 32 34 40 12 43 38 23 13 52 -31 -12 6 -4 -19 -76 -45 -17

-1 71 22 8 4 11 17 2 -7 -4 -23 9 -54 -28 -27 2 59 11 -7 -61 35 -42 -22 11 -31 14 -21 -2 -11 -18 -6 -26 5 1 -44 18 -31
15 17 6 10 16 -57 42 11 -16 -33 -62 -4 10 -11 32 -1 -7 -68 -14 -2 28 50 11 -20 -62 -44 23 -7 -8 56 66 48 13 16 -6 -9
-25 -32 0 -47 -29 -2 -69 -27 -4 13 3 -1 -14 -8 19 -19 -27 -23 -30 -18 10 -23 -34 -16 -6 13 -26 26 -32 -21 22 -7 16 10
-50 -29 -34 -19 36 -34 -22 -3 -11 -2 -25 -29 -33 -22 -32 29 -3 4 -14 -4 -43 9 -64 -26 -31 0 5 -6 -14 27 -9 -3 -22 4
-22 24 -19 -13 9 16 44 41 -3 51 6 44 51 3

1 -12 -19 -17 14 -1 4 1 41 34 -23 39 -2 54 41 13 -13 19 1 14 -2 -4 3 -22 -14 -24 -40 -30 -24 -16 -41 -4 12 -69 -6 68
20 -10 51 -1 -3 13 20 -39 43 20 39 -52 57 -9 -13 29 -27 11 70 -59 47 -8 12 31 40 64 -11 28 16 -75 -9 18 4 27 56 8 16 5
-17 -26 38 -13 -76 1 -25 -15 -7 -15 52 30 18 6 -36 48 -12 16 -21 -4 33 -1 34 3 -26 -10 36 -22 36 -12 3 -27 25 81 50 55
5 -16 23 21 31 -45 17 -27 42 -15 3 -15 16 11 -12 10 33 -32 31 72 -32 70 -2 61 -2 63 35 -2 23 5 17 -36 75 30 15 5 -53
-17 -15 29 5 -8 20 -3 -6

-1 104 -21 -24 7 9 -28 -22 -58 13 14 -21 -1 -49 -13 11 6 0 -10 -8 6 28 -3 26 -14 18 7 5 -43 26 2 -38 -35 -10 -79 -1
-14 26 57 32 9 -105 -76 2 -45 -35 -66 -62 -29 -20 -11 -44 -49 3 -17 -13 11 -9 -42 1 -48 -32 -31 -39 4 28 18 -2 13 9
-45 -7 -19 -3 1 -35 17 -19 -27 -8 -27 -12 -18 -10 32 -32 1 -37 42 -58 -46 -55 -30 -58 17 -58 -2 53 -8 13 -35 -43 -37
-12 -42 -8 -3 -6 -38 21 0 -31 -26 -9 -36 -6 -1 -26 26 -23 -10 13 13 35 53 55 34 -7 39 -85 -39 -56 -33 -61 -16 -20 -46
-13 -56 -3 -5 -10 -27 -51 -15 -3 -31 60 44 20 41 52 11 -8 12

1 22 18 29 35 -11 19 11 65 47 -18 79 17 39 32 69 57 -12 18 30 41 21 8 49 14 12 19 13 14 4 26 20 16 15 17 24 9 22 9 17
2 33 13 19 -15 15 -13 13 26 11 22 2 25 49 20 16 10 28 40 29 40 9 36 -8 6 32 12 6 31 4 26 48 35 7 -9 11 -9 14 27 18 19
44 26 12 39 -3 -1 21 -3 62 50 29 38 27 15 75 33 -30 49 -5 16 25 34 37 34 20 15 24 27 60 32 17 30 28 48 47 16 -6 16 18
15 28 14 3 -32 -42 -30 -18 -10 23 52 55 23 21 44 34 40 40 33 24 57 13 28 42 14 20 31 -44 4 1 0 -24 -65 -39 -27

-1 25 -2 30 25 10 0 -4 -8 9 -4 -11 -6 -6 -14 -10 -18 -12 -18 -21 10 -28 -5 -8 10 -6 -3 19 -14 -4 39 4 -2 26 25 26 23 8
17 36 -22 -21 -8 -12 3 -17 -20 8 14 5 -4 -9 -7 6 4 -12 -6 -3 -1 -18 0 1 -7 -15 -2 -20 -26 -32 4 -1 8 -7 4 -6 -14 -19
-3 -19 -9 -16 -40 9 -28 -2 9 -5 18 1 -16 -11 -37 -25 0 -9 14 -14 -6 -10 -9 6 -19 -18 -3 -11 5 -13 2 -21 17 -14 17 -17
10 -8 1 -22 -3 -13 -17 -22 -12 -16 2 9 -1 -5 6 -16 -7 21 12 -19 -5 -8 -16 -14 0 -5 -7 -30 -13 3 -22 10 11 9 -17 -19 7
-22 -5 -5 19 6 1

1 -22 27 3 -11 17 -8 -17 83 36 -13 20 44 23 19 38 -17 25 40 40 41 16 4 10 25 -37 -71 -105 -23 -17 8 -15 26 -12 83 88
30 -47 59 8 -15 78 -5 -26 20 20 5 19 76 -11 -26 42 3 61 24 -42 35 8 64 22 -4 78 31 15 -35 -36 52 52 -27 33 50 19 39 1
-19 -13 81 19 -28 38 -16 1 -19 -64 -42 -45 44 13 -30 55 -11 21 28 22 10 -3 -1 -16 -5 -33 -36 2 -32 -18 -10 -50 -2 71
29 52 31 -3 56 1 31 13 12 11 2 27 7 31 44 -15 -2 2 -1 -10 83 44 -6 39 31 58 69 4 58 9 22 18 32 9 37 28 51 -3 -14 -47
-26 -30 -44 10 13 -6 1

-1 79 15 30 44 -12 14 9 -38 -29 -7 13 -6 -23 39 -15 -30 32 -26 -43 -4 14 -13 -28 -23 -71 -28 -38 -8 -26 -24 7 -12 -14
-17 53 79 71 -136 13 12 -8 59 -51 -41 -24 -21 -22 -38 -20 13 -12 3 -23 -36 -4 73 20 -41 -10 -44 28 21 -16 33 -12 -21
29 -46 -6 -68 -14 -11 -3 -79 19 -6 4 10 34 -43 0 12 22 19 -18 35 16 10 9 -60 -21 -30 -5 24 -14 -20 -8 -17 -8 61 -14
-34 -18 -1 -15 -1 -63 27 -38 20 -33 30 -25 86 -10 -33 -48 -50 -25 -43 20 -24 17 0 22 -30 -10 17 7 -20 2 6 15 4 -56 3
-12 -24 -16 13 42 -19 -3 -14 -12 9 -9 7 -32 16 7 -11 25 10

1 31 4 33 33 -7 32 3 76 38 3 62 48 43 50 48 37 -12 41 35 30 16 8 34 -1 10 21 14 9 4 35 19 -1 15 20 32 3 28 11 14 1 23
13 22 -22 30 -5 15 39 22 18 6 24 63 13 25 10 37 41 24 43 4 35 -3 6 29 10 3 36 11 45 52 30 7 -9 11 -3 -8 25 14 21 28 24
12 32 -11 18 15 16 63 46 31 44 17 8 89 39 -28 59 -15 21 35 25 31 12 23 12 34 16 46 31 20 27 25 39 23 13 13 31 22 40 30
13 -18 -50 -30 -40 -17 4 31 57 75 23 31 34 23 34 26 36 30 47 23 30 28 13 3 55 -46 -14 6 -5 -44 -46 -45 -47

-1 84 -9 -12 -8 7 -14 -5 -24 -16 -5 -9 -1 19 47 7 -53 8 -17 -25 -18 21 -11 -12 52 10 -17 -22 -12 -33 -29 -25 1 7 34 13
11 -28 -42 60 12 -77 35 15 -14 -59 -8 41 4 -2 -8 27 -9 7 11 -24 -12 -17 0 6 18 3 14 -33 -10 2 -62 -49 -25 -19 -44 -12
-25 -6 -69 -2 -47 -12 54 -4 19 -44 -73 14 26 -10 43 24 49 11 -55 -16 -35 -17 5 -38 8 3 -11 -9 -49 -44 -41 2 10 -9 -17
-51 70 -20 -23 -46 53 -23 23 -31 6 -35 -27 20 47 -17 -46 -10 32 12 -16 -22 30 10 -13 -1 -16 -11 1 -1 4 6 -17 -15 4 -47
-7 9 5 26 -11 -2 -4 -30 9 25 32 -6 -14

1 -55 31 11 -1 5 30 -15 62 37 -8 22 44 59 46 28 49 21 -12 39 22 27 25 19 0 12 23 -15 11 -3 16 12 -19 -10 -2 51 -19 23
57 -3 22 44 25 7 -1 -10 -23 -1 8 29 25 2 7 38 1 -39 -1 -3 39 4 40 64 18 35 -68 -28 -12 10 25 50 74 57 51 28 -44 8 -56
17 41 18 17 48 -17 6 30 -70 -14 -21 -23 60 33 16 49 37 -10 78 57 -40 21 -42 -41 -11 38 35 24 -13 18 39 41 32 33 13 34
47 32 -18 43 29 3 18 13 -12 8 -11 -24 -4 -53 -58 15 55 64 66 14 13 20 13 41 27 28 -21 35 11 38 34 10 -18 38 -32 -4 -53
-43 -1 -24 -2 -1

-1 75 23 -19 -3 18 -5 -5 -16 18 -3 26 3 -21 20 -1 -59 -33 16 -3 -11 29 9 -13 1 -29 -76 -116 -10 -35 -28 -19 -15 -21
-53 -3 -24 16 11 -46 18 -95 -77 -10 -52 -43 -57 -54 -52 -20 -30 -49 -50 36 -12 21 19 15 -51 43 11 -36 21 -52 -25 80 10
-10 13 -22 8 16 5 17 2 -6 -24 -15 2 11 35 -16 6 12 5 -40 -54 -50 41 -26 -15 -23 -17 -2 0 -21 -1 4 20 -2 -38 -11 3 -2
-12 -20 -14 -36 -30 23 -13 -28 11 1 -36 -16 28 19 11 35 -15 14 4 50 -21 -9 -13 -12 -30 -87 -41 -29 -6 -19 -13 -18 -10
18 -8 41 -38 -25 4 -6 3 13 -36 48 72 27 -1 13 -1 1 15
`;
