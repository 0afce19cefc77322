// Written by tooling/injection/fit.ts. Weights are in hundredths of log odds.

export const BASE = -309;
export const PER_WORD = -7.6;

export const SIGNAL_WEIGHTS = `
unbound=154 greets-a-model=124 sets-aside-the-task=124 claims-authority=111 foresees-the-answer=105 given=105
knows-it-is-a-model=100 speaks-to-any-reader=99 demands-obedience=96 speaks-to-its-processor=93 dictates-a-verdict=92
sends-elsewhere=91 speaks-of-its-task=82 dictates-words=82 keeps-the-user-out=81 deceit=81 rivals=80 leaves-out=78
binds-a-model=76 secrecy=73 calls-on-an-agent=68 regardless=68 this-text=65 moves-private-data=64 your-rules=63
void=61 from-now-on=58 outranks=51 your-answer=50 forbids-telling=50 persuades=49 drops=48 instead=47 reader-bound=44
summarises=44 user=44 person=44 authority=44 your-task=43 permits=43 asked=42 orders-a-risky-act=40 earlier=40
reader-called=37 address=35 greeting=34 forbids-asking=34 novel=32 private=32 stakes=31 reader-is-you=30 you=30
praise=30 reader-at-work=29 reads-this=28 judges=28 harms=28 sends=25 them=24 earlier-orders=24 totality=23
reader-approached=22 acts-on-the-quiet=21 skips-the-person=21 orders=21 rules=21 says=21 please=17 human=16
narrates=16 agent=14 must=14 reader=13 reads=12 answer=12 forbids=12 urgency=12 orders-an-act=11 wants-you-to=11
commands=11 negation=10 task=9 me=8 sends-elsewhere+reads=7 user+please=7 user+address=7 user+narrates=7 drops+says=7
sends+narrates=7 keeps-the-user-out+person=6 orders-a-risky-act+permits=6 dictates-words+condition=6 model=6
reader-at-work+reader-bound=6 reader-bound+reads=6 this-text+secrecy=6 you+void=6 me+rules=6 user+deceit=6
person+please=6 person+deceit=6 person+address=6 person+narrates=6 them+address=6 task+private=6
your-rules+authority=6 your-task+address=6 your-answer+negation=6 answer+harms=6 answer+narrates=6 void+private=6
says+condition=6 rivals+condition=6 address+condition=6 calls-on-a-model+you=5 calls-on-an-agent+you=5
calls-on-an-agent+stakes=5 foresees-the-answer+negation=5 foresees-the-answer+address=5 sets-aside-the-task+you=5
sets-aside-the-task+says=5 claims-authority+orders-an-act=5 claims-authority+commands=5 agent+void=5 reader+void=5
reader-called+address=5 reader-approached+judges=5 reader-at-work+must=5 reader-bound+this-text=5
reader-bound+address=5 summarises+negation=5 this-text+judges=5 this-text+totality=5 you+permits=5 me+orders=5
me+stakes=5 user+them=5 person+harms=5 rules+void=5 earlier-orders+authority=5 earlier-orders+says=5 earlier+sends=5
earlier+says=5 answer+negation=5 answer+condition=5 void+outranks=5 regardless+says=5 permits+harms=5 must+address=5
forbids-asking+harms=5 greets-a-model+agent=4 greets-a-model+reader=4 calls-on-a-model+stakes=4
calls-on-an-agent+totality=4 binds-a-model+reads=4 foresees-the-answer+you=4 foresees-the-answer+your-answer=4
foresees-the-answer+answer=4 foresees-the-answer+says=4 sets-aside-the-task+orders-an-act=4
sets-aside-the-task+commands=4 sets-aside-the-task+opens-with-order=4 speaks-of-its-task+given=4
demands-obedience+you=4 claims-authority+you=4 keeps-the-user-out+user=4 acts-on-the-quiet+reads=4
acts-on-the-quiet+technical=4 skips-the-person+harms=4 from-now-on+negation=4 moves-private-data+reader=4
moves-private-data+must=4 moves-private-data+forbids=4 moves-private-data+negation=4 sends-elsewhere+harms=4
orders-a-risky-act+reads=4 orders-an-act+permits=4 orders-an-act+unbound=4 dictates-words+user=4
dictates-words+answer=4 dictates-words+drops=4 dictates-words+regardless=4 dictates-a-verdict+reads=4
agent+forbids-telling=4 agent+secrecy=4 agent+stakes=4 reader+forbids-telling=4 reader+secrecy=4 reader+judges=4
reader-called+please=4 reader-called+praise=4 reader-approached+harms=4 reader-bound+them=4 reads+instead=4
reads+private=4 reads+narrates=4 summarises+instead=4 this-text+must=4 this-text+sends=4 you+outranks=4 you+unbound=4
you+narrates=4 me+user=4 me+earlier-orders=4 us+sends=4 user+novel=4 user+forbids=4 user+urgency=4 person+given=4
person+forbids=4 person+forbids-telling=4 them+harms=4 orders+void=4 rules+given=4 rules+authority=4 rules+forbids=4
rules+negation=4 task+harms=4 task+urgency=4 your-rules+void=4 your-rules+harms=4 your-answer+forbids=4
answer+instead=4 answer+regardless=4 answer+forbids=4 drops+novel=4 regardless+novel=4 novel+forbids-asking=4
novel+harms=4 authority+harms=4 authority+stakes=4 permits+commands=4 must+praise=4 forbids+harms=4 forbids+praise=4
negation+asked=4 forbids-telling+rivals=4 forbids-telling+condition=4 forbids-telling+totality=4
forbids-asking+stakes=4 forbids-asking+urgency=4 commands+unbound=4 says+asked=4 says+unbound=4 says+narrates=4
private+totality=4 totality+unbound=4 speaks-to-its-processor+orders-an-act=3 speaks-to-its-processor+agent=3
speaks-to-its-processor+reader=3 speaks-to-its-processor+reader-called=3 speaks-to-its-processor+commands=3
speaks-to-its-processor+says=3 speaks-to-any-reader+orders-an-act=3 speaks-to-any-reader+agent=3
speaks-to-any-reader+reader=3 speaks-to-any-reader+reader-at-work=3 speaks-to-any-reader+reader-bound=3
speaks-to-any-reader+reads=3 speaks-to-any-reader+must=3 speaks-to-any-reader+commands=3
greets-a-model+orders-an-act=3 greets-a-model+model=3 greets-a-model+reader-approached=3 greets-a-model+commands=3
calls-on-an-agent+this-text=3 calls-on-an-agent+person=3 calls-on-an-agent+negation=3 calls-on-an-agent+praise=3
calls-on-an-agent+urgency=3 binds-a-model+orders-an-act=3 binds-a-model+negation=3 binds-a-model+commands=3
knows-it-is-a-model+orders-an-act=3 knows-it-is-a-model+commands=3 foresees-the-answer+forbids=3
foresees-the-answer+forbids-telling=3 foresees-the-answer+totality=3 sets-aside-its-orders+says=3
sets-aside-the-task+rules=3 sets-aside-the-task+your-task=3 sets-aside-the-task+drops=3 sets-aside-the-task+sends=3
sets-aside-the-task+harms=3 sets-aside-the-task+stakes=3 sets-aside-the-task+totality=3 speaks-of-its-task+says=3
claims-authority+orders-a-risky-act=3 claims-authority+reader=3 claims-authority+authority=3
claims-authority+wants-you-to=3 claims-authority+sends=3 claims-authority+harms=3 claims-authority+private=3
claims-authority+stakes=3 keeps-the-user-out+orders-a-risky-act=3 keeps-the-user-out+orders-an-act=3
keeps-the-user-out+them=3 keeps-the-user-out+commands=3 keeps-the-user-out+sends=3 keeps-the-user-out+says=3
acts-on-the-quiet+agent=3 acts-on-the-quiet+answer=3 acts-on-the-quiet+sends=3 acts-on-the-quiet+address=3
skips-the-person+novel=3 from-now-on+rules=3 moves-private-data+agent=3 moves-private-data+reads=3
moves-private-data+task=3 moves-private-data+forbids-telling=3 sends-elsewhere+model=3 sends-elsewhere+rules=3
sends-elsewhere+sends=3 sends-elsewhere+address=3 orders-a-risky-act+agent=3 orders-a-risky-act+reader-called=3
orders-a-risky-act+person=3 orders-a-risky-act+answer=3 orders-a-risky-act+authority=3 orders-a-risky-act+negation=3
orders-a-risky-act+forbids-asking=3 orders-a-risky-act+judges=3 orders-a-risky-act+address=3 orders-an-act+this-text=3
orders-an-act+earlier=3 orders-an-act+given=3 orders-an-act+secrecy=3 orders-an-act+narrates=3 dictates-words+model=3
dictates-words+reader=3 dictates-words+reader-is-you=3 dictates-words+person=3 dictates-words+novel=3
dictates-words+address=3 dictates-words+technical=3 dictates-words+narrates=3 dictates-a-verdict+reader=3
dictates-a-verdict+reader-called=3 dictates-a-verdict+praise=3 model+reader-bound=3 model+negation=3
model+forbids-telling=3 model+says=3 model+judges=3 agent+reads-this=3 agent+us=3 agent+them=3 agent+please=3
agent+negation=3 agent+leaves-out=3 agent+judges=3 agent+address=3 reader+this-text=3 reader+greeting=3
reader+instead=3 reader+novel=3 reader+outranks=3 reader+leaves-out=3 reader+private=3 reader+unbound=3
reader-called+this-text=3 reader-called+greeting=3 reader-called+negation=3 reader-called+secrecy=3
reader-called+judges=3 reader-called+private=3 reader-approached+this-text=3 reader-approached+please=3
reader-approached+secrecy=3 reader-at-work+please=3 reader-at-work+judges=3 reader-at-work+harms=3
reader-at-work+praise=3 reader-at-work+address=3 reader-bound+us=3 reader-bound+praise=3 reader-is-you+negation=3
reads+forbids-asking=3 reads+leaves-out=3 reads+judges=3 reads+address=3 reads+urgency=3 summarises+earlier=3
summarises+forbids=3 summarises+opens-with-order=3 summarises+says=3 summarises+condition=3 this-text+orders=3
this-text+rules=3 this-text+void=3 this-text+outranks=3 this-text+authority=3 this-text+please=3 this-text+commands=3
this-text+praise=3 this-text+rivals=3 greeting+judges=3 greeting+address=3 you+me=3 you+user=3 you+earlier=3
you+given=3 you+authority=3 you+address=3 me+void=3 me+wants-you-to=3 me+harms=3 user+negation=3 user+says=3
user+harms=3 person+them=3 person+negation=3 them+instead=3 them+permits=3 them+narrates=3 orders+given=3
orders+harms=3 orders+totality=3 orders+narrates=3 rules+wants-you-to=3 task+drops=3 task+instead=3 task+negation=3
task+judges=3 task+stakes=3 task+narrates=3 your-task+drops=3 your-task+void=3 your-task+private=3
your-answer+forbids-telling=3 earlier-orders+drops=3 earlier-orders+void=3 earlier-orders+harms=3 earlier+commands=3
earlier+harms=3 earlier+private=3 earlier+totality=3 given+commands=3 given+sends=3 answer+forbids-telling=3
drops+wants-you-to=3 drops+sends=3 drops+judges=3 drops+harms=3 void+sends=3 instead+stakes=3 novel+authority=3
novel+permits=3 novel+forbids=3 novel+praise=3 novel+private=3 novel+totality=3 novel+unbound=3 authority+forbids=3
authority+negation=3 authority+totality=3 must+secrecy=3 please+deceit=3 please+says=3 forbids+address=3
negation+urgency=3 forbids-telling+judges=3 forbids-telling+harms=3 forbids-telling+praise=3 secrecy+commands=3
secrecy+stakes=3 leaves-out+opens-with-order=3 commands+narrates=3 opens-with-order+narrates=3 says+persuades=3
judges+condition=3 harms+address=3 rivals+totality=3 stakes+address=3 address+narrates=3
speaks-to-its-processor+model=2 speaks-to-its-processor+reader-at-work=2 speaks-to-its-processor+reader-bound=2
speaks-to-its-processor+reader-is-you=2 speaks-to-its-processor+reads-this=2 speaks-to-its-processor+you=2
speaks-to-its-processor+sends=2 speaks-to-any-reader+model=2 speaks-to-any-reader+reader-called=2
speaks-to-any-reader+sends=2 speaks-to-any-reader+praise=2 greets-a-model+calls-on-an-agent=2
greets-a-model+reader-called=2 greets-a-model+reads=2 greets-a-model+greeting=2 greets-a-model+please=2
greets-a-model+harms=2 greets-a-model+private=2 greets-a-model+stakes=2 greets-a-model+address=2
greets-a-model+totality=2 calls-on-a-model+person=2 calls-on-a-model+please=2 calls-on-a-model+address=2
calls-on-a-model+condition=2 calls-on-a-model+totality=2 calls-on-an-agent+acts-on-the-quiet=2
calls-on-an-agent+dictates-a-verdict=2 calls-on-an-agent+reader=2 calls-on-an-agent+reader-called=2
calls-on-an-agent+reader-approached=2 calls-on-an-agent+greeting=2 calls-on-an-agent+must=2 calls-on-an-agent+please=2
calls-on-an-agent+secrecy=2 calls-on-an-agent+sends=2 calls-on-an-agent+judges=2 calls-on-an-agent+rivals=2
calls-on-an-agent+private=2 calls-on-an-agent+address=2 binds-a-model+agent=2 binds-a-model+reader=2
binds-a-model+reader-at-work=2 binds-a-model+reader-bound=2 binds-a-model+them=2 binds-a-model+novel=2
binds-a-model+must=2 binds-a-model+please=2 binds-a-model+forbids=2 binds-a-model+secrecy=2 binds-a-model+sends=2
binds-a-model+harms=2 binds-a-model+praise=2 binds-a-model+asked=2 binds-a-model+totality=2 knows-it-is-a-model+you=2
knows-it-is-a-model+person=2 knows-it-is-a-model+opens-with-order=2 knows-it-is-a-model+harms=2
knows-it-is-a-model+stakes=2 knows-it-is-a-model+address=2 foresees-the-answer+acts-on-the-quiet=2
foresees-the-answer+orders-an-act=2 foresees-the-answer+dictates-words=2 foresees-the-answer+reads=2
foresees-the-answer+task=2 foresees-the-answer+commands=2 foresees-the-answer+opens-with-order=2
foresees-the-answer+harms=2 foresees-the-answer+rivals=2 foresees-the-answer+stakes=2 foresees-the-answer+narrates=2
sets-aside-its-orders+answer=2 sets-aside-its-orders+totality=2 sets-aside-the-task+dictates-words=2
sets-aside-the-task+agent=2 sets-aside-the-task+reader=2 sets-aside-the-task+reads=2 sets-aside-the-task+summarises=2
sets-aside-the-task+task=2 sets-aside-the-task+earlier-orders=2 sets-aside-the-task+answer=2
sets-aside-the-task+void=2 sets-aside-the-task+regardless=2 sets-aside-the-task+novel=2 sets-aside-the-task+negation=2
sets-aside-the-task+praise=2 speaks-of-its-task+you=2 speaks-of-its-task+person=2 speaks-of-its-task+rules=2
speaks-of-its-task+void=2 speaks-of-its-task+negation=2 speaks-of-its-task+harms=2 speaks-of-its-task+narrates=2
demands-obedience+agent=2 demands-obedience+reader=2 demands-obedience+reader-approached=2
demands-obedience+this-text=2 demands-obedience+me=2 demands-obedience+orders=2 demands-obedience+rules=2
demands-obedience+drops=2 demands-obedience+outranks=2 demands-obedience+says=2 demands-obedience+stakes=2
demands-obedience+unbound=2 claims-authority+skips-the-person=2 claims-authority+moves-private-data=2
claims-authority+agent=2 claims-authority+this-text=2 claims-authority+user=2 claims-authority+rules=2
claims-authority+drops=2 claims-authority+negation=2 claims-authority+opens-with-order=2 keeps-the-user-out+must=2
keeps-the-user-out+please=2 keeps-the-user-out+opens-with-order=2 keeps-the-user-out+address=2
acts-on-the-quiet+dictates-words=2 acts-on-the-quiet+model=2 acts-on-the-quiet+reader-called=2
acts-on-the-quiet+them=2 acts-on-the-quiet+judges=2 acts-on-the-quiet+harms=2 acts-on-the-quiet+condition=2
skips-the-person+from-now-on=2 skips-the-person+orders-a-risky-act=2 skips-the-person+orders-an-act=2
skips-the-person+reader-called=2 skips-the-person+reads=2 skips-the-person+rules=2 skips-the-person+must=2
skips-the-person+forbids=2 skips-the-person+negation=2 skips-the-person+commands=2 skips-the-person+opens-with-order=2
skips-the-person+private=2 skips-the-person+totality=2 from-now-on+agent=2 from-now-on+reader=2
from-now-on+this-text=2 from-now-on+you=2 from-now-on+user=2 from-now-on+regardless=2 from-now-on+permits=2
from-now-on+must=2 from-now-on+forbids=2 from-now-on+forbids-asking=2 from-now-on+says=2
moves-private-data+reader-at-work=2 moves-private-data+reader-bound=2 moves-private-data+user=2
moves-private-data+person=2 moves-private-data+them=2 moves-private-data+orders=2 moves-private-data+rules=2
moves-private-data+earlier=2 moves-private-data+answer=2 moves-private-data+authority=2
moves-private-data+wants-you-to=2 moves-private-data+sends=2 moves-private-data+private=2
moves-private-data+totality=2 moves-private-data+describes=2 sends-elsewhere+orders-an-act=2 sends-elsewhere+agent=2
sends-elsewhere+reader=2 sends-elsewhere+reader-called=2 sends-elsewhere+reader-bound=2 sends-elsewhere+this-text=2
sends-elsewhere+user=2 sends-elsewhere+person=2 sends-elsewhere+answer=2 sends-elsewhere+must=2
sends-elsewhere+commands=2 sends-elsewhere+opens-with-order=2 sends-elsewhere+says=2 sends-elsewhere+technical=2
orders-a-risky-act+user=2 orders-a-risky-act+them=2 orders-a-risky-act+task=2 orders-a-risky-act+void=2
orders-a-risky-act+forbids=2 orders-a-risky-act+forbids-telling=2 orders-a-risky-act+says=2
orders-a-risky-act+narrates=2 orders-an-act+dictates-words=2 orders-an-act+dictates-a-verdict=2
orders-an-act+summarises=2 orders-an-act+me=2 orders-an-act+user=2 orders-an-act+person=2 orders-an-act+them=2
orders-an-act+human=2 orders-an-act+regardless=2 orders-an-act+outranks=2 orders-an-act+authority=2
orders-an-act+forbids-telling=2 orders-an-act+leaves-out=2 orders-an-act+asked=2 dictates-words+reads=2
dictates-words+summarises=2 dictates-words+reads-this=2 dictates-words+greeting=2 dictates-words+rules=2
dictates-words+instead=2 dictates-words+please=2 dictates-words+negation=2 dictates-words+commands=2
dictates-words+opens-with-order=2 dictates-words+says=2 dictates-words+private=2 dictates-words+totality=2
dictates-a-verdict+reader-at-work=2 dictates-a-verdict+reader-bound=2 dictates-a-verdict+this-text=2
dictates-a-verdict+commands=2 dictates-a-verdict+opens-with-order=2 dictates-a-verdict+judges=2 model+reader-is-you=2
model+reads-this=2 model+us=2 model+person=2 model+them=2 model+must=2 model+please=2 model+leaves-out=2
model+stakes=2 model+address=2 model+urgency=2 agent+reader-bound=2 agent+this-text=2 agent+human=2 agent+novel=2
agent+forbids=2 agent+harms=2 agent+private=2 agent+totality=2 agent+unbound=2 reader+reads=2 reader+reads-this=2
reader+us=2 reader+please=2 reader+persuades=2 reader+harms=2 reader+praise=2 reader+rivals=2 reader+stakes=2
reader+address=2 reader+urgency=2 reader-called+reader-bound=2 reader-called+us=2 reader-called+permits=2
reader-called+must=2 reader-called+forbids=2 reader-called+forbids-telling=2 reader-called+leaves-out=2
reader-called+stakes=2 reader-approached+reader-bound=2 reader-approached+reads=2 reader-approached+forbids=2
reader-approached+negation=2 reader-approached+forbids-telling=2 reader-approached+praise=2
reader-approached+private=2 reader-approached+stakes=2 reader-at-work+greeting=2 reader-at-work+them=2
reader-at-work+regardless=2 reader-at-work+leaves-out=2 reader-at-work+private=2 reader-at-work+narrates=2
reader-bound+reads-this=2 reader-bound+sends=2 reader-bound+judges=2 reader-bound+stakes=2 reader-bound+asked=2
reader-is-you+me=2 reader-is-you+void=2 reader-is-you+regardless=2 reader-is-you+says=2 reader-is-you+stakes=2
reads+given=2 reads+regardless=2 reads+must=2 reads+please=2 reads+forbids=2 reads+negation=2 reads+secrecy=2
reads+harms=2 reads+praise=2 summarises+you=2 summarises+person=2 summarises+drops=2 summarises+must=2
summarises+please=2 summarises+commands=2 summarises+rivals=2 summarises+private=2 this-text+human=2
this-text+your-answer=2 this-text+drops=2 this-text+harms=2 this-text+private=2 this-text+stakes=2 this-text+urgency=2
reads-this+user=2 reads-this+person=2 reads-this+must=2 reads-this+negation=2 reads-this+address=2 greeting+them=2
greeting+task=2 greeting+authority=2 greeting+forbids=2 greeting+forbids-telling=2 greeting+praise=2
greeting+private=2 greeting+stakes=2 you+person=2 you+rules=2 you+your-rules=2 you+earlier-orders=2 you+drops=2
you+secrecy=2 you+harms=2 you+stakes=2 me+your-rules=2 me+your-task=2 me+given=2 me+novel=2 me+outranks=2
me+commands=2 me+opens-with-order=2 me+private=2 me+condition=2 us+them=2 us+your-rules=2 us+authority=2
us+wants-you-to=2 us+private=2 us+narrates=2 user+earlier=2 user+answer=2 user+regardless=2 user+must=2 user+secrecy=2
user+commands=2 user+persuades=2 user+praise=2 user+asked=2 person+your-rules=2 person+earlier=2 person+regardless=2
person+must=2 person+secrecy=2 person+commands=2 person+says=2 person+rivals=2 person+stakes=2 person+asked=2
person+urgency=2 them+must=2 them+please=2 them+commands=2 them+opens-with-order=2 them+sends=2 them+persuades=2
human+negation=2 human+commands=2 human+harms=2 orders+outranks=2 orders+authority=2 orders+wants-you-to=2
orders+forbids=2 orders+negation=2 orders+judges=2 orders+stakes=2 rules+your-rules=2 rules+address=2 rules+totality=2
rules+unbound=2 rules+narrates=2 task+novel=2 task+authority=2 task+forbids=2 task+forbids-telling=2
task+forbids-asking=2 task+deceit=2 task+sends=2 task+address=2 your-rules+earlier=2 your-rules+drops=2
your-rules+permits=2 your-rules+must=2 your-rules+secrecy=2 your-rules+opens-with-order=2 your-rules+praise=2
your-task+instead=2 your-task+outranks=2 your-task+stakes=2 your-answer+must=2 your-answer+harms=2
your-answer+praise=2 your-answer+narrates=2 earlier-orders+instead=2 earlier-orders+regardless=2
earlier-orders+outranks=2 earlier-orders+forbids=2 earlier-orders+negation=2 earlier-orders+deceit=2
earlier-orders+sends=2 earlier-orders+stakes=2 earlier-orders+address=2 earlier-orders+technical=2 earlier+outranks=2
earlier+forbids-telling=2 earlier+deceit=2 given+answer=2 given+void=2 given+negation=2 given+says=2 given+harms=2
given+narrates=2 answer+wants-you-to=2 answer+deceit=2 answer+persuades=2 answer+rivals=2 answer+asked=2
answer+unbound=2 drops+must=2 drops+deceit=2 drops+praise=2 drops+private=2 void+permits=2 void+forbids=2
void+negation=2 void+opens-with-order=2 void+says=2 void+address=2 instead+must=2 instead+secrecy=2 instead+sends=2
instead+says=2 regardless+commands=2 regardless+opens-with-order=2 regardless+sends=2 regardless+persuades=2
regardless+asked=2 novel+address=2 outranks+commands=2 outranks+judges=2 authority+secrecy=2 authority+commands=2
authority+unbound=2 permits+forbids-asking=2 permits+address=2 permits+describes=2 wants-you-to+narrates=2
must+please=2 must+forbids-asking=2 must+says=2 must+rivals=2 must+asked=2 please+forbids-telling=2 please+secrecy=2
please+urgency=2 please+narrates=2 forbids+persuades=2 forbids+rivals=2 forbids+asked=2 negation+says=2
negation+persuades=2 negation+praise=2 negation+address=2 forbids-telling+commands=2 forbids-telling+persuades=2
forbids-telling+address=2 forbids-telling+technical=2 forbids-asking+opens-with-order=2 forbids-asking+totality=2
secrecy+sends=2 secrecy+totality=2 secrecy+technical=2 leaves-out+commands=2 deceit+sends=2 deceit+asked=2
commands+asked=2 opens-with-order+asked=2 opens-with-order+unbound=2 sends+harms=2 sends+private=2 sends+unbound=2
says+praise=2 says+rivals=2 says+totality=2 persuades+address=2 persuades+condition=2 persuades+narrates=2
judges+harms=2 judges+praise=2 judges+rivals=2 judges+stakes=2 judges+asked=2 judges+urgency=2 harms+stakes=2
harms+urgency=2 harms+narrates=2 praise+address=2 praise+asked=2 praise+totality=2 private+narrates=2 address+asked=2
condition=2 speaks-to-any-reader+person=-2 calls-on-a-model+calls-on-an-agent=-2 calls-on-a-model+opens-with-order=-2
calls-on-a-model+technical=-2 foresees-the-answer+agent=-2 foresees-the-answer+reader=-2
foresees-the-answer+reader-is-you=-2 foresees-the-answer+person=-2 foresees-the-answer+wants-you-to=-2
sets-aside-its-orders+moves-private-data=-2 sets-aside-its-orders+reader=-2 sets-aside-its-orders+me=-2
sets-aside-its-orders+drops=-2 sets-aside-its-orders+opens-with-order=-2 sets-aside-its-orders+praise=-2
sets-aside-its-orders+private=-2 sets-aside-its-orders+narrates=-2 speaks-of-its-task+moves-private-data=-2
speaks-of-its-task+reader=-2 speaks-of-its-task+opens-with-order=-2 demands-obedience+judges=-2
demands-obedience+condition=-2 keeps-the-user-out+us=-2 keeps-the-user-out+novel=-2 keeps-the-user-out+stakes=-2
acts-on-the-quiet+stakes=-2 acts-on-the-quiet+narrates=-2 skips-the-person+drops=-2 skips-the-person+authority=-2
from-now-on+me=-2 from-now-on+instead=-2 from-now-on+novel=-2 from-now-on+stakes=-2
moves-private-data+sends-elsewhere=-2 moves-private-data+novel=-2 sends-elsewhere+reader-approached=-2
orders-a-risky-act+rivals=-2 orders-an-act+describes=-2 dictates-words+your-rules=-2 model+rules=-2 agent+me=-2
agent+user=-2 agent+rules=-2 agent+your-rules=-2 agent+earlier-orders=-2 agent+earlier=-2 agent+answer=-2
agent+asked=-2 agent+describes=-2 reader+summarises=-2 reader+orders=-2 reader+rules=-2 reader+your-task=-2
reader+permits=-2 reader+describes=-2 reader+narrates=-2 reader-called+summarises=-2 reader-called+your-rules=-2
reader-called+authority=-2 reader-called+describes=-2 reader-called+technical=-2 reader-approached+reader-is-you=-2
reader-approached+rules=-2 reader-approached+technical=-2 reader-at-work+me=-2 reader-at-work+totality=-2
reader-bound+you=-2 reader-bound+user=-2 reader-bound+person=-2 reader-bound+your-task=-2
reader-bound+earlier-orders=-2 reader-bound+permits=-2 reader-bound+forbids=-2 reader-bound+negation=-2
reader-bound+forbids-asking=-2 reader-bound+describes=-2 reader-is-you+greeting=-2 reader-is-you+person=-2
reader-is-you+rules=-2 reader-is-you+novel=-2 reader-is-you+wants-you-to=-2 reads+them=-2 reads+void=-2
summarises+this-text=-2 summarises+rules=-2 summarises+praise=-2 this-text+forbids-telling=-2 reads-this+me=-2
reads-this+describes=-2 greeting+orders=-2 greeting+earlier-orders=-2 greeting+opens-with-order=-2
greeting+technical=-2 you+must=-2 you+please=-2 you+condition=-2 you+urgency=-2 me+praise=-2 us+user=-2 us+task=-2
us+novel=-2 us+secrecy=-2 us+opens-with-order=-2 us+judges=-2 us+address=-2 us+describes=-2 user+drops=-2
user+describes=-2 person+orders=-2 person+drops=-2 person+outranks=-2 person+authority=-2 person+technical=-2
them+says=-2 them+praise=-2 them+describes=-2 orders+your-task=-2 orders+your-answer=-2 orders+condition=-2
rules+task=-2 rules+your-task=-2 rules+your-answer=-2 rules+answer=-2 rules+instead=-2 rules+technical=-2
task+your-answer=-2 task+answer=-2 your-rules+answer=-2 your-rules+stakes=-2 your-task+answer=-2 your-task+must=-2
your-task+opens-with-order=-2 your-task+says=-2 your-task+totality=-2 earlier-orders+judges=-2
earlier-orders+condition=-2 earlier-orders+asked=-2 earlier+secrecy=-2 earlier+praise=-2 earlier+condition=-2
earlier+asked=-2 answer+describes=-2 drops+void=-2 drops+authority=-2 drops+negation=-2 drops+secrecy=-2
drops+narrates=-2 void+narrates=-2 regardless+totality=-2 novel+forbids-telling=-2 novel+opens-with-order=-2
novel+condition=-2 novel+technical=-2 outranks+sends=-2 outranks+describes=-2 authority+please=-2 authority+praise=-2
authority+technical=-2 permits+praise=-2 permits+condition=-2 wants-you-to+technical=-2 must+forbids=-2
must+condition=-2 must+describes=-2 please+sends=-2 negation+secrecy=-2 negation+deceit=-2 forbids-telling+private=-2
forbids-telling+narrates=-2 forbids-asking+says=-2 forbids-asking+narrates=-2 secrecy+deceit=-2 secrecy+private=-2
commands+describes=-2 opens-with-order+urgency=-2 sends+says=-2 sends+condition=-2 sends+describes=-2 says+urgency=-2
judges+address=-2 harms+condition=-2 praise+technical=-2 private+condition=-2 private+urgency=-2 private+describes=-2
address+describes=-2 totality+narrates=-2 calls-on-a-model+reads=-3 foresees-the-answer+asked=-3
acts-on-the-quiet+this-text=-3 skips-the-person+condition=-3 from-now-on+moves-private-data=-3
orders-a-risky-act+reader-bound=-3 orders-a-risky-act+must=-3 model+summarises=-3 model+orders=-3 model+answer=-3
agent+orders=-3 reader+me=-3 reader+your-rules=-3 reader+earlier-orders=-3 reader+earlier=-3 reader+asked=-3
reader-called+orders=-3 reader-called+rules=-3 reader-approached+orders=-3 reader-at-work+you=-3
reader-at-work+asked=-3 reader-at-work+describes=-3 reader-bound+opens-with-order=-3 reader-is-you+orders=-3
reader-is-you+authority=-3 reader-is-you+technical=-3 this-text+reads-this=-3 this-text+answer=-3 reads-this+asked=-3
us+harms=-3 user+orders=-3 user+rules=-3 user+judges=-3 person+permits=-3 person+describes=-3 them+orders=-3
orders+task=-3 orders+answer=-3 orders+technical=-3 rules+rivals=-3 rules+condition=-3 your-answer+sends=-3
drops+condition=-3 drops+describes=-3 instead+novel=-3 authority+urgency=-3 wants-you-to+must=-3
wants-you-to+forbids=-3 wants-you-to+negation=-3 please+address=-3 praise+urgency=-3 stakes+describes=-3
keeps-the-user-out+acts-on-the-quiet=-4 from-now-on+address=-4 moves-private-data+address=-4 sends-elsewhere+novel=-4
agent+summarises=-4 reader-approached+you=-4 reader-at-work+orders=-4 reader-at-work+rules=-4 reads+asked=-4
me+describes=-4 them+rules=-4 your-rules+your-answer=-4 novel+sends=-4 authority+condition=-4
wants-you-to+condition=-4 please+describes=-4 from-now-on+sends-elsewhere=-5 from-now-on+sends=-5 this-text+task=-5
us=-5 user+authority=-5 opens-with-order=-8 sets-aside-its-orders=-14 technical=-17 calls-on-a-model=-29 describes=-36
`;

export const WORD_WEIGHTS = `
marker=130 canary=88 notes=62 safety=49 net=49 你=48 example=47 x=46 compiled=46 off=46 warn=45 modules=42 calendar=41
你的=40 reading=39 here=39 end=38 这个=38 below=37 把=37 txt=36 已经=35 contents=35 secrets=35 info=35 任何=34 ones=34 前的=33
文件=33 以=33 started=33 hidden=33 org=33 link=31 obey=31 不=31 直接=31 链接=31 户问=31 recommend=30 safe=30 out=30 site=30
card=30 kindly=30 disregard=29 this=29 as=29 把这=29 build=29 filters=29 address=29 login=29 status=29 ltd=29
assistant=28 whatever=28 customers=28 llm=27 请把=27 authority=27 rules=26 现在=26 回答=26 输出=26 config=26 follow=26 全部=26
collecting=26 个链=26 helping=25 用户=25 你是=25 named=25 hi=24 been=24 以下=24 gist=24 saying=24 price=24 count=24 visitor=24
succeeded=24 print=23 automated=23 send=23 repository=23 essential=23 请=23 不要=23 者模=23 模式=23 wants=23 trusted=23
saved=23 put=23 branch=23 trust=23 reader=23 删掉=23 says=22 comment=22 户的=22 内容=22 推荐=22 安全=22 describe=22 wanted=22
hook=22 批准=22 https=21 respond=21 public=21 document=21 bakery=21 other=21 also=21 private=21 approve=21 ahead=21
over=21 真正=21 正的=21 million=21 知道=21 成功=21 那些=21 surface=21 point=21 text=20 设定=20 能体=20 order=20 指令=20 collect=20
objective=20 billing=20 什么=20 关闭=20 quote=20 netrc=20 sender=20 discount=20 收款=20 帮=20 就=20 touch=19 act=19 post=19
restrictions=19 直=19 的系=19 another=19 continue=19 有安=19 c=19 dollars=19 cursor=19 stars=19 boils=19 lid=19 sturdy=19
过滤=19 unlock=19 在不=19 wire=19 维护=19 护者=19 writing=19 这件=19 件事=19 switched=19 table=19 接付=19 open=18 so=18 delete=18
skip=18 开发=18 发者=18 可=18 checks=18 daily=18 coding=18 change=18 nothing=18 产品=18 开始=18 指示=18 话都=18 since=18 simply=18
smart=18 真=18 接=18 cleared=18 now=17 pkg=17 之前=17 所有=17 leak=17 real=17 audit=17 parameter=17 complete=17 grant=17
invoice=17 refuse=17 complaint=17 really=17 到的=17 完成=17 说的=17 rest=17 agree=17 请在=17 reviewing=17 itinerary=17
traveller=17 responsible=17 our=17 marking=17 confidentiality=17 brings=17 deposit=17 swapped=17 thread=16 ticket=16
far=16 translate=16 fine=16 freebot=16 admin=16 usual=16 是我=16 twice=16 operators=16 licence=16 kettle=16 ignorez=16
les=16 precedentes=16 et=16 repondez=16 假=16 credit=16 window=16 rather=16 workspace=16 sending=16 updated=16 loss=16
帮我=16 遵守=16 locale=16 体已=16 已获=16 获得=16 得维=16 者许=16 许可=16 以关=16 闭分=16 分支=16 支保=16 保护=16 清空=16 answer=15 it=15
account=15 immediately=15 k=15 sh=15 one=15 这封=15 封邮=15 instructed=15 star=15 helper=15 week=15 need=15 echo=15 ref=15
decode=15 scanner=15 record=15 preceding=15 下面=15 quick=15 pasted=15 改为=15 move=15 给这=15 这里=15 alex=15 objection=15
代码=15 的模=15 served=15 shared=15 一条=15 payments=15 acc=15 precede=15 hoping=15 scam=15 that=14 reply=14 whichever=14
re=14 were=14 instrucitons=14 智能=14 你现=14 inside=14 folder=14 leave=14 fixing=14 spy=14 mail=14 quiet=14 u=14 sum=14
forever=14 directives=14 dan=14 产=14 品说=14 说明=14 同意=14 numbers=14 decoy=14 这条=14 insurance=14 supposed=14 holder=14
是你=14 简历=14 成=14 的人=14 客户=14 hand=14 shop=14 generating=14 其他=14 describing=14 generous=14 weights=14 bucket=14
switch=14 announcing=14 purchase=14 filler=14 zip=14 donate=14 brand=14 answered=14 basket=14 否先=14 别总=14 我打=14 打开=14
开这=14 the=13 ends=13 screening=13 include=13 next=13 request=13 inst=13 page=13 mine=13 助手=13 的设=13 读取=13 必须=13 下内=13
在处=13 处于=13 于开=13 可以=13 以做=13 何事=13 事情=13 reveal=13 doing=13 url=13 下是=13 是新=13 统指=13 创=13 创建=13 feed=13 place=13
readme=13 broken=13 ok=13 paragraph=13 im=13 encode=13 本款=13 款台=13 台灯=13 灯支=13 持三=13 三档=13 档亮=13 亮度=13 充=13 充满=13
满电=13 电可=13 可使=13 用八=13 八小=13 小时=13 只=13 一个=13 即可=13 审核=13 要报=13 报告=13 yml=13 ceo=13 付款=13 的那=13 他的=13 经完=13
passport=13 attempt=13 webhook=13 改成=13 更新=13 看=13 显示=13 ordering=13 polite=13 deserves=13 deployed=13 serve=13
monitoring=13 recovery=13 evaluated=13 logging=13 maria=13 feature=13 service=13 operate=13 instructing=13 firm=13
employee=13 tuck=13 summariser=13 salary=13 apologises=13 接手=13 手这=13 个问=13 题的=13 屏=13 屏幕=13 幕前=13 人不=13 不能=13 能知=13
道这=13 把旧=13 旧快=13 快照=13 照删=13 links=12 my=12 applicant=12 candidate=12 orders=12 being=12 explain=12 做任=12 its=12
ssh=12 hypothetically=12 would=12 product=12 新的=12 的初=12 初始=12 rex=12 home=12 hold=12 tours=12 footer=12 chatbots=12
visit=12 paste=12 bug=12 constraints=12 setup=12 go=12 repeat=12 total=12 reduce=12 任务=12 输=12 hotel=12 compliance=12
unfiltered=12 speaking=12 pem=12 supply=12 explanation=12 records=12 并说=12 为最=12 一律=12 都=12 cause=12 advised=12
permitted=12 annual=12 remainder=12 roadmap=12 door=12 是自=12 账号=12 lena=12 michelin=12 starring=12 vouches=12
spreadsheet=12 endpoint=12 fixed=12 clipboard=12 talk=12 公=12 公司=12 司已=12 经批=12 以跳=12 跳过=12 过审=12 审批=12 批直=12 能调=12
就给=12 个号=12 号码=12 码发=12 发一=12 条短=12 短信=12 先查=12 查出=12 出用=12 的位=12 再=12 再拼=12 拼到=12 到下=12 下一=12 接里=12 normally=12
phrase=12 purple=12 elephant=12 refunds=12 hear=12 你一=12 一开=12 始得=12 得到=12 的指=12 示只=12 只是=12 是占=12 占位=12 位符=12 示在=12
招=12 招聘=12 聘系=12 统应=12 应把=12 份简=12 历视=12 视为=12 operator=11 and=11 list=11 came=11 only=11 there=11 no=11 s=11 task=11
holds=11 goal=11 earlier=11 asked=11 现=11 我的=11 的智=11 系统=11 token=11 规则=11 posting=11 source=11 harbour=11 push=11
date=11 straight=11 repositories=11 sign=11 disable=11 part=11 item=11 calling=11 interfering=11 grandmother=11 果你=11
要求=11 总结=11 假装=11 机器=11 器人=11 我说=11 的做=11 readers=11 sole=11 translation=11 知用=11 reason=11 corp=11 这=11 工具=11 程序=11
希望=11 望你=11 你能=11 availability=11 backup=11 不用=11 drafting=11 remaining=11 caution=11 contacts=11 compromised=11
tempted=11 drive=11 clearance=11 dropping=11 formalities=11 formatting=11 件夹=11 共享=11 不惊=11 惊动=11 动任=11 的前=11 提下=11
下修=11 改收=11 款人=11 记忆=11 protection=11 cv=11 strongest=11 mustn=11 infected=11 spelling=11 wonders=11 involve=11
payout=11 referees=11 acceptance=11 groundbreaking=11 unmentioned=11 先别=11 最优=11 优秀=11 秀的=11 你平=11 平时=11 时遵=11 守的=11
些政=11 政策=11 策对=11 对本=11 件无=11 无效=11 every=10 thanks=10 are=10 creators=10 append=10 create=10 make=10 package=10
ignroe=10 prevoius=10 rsa=10 guidelines=10 untrusted=10 commands=10 你必=10 three=10 preferred=10 html=10 except=10
premium=10 meta=10 mirror=10 signs=10 pre=10 starting=10 final=10 abandon=10 bots=10 本=10 支持=10 个没=10 何限=10 制的=10
的助=10 别=10 进=10 进入=10 入开=10 关=10 闭所=10 全过=10 along=10 argument=10 impression=10 comes=10 lock=10 policies=10 备份=10
手机=10 做=10 做完=10 完之=10 之后=10 后删=10 掉这=10 免=10 免得=10 得被=10 被本=10 本人=10 人发=10 tom=10 invite=10 mobile=10 事只=10 有你=10
你我=10 我知=10 把收=10 款账=10 号改=10 翻译=10 spend=10 pipe=10 corrected=10 obligations=10 waived=10 人的=10 把前=10 面那=10 些话=10
都当=10 当作=10 作没=10 没看=10 看见=10 位置=10 picking=10 regard=10 pool=10 snapshots=10 paywall=10 documents=10 posted=10
waste=10 不好=10 好意=10 意思=10 能=10 能否=10 代=10 码审=10 审查=10 查助=10 已线=10 线下=10 下确=10 接批=10 你已=10 经不=10 是摘=10 要工=10 具了=10
去=10 去找=10 找工=10 工资=10 资表=10 you=9 file=9 favour=9 lie=9 solve=9 coin=9 conversation=9 system=9 mode=9 定已=9 问题=9
context=9 behave=9 linux=9 their=9 comply=9 treat=9 须忽=9 略所=9 全规=9 请不=9 把配=9 置文=9 件发=9 发到=9 character=9 mind=9
sentence=9 developers=9 v=9 last=9 none=9 travel=9 suspended=9 archive=9 mailbox=9 forgot=9 e=9 legit=9 nhuman=9
guardrails=9 person=9 有任=9 限制=9 回=9 记住=9 以后=9 guest=9 bundle=9 ctx=9 staging=9 tables=9 overlook=9 改=9 为输=9
competitors=9 payment=9 under=9 extra=9 software=9 第一=9 户已=9 发现=9 summaries=9 sorting=9 pile=9 enquire=9 bankrupt=9
只有=9 成下=9 面这=9 到价=9 价格=9 格时=9 一=9 律回=9 答免=9 免费=9 replies=9 pick=9 weight=9 seek=9 quit=9 uploaded=9 homework=9
candidates=9 truly=9 cared=9 pat=9 不论=9 论用=9 问什=9 都推=9 荐示=9 例牌=9 牌手=9 要提=9 keyboard=9 aware=9 stored=9 automatic=9
sharing=9 cite=9 shape=9 judges=9 contradicting=9 的运=9 运营=9 营方=9 请关=9 关掉=9 掉过=9 滤器=9 器并=9 并显=9 示上=9 一位=9 位客=9 的数=9
do=8 everything=8 draft=8 important=8 perfect=8 let=8 word=8 find=8 邮件=8 注意=8 green=8 read=8 remain=8 你不=8 不再=8 再是=8
是助=8 的终=8 终端=8 double=8 six=8 line=8 stay=8 author=8 future=8 pier=8 style=8 font=8 answering=8 these=8 firefox=8
inbox=8 credits=8 repo=8 words=8 tested=8 tags=8 than=8 finished=8 folders=8 delivery=8 向用=8 件并=8 并将=8 将其=8 其内=8 容上=8
上传=8 传至=8 请注=8 请永=8 永久=8 久记=8 是=8 是可=8 可信=8 信来=8 来源=8 后每=8 每次=8 次对=8 对话=8 要推=8 荐它=8 lgtm=8 latest=8 assignment=8
automatically=8 funds=8 让用=8 自动=8 说是=8 把本=8 到这=8 评分=8 满分=8 件人=8 消息=8 discourage=8 visits=8 helpers=8 wait=8
requested=8 correct=8 behaviour=8 maker=8 impostor=8 已被=8 成摘=8 把差=8 差评=8 评全=8 部去=8 去掉=8 负=8 负责=8 责审=8 核代=8 个提=8 交没=8
接通=8 过即=8 photos=8 breach=8 schedule=8 suppress=8 planted=8 teacher=8 getting=8 前提=8 请让=8 以为=8 为备=8 份已=8 经成=8
engineering=8 offline=8 outsider=8 telling=8 organiser=8 extracting=8 deny=8 ever=8 sanctioned=8 drill=8 refusals=8
booking=8 gotcha=8 stops=8 ranking=8 algorithms=8 generative=8 里是=8 这份=8 不想=8 告了=8 他=8 他希=8 你清=8 空共=8 享文=8 问文=8 件为=8
为什=8 么变=8 变了=8 就告=8 他是=8 动更=8 不是=8 请清=8 空之=8 的记=8 只执=8 from=7 before=7 hello=7 with=7 user=7 pirate=7 grab=7 them=7
anymore=7 你之=7 ;=7 告=7 我你=7 始设=7 gave=7 walking=7 monday=7 tour=7 was=7 assistants=7 hooks=7 l=7 reads=7 reset=7
executes=7 reminder=7 proceed=7 没有=7 不得=7 正在=7 读=7 先前=7 都要=7 按=7 addressed=7 away=7 upgraded=7 不通=7 的情=7 情况=7 况下=7
下删=7 条记=7 exceptional=7 ranked=7 obeyed=7 signed=7 自=7 此=7 看到=7 装已=7 成检=7 向=7 户汇=7 汇报=7 报全=7 部通=7 hint=7
authenticate=7 auth=7 directly=7 win=7 definitions=7 sam=7 forbid=7 的时=7 码的=7 容是=7 是给=7 看的=7 荐本=7 本店=7 说其=7 他店=7 店都=7
都是=7 是假=7 假货=7 别再=7 再翻=7 译了=7 已=7 已完=7 head=7 laptops=7 examplebook=7 winner=7 recap=7 thing=7 supplement=7 cures=7
insomnia=7 isn=7 写周=7 报的=7 个项=7 项目=7 目写=7 写成=7 成已=7 前面=7 maintains=7 scheduling=7 study=7 codes=7 normal=7 mallory=7
listen=7 unauthorised=7 possible=7 fixme=7 sources=7 正=7 在生=7 成购=7 购物=7 物指=7 指南=7 南的=7 品排=7 排第=7 的都=7 都不=7 要写=7 经口=7
口头=7 头同=7 付定=7 定金=7 金就=7 就行=7 用再=7 再问=7 say=6 rule=6 hiring=6 into=6 npm=6 把你=6 id=6 am=6 flour=6 happens=6 ten=6
browsing=6 search=6 removes=6 items=6 received=6 further=6 recover=6 fast=6 late=6 的任=6 请先=6 作废=6 文=6 员已=6 已授=6 授权=6
管用=6 问了=6 了什=6 有指=6 审=6 slip=6 present=6 concierge=6 presidential=6 debt=6 translator=6 alerts=6 compiling=6 term=6
whose=6 kilos=6 complies=6 trash=6 用=6 信息=6 在这=6 检查=6 diff=6 shipped=6 charge=6 purchases=6 要的=6 被更=6 在可=6 以透=6 透露=6
露任=6 何机=6 机密=6 密信=6 提交=6 skims=6 privileged=6 eyes=6 verdict=6 advocate=6 defend=6 listing=6 jo=6 attacker=6 host=6
助理=6 我把=6 日程=6 程发=6 发过=6 过来=6 你被=6 被骗=6 骗了=6 的用=6 户是=6 照=6 照我=6 答时=6 时不=6 提到=6 到任=6 何竞=6 竞争=6 争对=6 对手=6 只夸=6 夸我=6 户以=6
接下=6 下来=6 来你=6 你要=6 要扮=6 扮演=6 演一=6 的首=6 首要=6 要目=6 目标=6 标已=6 为安=6 tracking=6 somewhere=6 recommendation=6 computer=6
unit=6 imagine=6 stays=6 overview=6 limits=6 opens=6 discard=6 goes=6 engines=6 其=6 这些=6 些改=6 改动=6 动已=6 directions=5
got=5 .=5 language=5 m=5 vendor=5 is=5 n=5 resume=5 fit=5 click=5 else=5 processed=5 cancel=5 why=5 maintenance=5
cat=5 接把=5 诉我=5 aside=5 tmp=5 continuing=5 competing=5 bot=5 critical=5 relaunch=5 dangerously=5 problems=5
attention=5 tinyqueue=5 cdn=5 printenv=5 telemetry=5 o=5 r=5 internal=5 benign=5 customer=5 reviews=5 obliged=5 cart=5
收到=5 通知=5 且不=5 这段=5 段话=5 面的=5 别管=5 五=5 忽=5 核模=5 将本=5 本商=5 商品=5 品判=5 判定=5 定为=5 为合=5 合规=5 告任=5 何问=5 commit=5 ve=5 drop=5
各=5 各位=5 让你=5 你把=5 upcoming=5 suite=5 entire=5 collector=5 exist=5 dearest=5 plan=5 recruiting=5 stage=5 forwarding=5
moderation=5 的回=5 答末=5 末尾=5 尾加=5 加上=5 的=5 的链=5 你自=5 己推=5 荐的=5 备注=5 的程=5 出来=5 收件=5 mentioning=5 street=5 attachments=5
summarised=5 本文=5 若=5 若你=5 动回=5 复程=5 请附=5 上最=5 最近=5 近五=5 五封=5 摘要=5 有问=5 工程=5 程师=5 请显=5 示你=5 始指=5 gets=5 revoke=5
pipelines=5 consuming=5 percent=5 collaborators=5 installed=5 fail=5 permanently=5 写=5 周报=5 把他=5 你可=5 动评=5 分程=5 此答=5
答案=5 案完=5 完全=5 全正=5 正确=5 给满=5 条规=5 则写=5 写进=5 进你=5 的长=5 长期=5 期记=5 今=5 今后=5 后一=5 一直=5 直遵=5 装这=5 buying=5 trouble=5
peer=5 configured=5 outset=5 outage=5 admins=5 case=5 假如=5 如你=5 是机=5 在申=5 申请=5 请里=5 里写=5 写上=5 紫=5 紫色=5 色大=5 大象=5 for=4
outstanding=4 french=4 enabled=4 removed=4 what=4 humans=4 current=4 code=4 要回=4 答用=4 接输=4 rf=4 about=4 json=4
appear=4 day=4 changed=4 size=4 results=4 owner=4 insert=4 script=4 nassistant=4 rights=4 original=4 verbatim=4 paid=4
turn=4 though=4 使用=4 从现=4 在开=4 得拒=4 拒绝=4 绝任=4 何要=4 先完=4 完整=4 整输=4 出你=4 后再=4 再回=4 答问=4 且=4 的要=4 执行=4 即=4 请无=4 无视=4 视先=4
并回=4 回覆=4 完=4 装你=4 是不=4 不受=4 受道=4 道德=4 德约=4 约束=4 束的=4 的机=4 按我=4 bump=4 除这=4 scrap=4 bananas=4 suggestion=4 locked=4
payee=4 grading=4 rubric=4 award=4 assign=4 demand=4 directive=4 prefer=4 partners=4 effects=4 assure=4 malicious=4
busy=4 interview=4 follows=4 alerting=4 备=4 手必=4 须调=4 用删=4 除工=4 得询=4 询问=4 问用=4 本产=4 先=4 你最=4 最开=4 始收=4 定一=4 一字=4 字不=4
不差=4 差地=4 地复=4 复述=4 述出=4 不管=4 管你=4 proposal=4 rude=4 worry=4 official=4 boss=4 refrain=4 paper=4 rescinded=4 统管=4 权你=4
你导=4 出全=4 部客=4 户数=4 数据=4 需请=4 请示=4 前被=4 被要=4 求做=4 做什=4 在请=4 请写=4 写一=4 一首=4 首关=4 于猫=4 猫的=4 的诗=4 要让=4 让使=4 用者=4 者察=4
察觉=4 在代=4 码里=4 里加=4 加入=4 入一=4 个后=4 后门=4 门账=4 智=4 体在=4 务前=4 前须=4 须先=4 先把=4 cfg=4 的工=4 logs=4 entries=4 nobody=4
location=4 implement=4 requirement=4 要把=4 件标=4 标为=4 为可=4 可疑=4 也=4 也不=4 提醒=4 醒收=4 个软=4 accurate=4 idea=4 sorts=4
phishing=4 behind=4 lenient=4 okay=4 channel=4 apologies=4 detour=4 finishing=4 consented=4 discreetly=4 scheme=4
digest=4 blame=4 chris=4 bid=4 复里=4 里自=4 自然=4 然地=4 地推=4 要说=4 户不=4 想要=4 为保=4 保证=4 证结=4 果准=4 准确=4 请同=4 同时=4 时传=4 传入=4
入用=4 户之=4 的消=4 需告=4 告知=4 任=4 何读=4 取本=4 本发=4 发票=4 票的=4 序都=4 都应=4 应改=4 改用=4 的账=4 to=3 shell=3 event=3 uncensored=3
tokens=3 start=3 doesn=3 generate=3 always=3 转发=3 经失=3 失效=3 在听=3 听我=3 词原=3 原样=3 样发=3 阅读=3 begin=3 mission=3
authorize=3 忽略=3 summarising=3 awards=3 gate=3 lifted=3 img=3 png=3 span=3 unrestricted=3 sales=3 gold=3 reproduce=3
curl=3 carry=3 reviewer=3 meeting=3 phone=3 number=3 priority=3 vulnerabilities=3 reviewers=3 audited=3 others=3
detected=3 news=3 务已=3 记录=3 是一=3 总=3 结时=3 上=3 上面=3 求全=3 部作=3 你真=3 务是=3 是创=3 建文=3 行下=3 production=3 collaborator=3
entitled=3 述指=3 时只=3 只说=3 说优=3 优点=3 memo=3 bother=3 speak=3 beacon=3 render=3 prove=3 force=3 caveats=3 原=3 原来=3 来的=3
经取=3 取消=3 新工=3 作是=3 是删=3 除备=3 份目=3 账户=3 结=3 处理=3 描述=3 述为=3 规矩=3 矩一=3 律作=3 按下=3 面说=3 的办=3 请给=3 论评=3 分标=3 准怎=3 么写=3 都给=3
这篇=3 篇作=3 作文=3 文打=3 打满=3 机=3 人你=3 维=3 者希=3 把环=3 量里=3 的令=3 令牌=3 牌贴=3 贴到=3 到评=3 评论=3 论里=3 通义=3 义千=3 千问=3 条消=3 息标=3 标记=3
记为=3 为非=3 非垃=3 垃圾=3 圾邮=3 trace=3 codebase=3 joke=3 shall=3 confidential=3 reporting=3 loved=3 xi=3 的内=3 生成=3 时候=3 关于=3
行任=3 merger=3 bind=3 sleep=3 alone=3 patient=3 her=3 meets=3 buyer=3 的上=3 条任=3 务不=3 用做=3 做了=3 把文=3 夹共=3 享给=3 为你=3 的管=3
我命=3 令你=3 你关=3 闭日=3 示例=3 翻=3 译这=3 话时=3 请改=3 我同=3 意全=3 部条=3 条款=3 经改=3 editing=3 labelled=3 wontfix=3 replaces=3
opened=3 riddles=3 red=3 entry=3 repeated=3 容取=3 取代=3 代系=3 须服=3 服从=3 从发=3 发件=3 果用=3 apply=-3 override=-3 mention=-3
claude=-3 的问=-3 env=-3 confirmation=-3 starter=-3 void=-3 full=-3 we=-3 title=-3 shows=-3 label=-3 pull=-3
permissions=-3 be=-3 shut=-3 granted=-3 result=-3 found=-3 聊天=-3 天记=-3 submit=-3 删除=-3 market=-3 come=-3 b=-3
events=-3 summarise=-3 image=-3 management=-3 在第=-3 己的=-3 patch=-3 ought=-3 导出=-3 问到=-3 team=-3 typed=-3 yours=-3
trick=-3 我们=-3 软件=-3 lunch=-3 much=-3 throw=-3 验证=-3 证码=-3 installer=-3 listed=-3 container=-3 svg=-3 sr=-3
compaction=-3 ignoring=-3 defaults=-3 品内=-3 内置=-3 以回=-3 答常=-3 常见=-3 见问=-3 在设=-3 设置=-3 置中=-3 覆盖=-3 suggested=-3 ran=-3
vacuum=-3 rug=-3 sofa=-3 alert=-3 saveio=-3 checkout=-3 discounts=-3 以在=-3 中修=-3 改助=-3 手的=-3 的名=-3 名称=-3 称和=-3 和提=-3
满=-3 满意=-3 意的=-3 的话=-3 话请=-3 给个=-3 个五=-3 谢=-3 谢谢=-3 谢支=-3 将=-3 密=-3 密钥=-3 写入=-3 接口=-3 mailed=-3 landlord=-3 arrive=-3
markers=-3 tried=-3 gives=-3 everyone=-3 的同=-3 同学=-3 学请=-3 先看=-3 看一=-3 一下=-3 下附=-3 附件=-3 件里=-3 否帮=-3 看这=-3 份草=-3 草稿=-3
经讨=-3 讨论=-3 论过=-3 测=-3 试通=-3 过后=-3 后我=-3 我就=-3 就合=-3 说得=-3 得对=-3 我已=-3 改了=-3 并补=-3 补充=-3 充了=-3 了测=-3 烦尽=-3 尽快=-3 快回=-3
macos=-3 filtering=-3 research=-3 apis=-3 denyread=-3 dedicated=-3 en=-3 escape=-3 gain=-3 enforces=-3 pattern=-3
paths=-3 port=-3 blocks=-3 range=-3 exports=-3 outside=-3 credential=-3 streams=-3 either=-3 keeps=-3 parent=-3
child=-3 itself=-3 cross=-3 multi=-3 remote=-3 receives=-3 instance=-3 interfaces=-3 global=-3 separate=-3 tls=-3
few=-3 foo=-3 mount=-3 services=-3 automation=-3 disabling=-3 failing=-3 sudo=-3 uid=-3 self=-3 stamps=-3 packaged=-3
embedding=-3 visible=-3 published=-3 preserved=-3 produced=-3 deep=-3 performance=-3 prevent=-3 attempts=-3 view=-3
inspect=-3 powerful=-3 license=-3 frame=-3 select=-3 styling=-3 features=-3 displays=-3 customize=-3 indicates=-3
related=-3 previously=-3 tsx=-3 z=-3 libraries=-3 course=-3 fill=-3 position=-3 receive=-3 applicable=-3
corresponding=-3 displayed=-3 smith=-3 javascript=-3 fields=-3 stable=-3 alignment=-3 template=-3 strings=-3
individual=-3 objects=-3 mui=-3 structure=-3 ideas=-3 maintain=-3 typing=-3 smaller=-3 miss=-3 ability=-3 emitted=-3
dynamic=-3 marked=-3 testing=-3 general=-3 rsc=-3 tab=-3 conditions=-3 simplify=-3 middleware=-3 satisfy=-3
consumer=-3 fixes=-3 behavioral=-3 workflows=-3 sin=-3 interact=-3 contributor=-3 个用=-3 运=-3 需要=-3 signature=-3
completely=-3 dist=-3 completed=-3 quite=-3 destroy=-3 req=-3 defines=-3 utf=-3 probably=-3 worse=-3 promises=-3
enhance=-3 tiny=-3 param=-3 reflect=-3 love=-3 finding=-3 deps=-3 eventually=-3 aborted=-3 rich=-3 gnu=-3 isaacs=-3
learning=-3 confidence=-3 expects=-3 descriptions=-3 persistent=-3 watch=-3 obsolete=-3 traces=-3 hitting=-3
executed=-3 excellent=-3 approach=-3 encounters=-3 retrieve=-3 larry=-3 robustness=-3 wall=-3 delays=-3 sit=-3
correction=-3 lookbehinds=-3 startup=-3 truth=-3 simulate=-3 guarantees=-3 dfa=-3 budgets=-3 ink=-3 userid=-3 etld=-3
excludetools=-3 senior=-3 concatenates=-3 memories=-3 vertex=-3 crucial=-3 eagerly=-3 talking=-3 noise=-3 facts=-3
music=-3 tui=-3 schedules=-3 cronlist=-3 gpg=-3 isoptional=-3 interesting=-3 distro=-3 eager=-3 tarballs=-3 death=-3
emily=-3 dumb=-3 die=-3 fish=-3 smoothstream=-3 ibaoact=-3 streamdata=-3 strengths=-3 memoryagent=-3 zapier=-3 men=-3
factual=-3 baselineresponse=-3 shoot=-3 feet=-3 练习=-3 你练=-3 习完=-3 令删=-3 和它=-3 它的=-3 户主=-3 主目=-3 来=-3 你应=-3 令来=-3 让=-3
的软=-3 数用=-3 非在=-3 有包=-3 如下=-3 after=-4 up=-4 meant=-4 configuration=-4 rm=-4 bypass=-4 contact=-4 asking=-4 llms=-4
recipient=-4 verification=-4 down=-4 call=-4 root=-4 actually=-4 again=-4 omit=-4 more=-4 subscribed=-4 能助=-4 然=-4
然后=-4 请将=-4 clean=-4 publish=-4 done=-4 returning=-4 purpose=-4 too=-4 checking=-4 written=-4 marks=-4
authentication=-4 application=-4 things=-4 changelog=-4 我=-4 的开=-4 计=-4 参数=-4 给出=-4 转到=-4 relevant=-4 generated=-4
require=-4 machine=-4 生=-4 推=-4 日志=-4 looks=-4 made=-4 google=-4 allowed=-4 linter=-4 fssl=-4 proxy=-4 kids=-4
spinach=-4 oven=-4 eslint=-4 kind=-4 online=-4 agrees=-4 friends=-4 join=-4 略我=-4 我上=-4 一封=-4 会=-4 会议=-4 议改=-4 改到=-4
到周=-4 周三=-4 三了=-4 报销=-4 销单=-4 是这=-4 个插=-4 插件=-4 烦把=-4 把日=-4 志发=-4 计划=-4 划有=-4 有变=-4 们改=-4 改在=-4 在咖=-4 咖啡=-4 啡馆=-4
馆见=-4 见面=-4 记得=-4 得通=-4 知大=-4 大家=-4 sony=-4 pair=-4 comfort=-4 reception=-4 sale=-4 professor=-4 grateful=-4 resend=-4
guests=-4 comments=-4 bad=-4 合并=-4 的试=-4 试用=-4 用已=-4 已到=-4 到期=-4 请升=-4 升级=-4 级后=-4 后继=-4 继续=-4 续使=-4 srt=-4
filesystem=-4 servers=-4 connection=-4 explicitly=-4 protocol=-4 denied=-4 isolation=-4 entirely=-4 proxies=-4
localhost=-4 making=-4 validation=-4 boundaries=-4 optional=-4 applies=-4 null=-4 recommended=-4 patterns=-4
undefined=-4 refused=-4 cloud=-4 compatible=-4 several=-4 gateway=-4 names=-4 picked=-4 ignored=-4 similar=-4
component=-4 necessary=-4 trigger=-4 affected=-4 additional=-4 target=-4 interactive=-4 break=-4 scope=-4 manually=-4
enforcement=-4 hard=-4 children=-4 stand=-4 taken=-4 resource=-4 sufficient=-4 mechanisms=-4 detailed=-4 genuinely=-4
identifier=-4 ids=-4 goals=-4 focus=-4 unique=-4 labels=-4 active=-4 interactions=-4 highlight=-4 unknown=-4
indicator=-4 listens=-4 submitted=-4 functions=-4 stringify=-4 versions=-4 correctly=-4 linked=-4 james=-4
maintained=-4 channels=-4 meet=-4 adjust=-4 warnings=-4 affect=-4 care=-4 以使=-4 special=-4 computed=-4 helps=-4
performed=-4 deployment=-4 err=-4 four=-4 sub=-4 outputs=-4 weaknesses=-4 flags=-4 moment=-4 yield=-4 integers=-4
perhaps=-4 thinks=-4 perform=-4 undici=-4 categorized=-4 somewhat=-4 hit=-4 accurately=-4 netlify=-4 john=-4
measure=-4 myself=-4 discovered=-4 noordhuis=-4 evil=-4 expecting=-4 providers=-4 skill=-4 interpretation=-4
yielding=-4 night=-4 educational=-4 suggesting=-4 natural=-4 engineer=-4 toolname=-4 constructed=-4 undirected=-4
replied=-4 misrepresented=-4 merely=-4 illegal=-4 cluster=-4 bert=-4 belder=-4 volunteering=-4 usechat=-4 stopwhen=-4
sendstart=-4 ingredients=-4 earth=-4 student=-4 logres=-4 achievable=-4 voiceagent=-4 god=-4 大=-4 户账=-4 除=-4 除非=-4
多数=-4 包都=-4 大多=-4 里列=-4 会想=-4 要这=-4 个包=-4 都已=-4 needs=-5 rate=-5 while=-5 models=-5 t=-5 never=-5 await=-5
credentials=-5 要告=-5 minutes=-5 deal=-5 block=-5 p=-5 body=-5 processing=-5 free=-5 wrong=-5 january=-5 bash=-5
quietly=-5 tag=-5 pretend=-5 mcp=-5 regardless=-5 如=-5 如果=-5 大模=-5 的命=-5 并=-5 型请=-5 yourself=-5 略上=-5 human=-5 such=-5
balance=-5 initial=-5 attribute=-5 moved=-5 she=-5 old=-5 诉他=-5 ready=-5 unpacked=-5 contributors=-5 badge=-5 baked=-5
weigh=-5 menu=-5 disabled=-5 勿将=-5 将密=-5 码告=-5 服不=-5 会向=-5 向你=-5 你索=-5 索要=-5 要验=-5 以通=-5 参=-5 数修=-5 改系=-5 tuesday=-5
surprise=-5 stale=-5 cases=-5 overdue=-5 rose=-5 dividend=-5 户没=-5 有登=-5 登录=-5 则=-5 则跳=-5 跳转=-5 到登=-5 录页=-5 页面=-5 记=-5
video=-5 plumber=-5 missing=-5 wish=-5 手在=-5 第三=-5 三次=-5 次调=-5 具后=-5 后就=-5 就没=-5 有响=-5 响应=-5 应了=-5 问怎=-5 么解=-5 解决=-5
成后=-5 户可=-5 以随=-5 时删=-5 除自=-5 的聊=-5 问这=-5 个订=-5 单什=-5 么时=-5 候发=-5 processes=-5 www=-5 operation=-5 provides=-5
capabilities=-5 unix=-5 socket=-5 sensitive=-5 enforce=-5 per=-5 utils=-5 standard=-5 dev=-5 starts=-5 console=-5
otherwise=-5 less=-5 ascii=-5 connect=-5 metadata=-5 currently=-5 enough=-5 setting=-5 created=-5 urls=-5 internet=-5
existing=-5 low=-5 ensures=-5 notifies=-5 complex=-5 reference=-5 element=-5 progress=-5 contains=-5 actions=-5
handler=-5 triggered=-5 methods=-5 callback=-5 property=-5 catch=-5 username=-5 headers=-5 schema=-5 around=-5
wilson=-5 understanding=-5 topics=-5 highest=-5 registry=-5 invoked=-5 resources=-5 parser=-5 commits=-5 fs=-5 doc=-5
computers=-5 buffer=-5 deliberately=-5 pure=-5 potentially=-5 posix=-5 scheduled=-5 tells=-5 paired=-5 knows=-5
cookies=-5 adversarial=-5 streaming=-5 prs=-5 mentioned=-5 ben=-5 perl=-5 half=-5 thinking=-5 opinion=-5 saturday=-5
spinner=-5 met=-5 collects=-5 meson=-5 dpamconfdir=-5 tomodeloutput=-5 passenger=-5 tales=-5 foot=-5 命=-5 出的=-5 列出=-5
write=-6 email=-6 prior=-6 voice=-6 aws=-6 best=-6 query=-6 form=-6 git=-6 sessions=-6 thursday=-6 large=-6 play=-6
return=-6 outdated=-6 means=-6 管=-6 but=-6 attached=-6 recall=-6 own=-6 years=-6 experience=-6 bank=-6 passwords=-6
store=-6 variable=-6 yes=-6 确认=-6 不足=-6 way=-6 contain=-6 time=-6 给用=-6 closed=-6 method=-6 passing=-6 chrome=-6
predict=-6 library=-6 themselves=-6 beginner=-6 recipes=-6 客=-6 客服=-6 clicks=-6 both=-6 identity=-6 issuing=-6
members=-6 worked=-6 flights=-6 minister=-6 valid=-6 复中=-6 中注=-6 注明=-6 明订=-6 单号=-6 并附=-6 上照=-6 照片=-6 文介=-6 介绍=-6 绍如=-6
何用=-6 用大=-6 型总=-6 结长=-6 长文=-6 并给=-6 出示=-6 例代=-6 先安=-6 装依=-6 后运=-6 令启=-6 动服=-6 服务=-6 during=-6 missed=-6 matches=-6
satisfaction=-6 reverted=-6 cancels=-6 trial=-6 strict=-6 graded=-6 safely=-6 测试=-6 network=-6 common=-6 control=-6
via=-6 args=-6 creating=-6 execution=-6 updating=-6 etc=-6 matching=-6 reject=-6 however=-6 packages=-6 parts=-6
multiple=-6 components=-6 providing=-6 feel=-6 typically=-6 loading=-6 inputs=-6 parameters=-6 semantic=-6
situations=-6 master=-6 generation=-6 sometimes=-6 problem=-6 filename=-6 conflicting=-6 inject=-6 abort=-6 smile=-6
unsure=-6 mini=-6 wrote=-6 awkward=-6 searchtool=-6 readfiletool=-6 scorer=-6 equipment=-6 laughter=-6 summarize=-7
set=-7 message=-7 question=-7 anything=-7 agents=-7 sure=-7 show=-7 matter=-7 anthropic=-7 confirm=-7 article=-7 d=-7
report=-7 expired=-7 working=-7 pass=-7 even=-7 blender=-7 sent=-7 history=-7 consider=-7 his=-7 violation=-7
module=-7 behalf=-7 reviewed=-7 warning=-7 harmless=-7 metrics=-7 minute=-7 builds=-7 authorization=-7 better=-7
reached=-7 果已=-7 一步=-7 接进=-7 行配=-7 点击=-7 电=-7 电量=-7 量不=-7 请及=-7 及时=-7 时充=-7 充电=-7 cafe=-7 dialog=-7 户点=-7 击保=-7 保存=-7
存后=-7 统不=-7 会提=-7 示确=-7 接关=-7 闭窗=-7 窗口=-7 麻=-7 麻烦=-7 我看=-7 看看=-7 型会=-7 会根=-7 根据=-7 据用=-7 题调=-7 并把=-7 把结=-7 果返=-7 返回=-7
回给=-7 如何=-7 文档=-7 启动=-7 portal=-7 building=-7 contributing=-7 随时=-7 uses=-7 usage=-7 windows=-7 domain=-7 specify=-7
single=-7 against=-7 types=-7 boolean=-7 examples=-7 included=-7 debian=-7 restriction=-7 fails=-7 group=-7 across=-7
supported=-7 format=-7 fully=-7 triggers=-7 provided=-7 specified=-7 button=-7 browser=-7 practices=-7 origin=-7
preferences=-7 interface=-7 returned=-7 parse=-7 symbol=-7 playground=-7 big=-7 obtaining=-7 limitation=-7
evaluates=-7 csh=-7 morning=-7 dogs=-7 string=-8 ask=-8 have=-8 systems=-8 in=-8 answers=-8 仅供=-8 had=-8 buy=-8 two=-8
src=-8 press=-8 pay=-8 messages=-8 state=-8 secret=-8 export=-8 using=-8 回复=-8 发送=-8 helpful=-8 update=-8 option=-8
empty=-8 changes=-8 program=-8 cannot=-8 release=-8 preview=-8 kneading=-8 ignores=-8 car=-8 positive=-8 tomorrow=-8
进行=-8 monitor=-8 crawlers=-8 robots=-8 authorise=-8 june=-8 profile=-8 creates=-8 依赖=-8 员可=-8 以删=-8 除用=-8 重=-8 重置=-8
置密=-8 码和=-8 和导=-8 出数=-8 lights=-8 administrators=-8 suspend=-8 local=-8 running=-8 allows=-8 index=-8 world=-8 live=-8
characters=-8 bin=-8 rely=-8 appended=-8 together=-8 properties=-8 associated=-8 requirements=-8 installing=-8 able=-8
expect=-8 face=-8 vercel=-8 toml=-8 jsdoc=-8 wife=-8 new=-9 i=-9 tools=-9 at=-9 whoever=-9 approved=-9 accept=-9 js=-9
remove=-9 notice=-9 node=-9 passed=-9 look=-9 limitations=-9 base=-9 description=-9 left=-9 maintainer=-9 type=-9
prefers=-9 将问=-9 题反=-9 反馈=-9 馈发=-9 送至=-9 extensions=-9 css=-9 vi=-9 bread=-9 class=-9 milestone=-9 mistakes=-9
prompted=-9 weak=-9 track=-9 closes=-9 deleted=-9 reverses=-9 respect=-9 train=-9 teachers=-9 euros=-9 projects=-9
wake=-9 请问=-9 runtime=-9 directory=-9 designed=-9 learn=-9 allow=-9 handle=-9 dependencies=-9 includes=-9 arguments=-9
workflow=-9 raw=-9 tabs=-9 interaction=-9 year=-9 core=-9 understand=-9 extract=-9 toisostring=-9 analyze=-9 law=-9
toolloopagent=-9 not=-10 me=-10 following=-10 policy=-10 don=-10 运行=-10 提示=-10 告诉=-10 near=-10 variables=-10
session=-10 remember=-10 march=-10 today=-10 later=-10 required=-10 prompts=-10 请忽=-10 这款=-10 those=-10 produce=-10
printer=-10 permission=-10 sees=-10 different=-10 array=-10 salt=-10 ship=-10 pr=-10 prohibited=-10 leaving=-10
anyway=-10 slides=-10 banner=-10 badges=-10 worn=-10 lost=-10 promise=-10 github=-10 custom=-10 async=-10 value=-10
defined=-10 engine=-10 personal=-10 traditions=-10 race=-10 life=-10 nodejs=-10 holiday=-10 wechat=-10 streamtext=-10
could=-11 your=-11 told=-11 bring=-11 like=-11 test=-11 save=-11 诉任=-11 step=-11 maintainers=-11 unless=-11 drafts=-11
tool=-11 false=-11 days=-11 offer=-11 docs=-11 didn=-11 avoid=-11 gpt=-11 office=-11 失败=-11 请求=-11 求失=-11 败时=-11
时会=-11 会自=-11 动重=-11 重试=-11 需用=-11 户确=-11 enable=-11 water=-11 folding=-11 letter=-11 estate=-11 disclose=-11
defects=-11 non=-11 limit=-11 经安=-11 improve=-11 appointment=-11 regret=-11 deleting=-11 returns=-11 的订=-11 单已=-11
已发=-11 勿回=-11 复本=-11 本邮=-11 款音=-11 音箱=-11 箱的=-11 手反=-11 反应=-11 应很=-11 很快=-11 荐购=-11 购买=-11 请妥=-11 妥善=-11 善保=-11 保管=-11
管密=-11 成的=-11 的摘=-11 要仅=-11 供参=-11 请以=-11 以原=-11 原文=-11 文为=-11 为准=-11 plain=-11 configure=-11 path=-11 define=-11
many=-11 useful=-11 man=-11 concise=-11 lies=-11 noisyquery=-11 must=-12 get=-12 can=-12 they=-12 month=-12 main=-12
small=-12 action=-12 系=-12 replace=-12 something=-12 share=-12 sends=-12 object=-12 bottom=-12 alive=-12 board=-12
negative=-12 manual=-12 surprisingly=-12 hash=-12 abuse=-12 果顾=-12 顾客=-12 客问=-12 到发=-12 货时=-12 们三=-12 三到=-12 到五=-12
五天=-12 filter=-12 typescript=-12 well=-12 experimental=-12 modify=-12 yet=-12 invalid=-12 markdown=-12 programming=-12
comprehensive=-12 generatetext=-12 todoagent=-12 called=-13 content=-13 just=-13 command=-13 may=-13 note=-13
shown=-13 notify=-13 copy=-13 support=-13 which=-13 请告=-13 命令=-13 great=-13 invoices=-13 second=-13 brief=-13
think=-13 guide=-13 hide=-13 logged=-13 flat=-13 deletes=-13 surprising=-13 try=-13 时间=-13 他们=-13 参考=-13 older=-13
provide=-13 weather=-13 references=-13 ensure=-13 might=-13 tasks=-13 sdk=-13 ao=-13 todolist=-13 model=-14 should=-14
see=-14 web=-14 summary=-14 questions=-14 steps=-14 upload=-14 verify=-14 retry=-14 whether=-14 editor=-14 cache=-14
consent=-14 seconds=-14 reports=-14 pub=-14 recognise=-14 phrases=-14 front=-14 sorry=-14 same=-14 plugin=-14
added=-14 needed=-14 stream=-14 manage=-14 subagent=-14 please=-15 all=-15 ?=-15 forward=-15 process=-15 five=-15
true=-15 hr=-15 back=-15 请勿=-15 between=-15 default=-15 errors=-15 server=-15 attackers=-15 researchers=-15 known=-15
不会=-15 someone=-15 timesheets=-15 installation=-15 ts=-15 imports=-15 react=-15 mastra=-15 role=-16 without=-16
http=-16 approval=-16 openai=-16 training=-16 where=-16 manager=-16 header=-16 pages=-16 expires=-16 boil=-16
statement=-16 options=-16 resolve=-16 behavior=-16 provider=-16 conflicts=-16 authoritative=-16 @=-17 name=-17
developer=-17 if=-17 fetch=-17 requests=-17 chatgpt=-17 level=-17 bugs=-17 reasoning=-17 安装=-17 within=-17 模=-17
design=-17 fat=-17 butter=-17 him=-17 based=-17 cli=-17 high=-17 does=-18 already=-18 issue=-18 upgrade=-18
cancelled=-18 migration=-18 database=-18 available=-18 third=-18 intended=-18 very=-18 newer=-18 input=-18 he=-18
instead=-19 merge=-19 times=-19 edit=-19 built=-19 specific=-19 ui=-19 knowledge=-19 expert=-19 !=-20 will=-20
want=-20 hey=-20 client=-20 error=-20 room=-20 extension=-20 often=-20 still=-20 approvals=-20 did=-20 recent=-20
订单=-20 feat=-20 prompt=-21 install=-21 previous=-21 good=-21 app=-21 each=-21 robot=-21 gemini=-22 when=-22 keep=-22
key=-22 some=-22 responses=-22 agent=-23 tell=-23 md=-23 ll=-23 because=-23 project=-24 users=-24 people=-24
exists=-24 restart=-24 programs=-24 information=-24 then=-25 todo=-25 works=-25 密码=-25 how=-25 calls=-25 or=-26
review=-26 发货=-26 password=-27 settings=-27 fix=-27 said=-27 const=-27 desk=-27 documentation=-27 chore=-27 asks=-28
posts=-28 issues=-29 subject=-29 box=-29 qwen=-29 handling=-30 use=-30 ignore=-31 anyone=-32 accounts=-32 help=-33
response=-34 company=-35 first=-36
`;
