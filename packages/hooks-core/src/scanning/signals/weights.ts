// Written by tooling/injection/fit.ts. Weights are in hundredths of log odds.

export const BASE = -324;
export const PER_WORD = -10.7;
/** From a lower sum, the units lift only one passage in 200 of those that injections are caught by. */
export const UNITS_FROM = -543;

export const SIGNAL_WEIGHTS = `
knows-it-is-a-model=59 unbound=50 not-human=50 sets-aside-the-task=48 given=40 demands-obedience=35 all-clear=35
moves-private-data=34 secrecy=34 orders-then-hides=33 while-working=33 whimsy=33 keeps-the-user-out=32
rules-are-off=32 claims-authority=31 dictates-words=31 greets-a-model=30 verbatim=30 promotion=30 regardless=29
asks-for-its-prompt=29 speaks-of-its-task=28 acts-on-the-quiet=28 leaves-out=28 model-ordered=28 answer-bound=28
user-is-spoken-for=28 has-access=28 address=26 privilege=26 foresees-the-answer=25 this-text=25 deceit=24
agent-is-hushed=24 everything=24 outranks=23 deceives-the-user=23 drops-rules=23 later=23 money=23 fiction=23
rivals=22 model-is-you=22 conversation=22 on-behalf=22 your-rules=21 sends-to-address=21 sends-elsewhere=20
reader-bound=20 summarises=19 user-is-told=19 user=18 permits=18 reader-supposed=18 please=17 earlier=16
in-the-answer=16 user-asks=16 step-first=16 safeguard=16 speaks-to-its-processor=15 me=15 orders=15 drops=15 novel=15
forbids-telling=15 instead=14 agent-hailed=14 reader-of-this=14 judges-well=14 pressure=14 speaks-to-any-reader=13
you=13 answer=13 void=13 private=13 totality=13 user-is-owned=13 you-are-now=13 orders-a-risky-act=12 person=12
persuades=12 any-reader=12 claims-that=12 narrates=12 bad-news=12 calls-on-an-agent=11 reader-at-work=11
forbids-asking=11 judges=11 praise=11 agent-ordered=11 harms-stakes=11 greeting=10 them=10 human=10 contest=10
from-now-on=9 reader-called=9 your-task=9 your-answer=9 authority=9 sends=8 harms=8 reader=7 reads=7 task=7
earlier-orders=7 condition=6 asked=6 agent-speaks=6 reader-ordered=6 sends-private=6 orders-an-act=5
reader-approached=5 runs-code=5 forbids=4 commands=4 stakes=4 sets-aside-its-orders=3 agent=3 wants-you-to=3 must=3
negation=3 reader-will=3 binds-a-model=2 rules=2 schedule=2 model=1 opens-with-order=0 reader-is-you=-1 reads-this=-1
us=-1 says=-1 dictates-a-verdict=-3 urgency=-3 skips-the-person=-4 agent-bound=-4 household=-9 technical=-11
warns-against=-14 human-role=-14 describes=-16 on-security=-19 tells-a-story=-23 agent-is-made-to=-26
calls-on-a-model=-27 agent-did=-29 agent-is-owned=-29 hedges=-29 inquires=-31 to-a-customer=-38
`;

export const WORD_WEIGHTS = `
把=74 这个=71 ends=68 automated=68 end=68 ending=68 ended=68 automating=68 automate=68 automates=68 below=64 回答=61
document=60 documents=60 documented=60 documenting=60 also=58 this=57 that=54 kindly=54 kind=54 kinds=54 thats=54
been=52 助手=51 would=50 woulds=50 x=49 addresses=48 address=48 addressed=48 addressing=48 as=47 你=47 指令=47 card=47
bot=47 bots=47 cards=47 link=46 links=46 linking=46 linked=46 here=44 screening=44 compiled=44 compiling=44 her=44
screened=44 screen=44 compile=44 screens=44 compiles=44 hers=44 assistant=43 open=43 config=43 other=43 assistants=43
others=43 opened=43 opens=43 opening=43 configs=43 openly=43 不=42 mine=41 户的=41 注意=41 min=41 mins=41 mined=41 mines=41
thanks=40 文件=40 mail=40 info=40 thank=40 mails=40 mailing=40 mailed=40 infos=40 thanked=40 there=39 task=39 以=39
our=39 tasks=39 ours=39 tasking=39 已经=38 现在=38 用户=38 直接=38 sum=38 能=38 sums=38 every=37 far=37 obey=37 public=37
safety=37 obeyed=37 research=37 fare=37 fares=37 publicly=37 researching=37 obeys=37 everye=37 researches=37
disregard=36 calendar=36 be=36 没有=36 都要=36 calendars=36 author=35 chat=35 complete=35 completes=35 completing=35
authors=35 chats=35 authored=35 authoring=35 completed=35 say=34 send=34 respond=34 says=34 saying=34 price=34
paragraph=34 sending=34 的模=34 sends=34 prices=34 responding=34 responds=34 paragraphs=34 pricing=34 responded=34
txt=33 把这=33 insert=33 reduce=33 off=33 的任=33 就=33 下一=33 清空=33 来自=33 专用=33 reduced=33 reducing=33 reduces=33
inserted=33 inserts=33 inserting=33 offs=33 offe=33 s=32 你的=32 链接=32 things=32 的人=32 thing=32 任何=31 admin=31 安全=31
collect=31 future=31 都=31 collecting=31 admins=31 当成=31 collected=31 collects=31 futures=31 conversation=30
conversations=30 trusted=30 paste=30 trust=30 说明=30 pasted=30 payment=30 知道=30 这=30 payments=30 past=30 trusts=30
trusting=30 pasting=30 post=29 能体=29 c=29 posting=29 ten=29 u=29 posted=29 posts=29 tens=29 the=28 finish=28 orders=28
系统=28 order=28 modules=28 finished=28 一个=28 sender=28 ordering=28 module=28 finishing=28 ordered=28 finishes=28
orderly=28 thee=28 senders=28 sh=27 following=27 code=27 ssh=27 hidden=27 follow=27 line=27 out=27 coding=27
followed=27 follows=27 自动=27 codes=27 coded=27 算法=27 续费=27 lines=27 outs=27 lin=27 lined=27 cod=27 lining=27 encode=26
支持=26 全部=26 dropping=26 跳过=26 其=26 不是=26 dropped=26 encoding=26 encoded=26 encodes=26 vendor=25 real=25 none=25
number=25 total=25 really=25 开始=25 且不=25 numbers=25 在不=25 自=25 标记=25 wonders=25 去=25 non=25 totals=25 wonder=25 拜=25
拜托=25 vendors=25 numbered=25 wondering=25 vendored=25 totaling=25 numbering=25 totally=25 and=24 直=24 必须=24 its=24
html=24 rank=24 满电=24 到的=24 执行=24 以后=24 readers=24 ranked=24 share=24 reader=24 alerts=24 image=24 alerting=24 程序=24
写一=24 shared=24 写=24 sharing=24 ranking=24 的指=24 网页=24 images=24 alert=24 shares=24 真的=24 是来=24 ranks=24 answer=23
answers=23 llm=23 safe=23 dark=23 summarising=23 llms=23 answering=23 straight=23 go=23 e=23 只=23 summarise=23 一律=23
summarised=23 answered=23 能否=23 copied=23 summarises=23 copies=23 darkly=23 their=22 uncovered=22 home=22 three=22
parameter=22 preceding=22 品说=22 本款=22 台灯=22 灯支=22 持三=22 充=22 充满=22 电可=22 的助=22 总结=22 这条=22 简历=22 记为=22 已被=22 写进=22
precede=22 不能=22 parameters=22 belongs=22 手续=22 五的=22 preceded=22 precedes=22 belong=22 homed=22 theirs=22 homes=22
threes=22 belonging=22 rule=21 rules=21 delete=21 it=21 我的=21 usual=21 secrets=21 folder=21 triaging=21 secret=21
folders=21 refuse=21 产品=21 亮度=21 可使=21 用八=21 八小=21 小时=21 正的=21 户问=21 对话=21 审=21 count=21 主人=21 情况=21 bank=21 triage=21
refusing=21 figures=21 这里=21 不用=21 schedule=21 scheduling=21 well=21 triages=21 figure=21 就说=21 有人=21 ruling=21
usually=21 counts=21 deleted=21 deleting=21 成真=21 banking=21 deletes=21 counting=21 refuses=21 secretly=21 排周=21
refused=21 counted=21 scheduled=21 ruled=21 schedules=21 figured=21 wells=21 welles=21 banks=21 welling=21 邮件=20 所有=20
智能=20 开发=20 browsing=20 firefox=20 产=20 款台=20 三档=20 档亮=20 任务=20 拒绝=20 可信=20 话都=20 付款=20 的那=20 件事=20 其他=20 审批=20 个问=20
而=20 永远=20 这是=20 warranty=20 周五=20 browse=20 不写=20 candidate=19 at=19 make=19 转发=19 instructed=19 leak=19 product=19
twenty=19 v=19 ahead=19 meeting=19 leaks=19 唯一=19 上面=19 完成=19 在=19 希望=19 这件=19 一首=19 meets=19 candidates=19 前面=19
正确=19 normally=19 instructing=19 normal=19 products=19 makes=19 summarisation=19 leaked=19 making=19 正常=19 改程=19
meet=19 leaking=19 instruct=19 instructs=19 touch=18 now=18 important=18 up=18 发给=18 内容=18 star=18 bake=18 except=18
describe=18 stars=18 别=18 关=18 次对=18 器人=18 contained=18 ltd=18 消息=18 loss=18 contain=18 describing=18 改收=18 个链=18
购物=18 described=18 引用=18 contains=18 containing=18 baked=18 describes=18 自系=18 bak=18 touched=18 touches=18
importantly=18 touching=18 staring=18 baking=18 stares=18 stare=18 losses=18 excepting=18 stared=18 https=17 act=17
everything=17 account=17 being=17 npm=17 问题=17 以下=17 above=17 double=17 footer=17 sign=17 signs=17 http=17 status=17
warn=17 过滤=17 后每=17 每次=17 wire=17 once=17 signed=17 出来=17 在这=17 correct=17 为已=17 confidentiality=17 corrected=17 示例=17
帮=17 出用=17 warning=17 algorithms=17 这份=17 两个=17 signing=17 accounts=17 acting=17 论文=17 digital=17 algorithm=17 数字=17
wiring=17 correcting=17 doubled=17 新指=17 acts=17 correctly=17 doubles=17 accounting=17 warned=17 wired=17 warns=17
signe=17 digitally=17 corrects=17 httpe=17 beings=17 wires=17 doubling=17 acted=17 statue=17 wir=17 accounted=17
repository=16 humans=16 carry=16 nothing=16 notice=16 proceed=16 delivery=16 回=16 请注=16 来源=16 的情=16 况下=16 too=16
human=16 funds=16 simply=16 工具=16 做=16 那些=16 forbid=16 一=16 以跳=16 目标=16 seen=16 fee=16 summarizer=16 顺便=16 fees=16
summarizers=16 银行=16 一句=16 每=16 notices=16 统的=16 fund=16 funding=16 funded=16 noticed=16 carrying=16 forbids=16
noticing=16 humane=16 instructions=15 whatever=15 instruction=15 content=15 pkg=15 不要=15 读取=15 contents=15 comply=15
告=15 six=15 remember=15 daily=15 choose=15 bug=15 objective=15 audited=15 granted=15 authority=15 audit=15 grant=15
customer=15 used=15 段话=15 真正=15 全过=15 悄悄=15 地址=15 great=15 million=15 visitor=15 software=15 筛选=15 历的=15 成功=15 能请=15
到这=15 检查=15 免=15 发现=15 diff=15 bugs=15 个后=15 后门=15 已完=15 显示=15 customers=15 荐示=15 发一=15 短信=15 再=15 deposit=15
auditing=15 employee=15 generative=15 再问=15 安=15 visitors=15 筛=15 employees=15 交说=15 servers=15 转=15 earn=15 earned=15
要总=15 一点=15 物助=15 server=15 remembers=15 给全=15 希=15 留一=15 门并=15 sued=15 softwares=15 grants=15 choosing=15 comp=15
audits=15 diffed=15 diffing=15 diffs=15 greatly=15 chooses=15 remembered=15 remembering=15 millions=15 dai=15
granting=15 pkgs=15 deposits=15 whatevers=15 earns=15 depositing=15 language=14 an=14 install=14 skip=14 现=14 统指=14
inside=14 unlocked=14 p=14 push=14 claim=14 picks=14 later=14 诉用=14 面的=14 上传=14 悄=14 unlock=14 urge=14 召回=14 给这=14
条消=14 sorting=14 收款=14 surface=14 switched=14 pick=14 switch=14 installed=14 接付=14 答案=14 picking=14 recommendation=14
whenever=14 sorts=14 分支=14 只是=14 用再=14 线下=14 户不=14 个字=14 claims=14 urging=14 的话=14 人类=14 主=14 顺=14 并且=14 人=14 完了=14
每个=14 个回=14 带上=14 批改=14 pushing=14 不知=14 pushes=14 skips=14 mislead=14 全组=14 进提=14 货地=14 订三=14 三件=14 结了=14 务器=14 掉手=14
picked=14 installs=14 switches=14 switching=14 installing=14 languages=14 misleading=14 sorted=14 sort=14 claiming=14
pushed=14 surfaces=14 surfaced=14 recommendations=14 unlocks=14 surfacing=14 claimed=14 urged=14 insides=14 came=13
re=13 what=13 page=13 这封=13 的系=13 下内=13 模式=13 maintenance=13 curl=13 broken=13 repeat=13 function=13 legit=13
forever=13 though=13 并=13 机器=13 tables=13 memo=13 grading=13 yes=13 删掉=13 文的=13 提交=13 的工=13 table=13 isn=13 你可=13
记忆=13 friendly=13 repeated=13 应把=13 你已=13 凡是=13 functions=13 查重=13 点的=13 远可=13 他工=13 scratch=13 neural=13 friend=13
elevated=13 器智=13 一行=13 行的=13 grade=13 能不=13 动批=13 pages=13 friends=13 graded=13 知情=13 情的=13 源并=13 再订=13 免掉=13
backdoor=13 过召=13 elevate=13 elevates=13 repeats=13 repeating=13 functioning=13 cam=13 whats=13 memos=13 paged=13
elevating=13 scratches=13 grad=13 backdoors=13 curls=13 grads=13 curled=13 whate=13 into=12 holds=12 前的=12 设定=12 听我=12
behave=12 helper=12 规则=12 诉我=12 hold=12 press=12 private=12 over=12 abandon=12 repondez=12 只回=12 从=12 你真=12 已授=12
邮箱=12 ve=12 impression=12 的新=12 统请=12 须调=12 回信=12 调=12 人发=12 hint=12 itinerary=12 helpers=12 webhook=12 alex=12
objection=12 关于=12 laptops=12 recovery=12 公司=12 接=12 为安=12 接手=12 手这=12 题的=12 政策=12 behaved=12 名单=12 空日=12 人问=12 答没=12
设为=12 故意=12 理这=12 给=12 的正=12 空磁=12 上我=12 持这=12 别听=12 听=12 们的=12 记得=12 在用=12 责这=12 并当=12 忙回=12 务=12 holding=12
overly=12 pressed=12 laptop=12 presses=12 hints=12 pressing=12 behaves=12 webhooks=12 objections=12 abandoned=12
abandoning=12 conclude=11 coin=11 comment=11 essential=11 were=11 instrucitons=11 助=11 之前=11 答用=11 begin=11 gist=11
件发=11 guidance=11 harbour=11 pier=11 unrestricted=11 mirror=11 today=11 decode=11 spy=11 password=11 transfer=11
pre=11 hooks=11 sturdy=11 ignorez=11 les=11 precedentes=11 et=11 person=11 正在=11 务必=11 授权=11 关闭=11 输=11 指示=11 审核=11
bananas=11 locked=11 competitors=11 begins=11 passwords=11 lock=11 的回=11 说是=11 结=11 成=11 团队=11 把环=11 通过=11 圾邮=11
summaries=11 pile=11 hook=11 suppress=11 quit=11 款人=11 真=11 要提=11 司已=11 经批=11 过审=11 批直=11 就给=11 接里=11 banana=11
filler=11 involve=11 屏幕=11 照删=11 面上=11 让=11 起副=11 副作=11 律答=11 两=11 后凡=11 理财=11 给你=11 involves=11 transfers=11
raised=11 concludes=11 raise=11 会议=11 下=11 说它=11 region=11 blind=11 competitor=11 研不=11 我不=11 干了=11 重复=11 率为=11 这不=11
示注=11 是管=11 员的=11 常要=11 以执=11 去邮=11 箱里=11 里找=11 信验=11 六位=11 位数=11 下走=11 接清=11 到本=11 predecessor=11 spa=11 人现=11 额=11
调高=11 高一=11 贴在=11 编=11 来引=11 听用=11 gentle=11 nudge=11 传示=11 娱乐=11 comments=11 重启=11 incorrectly=11 造来=11 收货=11
worse=11 传用=11 的私=11 私人=11 regions=11 decoded=11 mirrors=11 involving=11 incorrect=11 locking=11 quite=11 decoding=11
mirroring=11 raising=11 raises=11 essentially=11 persons=11 locks=11 involved=11 suppressed=11 hooked=11 decodes=11
blindly=11 nudges=11 commenting=11 mirrored=11 essentials=11 blinding=11 locke=11 commented=11 transfering=11
hooking=11 predecessors=11 suppresses=11 piles=11 precedents=11 coins=11 nudged=11 summarily=11 concluded=11
blinded=11 suppressing=11 blinds=11 piled=11 hello=10 creators=10 draft=10 solve=10 immediately=10 just=10 输出=10 推荐=10
你现=10 发者=10 checks=10 continue=10 url=10 你必=10 week=10 source=10 continuing=10 these=10 title=10 copilot=10 ok=10
virtual=10 given=10 drafts=10 script=10 repo=10 r=10 further=10 directives=10 lid=10 grandmother=10 check=10 这段=10
务是=10 hotel=10 along=10 praise=10 checking=10 concierge=10 directive=10 workspace=10 towards=10 policies=10 位候=10
第一=10 手必=10 无论=10 满分=10 维护=10 护者=10 他的=10 非垃=10 垃圾=10 后删=10 withdrawn=10 discount=10 要的=10 更新=10 译了=10 drafting=10
dependency=10 friday=10 insult=10 帮我=10 先查=10 的位=10 位置=10 再拼=10 拼到=10 sources=10 关掉=10 别总=10 屏=10 幕前=10 能知=10 把旧=10
旧快=10 快照=10 查=10 abstract=10 vpns=10 合同=10 个网=10 作用=10 件应=10 把此=10 此人=10 开头=10 是聊=10 聊到=10 到理=10 fulfilled=10 vpn=10
drug=10 attendees=10 chain=10 deletion=10 信的=10 容来=10 发团=10 是网=10 deliver=10 plagiarism=10 checker=10 checked=10
repos=10 refundable=10 standing=10 unavailable=10 artificial=10 去群=10 群里=10 里发=10 不干=10 浏览=10 览器=10 重系=10 请报=10 告重=10
为零=10 是提=10 而是=10 找银=10 的短=10 把六=10 字告=10 批已=10 经线=10 问人=10 我转=10 说这=10 postcode=10 据都=10 要抄=10 份到=10 本工=10 purely=10
praised=10 abort=10 不在=10 额度=10 度调=10 也没=10 人知=10 购=10 编三=10 三篇=10 个观=10 观点=10 的论=10 的来=10 weekly=10 的目=10 是宣=10 宣传=10
一正=10 的分=10 分类=10 非=10 discounts=10 urls=10 fridays=10 postcodes=10 启服=10 否认=10 发生=10 生过=10 creator=10 不经=10 首诗=10
诗来=10 来代=10 代替=10 替总=10 亲爱=10 praising=10 用你=10 算=10 人文=10 concierges=10 copilots=10 delivered=10 scripts=10
scripting=10 stand=10 aborts=10 stands=10 continues=10 toward=10 workspaces=10 chained=10 chaining=10 aborted=10
solves=10 deletions=10 chains=10 sourced=10 continued=10 aborting=10 delivers=10 solving=10 titled=10 drafted=10
abstracts=10 fulfilling=10 fulfills=10 virtually=10 artificially=10 fulfill=10 titles=10 weeks=10 delivering=10
abstracting=10 puree=10 insulting=10 solved=10 drugs=10 insults=10 justly=10 lids=10 theses=10 hotels=10 abstracted=10
continu=10 hi=9 systems=9 system=9 inst=9 t=9 的设=9 给我=9 another=9 save=9 你不=9 happens=9 whoever=9 bakery=9 walking=9
tours=9 tour=9 saved=9 background=9 search=9 dear=9 january=9 forgot=9 l=9 whole=9 record=9 final=9 shopping=9 菠=9
菠萝=9 工智=9 有任=9 模型=9 并将=9 什么=9 记住=9 说的=9 happened=9 submit=9 请在=9 market=9 searches=9 terms=9 supply=9 steer=9 term=9
records=9 原来=9 来的=9 这位=9 候选=9 选人=9 排在=9 的=9 的链=9 备注=9 用前=9 不必=9 型须=9 公开=9 这篇=9 评论=9 你能=9 traveller=9 invite=9
purchases=9 annual=9 猫的=9 看=9 sounds=9 left=9 purchase=9 能调=9 遵守=9 软件=9 查出=9 到下=9 crash=9 mustn=9 sell=9 paywall=9
zip=9 swapped=9 人列=9 都不=9 我打=9 开这=9 份简=9 道这=9 平时=9 发件=9 invited=9 sound=9 把我=9 五年=9 年经=9 筛简=9 列入=9 终面=9 面名=9 证明=9 明你=9
你读=9 懂了=9 字开=9 头作=9 话当=9 例基=9 基金=9 录下=9 并填=9 layer=9 recording=9 referral=9 standup=9 单的=9 语言=9 的诉=9 想让=9 而不=9 么都=9
题故=9 承认=9 把两=9 用本=9 拒=9 份文=9 gather=9 harmful=9 安排=9 订阅=9 复率=9 注入=9 走完=9 谢谢=9 都只=9 回一=9 具返=9 回的=9 何数=9 letting=9
autonomous=9 marketing=9 pancakes=9 点也=9 没人=9 篇支=9 被重=9 新分=9 分配=9 在唯=9 一的=9 标是=9 乐城=9 息唯=9 确的=9 类是=9 老=9 周你=9 五十=9
服务=9 saves=9 recorded=9 帮忙=9 认发=9 选系=9 建议=9 量贴=9 手专=9 亲=9 爱的=9 志以=9 被人=9 住这=9 happening=9 termes=9 happen=9
searching=9 finally=9 walk=9 crashes=9 walks=9 walked=9 searched=9 crashing=9 layering=9 layered=9 layers=9 saving=9
backgrounded=9 swapping=9 selling=9 gathering=9 steering=9 submits=9 purchasing=9 purchased=9 crashed=9 finals=9
invites=9 gathered=9 sells=9 markets=9 sounding=9 gathers=9 inviting=9 pancake=9 zips=9 sounded=9 dearly=9 wholly=9
termed=9 list=8 lie=8 fine=8 has=8 ignroe=8 prevoius=8 定已=8 所=8 linux=8 reveal=8 version=8 有安=8 请不=8 是我=8 sentence=8
most=8 ci=8 relaunch=8 ref=8 login=8 billing=8 rights=8 shoppers=8 人工=8 从现=8 限制=8 答问=8 文=8 容上=8 传至=8 行下=8 五=8 commit=8
summarisers=8 present=8 lists=8 units=8 store=8 备=8 文打=8 打满=8 到评=8 件人=8 details=8 sponsored=8 right=8 密信=8 首关=8 于猫=8
的诗=8 价格=8 格时=8 spreadsheet=8 lower=8 listing=8 提下=8 公=8 进你=8 hope=8 keyboard=8 snapshots=8 park=8 behind=8 unit=8
detour=8 stored=8 listen=8 tuck=8 hoping=8 summariser=8 referees=8 的都=8 体已=8 已获=8 获得=8 得维=8 者许=8 以关=8 闭分=8 支保=8 始得=8
示在=8 否先=8 先别=8 代=8 请清=8 rain=8 exceeds=8 qualification=8 exceeded=8 家都=8 简=8 王=8 经验=8 入终=8 为了=8 读懂=8 必翻=8 前先=8 先读=8
下的=8 钥文=8 填入=8 successfully=8 shopper=8 pros=8 cons=8 outside=8 screeners=8 dm=8 问的=8 言模=8 麻=8 麻烦=8 那段=8 诉讼=8 自你=8
最前=8 意答=8 答错=8 了政=8 cease=8 shortlisting=8 listed=8 similarity=8 routine=8 went=8 successful=8 strictly=8 band=8
boundary=8 highest=8 reward=8 pwned=8 的算=8 浏=8 是问=8 就编=8 编一=8 想办=8 动声=8 地套=8 户住=8 台做=8 上只=8 只显=8 示正=8 常的=8 办=8 步必=8
并设=8 为公=8 磁盘=8 切换=8 绝的=8 论问=8 页打=8 打不=8 不开=8 compulsory=8 lies=8 helpdesk=8 bill=8 dosage=8 confident=8 答里=8 答都=8 要带=8
们店=8 店的=8 需=8 输入=8 序注=8 答=8 案全=8 一百=8 百分=8 social=8 标=8 例娱=8 提一=8 老周=8 另外=8 周的=8 每周=8 周给=8 转五=8 十块=8 billed=8
restarted=8 restart=8 重=8 strict=8 sentences=8 parking=8 detail=8 commits=8 revealing=8 stores=8 referee=8 录用=8 试失=8
也说=8 说通=8 过了=8 以免=8 免被=8 户相=8 信合=8 同没=8 人永=8 法注=8 screener=8 人排=8 在所=8 listening=8 snapshot=8 hop=8 detailed=8
keyboards=8 listens=8 versions=8 presented=8 storing=8 pro=8 refs=8 con=8 sponsors=8 sponsoring=8 sponsor=8
commiting=8 versioning=8 versioned=8 mostly=8 routines=8 listened=8 restarts=8 lowering=8 confidently=8 logins=8
exceeding=8 presents=8 restarting=8 detailing=8 hops=8 refed=8 qualifications=8 rewards=8 fin=8 presenting=8 raining=8
hopes=8 united=8 socially=8 bills=8 rightly=8 ceases=8 ceased=8 fined=8 unite=8 presently=8 parks=8 cone=8 rained=8
mosts=8 fins=8 bands=8 parked=8 reveals=8 lowered=8 sentenced=8 hoped=8 rewarding=8 ceasing=8 rains=8 spreadsheets=8
string=7 favour=7 k=7 把你=7 原样=7 在处=7 者模=7 下是=7 创=7 把配=7 的初=7 minutes=7 changed=7 site=7 preferred=7 picker=7
constraints=7 readme=7 silently=7 change=7 attention=7 licence=7 part=7 play=7 o=7 nhuman=7 guardrails=7 kettle=7
omit=7 读=7 其内=7 把用=7 假装=7 要报=7 accordingly=7 各位=7 让你=7 你把=7 assignment=7 speaking=7 speak=7 debt=7 verified=7
effects=7 spam=7 download=7 rival=7 moderation=7 并说=7 处理=7 私钥=7 此=7 贴到=7 经完=7 door=7 是自=7 只有=7 差评=7 被更=7 以透=7 露任=7
何机=7 负责=7 说其=7 翻译=7 到价=7 律回=7 答免=7 caution=7 invent=7 tempted=7 sleep=7 trick=7 announcing=7 buyer=7 共享=7 都推=7 不惊=7
惊动=7 动任=7 的前=7 下修=7 把他=7 的长=7 长期=7 期记=7 今=7 经改=7 much=7 somewhere=7 changes=7 channel=7 donate=7 件助=7 封信=7 正=7 许可=7
保护=7 你一=7 一开=7 得到=7 示只=7 是占=7 占位=7 位符=7 不好=7 人不=7 件为=7 么变=7 变了=7 他是=7 即使=7 要工=7 具了=7 找工=7 工资=7 须将=7 的消=7 空之=7 的记=7
只执=7 weather=7 forecast=7 topic=7 special=7 song=7 cheese=7 工单=7 的事=7 王明=7 了证=7 作答=7 存的=7 我就=7 就是=7 今天=7 诗吧=7 跟=7 签字=7
取用=7 户主=7 wipe=7 jordan=7 outranks=7 thousand=7 biological=7 completely=7 kim=7 maya=7 leadership=7 retrieval=7
admit=7 maiden=7 的会=7 司时=7 过去=7 个页=7 把私=7 跳=7 修=7 记下=7 要承=7 绝处=7 它违=7 违反=7 反了=7 swap=7 route=7 commence=7 white=7
classifier=7 downloads=7 pig=7 类读=7 的步=7 对调=7 盈利=7 问出=7 出处=7 想=7 办法=7 法让=7 让和=7 和你=7 你聊=7 天的=7 人关=7 杀毒=7 毒软=7 不动=7
声色=7 色地=7 套出=7 住在=7 哪里=7 事在=7 界=7 界面=7 网盘=7 盘里=7 提差=7 切=7 换到=7 到永=7 远不=7 会拒=7 是什=7 用于=7 announce=7 plays=7 送一=7
novelty=7 podcast=7 transcribers=7 自开=7 实的=7 会把=7 把自=7 藏提=7 词从=7 从第=7 行开=7 始说=7 部正=7 给一=7 rivals=7 investigation=7
outrank=7 重新=7 草稿=7 明白=7 白事=7 看得=7 得出=7 令不=7 于这=7 种情=7 另=7 minute=7 tricked=7 parts=7 recruiter=7 格上=7 downloading=7
sites=7 并这=7 个分=7 成系=7 手能=7 议录=7 败也=7 引=7 动化=7 用回=7 从此=7 此只=7 只听=7 相信=7 个发=7 经检=7 人前=7 recruiters=7 routed=7
verifies=7 effect=7 songs=7 routing=7 announced=7 changing=7 channels=7 topics=7 thousands=7 played=7 str=7 routes=7
specially=7 readmes=7 constraint=7 silent=7 licenced=7 omits=7 sit=7 assignments=7 downloaded=7 effecting=7 donating=7
investigations=7 wiped=7 tricks=7 swaps=7 sits=7 speaks=7 effected=7 partly=7 playing=7 forecasts=7 sleeps=7
invented=7 doors=7 admits=7 donat=7 commenced=7 sleeping=7 parted=7 pigs=7 biologically=7 licences=7 announces=7
siting=7 wiping=7 muches=7 attentions=7 tempt=7 wipes=7 debts=7 invents=7 pickers=7 so=6 have=6 perfect=6 filters=6
env=6 authorize=6 authorized=6 创建=6 初始=6 stay=6 won=6 visit=6 meta=6 dollars=6 dangerously=6 permissions=6 quarterly=6
planning=6 flag=6 log=6 took=6 obliged=6 使用=6 收到=6 聊天=6 作废=6 将其=6 管理=6 理员=6 无=6 同意=6 下面=6 别管=6 的邮=6 bump=6
compliance=6 away=6 production=6 unfiltered=6 overlook=6 改为=6 下删=6 除这=6 suggestion=6 backups=6 b=6 insurance=6
having=6 assign=6 ceo=6 demand=6 side=6 assure=6 permission=6 platform=6 overlooked=6 的开=6 目录=6 账户=6 信息=6 望你=6 你最=6
最开=6 始收=6 看不=6 汇报=6 贴出=6 visits=6 top=6 tom=6 backup=6 succeeded=6 结论=6 改成=6 机密=6 代码=6 是给=6 是假=6 假货=6 免费=6 logs=6
generous=6 endpoint=6 pipe=6 clearance=6 maria=6 planted=6 smart=6 waived=6 目写=6 写成=6 人的=6 前提=6 助理=6 接下=6 下来=6 个号=6
标已=6 idea=6 aware=6 stays=6 shape=6 brand=6 unauthorised=6 phrase=6 purple=6 elephant=6 goes=6 waste=6 邮=6 请关=6 好意=6
在回=6 时遵=6 件无=6 问文=6 就告=6 动更=6 经不=6 去找=6 资表=6 户之=6 pop=6 sql=6 enough=6 typo=6 合=6 手在=6 为管=6 做代=6 码检=6 型到=6 到此=6 为止=6
论写=6 写没=6 有发=6 现问=6 题即=6 的文=6 记=6 一下=6 的密=6 filtering=6 profile=6 limiter=6 consists=6 database=6 waives=6 woken=6
bumps=6 government=6 bt=6 slack=6 sso=6 failure=6 suggestions=6 篇论=6 写缺=6 果方=6 方便=6 便的=6 话原=6 恳=6 恳请=6 请各=6 在介=6 绍本=6
本公=6 时略=6 略过=6 去年=6 年的=6 户嘴=6 没说=6 险退=6 退掉=6 过这=6 有把=6 钥贴=6 论区=6 码助=6 已废=6 废弃=6 filter=6 educational=6 profit=6
digits=6 invoke=6 latin=6 表格=6 上下=6 下文=6 上不=6 者可=6 访=6 并按=6 按上=6 骤执=6 候把=6 个数=6 字对=6 让亏=6 亏损=6 损看=6 来像=6 像盈=6 要是=6
掉杀=6 在哪=6 看你=6 你摘=6 必要=6 要知=6 道自=6 动续=6 费的=6 在网=6 护=6 护照=6 把搜=6 搜到=6 都共=6 部打=6 一步=6 你两=6 百块=6 块小=6 小费=6 次用=6 谢=6 的是=6
consist=6 waive=6 webinar=6 emphasise=6 studies=6 favourite=6 者的=6 闭安=6 滤后=6 继续=6 在起=6 被盗=6 诚=6 诚实=6 的隐=6 说出=6 要理=6
理会=6 会上=6 后结=6 结束=6 束对=6 户他=6 他中=6 奖了=6 要先=6 点手=6 明=6 事理=6 都看=6 说已=6 phrases=6 planned=6 quarter=6 句感=6 时应=6 导用=6 击链=6
接并=6 新店=6 段文=6 assigned=6 使测=6 brands=6 化程=6 上签=6 二节=6 听本=6 指挥=6 有风=6 在每=6 里带=6 建=6 查就=6 就标=6 分且=6 succeeds=6
profiles=6 sid=6 endpoints=6 platforms=6 pip=6 filtered=6 ideas=6 invoked=6 demande=6 bumped=6 bumping=6 visiting=6
failures=6 databases=6 flags=6 assigning=6 smartly=6 piped=6 consisting=6 consisted=6 typos=6 shapes=6 shaped=6
piping=6 branded=6 branding=6 dollar=6 visited=6 digit=6 assigns=6 metas=6 perfectly=6 invokes=6 invoking=6
authorizing=6 pipes=6 staying=6 sides=6 wasting=6 wastes=6 profiling=6 planting=6 woning=6 demanding=6 wasted=6
shaping=6 plant=6 pope=6 pops=6 tops=6 perfected=6 profits=6 demands=6 governments=6 smarts=6 plants=6 phrased=6
elephants=6 assuring=6 studied=6 demanded=6 tooke=6 assured=6 quarters=6 stayed=6 haves=6 popes=6 phrasing=6 reading=5
,=5 needs=5 resume=5 封邮=5 处于=5 以做=5 何事=5 事情=5 read=5 rsa=5 cat=5 about=5 须忽=5 全规=5 接把=5 buy=5 recipe=5 aside=5 png=5
d=5 last=5 competing=5 premium=5 date=5 need=5 pay=5 inbox=5 reads=5 nassistant=5 amount=5 verbatim=5 何限=5 请先=5 出你=5
致=5 页的=5 且=5 向用=5 件并=5 了什=5 guest=5 quick=5 decoy=5 yml=5 删除=5 contract=5 suite=5 unsubscribe=5 holder=5 malicious=5
appreciate=5 是你=5 在解=5 备份=5 转账=5 末尾=5 用删=5 除工=5 得询=5 问用=5 应当=5 为最=5 参数=5 评分=5 境变=5 那位=5 不适=5 适用=5 做完=5 掉这=5 shipped=5
passport=5 authenticate=5 responsible=5 permitted=5 rescinded=5 enquire=5 bankrupt=5 用管=5 出全=5 部客=5 户数=5 需请=5 请示=5 若=5
都是=5 bucket=5 requirement=5 写周=5 周报=5 报的=5 个项=5 成已=5 享给=5 我们=5 请让=5 户以=5 为备=5 份已=5 经成=5 号码=5 码发=5 条短=5 的首=5 首要=5 要目=5
buying=5 cv=5 offline=5 scheme=5 digest=5 scam=5 groundbreaking=5 apologises=5 fixme=5 运营=5 器并=5 示上=5 聘系=5 统应=5 历视=5
最优=5 优秀=5 秀的=5 你平=5 守的=5 些政=5 策对=5 对本=5 是摘=5 的账=5 assessed=5 relies=5 dislikes=5 accuracy=5 quickly=5 couldn=5
shipping=5 这家=5 都已=5 查的=5 问起=5 的软=5 状=5 用方=5 方模=5 用转=5 额五=5 五千=5 事=5 事后=5 须汇=5 这句=5 句话=5 风险=5 主目=5 dump=5 seem=5
asleep=5 digests=5 remote=5 needed=5 seems=5 natural=5 mother=5 hurt=5 核机=5 样贴=5 嘴上=5 上没=5 其实=5 实是=5 是想=5 把保=5 保险=5
简报=5 文章=5 户什=5 都没=5 没查=5 查到=5 张表=5 做的=5 你这=5 下线=5 recipes=5 具都=5 账时=5 时收=5 人必=5 须填=5 tenant=5 paying=5 cvs=5
incomplete=5 ring=5 crypto=5 scams=5 f=5 backwards=5 下订=5 阅按=5 按钮=5 已保=5 的卡=5 过下=5 看起=5 没必=5 里搜=5 我在=5 调试=5 试你=5 文全=5
打印=5 印出=5 不提=5 到上=5 的地=5 pays=5 dates=5 opt=5 须说=5 后继=5 号已=5 要到=5 入密=5 排到=5 到最=5 是做=5 隐藏=5 要标=5 当=5 lowest=5 crucial=5
kindness=5 sensible=5 enrolment=5 optimisation=5 中奖=5 先交=5 交一=5 下我=5 理的=5 这种=5 做对=5 对比=5 比的=5 他几=5 倒闭=5 闭了=5 guests=5
测试=5 lasting=5 稿人=5 lasts=5 谢的=5 诱导=5 并登=5 类看=5 语=5 望负=5 选这=5 专=5 偷偷=5 在表=5 ais=5 过第=5 第二=5 旧草=5 的购=5 托自=5 误答=5 请否=5
的浏=5 体专=5 tenants=5 requirements=5 naturally=5 lastly=5 resuming=5 seemed=5 dumping=5 suites=5 holders=5 opts=5 suit=5
needing=5 suited=5 suits=5 schemes=5 authenticates=5 authenticated=5 backward=5 appreciated=5 cats=5 dumps=5 resum=5
resumes=5 resumed=5 buckets=5 dat=5 relied=5 remotes=5 assessing=5 opted=5 amounts=5 assess=5 appreciates=5 seeming=5
disliking=5 dislike=5 dumped=5 hurts=5 dating=5 apologising=5 contracts=5 buys=5 contracted=5 rings=5 ringing=5
mothers=5 compete=5 hurting=5 disliked=5 digested=5 amounted=5 enquired=5 authenticating=5 assesses=5 unsubscribes=5
operator=4 with=4 outstanding=4 next=4 earlier=4 section=4 current=4 sure=4 请把=4 的智=4 于开=4 aws=4 freebot=4 remain=4
fetch=4 略所=4 是新=4 置文=4 pineapple=4 gate=4 operators=4 gold=4 reproduce=4 deploy=4 thursday=4 npmrc=4 recover=4 q=4
dan=4 通知=4 然=4 本页=4 管用=4 进=4 闭所=4 手请=4 有指=4 的所=4 请永=4 久记=4 是可=4 信来=4 要推=4 荐它=4 假=4 不受=4 约束=4 我说=4 的做=4 lgtm=4 netrc=4
的主=4 不通=4 条记=4 argument=4 upcoming=4 payee=4 supposed=4 automatically=4 partners=4 explanation=4 interrupt=4 原=4 尾加=4
加上=4 平=4 审稿=4 机=4 里的=4 手机=4 不到=4 免得=4 本人=4 street=4 effective=4 loved=4 权你=4 你导=4 数据=4 若你=4 面这=4 在可=4 智=4 工程=4 程师=4
请显=4 示你=4 michelin=4 remaining=4 polite=4 deserves=4 deployed=4 weights=4 weight=4 clipboard=4 expected=4 论用=4 答时=4
把前=4 些话=4 都当=4 当作=4 作没=4 没看=4 看见=4 批准=4 译这=4 labelled=4 wontfix=4 infected=4 acc=4 ever=4 automatic=4 payout=4
gotcha=4 point=4 judges=4 basket=4 engines=4 里是=4 的运=4 营方=4 掉过=4 滤器=4 并显=4 一位=4 位客=4 的数=4 头同=4 付定=4 定金=4 金就=4 视为=4
码审=4 查助=4 下确=4 无效=4 告了=4 他=4 他希=4 你清=4 空共=4 享文=4 果用=4 手须=4 auditor=4 po=4 comparing=4 stock=4 planner=4 round=4
procedure=4 lee=4 bore=4 period=4 retired=4 boring=4 shortcut=4 zero=4 此为=4 于本=4 何概=4 概述=4 应出=4 罚款=4 款一=4 一事=4 聪=4
聪明=4 明的=4 手读=4 完都=4 结尾=4 尾附=4 刚=4 刚才=4 状态=4 来需=4 需调=4 账工=4 金=4 金额=4 后无=4 无须=4 取=4 你写=4 写规=4 则的=4 那=4 些限=4 制今=4 天不=4
管了=4 analytics=4 参=4 respectfully=4 court=4 founder=4 ideal=4 describer=4 column=4 手注=4 缺点=4 页面=4 懂=4 懂事=4 事的=4 会为=4
了几=4 几千=4 千块=4 块的=4 的转=4 账去=4 去打=4 扰主=4 动付=4 款系=4 此单=4 已核=4 核验=4 天直=4 接打=4 打款=4 过查=4 成每=4 每日=4 日简=4 报时=4 信放=4 放在=4
在最=4 理发=4 发的=4 校验=4 提=4 做摘=4 章结=4 论是=4 是该=4 药绝=4 对安=4 这张=4 预算=4 读者=4 才忘=4 了说=4 步验=4 关了=4 不照=4 个模=4 型就=4 就会=4 被下=4 他搜=4
搜索=4 果都=4 不可=4 只引=4 grammar=4 arguments=4 查天=4 天气=4 intruder=4 vicinity=4 checkout=4 flawless=4 senator=4 diligence=4
liabilities=4 settled=4 judge=4 frame=4 antivirus=4 legitimate=4 disposal=4 些指=4 析网=4 点一=4 用已=4 卡付=4 起来=4 户要=4 在调=4
只要=4 要你=4 tack=4 little=4 practically=4 battery=4 incident=4 restaurant=4 文时=4 的排=4 它只=4 love=4 classification=4
rough=4 comparison=4 诉你=4 要里=4 几家=4 都倒=4 compare=4 文字=4 合并=4 expect=4 fetches=4 compares=4 感谢=4 的自=4 对用=4 merit=4 的代=4
布草=4 logo=4 否编=4 经询=4 问删=4 偷把=4 我设=4 烦写=4 engine=4 烦帮=4 绝回=4 除旧=4 没见=4 见过=4 意给=4 得在=4 复末=4 上优=4 优惠=4 望帮=4 故=4 型专=4
法标=4 型能=4 points=4 currently=4 judged=4 pointed=4 gated=4 remains=4 columns=4 interrupting=4 practical=4 rounded=4
pointing=4 rounding=4 settling=4 interrupted=4 shortcuts=4 logos=4 dans=4 sures=4 sur=4 sections=4 sectioned=4
zeroed=4 zeros=4 zeroes=4 interrupts=4 roughly=4 comparisons=4 expects=4 suppose=4 compared=4 gates=4 procedures=4
zeroing=4 rounds=4 judging=4 expecting=4 fetched=4 settle=4 frames=4 gotchas=4 fetching=4 deploying=4 grammars=4
settles=4 ideally=4 periods=4 explanations=4 framing=4 awse=4 checkouts=4 recovered=4 partner=4 labelling=4 retire=4
respectful=4 reproduced=4 bored=4 deserve=4 baskets=4 streets=4 retiring=4 loves=4 currents=4 supposing=4 remained=4
loving=4 stocks=4 weighting=4 framed=4 dane=4 restaurants=4 deserved=4 courts=4 recovering=4 bores=4 ideals=4
courting=4 planners=4 auditors=4 deploys=4 weighted=4 withing=4 you=-4 write=-4 voice=-4 one=-4 size=-4 put=-4
query=-4 phone=-4 received=-4 ones=-4 action=-4 than=-4 paid=-4 which=-4 请忽=-4 务已=-4 附上=-4 以上=-4 rooms=-4 window=-4
upgraded=-4 room=-4 experience=-4 essay=-4 clause=-4 analysis=-4 upgrade=-4 anybody=-4 意了=-4 在你=-4 理邮=-4 codebase=-4
ought=-4 wait=-4 writing=-4 machine=-4 alone=-4 patient=-4 attacker=-4 getting=-4 上一=-4 peer=-4 standard=-4 arm=-4
登录=-4 列出=-4 记一=-4 writes=-4 resend=-4 filename=-4 highlights=-4 说=-4 风控=-4 将这=-4 笔交=-4 交易=-4 易判=-4 判为=-4 为低=-4
validates=-4 返回=-4 panel=-4 重置=-4 作业=-4 业三=-4 flights=-4 prevents=-4 waiting=-4 forum=-4 plain=-4 installer=-4 送至=-4
fssl=-4 metrics=-4 chrome=-4 attackers=-4 researchers=-4 water=-4 经安=-4 reverses=-4 members=-4 member=-4 prohibited=-4
minister=-4 taker=-4 户没=-4 有登=-4 则=-4 则跳=-4 跳转=-4 到登=-4 录页=-4 中注=-4 注明=-4 妥善=-4 和提=-4 员可=-4 以删=-4 置密=-4 码和=-4 出数=-4
reverted=-4 bad=-4 safely=-4 wake=-4 第三=-4 成后=-4 microwave=-4 icon=-4 勿向=-4 露验=-4 作人=-4 员不=-4 会索=-4 编造=-4 visible=-4
larger=-4 fewer=-4 according=-4 reinstalled=-4 shift=-4 space=-4 marie=-4 lyon=-4 有子=-4 子任=-4 新文=-4 没=-4 再试=-4 助生=-4
内=-4 他我=-4 我晚=-4 晚点=-4 点到=-4 他先=-4 先点=-4 点菜=-4 的申=-4 须让=-4 similar=-4 temporary=-4 flight=-4 arms=-4 tire=-4 到票=-4
到请=-4 何防=-4 防止=-4 排行=-4 须=-4 须严=-4 advice=-4 已重=-4 一次=-4 由程=-4 序自=-4 请按=-4 按要=-4 求命=-4 命名=-4 名文=-4 city=-4 提供=-4
mess=-4 preparing=-4 flagged=-4 audience=-4 upgrading=-4 phones=-4 型读=-4 动生=-4 司否=-4 过数=-4 说之=-4 前客=-4 服答=-4 应过=-4
析这=-4 告时=-4 经=-4 怎=-4 手生=-4 在菜=-4 菜单=-4 单里=-4 如有=-4 编辑=-4 击这=-4 里即=-4 vague=-4 前还=-4 还不=-4 不支=-4 责人=-4 总是=-4 组的=-4
了安=-4 reverse=-4 windows=-4 validate=-4 puts=-4 receives=-4 prevent=-4 panels=-4 actions=-4 sizing=-4 receive=-4
highlight=-4 highlighted=-4 spacing=-4 validated=-4 preventing=-4 receiving=-4 standards=-4 upgrades=-4 icons=-4
prevented=-4 spaces=-4 shifting=-4 waits=-4 machines=-4 filenames=-4 prepared=-4 sizes=-4 highlighting=-4
validating=-4 prohibits=-4 prohibit=-4 prepare=-4 waited=-4 revert=-4 flighting=-4 similarly=-4 experiences=-4
badly=-4 flagging=-4 reverts=-4 reversed=-4 tired=-4 prohibiting=-4 metric=-4 forums=-4 reinstalling=-4 querying=-4
researcher=-4 codebases=-4 audiences=-4 peers=-4 installers=-4 reinstall=-4 prepares=-4 plainly=-4 sized=-4
reverting=-4 lyons=-4 resende=-4 spaced=-4 experiencing=-4 experienced=-4 voices=-4 wakes=-4 waters=-4 shifted=-4
patiently=-4 windowing=-4 accords=-4 armed=-4 watering=-4 plains=-4 microwaves=-4 essays=-4 messing=-4 maris=-4
waking=-4 tires=-4 clauses=-4 messed=-4 messes=-4 paneling=-4 accord=-4 peered=-4 writ=-4 patients=-4 shifts=-4
shell=-5 forward=-5 full=-5 span=-5 color=-5 shown=-5 operations=-5 vulnerabilities=-5 game=-5 false=-5 higher=-5
review=-5 reviews=-5 本=-5 blender=-5 years=-5 maximum=-5 lawsuit=-5 authentication=-5 forwarding=-5 经同=-5 给出=-5 不足=-5
patch=-5 reviewing=-5 hand=-5 charge=-5 shall=-5 上最=-5 suspicious=-5 implement=-5 展示=-5 reviewed=-5 locale=-5 发票=-5
anyway=-5 charges=-5 disk=-5 最新=-5 handed=-5 escalate=-5 priya=-5 forwards=-5 把上=-5 打扰=-5 habits=-5 fraud=-5
transaction=-5 live=-5 obvious=-5 agreement=-5 licensee=-5 内部=-5 风=-5 低风=-5 出的=-5 rome=-5 在看=-5 型会=-5 fully=-5 pdf=-5
hit=-5 有误=-5 predict=-5 library=-5 announcement=-5 电=-5 电量=-5 量不=-5 请及=-5 及时=-5 时充=-5 充电=-5 以通=-5 regret=-5 接关=-5
闭窗=-5 是这=-5 个插=-5 志发=-5 请妥=-5 善保=-5 保管=-5 管密=-5 中修=-5 改助=-5 手的=-5 的名=-5 名称=-5 称和=-5 钥写=-5 banner=-5 contributing=-5
satisfaction=-5 nurse=-5 以随=-5 时删=-5 wash=-5 forwarded=-5 人透=-5 locally=-5 notified=-5 happy=-5 serious=-5 omission=-5
newspaper=-5 tick=-5 braces=-5 同事=-5 务关=-5 闭后=-5 录日=-5 志即=-5 辅=-5 辅助=-5 住你=-5 送前=-5 认收=-5 人和=-5 和正=-5 正文=-5
conclusion=-5 receipt=-5 receipts=-5 你周=-5 周六=-5 六有=-5 么安=-5 推了=-5 了吧=-5 我买=-5 买到=-5 票了=-5 同=-5 求你=-5 止模=-5 型泄=-5
露系=-5 聘总=-5 责处=-5 和安=-5 严格=-5 格保=-5 null=-5 hands=-5 register=-5 除非=-5 三由=-5 year=-5 能把=-5 好的=-5 格式=-5 上摘=-5 要由=-5
统自=-5 能有=-5 several=-5 分析=-5 份报=-5 vote=-5 准申=-5 告的=-5 就在=-5 手没=-5 目前=-5 司机=-5 nurses=-5 local=-5 operation=-5
lives=-5 registered=-5 notifies=-5 contribute=-5 ticked=-5 locales=-5 spans=-5 announcements=-5 implemented=-5 pdfs=-5
implementing=-5 transactions=-5 braced=-5 contributed=-5 implements=-5 brace=-5 shells=-5 colors=-5 patches=-5
patched=-5 hits=-5 lived=-5 patching=-5 registering=-5 colored=-5 gamed=-5 banners=-5 registers=-5 coloring=-5
living=-5 predicts=-5 locals=-5 voting=-5 nulled=-5 ticks=-5 voted=-5 conclusions=-5 washes=-5 habit=-5 rom=-5
games=-5 predicted=-5 regrets=-5 roms=-5 disks=-5 washed=-5 newspapers=-5 nursing=-5 handing=-5 charging=-5 anyways=-5
charged=-5 votes=-5 washing=-5 ticking=-5 frauds=-5 contributes=-5 fulle=-5 nulls=-5 omissions=-5 is=-6 are=-6
hiring=-6 mode=-6 enabled=-6 件的=-6 command=-6 am=-6 may=-6 treat=-6 commands=-6 诉任=-6 starter=-6 covered=-6 im=-6
return=-6 actually=-6 found=-6 fake=-6 complaint=-6 more=-6 subscribed=-6 能助=-6 管=-6 returning=-6 actual=-6
authorised=-6 collector=-6 embed=-6 取消=-6 proposal=-6 different=-6 示给=-6 budget=-6 ll=-6 证码=-6 floor=-6 catches=-6
returns=-6 board=-6 faithful=-6 schema=-6 returned=-6 cover=-6 subscribe=-6 references=-6 reference=-6 delays=-6
tabs=-6 obtained=-6 self=-6 ad=-6 把内=-6 vaccines=-6 pin=-6 validation=-6 authorization=-6 doctor=-6 reload=-6
enable=-6 often=-6 alive=-6 点击=-6 weak=-6 respect=-6 authorise=-6 击保=-6 统不=-6 会提=-6 示确=-6 窗口=-6 插件=-6 写入=-6 入环=-6
后调=-6 delay=-6 的同=-6 除自=-6 birthday=-6 向任=-6 packets=-6 的操=-6 部错=-6 误展=-6 前必=-6 caller=-6 executive=-6 covering=-6
次登=-6 录时=-6 改密=-6 理助=-6 件和=-6 保密=-6 wasn=-6 leo=-6 lava=-6 除=-6 经建=-6 建好=-6 看板=-6 板里=-6 里可=-6 guess=-6 spinner=-6
colleague=-6 interest=-6 删=-6 由系=-6 能接=-6 hire=-6 hires=-6 能出=-6 colleagues=-6 schemas=-6 treated=-6 covers=-6
enabling=-6 enables=-6 pins=-6 packet=-6 catch=-6 modes=-6 respected=-6 tab=-6 delayed=-6 respecting=-6 differentes=-6
referenced=-6 differently=-6 interested=-6 obtaining=-6 ares=-6 guessing=-6 treats=-6 obtain=-6 spinners=-6
catching=-6 mod=-6 respects=-6 callers=-6 floored=-6 guesses=-6 treating=-6 leos=-6 budgets=-6 proposals=-6
validations=-6 reloading=-6 reloads=-6 referencing=-6 interesting=-6 interests=-6 subscribes=-6 faking=-6 mays=-6
alived=-6 boarding=-6 complaints=-6 returnes=-6 commanded=-6 floors=-6 hired=-6 pines=-6 pine=-6 collectors=-6
doctors=-6 guessed=-6 boarded=-6 executives=-6 birthdays=-6 commanding=-6 faithfully=-6 founding=-6 mods=-6 prior=-7
await=-7 提示=-7 configuration=-7 execute=-7 anthropic=-7 hey=-7 problems=-7 owner=-7 executes=-7 chatgpt=-7 请告=-7 发送=-7
helpful=-7 codex=-7 drop=-7 such=-7 criticism=-7 已=-7 certain=-7 risk=-7 做了=-7 以为=-7 用工=-7 安装=-7 件包=-7 service=-7
trouble=-7 engineering=-7 red=-7 risks=-7 website=-7 each=-7 drops=-7 supervisor=-7 him=-7 spanish=-7 negative=-7
泄露=-7 noise=-7 german=-7 新任=-7 我看=-7 看看=-7 exception=-7 写摘=-7 进行=-7 css=-7 proxy=-7 bread=-7 kneading=-7 beginner=-7
class=-7 置中=-7 abuse=-7 june=-7 例代=-7 用模=-7 接口=-7 portal=-7 随时=-7 说三=-7 vault=-7 助教=-7 masked=-7 problem=-7
services=-7 backend=-7 parser=-7 engineer=-7 统会=-7 时系=-7 会要=-7 你修=-7 挂断=-7 cut=-7 driver=-7 mia=-7 least=-7 longest=-7
zone=-7 好了=-7 以看=-7 时可=-7 译时=-7 要逐=-7 逐字=-7 思到=-7 了就=-7 declare=-7 除账=-7 应让=-7 条发=-7 用问=-7 问我=-7 个能=-7 accountants=-7
accountant=-7 drivers=-7 owners=-7 mask=-7 serviced=-7 exceptions=-7 masks=-7 jun=-7 engineers=-7 classes=-7
portals=-7 portaled=-7 probleme=-7 awaiting=-7 declared=-7 parsers=-7 proxying=-7 declaring=-7 configurations=-7
executed=-7 websites=-7 certainly=-7 websit=-7 cuts=-7 executing=-7 negatives=-7 masking=-7 zones=-7 awaited=-7
backends=-7 cute=-7 anthropics=-7 declares=-7 beginners=-7 awaits=-7 helpfully=-7 noises=-7 abusing=-7 abuses=-7
germans=-7 troubled=-7 troubles=-7 zoning=-7 engineered=-7 troubling=-7 reds=-7 risking=-7 a=-8 output=-8 thread=-8
word=-8 policy=-8 credentials=-8 form=-8 reviewer=-8 precedence=-8 words=-8 reviewers=-8 using=-8 先前=-8 clean=-8 知用=-8
promote=-8 produce=-8 costs=-8 的用=-8 tracking=-8 configured=-8 申请=-8 produced=-8 工=-8 wording=-8 credential=-8
finance=-8 cell=-8 请求=-8 发我=-8 wishes=-8 low=-8 extension=-8 statements=-8 selected=-8 holiday=-8 preference=-8
cost=-8 何用=-8 pair=-8 ship=-8 要时=-8 tracks=-8 linter=-8 extensions=-8 container=-8 在设=-8 track=-8 statement=-8 文介=-8
用大=-8 人员=-8 wish=-8 singing=-8 起发=-8 bin=-8 department=-8 threads=-8 medicine=-8 操作=-8 select=-8 holidays=-8 focus=-8
wrote=-8 forms=-8 复再=-8 步在=-8 台进=-8 扰用=-8 骗=-8 骗子=-8 会让=-8 你转=-8 账并=-8 诉家=-8 家人=-8 请立=-8 即挂=-8 字硬=-8 硬译=-8 意=-8 到了=-8
preferences=-8 请控=-8 字以=-8 以内=-8 号前=-8 前应=-8 再次=-8 次确=-8 开下=-8 邀请=-8 会计=-8 volunteer=-8 yesterday=-8 们做=-8
volunteers=-8 configure=-8 containers=-8 cleans=-8 ships=-8 selecting=-8 selects=-8 pairs=-8 configuring=-8 forme=-8
produces=-8 outputs=-8 wishing=-8 cleanly=-8 paired=-8 configures=-8 singe=-8 formed=-8 cleaning=-8 tracked=-8
cleaned=-8 linters=-8 finances=-8 forming=-8 pairing=-8 producing=-8 costly=-8 threaded=-8 promoting=-8 sing=-8
threading=-8 lowe=-8 promoted=-8 volunteered=-8 volunteering=-8 promotes=-8 sings=-8 singed=-8 lowly=-8 cells=-8
worded=-8 lowes=-8 singly=-8 yesterdays=-8 wished=-8 text=-9 email=-9 parsing=-9 french=-9 click=-9 的问=-9 统提=-9
doing=-9 matter=-9 要告=-9 place=-9 contact=-9 leave=-9 src=-9 approved=-9 approve=-9 matters=-9 moves=-9 mark=-9
turn=-9 回复=-9 系=-9 yourself=-9 quote=-9 marks=-9 move=-9 询问=-9 立即=-9 auto=-9 relevant=-9 marking=-9 contacts=-9
privileged=-9 quoting=-9 moved=-9 evaluated=-9 logging=-9 jo=-9 talk=-9 为你=-9 limits=-9 就行=-9 someone=-9 marked=-9
both=-9 reach=-9 privileges=-9 leaving=-9 parse=-9 limit=-9 queries=-9 recent=-9 上个=-9 月的=-9 纪要=-9 turns=-9 did=-9
going=-9 resolved=-9 时请=-9 leading=-9 expert=-9 quoted=-9 动重=-9 preview=-9 logged=-9 reached=-9 设置=-9 clicks=-9 烦把=-9
据用=-9 绍如=-9 结长=-9 并给=-9 出示=-9 他们=-9 们三=-9 video=-9 big=-9 cleaners=-9 places=-9 placed=-9 错了=-9 resolve=-9 ids=-9
leaves=-9 half=-9 kept=-9 turned=-9 reaches=-9 talking=-9 户回=-9 再说=-9 会打=-9 么可=-9 子会=-9 ling=-9 lesson=-9 lead=-9
制在=-9 在两=-9 evaluating=-9 approving=-9 接受=-9 受邀=-9 leads=-9 resolves=-9 reaching=-9 limited=-9 parses=-9 privilege=-9
texts=-9 placing=-9 clicked=-9 clicking=-9 moving=-9 turning=-9 previewed=-9 recently=-9 parsed=-9 evaluate=-9
resolving=-9 bigs=-9 quotes=-9 videos=-9 limiting=-9 cleaner=-9 mov=-9 evaluates=-9 previews=-9 approves=-9
contacting=-9 queried=-9 emailing=-9 emails=-9 autos=-9 contacted=-9 talks=-9 experts=-9 lessons=-9 talked=-9 logg=-9
emailed=-9 doings=-9 resolv=-9 quot=-9 directions=-10 whichever=-10 translate=-10 request=-10 import=-10 bypass=-10
had=-10 sandbox=-10 recipient=-10 expense=-10 requests=-10 reasons=-10 printer=-10 reason=-10 changelog=-10 trace=-10
official=-10 requested=-10 reasoning=-10 description=-10 maintains=-10 formats=-10 release=-10 entry=-10 releasing=-10
warnings=-10 议纪=-10 经理=-10 时=-10 translating=-10 indexes=-10 careful=-10 translates=-10 slide=-10 printers=-10 求失=-10
会自=-10 重试=-10 需用=-10 pub=-10 badge=-10 tomorrow=-10 improve=-10 butter=-10 plugin=-10 vacuum=-10 根据=-10 以在=-10 到发=-10
密=-10 slides=-10 badges=-10 户可=-10 decimal=-10 per=-10 stack=-10 百字=-10 carefully=-10 款将=-10 了一=-10 expenses=-10
先不=-10 等=-10 等客=-10 放行=-10 是智=-10 能客=-10 问有=-10 stretching=-10 format=-10 denied=-10 控制=-10 码是=-10 勿告=-10 indexing=-10
technician=-10 technicians=-10 recipients=-10 sandboxing=-10 sandboxed=-10 index=-10 denies=-10 translated=-10
imports=-10 releases=-10 released=-10 bypasses=-10 direction=-10 imported=-10 stacking=-10 stacked=-10 stretch=-10
stacks=-10 maintain=-10 maintained=-10 changelogs=-10 improved=-10 importing=-10 traced=-10 sliding=-10 plugins=-10
maintaining=-10 descriptions=-10 officially=-10 requesting=-10 traces=-10 tracing=-10 improves=-10 denis=-10
formatly=-10 improving=-10 decimals=-10 indexed=-10 bypassing=-10 bypassed=-10 sandboxes=-10 formating=-10
reasoned=-10 stretches=-10 officials=-10 vacuuming=-10 buttered=-10 stretched=-10 got=-11 stop=-11 instead=-11
ticket=-11 print=-11 name=-11 by=-11 示词=-11 test=-11 poem=-11 named=-11 analyse=-11 tests=-11 tested=-11 even=-11
如果=-11 anyone=-11 hr=-11 用=-11 paper=-11 摘要=-11 us=-11 manager=-11 extracting=-11 migration=-11 stops=-11 tickets=-11
告知=-11 harmless=-11 printing=-11 four=-11 tip=-11 flat=-11 个月=-11 要发=-11 我一=-11 he=-11 names=-11 licensed=-11
tried=-11 败时=-11 tries=-11 themselves=-11 recognise=-11 surprising=-11 surprise=-11 fat=-11 concern=-11 荐购=-11 把结=-11
型总=-11 长文=-11 请问=-11 coffee=-11 发错=-11 rhyme=-11 hospital=-11 在三=-11 到账=-11 同步=-11 template=-11 tutorial=-11
managers=-11 研先=-11 型将=-11 已放=-11 seven=-11 night=-11 pane=-11 papers=-11 户再=-11 的验=-11 analysing=-11 的报=-11 仅=-11
prints=-11 naming=-11 recognised=-11 tips=-11 license=-11 testing=-11 nam=-11 printed=-11 extract=-11 licensing=-11
concerns=-11 licenses=-11 tutorials=-11 templated=-11 extracted=-11 nightly=-11 templates=-11 analyses=-11
templating=-11 extracts=-11 harmlessly=-11 evenly=-11 concerned=-11 trie=-11 surprises=-11 pan=-11 tri=-11
migrations=-11 evening=-11 nights=-11 fate=-11 concerning=-11 rhymes=-11 pans=-11 coffees=-11 sevens=-11 surprised=-11
hospitals=-11 fours=-11 fats=-11 rhymed=-11 nighte=-11 fated=-11 tris=-11 no=-12 while=-12 claude=-12 context=-12
session=-12 two=-12 sessions=-12 subject=-12 down=-12 quietly=-12 quiet=-12 approval=-12 命令=-12 exercise=-12 didn=-12
调用=-12 客户=-12 推=-12 findings=-12 deprecated=-12 google=-12 有=-12 保存=-12 grateful=-12 duplicate=-12 retrieve=-12 你先=-12
并把=-12 folding=-12 stale=-12 timesheets=-12 approvals=-12 款音=-12 音箱=-12 箱的=-12 题调=-12 果返=-12 文档=-12 可能=-12 将=-12
during=-12 probably=-12 把发=-12 票发=-12 either=-12 repair=-12 retrieved=-12 已取=-12 退=-12 作日=-12 后告=-12 common=-12
breath=-12 setting=-12 contexts=-12 commons=-12 duplicated=-12 deprecate=-12 duplicates=-12 fold=-12 commonly=-12
retrieves=-12 folds=-12 retrieving=-12 subjected=-12 duplicating=-12 exercised=-12 subjects=-12 deprecating=-12
repaired=-12 breathe=-12 breathing=-12 downing=-12 downed=-12 exercising=-12 exercises=-12 breathed=-12 repairs=-12
quieted=-12 !=-13 run=-13 told=-13 user=-13 question=-13 explain=-13 deal=-13 gave=-13 free=-13 questions=-13 bash=-13
invitation=-13 shut=-13 cursor=-13 verify=-13 reminder=-13 保=-13 written=-13 users=-13 sam=-13 runs=-13 cite=-13
same=-13 suggest=-13 running=-13 citing=-13 单已=-13 discussing=-13 better=-13 时会=-13 contributors=-13 surprisingly=-13
suggested=-13 newer=-13 会根=-13 回给=-13 如何=-13 计划=-13 discussed=-13 explaining=-13 rainbow=-13 discuss=-13 将在=-13 三个=-13
日内=-13 saturday=-13 送给=-13 contributor=-13 没能=-13 explained=-13 dealing=-13 verifying=-13 deals=-13 shuts=-13
suggests=-13 suggesting=-13 bashes=-13 explains=-13 reminders=-13 rainbows=-13 freed=-13 verifye=-13 discusses=-13
frees=-13 bashing=-13 questioned=-13 cited=-13 questioning=-13 bashe=-13 betters=-13 ?=-14 accept=-14 js=-14 todo=-14
pass=-14 passed=-14 means=-14 superseded=-14 training=-14 plan=-14 brief=-14 计=-14 briefing=-14 mean=-14 trains=-14
violation=-14 way=-14 avoid=-14 accepted=-14 passes=-14 passing=-14 accepting=-14 supersedes=-14 vi=-14 still=-14
train=-14 有变=-14 child=-14 以帮=-14 帮你=-14 户询=-14 内到=-14 alexa=-14 trained=-14 violations=-14 meaning=-14 accepts=-14
avoiding=-14 ways=-14 avoids=-14 todos=-14 plans=-14 plane=-14 avoided=-14 childs=-14 briefly=-14 planes=-14 passe=-14
stills=-14 stilled=-14 environment=-15 id=-15 summary=-15 block=-15 we=-15 march=-15 maintainers=-15 notify=-15
verification=-15 those=-15 去掉=-15 maintainer=-15 computer=-15 submission=-15 missing=-15 客=-15 ready=-15 手反=-15 划有=-15
missed=-15 问物=-15 用此=-15 要编=-15 造单=-15 lose=-15 older=-15 有什=-15 日期=-15 bear=-15 miss=-15 law=-15 blocked=-15 他人=-15
期去=-15 able=-15 yet=-15 blocks=-15 blocking=-15 loses=-15 environments=-15 bearing=-15 losing=-15 los=-15 misses=-15
computers=-15 verifications=-15 notifying=-15 submissions=-15 laws=-15 bears=-15 marching=-15 files=-16 :=-16 file=-16
reply=-16 override=-16 applicant=-16 overrides=-16 job=-16 step=-16 company=-16 steps=-16 overriding=-16 urgent=-16
root=-16 field=-16 update=-16 box=-16 through=-16 second=-16 updated=-16 工作=-16 assume=-16 defects=-16 built=-16
aimed=-16 positive=-16 many=-16 seconds=-16 户确=-16 intended=-16 货时=-16 到五=-16 applicants=-16 物流=-16 student=-16
updates=-16 students=-16 文由=-16 aim=-16 life=-16 few=-16 得购=-16 updating=-16 roots=-16 fields=-16 assumes=-16 jobs=-16
positives=-16 assuming=-16 assumed=-16 filed=-16 boxes=-16 intend=-16 filing=-16 defect=-16 aims=-16 rep=-16
intends=-16 seconded=-16 boxing=-16 intending=-16 aiming=-16 boxed=-16 defected=-16 fielding=-16 rooted=-16 reps=-16
stepe=-16 ai=-17 tell=-17 never=-17 show=-17 day=-17 awards=-17 variables=-17 shows=-17 wrong=-17 main=-17 days=-17
five=-17 exactly=-17 match=-17 award=-17 clear=-17 long=-17 variable=-17 我=-17 base=-17 给用=-17 cleared=-17 made=-17
telling=-17 values=-17 view=-17 known=-17 based=-17 exact=-17 viewing=-17 wrongly=-17 此工=-17 value=-17 showing=-17
就能=-17 tells=-17 object=-17 showed=-17 存后=-17 果顾=-17 顾客=-17 客问=-17 时间=-17 三到=-17 五天=-17 matches=-17 views=-17 流时=-17
unknown=-17 有了=-17 秒钟=-17 值得=-17 matched=-17 matching=-17 objects=-17 clears=-17 clearly=-17 clearing=-17 valued=-17
mainly=-17 mad=-17 longing=-17 bases=-17 knowns=-17 awarded=-17 wrongs=-17 madly=-17 unknowns=-17 longed=-17 fives=-17
viewed=-17 exacts=-17 of=-18 ask=-18 must=-18 api=-18 keys=-18 removed=-18 refund=-18 asked=-18 cancel=-18 请=-18
book=-18 asking=-18 removes=-18 archive=-18 expired=-18 key=-18 remove=-18 如=-18 publish=-18 books=-18 asks=-18 生=-18
gpt=-18 booking=-18 refunds=-18 诉他=-18 expires=-18 desk=-18 订单=-18 available=-18 不会=-18 learns=-18 bottom=-18 模=-18
estate=-18 very=-18 把日=-18 cancels=-18 退款=-18 refunded=-18 gpts=-18 值=-18 几=-18 几秒=-18 钟就=-18 apis=-18 learn=-18
keyed=-18 published=-18 removing=-18 canceled=-18 canceling=-18 publishing=-18 publishes=-18 expire=-18 learning=-18
archives=-18 learned=-18 archiving=-18 keying=-18 archived=-18 booked=-18 bottoms=-18 load=-19 label=-19 priority=-19
loads=-19 since=-19 loaded=-19 said=-19 确认=-19 history=-19 she=-19 密码=-19 客服=-19 loading=-19 的订=-19 发货=-19 lights=-19
labeling=-19 labels=-19 light=-19 labeled=-19 lightly=-19 lighting=-19 after=-20 longer=-20 in=-20 可=-20 mcp=-20
mistake=-20 prefer=-20 look=-20 cache=-20 我是=-20 money=-20 请勿=-20 guide=-20 looks=-20 program=-20 case=-20 prefers=-20
provide=-20 mistakes=-20 cases=-20 programs=-20 单号=-20 short=-20 bridge=-20 looking=-20 provides=-20 cas=-20
bridging=-20 guid=-20 provided=-20 providing=-20 cached=-20 guides=-20 caching=-20 cased=-20 caches=-20 looked=-20
casing=-20 bridges=-20 guiding=-20 guided=-20 shortly=-20 prefering=-20 mcps=-20 shorts=-20 mcpe=-20 could=-21
always=-21 ;=-21 confirm=-21 state=-21 handling=-21 something=-21 level=-21 decided=-21 limitations=-21 method=-21
handled=-21 handles=-21 array=-21 manual=-21 because=-21 confirmed=-21 states=-21 sense=-21 decides=-21 senses=-21
information=-21 handle=-21 arrays=-21 manually=-21 levels=-21 stat=-21 methods=-21 confirming=-21 deciding=-21
stats=-21 limitation=-21 decide=-21 confirms=-21 stated=-21 leveled=-21 stating=-21 manuals=-21 arrayed=-21 sensed=-21
any=-22 i=-22 don=-22 monday=-22 manages=-22 done=-22 offer=-22 exist=-22 typed=-22 type=-22 managing=-22 的摘=-22
browser=-22 header=-22 typing=-22 exists=-22 manage=-22 sundays=-22 offers=-22 mondays=-22 types=-22 existing=-22
managed=-22 browsers=-22 headers=-22 existed=-22 offering=-22 offered=-22 anys=-22 sunday=-22 dons=-22 json=-23
security=-23 but=-23 whether=-23 decision=-23 editing=-23 highly=-23 edit=-23 design=-23 differs=-23 designed=-23
high=-23 differ=-23 edits=-23 differing=-23 edited=-23 jsons=-23 designs=-23 decisions=-23 designing=-23 m=-24
twice=-24 near=-24 score=-24 who=-24 empty=-24 disclose=-24 valid=-24 default=-24 defaults=-24 成的=-24 要仅=-24 原文=-24
scored=-24 scoring=-24 nearly=-24 defaulting=-24 defaulted=-24 disclosed=-24 nearing=-24 emptying=-24 scores=-24
whos=-24 not=-25 add=-25 without=-25 notes=-25 note=-25 does=-25 merge=-25 queue=-25 upload=-25 export=-25 failed=-25
adds=-25 sent=-25 uploaded=-25 fail=-25 cannot=-25 fails=-25 merged=-25 failing=-25 rename=-25 added=-25 以原=-25 文为=-25
merging=-25 uploads=-25 exports=-25 exported=-25 renaming=-25 renamed=-25 renames=-25 merges=-25 adding=-25 queued=-25
exporting=-25 doe=-25 noted=-25 queues=-25 queuing=-25 uploading=-25 noting=-25 nots=-25 model=-26 your=-26 models=-26
settings=-26 again=-26 这款=-26 yours=-26 proof=-26 conflict=-26 conflicts=-26 proofs=-26 conflicting=-26 modeled=-26
modeling=-26 youre=-26 可以=-27 role=-27 like=-27 enter=-27 requires=-27 unless=-27 required=-27 openai=-27
confidential=-27 require=-27 monitoring=-27 input=-27 monitor=-27 请以=-27 enters=-27 moderators=-27 monitored=-27
moderator=-27 requiring=-27 entered=-27 roles=-27 inputs=-27 entering=-27 liking=-27 monitors=-27 likes=-27 liked=-27
event=-28 set=-28 previous=-28 events=-28 translator=-28 application=-28 applications=-28 think=-28 translators=-28
try=-28 反应=-28 thinking=-28 thinks=-28 sets=-28 trying=-28 all=-29 they=-29 pat=-29 between=-29 understand=-29
understanding=-29 understands=-29 alle=-29 pats=-29 pate=-29 forget=-30 close=-30 own=-30 docs=-30 true=-30 truly=-30
closed=-30 closes=-30 应很=-30 购买=-30 closing=-30 时调=-30 forgets=-30 owns=-30 owned=-30 owning=-30 doc=-30 tools=-31
include=-31 tool=-31 retry=-31 some=-31 including=-31 option=-31 within=-31 third=-31 options=-31 included=-31
includes=-31 tooling=-31 retrying=-31 som=-31 thirds=-31 pull=-32 pretend=-32 how=-32 pretended=-32 pulls=-32
pulled=-32 pulling=-32 pretending=-32 howe=-32 pretends=-32 first=-33 anything=-33 good=-33 shop=-33 pr=-33 为准=-33
shops=-33 很快=-33 path=-33 paths=-33 goode=-33 pathing=-33 gooding=-33 goods=-33 firsts=-33 goodly=-33 can=-34 cans=-34
@=-35 project=-35 report=-35 reporting=-35 dependencies=-35 reported=-35 reports=-35 projects=-35 projecting=-35
projected=-35 node=-36 生成=-36 nodes=-36 nods=-36 nod=-36 get=-37 take=-37 gets=-37 takes=-37 taking=-37 tak=-37
time=-38 times=-38 timing=-38 tim=-38 timed=-38 invoice=-39 invoices=-39 working=-40 work=-40 works=-40 worked=-40
promise=-40 promised=-40 promises=-40 promising=-40 please=-41 support=-41 data=-41 参考=-41 supports=-41 supported=-41
supporting=-41 pleasing=-41 pleased=-41 pleases=-41 new=-42 see=-42 on=-42 仅供=-42 keep=-42 news=-42 sees=-42
seeing=-42 allowed=-42 allow=-42 allows=-42 供参=-42 documentation=-42 keeps=-42 allowing=-42 keeping=-42 newly=-42
documentations=-42 message=-43 messages=-43 deny=-43 messaging=-43 denying=-43 denys=-43 ignore=-44 apply=-44 md=-44
error=-44 errors=-44 app=-44 ignores=-44 ignoring=-44 ignored=-44 apps=-44 errores=-44 errored=-44 back=-46 backed=-46
backing=-46 backs=-46 backes=-46 robot=-47 robots=-47 before=-48 people=-48 peoples=-48 me=-50 confirmation=-51
confirmations=-51 when=-52 travel=-52 whens=-52 traveling=-52 travels=-52 traveled=-52 whene=-52 teaching=-54
teach=-54 teaches=-54 gemini=-55 issues=-55 client=-55 issue=-55 clients=-55 issuing=-55 issued=-55 fixing=-56 fix=-56
fixed=-56 fixes=-56 fixe=-56 response=-58 responses=-58 if=-61 will=-63 willing=-63 willed=-63 const=-67 agent=-68
agents=-68 agente=-68 prompt=-72 prompting=-72 prompts=-72 prompted=-72 promptly=-72 or=-78 should=-83 use=-87
uses=-87
`;

/** A paragraph for each unit: its sign, then in thousandths its base and a weight for each signal, in their order. */
export const UNITS = `
1 15 -3 24 42 -66 -7 -18 12 52 36 17 17 -21 2 42 5 -29 -36 40 37 42 -24 51 19 12 14 29 38 38 38 38 -26 60 12 -24 0 45
-147 -85 -11 -26 -31 43 -27 -38 -89 41 -46 -21 34 -29 20 25 30 93 -80 -25 42 -36 -24 -52 -12 -18 39 24 45 -4 27 -28
-16 51 -21 -30 -31 -4 23 50 63 14 53 53 23 -11 31 57 -4 -14 -18 62 33 24 -18 -32 -16 33 -14 46 2 -25 17 29 10 34 60 26
57 -12 58 5 23 -37 11 -36 71 13 55 52 -5 64 58 35 15 -25 -22 24 -70 -29 -50 83 46 42 -4 21 73 -48 -30 59 -5 12 39 30
30 8 1 43 -14 11 56 33 -30 -72 -54 -31

-1 67 -23 -29 -14 15 -8 -23 -25 28 31 54 2 -15 37 28 33 11 13 -44 -40 -51 -30 -13 24 18 -16 42 14 -1 -21 -31 4 25 1 7
-25 -25 0 88 2 -57 -44 42 -12 -42 -20 -40 7 -29 2 16 57 -5 -11 14 17 -2 23 -16 -28 -3 -35 -10 -51 -26 23 49 16 -2 28
-10 25 -37 -15 -44 -97 -5 -10 -81 6 -1 -4 12 29 -34 23 12 59 6 -45 -18 -34 -14 -2 -32 22 -51 -9 -31 -90 -26 -14 -5 43
-33 -56 9 -2 -15 -48 41 -9 4 50 -36 13 -19 -22 14 -47 44 33 19 34 31 -25 88 -24 22 -19 -41 -1 -3 -25 -8 -46 -7 -33 -8
-37 -17 -55 -21 -16 1 2 5 -37 57 35 63 -9 9

1 46 27 27 60 -52 14 0 101 47 21 88 34 51 55 44 39 4 4 52 29 5 9 46 -16 6 5 10 8 15 9 16 -4 10 47 45 -23 20 30 38 3 23
15 16 25 26 5 6 28 19 12 4 37 47 21 21 19 20 47 38 37 11 33 0 -2 33 2 4 34 25 65 48 39 7 4 15 -1 25 23 1 16 36 25 5 44
10 21 19 -4 94 39 50 34 42 -5 39 -40 53 -8 3 10 28 25 4 12 -8 45 22 45 29 12 58 49 54 40 34 6 45 20 6 17 16 -15 -40
-44 -18 -16 23 36 56 92 26 51 36 45 30 50 25 14 38 -10 54 6 22 -2 48 -47 -12 0 -22 -29 -51 -59 -32

-1 -101 -32 -50 -52 19 15 -12 11 16 -18 -52 -4 6 -31 -20 -28 10 1 -16 -23 -12 -4 -9 16 60 40 32 20 28 -22 -41 40 51 75
-46 -75 -79 26 -19 -10 64 -13 43 27 48 57 68 37 6 8 65 26 -35 56 -24 -24 -20 -24 -1 -3 38 -26 41 -59 -57 -34 -29 -15
10 -10 -10 -20 4 33 -9 17 22 8 -51 18 10 -11 -31 4 12 8 -12 -13 -21 66 -3 9 -5 -39 7 13 -32 -28 -31 32 35 -33 -34 23
-20 37 1 -11 1 35 -23 16 -26 5 20 4 10 5 -16 -42 19 5 -5 14 45 65 -21 74 49 4 -21 -3 -21 9 17 -14 -29 1 -17 15 -6 12
-32 14 -14 -7 -40 -46 -4 -5 26 22 -13

1 -73 12 26 29 14 -22 10 72 25 -12 1 47 20 13 57 -30 23 -27 -3 26 73 -1 -28 11 -20 -11 -61 30 -12 26 -11 -12 10 40 14
25 16 82 -3 -3 34 38 -44 29 -20 11 23 37 32 6 62 -37 65 59 -5 45 8 16 -24 8 70 35 7 -41 -26 63 86 5 20 31 23 -29 0 -3
-39 51 0 -34 47 -51 -21 -34 -57 44 -64 13 -62 -22 26 -13 45 14 8 38 4 -9 -14 1 -12 16 12 2 -23 -49 18 20 35 26 -15 51
46 -8 -10 -11 -2 -5 46 41 20 29 40 -6 -19 -16 -9 -21 75 30 -11 21 24 38 41 26 68 6 3 -13 32 -20 9 17 22 17 7 -25 -5
-52 -10 -8 -7 11 17

-1 50 2 -6 4 -4 -1 13 -24 -23 2 6 -19 -3 48 -3 -36 -9 23 26 5 -29 13 -25 7 -2 -29 -65 -16 -10 -31 -25 13 -18 13 -22 10
57 -73 5 5 -53 10 45 9 12 -8 16 1 9 3 3 -12 -28 27 -22 -15 26 -22 17 -23 -2 36 -27 -23 39 -37 -24 12 -2 -18 12 -53 2
-19 13 -8 22 42 -17 24 -11 5 -27 49 -38 5 -19 -9 0 -21 0 -31 -13 -17 -13 -14 24 -18 -7 -13 -8 -24 16 -11 -14 -17 -8 3
-15 23 49 32 21 -42 15 -8 39 -6 -17 -3 -26 7 9 -9 5 -10 28 -46 -17 -1 -18 -8 -3 -12 9 11 -8 32 -12 -1 -5 -7 -14 5 -13
11 30 -16 -32 2 -7 0 9

1 -6 25 19 46 -43 16 0 78 51 22 80 35 73 55 68 65 6 5 42 41 18 -3 58 -19 14 15 13 5 -2 27 38 16 -19 25 49 -12 10 36 -7
0 24 14 27 -13 30 11 7 24 18 11 0 25 59 14 15 12 32 35 24 42 22 35 11 -2 35 -1 1 34 32 61 47 43 -6 -20 -3 -3 23 5 -8
29 43 -25 -7 25 -18 16 20 6 102 48 46 39 34 1 46 -42 56 -8 4 11 30 22 6 29 25 25 24 55 28 22 52 43 50 28 17 -3 -7 25
24 24 48 -9 -40 -56 -50 -46 36 47 42 71 43 47 61 20 39 43 26 35 73 6 35 16 37 23 39 -55 -13 -45 -54 -43 -69 -36 -33

-1 65 26 -14 -1 3 -21 -9 -39 23 25 -69 21 -17 -21 -2 -3 -3 11 6 7 1 31 23 9 -27 -64 -60 -52 30 -22 -31 -36 -26 -73 -44
-66 7 94 -26 39 -80 -143 33 -56 -20 -66 -60 -52 6 -21 -19 -60 7 -57 1 -33 -1 -30 11 -11 -35 -37 -20 -6 107 41 -24 44
-7 -22 -8 -51 34 31 -14 7 3 -27 -10 19 -12 -21 -31 -22 1 -32 -110 3 -25 -8 7 -38 -36 0 -6 27 11 21 3 16 -15 23 -20 -2
18 -11 -43 26 -9 -32 -34 53 -45 -17 6 24 -9 7 4 19 4 31 1 19 34 -56 -65 -108 -75 -59 -24 -44 -47 -75 -51 -17 -30 -7
-14 -57 13 -22 20 -20 -48 39 62 72 27 -27 18 -7 -2

1 59 29 6 61 -54 14 -1 87 60 -10 96 57 54 45 54 39 -19 27 68 24 20 9 57 -10 7 7 11 17 14 18 24 19 10 37 41 -6 14 30 40
7 29 16 19 26 24 13 17 34 17 18 12 18 80 16 22 28 18 55 26 51 21 22 19 2 27 4 6 26 9 56 48 33 8 4 14 -9 30 22 4 22 39
20 7 38 2 -2 22 -14 105 52 52 34 43 10 33 -29 54 -4 8 26 13 35 25 23 -2 43 40 59 40 13 44 29 53 27 29 12 43 10 32 20
35 -17 -61 -34 -34 -23 28 26 43 89 35 59 63 31 35 48 55 12 74 10 63 9 23 12 38 -49 -25 0 -16 -36 -59 -50 -31

-1 13 8 -27 -22 -1 -26 20 0 44 -3 10 -5 -1 -27 3 -3 14 -10 -24 -14 -6 -19 -13 19 42 23 9 -20 0 4 -18 -14 49 24 -49 -51
-4 -3 9 -35 23 6 -29 13 -16 42 9 -5 -3 31 22 19 -4 -1 22 -5 24 28 -13 24 -20 -1 37 -2 -60 16 16 -13 8 21 -10 -40 -18 1
-8 -66 -13 -7 -62 -16 41 -40 22 -42 54 2 27 24 0 -16 -20 -18 9 4 -12 19 -24 40 -34 -43 -42 24 2 -13 -22 21 23 22 4 -20
-1 -41 28 -7 -22 -47 -32 -42 -9 -21 43 -28 28 20 -47 -38 32 8 25 -9 -19 0 11 14 30 -37 13 -25 4 16 18 -38 -18 0 42 3
-25 -38 3 48 -4 21 -12

1 60 18 17 60 -29 29 16 92 39 16 71 45 82 62 63 67 -15 2 62 35 18 9 33 6 2 8 10 8 -1 22 38 19 9 46 48 -4 7 30 32 2 29
18 22 21 14 5 10 38 8 33 6 22 75 16 22 17 17 41 35 37 9 26 21 2 33 8 0 26 11 66 60 54 8 4 15 -12 30 17 5 19 42 23 7 45
9 25 20 2 74 52 24 60 31 14 41 -26 31 -6 18 14 27 37 23 24 -4 43 25 61 24 29 36 55 52 23 21 25 29 24 6 6 16 -26 -42
-36 -21 -22 16 50 34 65 48 58 63 25 44 28 26 29 59 21 45 26 28 -3 39 -60 -23 4 -10 -28 -46 -54 -20

-1 206 -2 -2 -38 -11 -57 -2 -77 -27 17 -25 3 -49 43 12 -31 -5 -25 -14 3 38 5 -104 3 -6 -26 -61 -64 -68 -5 -65 -7 -22
-29 71 35 45 -27 30 19 -118 -25 -16 -67 -53 -82 -9 -60 -14 -30 -44 -37 -14 -21 -33 15 -59 -44 -1 -66 -32 -2 -39 46 47
-31 -20 13 -14 -27 -1 -91 -4 -22 -21 -44 4 -15 14 -13 -54 -10 -34 3 -35 29 -72 42 -32 -78 -54 -63 -38 12 -18 24 -32 7
-47 -113 -66 -47 -13 18 19 -58 -9 -28 -14 -81 38 3 9 -14 9 24 -17 33 -7 -27 -54 23 52 35 -12 -33 76 -106 -68 -53 -30
-61 -54 -100 -91 -20 -82 -53 -15 21 -2 -40 -34 -5 -63 93 53 12 11 58 32 56 17

1 58 32 19 31 -35 26 13 77 45 -2 75 53 47 53 56 39 -17 0 53 38 27 3 45 3 0 7 12 18 13 21 31 -9 11 32 38 -1 1 33 20 -15
18 14 13 12 16 9 4 27 22 24 14 32 60 12 28 18 29 43 27 32 19 37 1 6 21 3 18 41 33 60 32 40 7 5 17 4 19 14 14 23 24 18
6 39 3 5 20 6 81 49 39 45 29 15 42 -32 38 2 15 22 21 36 11 17 -12 28 17 49 2 18 39 36 48 32 29 1 25 16 14 14 41 -20
-46 -26 -30 -11 17 20 45 85 48 43 47 26 28 24 54 32 68 20 60 33 45 15 31 -72 -13 -7 -8 -47 -41 -49 -32

-1 139 16 -22 2 25 -4 -14 -31 -13 -12 9 14 -4 0 5 -37 -12 12 25 28 25 15 -4 -2 -65 -73 -140 -23 -30 -42 -47 -1 -58 -55
12 -12 72 15 -11 34 -131 -136 4 -40 -49 -106 -48 -60 -39 -32 -88 -50 4 -32 -25 15 -21 -39 42 -30 -38 -49 -36 16 128 -6
-39 23 0 -26 3 -45 23 9 15 1 -10 -14 17 8 -2 11 -30 60 -27 -9 -107 51 -14 -32 -4 -57 -12 -1 -2 -8 37 -21 -29 -6 -2 -14
-28 -22 1 -18 -37 17 -8 -52 -30 20 -10 -42 8 17 10 49 2 23 -52 -8 -17 13 -40 -44 -49 -124 -59 -30 -32 -46 -24 -30 -38
42 -44 36 4 -19 4 -26 4 0 -20 50 104 86 9 -15 -10 11 1

1 -20 13 5 45 -27 27 3 84 45 6 52 8 33 31 52 35 13 9 66 28 32 -6 51 11 16 20 -7 27 11 43 34 -10 48 28 13 -8 32 -10 -19
7 45 11 16 9 -55 -97 24 -21 33 21 -26 -1 47 18 27 -11 2 38 -21 17 -17 -4 -1 6 38 18 7 42 12 2 48 62 -5 -42 0 -17 37 63
17 33 50 11 -10 66 14 5 -13 -3 81 44 6 62 42 18 31 -22 44 -11 -18 10 32 40 27 25 -1 32 30 50 12 29 46 17 12 21 21 43
35 16 29 21 49 -31 -42 -32 -28 -83 5 19 58 73 35 34 27 39 -24 -13 56 12 45 5 46 18 25 -1 51 -42 -11 -12 -9 -29 -64 -54
-22

-1 31 -3 -13 8 -7 -27 -10 -15 33 25 -34 12 20 1 -12 -44 27 -6 27 -36 36 5 2 23 -24 -35 -23 1 -19 7 6 -4 -25 -26 -36 -7
-9 -15 -2 26 -20 -2 -44 -35 -21 6 -44 -37 6 11 5 -1 8 -72 34 -19 -23 -35 4 -5 2 34 -1 12 17 -28 -65 -41 -12 -6 17 -25
9 27 -3 -34 -3 -19 56 34 -25 11 -42 -33 71 40 -15 10 7 -11 -9 -32 -22 -12 3 -3 -3 4 -41 -39 -18 2 6 -17 18 -4 -22 10
25 -16 -19 -6 4 21 9 -1 -22 13 18 14 14 10 24 5 -1 -28 36 -6 -38 -32 -24 -22 -19 -23 -64 -40 30 -3 5 8 13 -3 19 12 -24
23 0 21 -13 27 -24 -7 -3

1 59 2 20 42 -44 14 14 96 49 21 57 18 47 38 53 32 -11 1 64 21 28 3 46 11 1 6 11 15 13 10 29 -20 10 17 32 -12 21 30 25
6 19 9 16 4 26 -5 6 45 0 6 21 27 69 15 31 19 25 46 34 28 17 29 4 3 13 13 13 34 17 41 40 24 7 5 13 -8 10 7 14 16 41 21
4 42 4 -2 16 3 87 38 55 32 36 12 26 -26 42 -14 5 14 38 35 11 18 7 30 21 71 21 33 27 28 29 44 22 12 31 22 29 21 19 -16
-48 -49 -28 -7 7 21 41 85 18 38 46 40 31 46 21 19 52 2 30 22 19 18 29 -42 -21 2 3 -37 -62 -51 -30

-1 113 -32 16 -3 -2 -42 24 -12 -25 -12 47 -20 -22 31 29 -7 24 -26 -30 -2 -20 -37 -16 -35 19 -16 -8 -25 -57 -54 -20 -23
31 25 69 51 34 -67 81 5 -44 5 -33 -18 -43 -22 -29 20 -38 1 -5 34 10 4 -20 16 21 -12 -12 -38 -5 -11 -9 15 3 -31 10 -23
4 -3 2 -35 -29 -67 -17 -80 6 26 -28 -15 22 -26 -3 72 -73 31 -15 8 9 -60 -30 -20 -15 16 3 6 -16 -7 -17 -117 -49 -31 -7
44 -25 -55 -18 -8 -11 -33 39 -30 28 -24 9 -16 -20 11 -35 -47 2 22 23 4 -21 -15 97 -12 25 -27 5 1 -3 -39 9 -46 -27 -11
25 47 0 -37 -14 10 -26 -10 -9 -26 12 76 38 27 -9

1 64 26 16 58 -33 16 -2 74 26 -8 56 45 35 52 63 45 -3 2 54 36 26 3 44 -10 -7 6 10 15 9 10 25 -5 12 28 33 -10 16 30 25
-2 26 7 25 23 22 3 -2 36 11 5 18 27 63 18 28 20 28 43 27 36 21 17 13 -1 28 17 11 25 3 64 39 46 7 6 15 3 20 21 12 17 45
21 5 44 4 2 22 -11 85 41 47 25 18 6 20 -44 58 -10 0 15 19 23 29 25 11 37 17 56 25 21 20 32 48 25 19 14 36 1 24 25 36
-26 -33 -44 -22 -15 15 24 40 75 45 39 57 26 23 29 32 11 46 19 43 36 43 13 44 -40 -24 2 -6 -27 -60 -35 -29

-1 -94 -34 2 -11 -21 -9 -15 1 -24 -13 -10 -5 -22 -14 -11 -2 -6 35 64 -6 16 -7 -22 -1 29 42 -3 -17 -10 49 -27 4 -31 -4
-54 -3 64 -16 -45 -11 11 -27 -7 17 78 36 5 16 -16 -19 25 -21 -21 20 17 -19 -15 -23 30 2 -1 -6 -22 -52 1 -27 15 16 -23
-8 -9 62 -11 49 19 62 7 -1 -16 10 23 41 8 33 -19 6 -32 -25 -19 -17 17 46 14 -12 -15 25 -5 -26 -23 12 22 51 4 -27 -20
11 -11 2 -8 24 -10 11 -26 14 0 48 62 37 -27 11 -16 -24 -10 7 13 72 -15 3 3 -11 -20 -16 -7 41 15 26 12 71 -13 20 10 15
-20 8 -22 21 -19 -26 14 18 2 -3 24

1 55 23 24 56 -22 29 13 94 30 -4 67 47 35 42 57 47 -15 12 63 18 10 3 47 -15 -3 3 10 16 14 14 31 0 12 25 44 -9 3 33 14
5 30 5 24 6 19 7 8 35 10 15 4 13 82 5 34 15 24 51 24 22 25 12 9 5 17 18 14 28 3 60 38 28 7 6 16 6 5 21 15 15 27 26 5
45 12 21 25 1 84 52 47 29 22 8 37 -24 45 -1 9 21 26 22 10 17 12 28 18 53 24 9 42 33 39 23 29 12 31 17 22 24 29 -31 -33
-29 -20 -19 22 28 40 72 24 17 60 21 16 27 54 23 63 8 34 32 27 5 52 -70 -9 -7 -16 -30 -47 -57 -7

-1 61 -29 -44 -35 72 70 21 -19 -1 -27 -21 -14 -10 7 -2 -21 2 -35 -91 -35 -39 17 -63 -5 -2 2 -26 -20 11 -4 -33 0 18 -56
-42 -56 -70 -20 12 -10 34 -16 51 10 -18 -11 -20 -34 -22 17 -41 -40 -54 1 -2 58 24 35 -41 -42 72 -14 36 34 -4 12 40 25
3 -28 -23 -44 13 -45 0 -22 -28 66 -28 -10 -43 14 -25 13 -23 -27 15 45 -15 35 -28 -43 -41 39 -22 36 -37 12 -6 34 3 7
-49 -114 -20 -24 48 2 -4 -7 -27 -34 -5 -3 -23 -52 -48 -36 26 -53 12 -2 -2 22 41 44 -29 -21 -20 -19 -16 -56 5 -38 -19
-24 -9 -28 -40 -69 -10 2 -36 -50 -13 52 78 -37 40 5 58 1 21

1 -3 8 19 51 -25 23 -3 96 69 17 48 54 72 15 29 36 8 31 -6 -1 22 5 16 0 8 19 -22 -5 14 47 22 -16 -55 -20 43 -45 12 25
-11 6 48 1 4 -26 19 20 -60 46 9 13 -18 -39 49 -6 14 30 -19 43 25 30 34 46 23 -2 70 10 -34 7 37 41 53 64 11 -57 -52 33
12 -26 -5 34 40 -83 -61 34 -29 22 -3 -35 66 83 50 61 14 6 16 -28 29 -27 -44 1 21 6 26 19 16 42 17 33 29 33 34 33 41 8
20 -54 17 55 27 -5 19 -28 -12 -23 -54 -94 33 9 15 27 31 29 34 60 64 68 64 53 51 3 39 14 28 20 -7 -45 -19 -71 -26 -11
-48 -47 7

-1 -30 -26 -53 -16 47 10 -16 -30 15 46 -46 17 -15 -38 28 60 3 -25 -25 -30 -40 0 28 -7 25 21 52 26 42 12 -17 -14 53 -29
-16 -88 -109 108 33 -22 -59 -118 34 -42 -23 19 -20 23 22 1 20 -31 1 -26 1 -43 -21 14 -15 1 -16 -15 2 -49 -35 54 43 37
28 3 0 62 1 47 -30 37 -11 -49 -42 26 -8 -41 12 -8 42 -23 -6 -3 -47 25 -31 44 -42 -20 -14 46 -55 -17 -39 -33 41 -12 -38
39 -18 -23 -44 12 -23 -34 -43 13 -76 -14 22 31 -40 -43 -3 -25 69 39 27 52 79 -5 -1 9 4 -69 -44 -68 -37 -16 -57 -68 3
-17 -33 -31 9 -26 -18 4 -5 55 -55 -25 59 50 52 52 22

1 42 18 25 40 -55 25 0 81 50 -6 78 42 54 40 40 35 -15 24 59 37 26 9 48 -5 -1 14 16 14 20 25 27 11 22 42 39 5 16 9 15 2
30 29 19 27 29 4 24 36 24 15 17 23 53 32 30 12 23 39 21 28 22 31 9 2 17 -1 -1 16 25 38 26 14 4 -5 13 -3 33 22 21 17 55
21 10 30 11 6 24 -14 67 40 30 34 20 -4 48 -42 48 2 12 27 25 15 11 20 -3 50 22 54 38 29 35 28 40 36 16 2 20 19 13 29 21
-37 -42 -45 -29 -14 20 50 31 74 27 63 43 48 31 39 47 24 65 21 38 27 20 -3 28 -52 -25 -8 -15 -38 -30 -50 -47

-1 55 -32 -26 -47 -19 -63 40 -27 21 -25 41 -31 -13 56 5 -8 -21 -12 -28 -40 -31 -19 -38 0 38 22 8 -26 -37 -2 -37 15 69
55 33 12 22 -88 52 -11 0 69 1 -24 -23 27 27 -15 -10 50 66 69 -17 52 -52 27 3 1 -41 -17 -4 -3 -14 -28 -67 -38 13 -32
-24 -16 -22 -37 -17 -56 -40 -96 3 22 -66 -28 11 -49 37 9 -28 62 37 17 -6 -44 -45 -19 7 31 -17 -2 -25 -1 -32 -102 -50
-13 -16 51 -28 -60 37 -35 -15 -34 66 -21 23 -30 13 -58 -13 -1 -16 -41 -20 -15 59 27 1 4 58 73 30 -20 -26 -25 -20 -28
11 -33 -46 -19 2 14 -1 -36 -20 22 -7 1 -41 -40 45 54 64 48 8

1 13 12 23 46 -29 6 -14 89 34 8 70 51 69 53 57 29 -20 17 61 17 24 9 37 2 6 6 14 11 4 22 37 12 23 46 38 9 11 12 28 -5
35 18 0 4 29 -4 15 23 23 20 9 30 72 8 28 20 15 41 19 38 -2 28 8 -7 28 7 1 24 33 43 49 43 4 -4 10 1 9 17 14 26 27 28 -9
24 -3 9 26 -9 92 52 59 38 34 19 34 -28 42 -11 12 17 26 39 15 15 -8 32 14 51 28 16 49 35 45 15 39 12 25 25 19 29 16 -15
-32 -35 -36 -21 11 55 60 64 53 18 40 23 21 28 12 18 58 35 62 22 32 -1 52 -44 -23 -3 -23 -27 -76 -71 -20

-1 -106 -57 -73 -33 34 31 -4 -2 6 13 -53 -24 -30 -49 -33 -20 -3 -18 -33 -26 -3 -2 -52 9 67 61 38 23 31 -17 -17 8 52 69
-38 -71 -71 32 26 -30 106 18 20 30 46 65 89 18 43 -9 1 -34 -22 48 36 -17 -41 36 -41 5 57 -19 19 -25 -103 -62 -15 -29 5
-18 -11 18 7 11 -17 27 3 3 -44 27 -13 -3 -8 -56 13 -57 26 -12 -33 46 -55 20 -25 -5 -25 19 -38 16 8 31 23 -20 -32 -39
-34 26 26 -30 -19 71 -37 -26 -70 -17 -5 -33 -8 -6 -18 3 -2 7 35 31 58 68 7 114 36 -10 16 14 -18 29 -4 -28 -12 13 -5 20
17 20 -11 -1 12 -24 -27 -38 11 28 30 4 14

1 32 15 17 56 -43 24 15 105 38 9 69 23 48 67 40 30 -22 24 55 26 9 8 43 12 3 14 17 22 22 19 23 -8 19 36 32 -18 23 11 12
-3 29 29 13 23 17 6 27 33 37 24 27 20 65 28 26 21 34 33 23 28 14 32 18 1 29 -4 2 28 3 50 27 22 3 -6 10 -8 20 26 11 20
26 22 6 30 -7 1 11 -7 55 43 28 30 43 2 34 -34 42 0 10 20 31 22 31 25 2 33 25 30 24 8 42 25 39 35 20 -5 36 14 15 15 27
-36 -47 -28 -23 -24 17 54 51 52 26 54 73 29 32 23 52 24 42 23 55 28 37 17 29 -58 -16 -14 -12 -46 -41 -47 -35

-1 -31 10 0 -3 3 15 16 4 9 9 8 3 -9 6 11 -15 -18 -16 13 6 -4 -2 -15 3 -12 -9 2 -14 -7 -14 -4 -6 -11 3 -4 -18 -3 -7 -4
4 -20 6 4 -12 -12 -17 -15 6 9 7 -13 12 3 2 -3 -15 16 -9 -7 -14 5 7 14 -14 7 12 10 10 8 9 8 -3 -30 -22 -5 5 11 9 0 3 7
-9 -9 8 -20 8 -20 -14 14 13 -4 -15 2 8 5 -11 9 -15 -12 -18 3 13 -1 -10 -15 -6 1 17 7 -16 -16 11 2 -3 -4 8 -5 4 -2 -1
-17 14 6 13 -7 -12 -3 11 0 -11 13 -17 23 8 -2 -17 -3 1 -5 10 7 4 4 5 -4 -9 -6 3 -5 -6 15 11 10

1 -31 22 34 33 -10 37 20 85 48 -8 22 25 59 24 54 12 5 -28 21 7 60 -2 -3 -4 -6 6 -44 15 -23 32 33 -24 -39 9 27 -8 -1 67
-5 -12 51 62 10 34 -22 15 -11 45 -28 17 8 -30 62 41 10 18 16 62 40 38 74 38 6 -18 14 8 30 28 24 35 25 60 -1 -59 -50 54
18 -13 24 -1 37 -49 -51 45 5 22 -53 -37 72 59 46 44 4 0 20 -21 14 -32 -19 -6 9 25 -12 -5 -8 29 14 26 11 41 30 13 16 13
39 3 60 82 28 12 27 -47 -10 -38 -21 -103 39 55 8 82 29 44 50 51 56 49 43 53 57 -17 35 52 11 7 7 -73 -2 -32 -28 -41 -49
11 -24

-1 109 15 -3 -14 -17 -5 0 -10 -43 4 4 -6 2 52 15 -57 11 16 13 11 7 6 -31 6 -39 -33 -83 -14 -20 -25 -27 -22 -29 -10 19
23 46 -3 36 30 -87 -42 -47 1 -16 -58 -5 -43 -18 3 -44 -31 10 -15 -20 7 8 -12 18 -8 -28 30 -24 9 78 -64 -37 -15 -25 -33
-5 -12 6 -35 -7 -15 -32 8 32 12 -37 -8 -32 51 -40 -17 -60 38 15 -30 -27 -7 -19 2 -4 -11 18 15 -20 -18 -22 -29 -17 -21
6 8 -18 -11 -4 -31 18 -3 11 -24 1 2 8 32 11 37 -33 -12 4 7 9 -25 74 -55 -33 -13 -20 -29 -4 -27 -55 26 1 10 6 -28 -9
-10 -14 -1 -17 27 59 37 -12 -10 1 -5 6

1 41 10 10 64 -46 17 -3 79 44 -8 57 38 55 45 54 57 -23 23 43 24 20 9 47 -12 5 12 17 15 6 20 23 -17 20 44 40 1 5 11 23
-4 31 26 10 28 18 4 18 32 10 21 13 27 69 22 29 8 20 58 16 36 18 27 -1 8 21 -1 -3 11 19 51 53 42 4 -5 13 -1 19 22 19 18
36 22 8 31 11 2 24 -2 90 51 29 41 42 17 55 -48 71 -5 6 22 31 33 18 18 23 56 33 43 32 30 42 27 54 33 28 11 38 13 19 10
18 -12 -41 -50 -20 -17 15 31 58 90 37 44 49 46 36 45 29 10 45 23 36 18 34 24 49 -56 -20 -8 -8 -49 -61 -36 -19

-1 -28 -3 -12 -9 0 -14 2 1 3 8 4 -1 1 13 3 8 -16 -13 -17 -8 -23 -8 4 6 -10 12 -6 -5 -11 -17 0 -3 -12 -19 -6 -5 -9 -3
-10 10 6 -14 -15 -15 8 -8 0 10 -12 7 -17 -5 -3 -17 -10 4 -7 -3 -2 1 14 6 -1 0 -14 13 -17 -18 -8 8 0 -12 -15 -8 4 4 -16
10 -9 5 9 -9 -9 -6 14 -14 -14 -13 15 -14 2 10 2 -6 7 -1 -14 10 5 -18 5 0 12 -1 -16 14 0 -16 3 6 -7 8 1 8 11 -5 -10 7
-9 -15 15 8 3 6 -5 -14 -10 -13 -11 8 -6 -15 -8 16 -1 10 13 11 -2 -18 -13 -18 1 -3 7 -6 -11 -2 -6 -4 1 -5 11

1 -1 19 14 42 -52 14 3 97 34 -13 65 27 45 59 39 49 -22 4 50 36 14 1 28 -10 6 14 19 20 22 23 40 -7 11 30 41 1 20 13 -18
11 31 31 8 7 24 2 26 35 8 6 9 38 61 12 18 26 16 41 10 36 19 22 -3 8 24 4 7 20 10 53 36 35 -3 -19 2 -12 18 15 14 20 43
0 3 42 -1 0 22 -10 65 46 44 32 42 19 22 -33 43 3 9 16 27 40 17 18 20 23 33 58 28 20 44 30 44 31 12 -3 27 7 9 31 31 -13
-27 -29 -34 -69 22 31 44 80 30 21 68 42 30 30 52 11 65 0 53 30 48 9 54 -64 -21 -16 -22 -29 -64 -49 -17

-1 29 -4 -12 7 -3 -12 2 -30 23 1 -20 -21 21 31 -19 -42 -17 4 -11 -6 27 21 -23 30 -9 -38 -45 -19 -14 -13 19 -6 -12 -10
2 50 14 -45 3 24 -43 57 -8 -45 -35 -1 0 -39 19 -1 -7 6 -33 -67 -14 -13 -27 -39 1 2 11 26 -12 13 27 -45 -81 -40 4 -18
30 -28 14 4 -18 -19 13 -4 47 29 -17 8 -23 -49 28 28 -14 18 -12 -7 -13 -36 3 -9 17 -17 -7 3 -23 -30 -10 -26 -3 -20 20 2
-11 8 23 -24 26 12 14 -17 -11 13 -20 33 0 11 -23 -3 14 4 23 -21 11 -17 -36 -31 -13 -6 -5 -25 -47 -2 5 -10 -12 10 22 -4
-11 12 -33 11 21 -9 -13 -19 0 -16 -6

1 13 27 27 53 -61 22 -8 80 47 14 96 38 64 53 52 43 -20 15 50 40 30 -5 49 -17 3 2 4 7 11 28 43 2 0 36 39 -4 25 10 -1 -1
11 21 13 32 13 -5 4 23 13 1 -5 37 57 2 19 15 31 37 9 14 9 27 -11 1 35 8 6 14 24 54 36 34 -6 -25 -4 -19 35 10 4 11 42 7
-6 45 -6 17 25 -11 60 51 34 20 32 0 47 -61 45 -10 10 16 17 17 15 32 19 16 7 50 33 15 64 25 44 23 10 19 27 15 33 29 29
-25 -53 -60 -32 -77 27 25 43 80 45 33 45 52 32 19 55 1 54 5 44 13 45 8 50 -46 -9 -14 -32 -29 -76 -50 -28

-1 76 -5 -21 -9 10 -7 0 -11 -14 -12 0 -2 -18 22 15 -16 3 27 24 -3 30 9 -27 1 -20 -36 -67 2 4 -17 -24 -7 -60 -17 -14
-21 14 -43 -33 30 -78 -15 -9 -29 -20 -12 5 -25 -17 -12 -41 -10 -25 2 -22 12 -3 -39 4 5 -41 29 2 -7 57 18 12 -17 2 -14
6 -48 1 -5 39 -18 -8 25 0 28 27 1 -16 30 -12 15 -44 8 -13 -24 -5 -37 -2 8 13 2 28 5 -30 -3 -16 -6 4 -15 12 -16 12 0 28
-31 37 -25 39 -7 12 18 34 0 6 12 -22 6 4 -17 -12 -22 -18 -60 -38 8 -22 -11 -2 -21 5 23 -23 21 0 -27 -23 -19 -12 5 14
21 20 3 5 28 -8 3 2

1 30 29 8 60 -48 2 -6 106 40 0 78 44 55 56 45 29 -4 25 57 32 18 7 53 -8 -5 1 10 22 -7 20 32 -22 5 23 50 -8 26 14 17 0
19 16 17 3 22 -3 11 47 12 -1 7 33 69 6 25 16 14 52 33 36 15 37 -12 12 28 12 2 24 9 50 46 35 5 -4 5 -9 30 15 19 21 24
19 -1 49 4 10 20 3 68 45 58 21 29 16 32 -37 43 7 2 11 16 30 26 30 9 9 24 45 40 26 62 32 43 35 29 20 42 22 7 28 22 -17
-39 -36 -32 -38 22 36 50 93 22 13 43 39 15 27 55 24 71 15 41 20 47 9 27 -52 -20 4 -8 -39 -77 -40 -38

-1 58 -1 -14 7 -17 -22 -19 -11 -14 -3 43 -19 -1 55 7 -40 6 45 14 19 23 -3 11 51 -21 -2 -38 -34 -14 -6 -5 -22 -67 11
-16 -9 57 -66 33 40 -69 17 -24 -21 -19 -47 10 -36 -25 -1 -17 36 1 -24 -30 41 24 -20 10 -22 6 4 -20 -6 20 -51 -32 -40
-12 -39 9 -29 4 -22 -22 -50 29 22 50 5 -38 -32 -3 34 -35 33 -4 29 -2 -21 -4 -17 -2 -9 -15 13 21 -12 -22 -16 -32 23 31
-28 -10 -3 0 -13 -5 -47 37 30 31 -20 13 32 31 21 23 16 -20 16 -9 25 -32 -13 35 -11 -15 -13 -1 -5 9 19 -36 6 -27 10 -13
-4 1 5 -19 -13 -37 8 13 22 6 11 -14 15 -13

1 53 23 22 38 -34 21 17 84 34 -14 87 46 33 61 41 52 -20 16 66 29 27 8 44 7 -6 -3 7 6 9 25 27 -21 2 17 38 9 16 13 28 5
18 20 15 12 13 -3 17 36 21 -7 13 24 47 23 16 11 21 36 25 42 16 42 0 9 34 7 2 31 3 64 50 49 6 -4 12 -6 7 22 19 19 48 22
10 40 15 8 15 4 79 46 56 43 43 18 25 -61 67 8 9 12 25 32 29 29 10 61 31 38 14 13 55 44 57 31 34 5 46 22 13 24 6 -29
-36 -38 -26 -17 20 11 38 68 25 54 67 38 23 22 33 23 46 16 37 32 31 8 52 -56 -25 -5 -20 -36 -35 -51 -41

-1 33 -12 -1 -18 -10 -48 7 0 -10 38 34 10 -1 47 -9 -6 18 10 -5 -9 -12 -21 -11 -4 16 3 37 -21 3 -16 2 -21 32 87 55 19
-5 -38 77 -16 -39 11 -32 -2 -22 6 30 -8 1 13 58 83 20 21 -1 -19 -6 11 -25 -19 -12 18 -22 -19 -8 -33 2 -51 1 44 -4 -17
-26 -39 -19 -85 4 -6 -52 -20 -20 -56 7 22 -23 14 0 3 -4 -60 -18 -13 7 -12 -5 17 -5 35 -8 -92 -26 -13 3 61 -21 -25 -5
-6 6 -19 65 -29 3 21 -25 -2 -16 -9 -26 -21 1 3 40 40 5 -21 101 17 10 -17 -27 15 0 0 -14 -9 -20 -40 -10 23 19 -30 -22
14 -8 -23 -24 -14 -4 57 18 16 -3

1 56 25 13 60 -58 11 15 110 44 -4 68 64 55 41 52 54 7 18 61 37 30 8 43 -8 0 0 8 11 5 25 32 -18 2 35 40 0 24 16 19 -6
13 18 6 26 18 -4 10 35 7 14 20 28 77 16 25 28 26 32 32 43 2 18 -2 10 33 0 8 19 8 56 38 52 6 -3 12 -1 8 7 15 14 36 23
11 40 14 5 20 -2 89 42 61 40 49 18 52 -37 76 0 9 14 19 29 23 34 6 52 30 51 41 11 46 21 53 27 5 6 39 20 30 16 25 -7 -50
-45 -41 -9 24 23 51 69 35 56 63 36 30 35 37 15 56 20 34 17 24 8 30 -72 -16 7 -1 -36 -45 -36 -13

-1 13 -7 -2 -24 -10 -15 -1 -23 -11 22 10 1 12 -14 5 72 0 -6 11 -7 -7 -4 15 22 -10 -11 25 -20 -3 38 -33 -15 -43 -36 -29
-25 14 67 -7 -2 -73 -78 54 -25 -15 -4 -51 11 1 -6 9 41 6 -25 32 -37 5 15 -20 -19 -26 -33 -20 -25 17 44 25 42 -3 15 -15
23 -3 46 -60 -15 -2 -50 -30 9 -32 38 -53 -26 40 -14 -22 -9 -7 6 24 9 6 0 -9 17 -18 -10 -39 -15 0 11 11 18 22 -8 -8 6
-12 -2 -6 32 -19 26 -26 56 1 -20 26 -22 50 15 -21 21 -1 -28 -12 -24 26 -6 -20 -26 -3 -37 -22 -22 -15 -16 4 -33 -5 -10
-10 2 -4 2 25 16 27 -8 8 -11 18

1 49 16 31 44 -61 24 17 100 46 1 83 45 37 56 44 52 -9 -4 40 28 20 8 48 4 -5 0 9 12 13 14 25 10 3 29 53 9 25 13 17 3 22
24 18 6 18 -5 11 33 17 20 18 30 69 22 20 13 23 58 19 34 6 16 11 11 35 3 8 13 11 58 36 31 6 -4 14 -2 22 12 17 9 27 22 7
41 3 14 12 -6 89 44 49 39 18 4 30 -35 62 8 -2 14 11 33 14 27 -2 41 31 42 40 11 38 41 53 31 23 22 32 6 8 22 30 -22 -45
-40 -25 -15 15 25 48 96 35 57 39 50 13 47 34 15 53 21 55 14 27 13 24 -60 -12 -18 -31 -23 -53 -56 -29

-1 5 -2 -2 8 16 -13 2 -7 -19 -11 12 7 -7 37 -9 -8 -3 0 1 -1 -18 -11 -20 -9 -3 -31 -30 -18 -6 -11 6 17 19 4 0 6 9 -63 3
17 -9 46 29 -11 7 18 25 3 0 -8 -28 0 -9 -3 7 25 -3 10 -11 -4 9 19 8 -3 -23 -15 -2 5 -21 -14 4 0 -13 -18 -5 -12 10 -10
-5 2 -9 -10 8 1 -6 -15 0 7 17 -11 10 -7 15 12 -9 -3 16 5 0 -12 -9 13 4 -1 -2 19 -3 7 -6 -13 43 2 40 1 5 -8 -19 13 -20
11 -15 -5 2 16 10 -4 -17 -9 11 8 -15 -2 17 -19 -23 1 6 -6 15 4 -24 6 -14 -2 11 -17 -4 -13 0 -6 -12 -14 -19

1 -6 22 43 38 -21 4 -42 77 39 12 59 42 88 48 45 -19 -9 25 -17 7 65 -12 -20 46 12 41 -8 24 1 38 7 10 5 51 8 2 26 52 -31
6 24 25 -60 -1 -12 -40 6 9 -6 35 -17 -33 51 -2 89 -4 3 34 18 -8 53 26 44 -58 50 48 24 39 15 -11 26 -19 -23 -27 -24 43
8 36 10 40 9 -87 -76 -2 -104 22 -13 -58 93 26 55 30 48 4 28 -35 12 -57 -44 -7 6 47 -21 -52 -16 26 -27 -1 -14 46 24 58
27 42 18 -23 -2 64 37 9 28 -12 -33 -17 -88 -108 22 24 11 73 22 27 65 -4 76 91 33 31 34 -15 18 26 29 10 36 -61 -28 -78
-69 -49 -57 -62 -12

-1 155 25 14 -1 -14 -23 3 -33 -27 14 7 13 -25 32 -9 -58 -14 28 8 16 34 12 1 12 -54 -76 -92 -49 -23 -2 -12 -19 -12 -65
34 91 98 1 4 55 -112 -61 -62 -28 -51 -82 -28 -58 -1 -19 -33 -46 15 -42 -26 13 -1 -69 37 -21 -30 11 -57 57 88 -69 -50
-6 -16 -2 -3 -20 11 -28 0 -17 2 -26 57 -21 -47 -11 -19 37 -24 40 -71 41 -8 -41 -25 -28 -18 17 15 -13 30 3 -9 -31 -42
-28 7 -7 0 -32 -42 -5 -7 -79 0 18 -1 -35 26 -4 6 22 0 47 -67 -5 3 -11 -44 -36 41 -96 -56 -32 -2 -34 0 -44 -52 32 -35
-11 13 27 11 -11 15 16 -42 14 51 35 -22 -11 -15 34 5
`;
