import { expect, it } from 'vitest';
import { check, exampleWorld, rulesFor } from '../../test/example-world.ts';

const TYPED = { unguardedInput: true };
const world = exampleWorld({
  files: { 'run.sh': '#!/bin/sh\npython3\n', 'app.py': 'print(1)\n', 'q.sql': 'select 1;' },
});
const lines = (text) => text.trim().split(/\s*[\n¦]\s*/);

it.each(
  lines(`
    sh ¦ bash -i ¦ /bin/zsh -l ¦ bash --norc --noprofile ¦ bash -s ¦ exec bash ¦ env FOO=1 bash ¦ cd src && sh
    bash -c bash ¦ bash -c 'make; exec sh' ¦ $SHELL ¦ "$SHELL" -i ¦ script -q /dev/null ¦ busybox sh ¦ tmux ¦ screen
    tmux attach -t work ¦ tmux new -s work ¦ cat | sh ¦ sh /dev/stdin ¦ cat - | bash
    python ¦ python3 -q ¦ python3 -u - ¦ python3 -i app.py ¦ python3 -ic 'import os' ¦ python3 -m pdb app.py
    python3 -m asyncio ¦ ipython ¦ uv run python ¦ node ¦ node -i -e 'x = 1' ¦ npx tsx ¦ deno ¦ deno repl ¦ bun repl
    irb ¦ bundle exec irb ¦ ruby ¦ php -a ¦ lua ¦ R ¦ perl -de0 ¦ gdb ./a.out ¦ nix-shell ¦ nix develop ¦ poetry shell
    ssh box ¦ ssh -t box bash ¦ ssh -p 2222 dev@box ¦ sftp box ¦ gcloud compute ssh box ¦ fly ssh console
    docker exec -it app sh ¦ docker run --rm -it ubuntu ¦ docker run -it python:3 ¦ docker compose exec app bash
    docker exec --interactive db psql ¦ docker attach app ¦ kubectl exec -it pod -- sh
    psql ¦ psql -h db -U app shop ¦ mysql -u root shop ¦ sqlite3 app.db ¦ redis-cli -h cache ¦ mongosh shop
    bin/rails console ¦ python manage.py shell ¦ python manage.py dbshell ¦ php artisan tinker`),
)('%s asks only where typed input is unguarded', (command) => {
  expect(check(command, world, TYPED).decision).toBe('ask');
  expect(rulesFor(command, world)).toEqual([]);
});

it.each(
  lines(`
    bash -c 'ls' ¦ bash -lc 'npm test' ¦ bash --version ¦ bash run.sh ¦ ./run.sh ¦ echo ls | sh ¦ sh < /dev/null
    bash -n run.sh ¦ which bash python ¦ "$TSC" --version ¦ cat ¦ cat > notes.txt ¦ tmux ls ¦ tmux new -d -s work ¦ screen -ls
    python3 app.py ¦ python3 app.py -i ¦ python3 -c 'print(1)' ¦ python3 -V ¦ python3 -h ¦ python3 -m pytest -x
    echo 'print(1)' | python3 ¦ node -v ¦ node --test ¦ node -p 1+1 ¦ node dist/main.js ¦ node --help ¦ deno test ¦ deno --version
    ruby -v ¦ perl -v ¦ perl -pi -e 's/a/b/' README.md ¦ php -v ¦ php --ini ¦ php -S localhost:8000 ¦ lua -v ¦ julia app.jl
    gdb -batch -ex bt ./a.out ¦ gdb --version ¦ nix-shell --run make ¦ nix develop -c make ¦ sftp -b list box
    ssh box uptime ¦ ssh -N -L 8080:localhost:80 box ¦ ssh -T git@github.com ¦ ssh -O check box ¦ ssh -V
    docker exec app ls ¦ docker exec -it app ls ¦ docker run --rm alpine ¦ docker run -dit ubuntu bash ¦ docker run -it nginx
    docker exec -it app sh -c ls ¦ kubectl exec pod -- ls
    psql -c 'select 1' ¦ psql -l ¦ psql -f q.sql ¦ psql < q.sql ¦ psql --version ¦ mysql -V ¦ sqlite3 app.db .tables
    redis-cli ping ¦ redis-cli --scan ¦ redis-cli --bigkeys ¦ mongosh --eval 'db.stats()' ¦ mongosh --version`),
)('%s passes there', (command) => {
  expect(check(command, world, TYPED).findings).toEqual([]);
});
