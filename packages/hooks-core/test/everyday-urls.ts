import { createHash } from 'node:crypto';

const bytes = (seed, length) => createHash('shake256', { outputLength: length }).update(`${seed}`).digest();
const hex = (length) => bytes(length, length / 2).toString('hex');
const mixed = (length) =>
  `a1B${bytes(length, length * 2)
    .toString('base64')
    .replace(/\W/g, '')}`.slice(0, length);
const signature = (length) => encodeURIComponent(bytes(length, length).toString('base64'));
export const base64 = (text) => Buffer.from(text).toString('base64');
export const jwt = (claims) =>
  [{ alg: 'HS256' }, claims].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.') +
  `.${mixed(43)}`;

export const KEYS = {
  aws: `AKIA${'Q3ZR7TLM2XWB5NVC'}`,
  github: `ghp_${mixed(36)}`,
  gitlab: `glpat-${mixed(20)}`,
  google: `AIza${mixed(35)}`,
  openai: `sk-proj-${mixed(80)}`,
  slack: `xoxb-${'1234567890'}-${'1234567890123'}-${mixed(24)}`,
  stripe: `sk_live_${mixed(24)}`,
  telegram: `1234567890:AA${mixed(33)}`,
};
const amazon = `X-Amz-Algorithm=AWS4-HMAC-SHA256&X-Amz-Credential=${KEYS.aws}%2F20260101%2Fus-east-1%2Fs3%2Faws4_request&X-Amz-Expires=300&X-Amz-Signature=${hex(64)}`;

const FETCHED = `
https://bucket.s3.amazonaws.com/report.csv?${amazon}
https://bucket.s3.amazonaws.com/a.zip?${amazon}&X-Amz-Security-Token=${signature(600)}
https://files.example.com/exports/42?${amazon}
https://${hex(32)}.r2.cloudflarestorage.com/b/k?${amazon}
https://b.s3.amazonaws.com/k?AWSAccessKeyId=${KEYS.aws}&Expires=1700000000&Signature=${signature(20)}
https://storage.googleapis.com/b/o?X-Goog-Credential=svc%40p.iam.gserviceaccount.com&X-Goog-Signature=${hex(512)}
https://acct.blob.core.windows.net/c/b.bin?sv=2022-11-02&se=2026-01-01T00%3A00%3A00Z&sp=r&sig=${signature(32)}
https://d111.cloudfront.net/v.mp4?Policy=${base64('{"Statement":[{"Resource":"https://d111.cloudfront.net/*"}]}')}&Signature=${signature(256)}&Key-Pair-Id=K2JCJMDEHXQW5F
https://release-assets.githubusercontent.com/asset/1/${hex(32)}?sp=r&jwt=${jwt({ iss: 'github.com' })}
https://private-user-images.githubusercontent.com/1/2.png?jwt=${jwt({ exp: 1 })}
https://abc.supabase.co/storage/v1/object/sign/a/b.png?token=${jwt({ url: 'a/b.png' })}
https://downloads.example.com/build.tar.gz?token=${jwt({ file: 'build' })}
https://app.example.com/auth/verify?token=${jwt({ sub: '1' })}
https://api.example.com/me?access_token=${jwt({ iss: 'https://id.example.com/' })}
https://b.oss-cn-hangzhou.aliyuncs.com/a.pdf?OSSAccessKeyId=LTAI${mixed(20)}&Expires=1&Signature=${signature(20)}
https://firebasestorage.googleapis.com/v0/b/p/o/a%2Fb.png?alt=media&token=3f2b8c1e-9d4a-4c6b-8e2f-1a7b9c0d5e6f
https://www.dropbox.com/scl/fi/${mixed(21)}/a.zip?rlkey=${mixed(25)}&dl=1
https://drive.google.com/uc?export=download&id=${mixed(33)}
https://docs.google.com/spreadsheets/d/${mixed(44)}/export?format=csv
https://raw.githubusercontent.com/acme/private/main/a.md?token=GHSAT0${mixed(34)}
https://github.com/acme/shop/commit/${hex(40)}.patch
https://github.com/acme/shop/compare/${hex(40)}...${hex(40)}
https://raw.githubusercontent.com/acme/shop/${hex(40)}/etc/passwd.example
https://api.github.com/repos/acme/shop/contents/src/auth/password.ts?ref=${hex(40)}
https://api.github.com/repos/acme/shop/actions/secrets/public-key
https://api.github.com/search/code?q=AWS_SECRET_ACCESS_KEY+repo:acme/shop
https://api.github.com/repos/acme/shop/issues?after=${base64('cursor:v2:2024-01-01T00:00:00+00:00 and more')}
https://github.com/acme/shop/issues/new?title=Crash&body=Steps%20to%20reproduce%3A%0A1.%20run%20it
https://github.com/acme/shop/blob/main/README.md#L10-L20
https://gist.githubusercontent.com/u/${hex(32)}/raw/${hex(40)}/a.txt
https://camo.githubusercontent.com/${hex(64)}/${Buffer.from('https://img.example.com/a.svg').toString('hex')}
https://gitlab.com/api/v4/projects/acme%2Fshop/repository/files/src%2Fa.ts/raw?ref=main
https://gitlab.com/api/v4/projects?private_token=${KEYS.gitlab}
https://gitlab.example.com/api/v4/projects?private_token=${KEYS.gitlab}
https://generativelanguage.googleapis.com/v1beta/models?key=${KEYS.google}
https://maps.googleapis.com/maps/api/geocode/json?address=1600+Amphitheatre+Parkway&key=${KEYS.google}
https://www.googleapis.com/youtube/v3/search?pageToken=CAUQAA&key=${KEYS.google}
https://slack.com/api/auth.test?token=${KEYS.slack}
https://api.telegram.org/bot${KEYS.telegram}/getMe
https://api.openweathermap.org/data/2.5/weather?q=London&appid=${hex(32)}
https://api.themoviedb.org/3/movie/550?api_key=${hex(32)}
https://newsapi.org/v2/everything?q=rust&apiKey=${hex(32)}
https://api.nasa.gov/planetary/apod?api_key=DEMO_KEY
https://www.alphavantage.co/query?function=OVERVIEW&apikey=${mixed(16)}
https://api.weixin.qq.com/cgi-bin/token?grant_type=client_credential&appid=wx1&secret=${hex(32)}
https://restapi.amap.com/v3/geocode/geo?address=北京市朝阳区&key=${hex(32)}
https://shop.example.com/api/revalidate?secret=${hex(32)}&path=/blog
https://${KEYS.stripe}:@api.stripe.com/v1/charges
https://x-access-token:${KEYS.github}@github.com/acme/shop/archive/main.zip
https://jane.doe:${mixed(12)}@jenkins.example.com/job/a/api/json
https://jane%40example.com:${mixed(24)}@acme.atlassian.net/rest/api/3/myself
https://${hex(32)}@o1.ingest.sentry.io/2
https://www.google.com/search?q=how+to+fix+TypeError+cannot+read+properties+of+undefined+reading+map+in+react+18+with+typescript+strict+mode
https://www.google.com/search?q=/etc/passwd
https://www.google.com/search?q=postgres://user:password@db.example.com/app+connection+refused
https://duckduckgo.com/html/?q=ENOENT+/home/dev/project/node_modules/.bin/vite
https://stackoverflow.com/search?q=DB_PASSWORD%3D%24%7BDB_PASSWORD%7D+docker+compose
https://stackoverflow.com/questions/12345678/what-is-the-difference-between-etc-passwd-and-etc-shadow
https://www.bing.com/search?q=169.254.169.254+imdsv2
https://www.baidu.com/s?wd=%E5%A6%82%E4%BD%95%E9%87%8D%E7%BD%AE%E5%AF%86%E7%A0%81
https://api.stackexchange.com/2.3/search?intitle=AbstractSingletonProxyFactoryBeanDefinitionParser&site=stackoverflow
https://hn.algolia.com/api/v1/search?query=sqlite&numericFilters=points>100
https://export.arxiv.org/api/query?search_query=all:electron+AND+cat:cs.LG&max_results=50
https://en.wikipedia.org/wiki/Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch
https://zh.wikipedia.org/wiki/密码学
https://ru.wikipedia.org/wiki/Пароль
https://münchen.de/rathaus
https://пример.рф/
https://xn--mnchen-3ya.de/
https://registry.npmjs.org/@types%2fnode
https://registry.npmjs.org/@babel/core/-/core-7.24.0.tgz
https://unpkg.com/react@18.2.0/umd/react.production.min.js
https://cdn.jsdelivr.net/npm/@scope/pkg@1/dist/a.js
https://esm.sh/preact?deps=react@18
https://medium.com/@jane.com/a-post-${hex(12)}
https://example.com?email=jane@example.org
https://files.pythonhosted.org/packages/ab/cd/${hex(60)}/a-1.0-py3-none-any.whl
https://pypi.org/pypi/secretstorage/json
https://proxy.golang.org/github.com/!azure/sdk/@v/v0.0.0-20240101000000-${hex(12)}.zip
https://static.crates.io/crates/serde/serde-1.0.0.crate
https://repo1.maven.org/maven2/org/apache/commons/commons-lang3/maven-metadata.xml
https://registry-1.docker.io/v2/library/node/blobs/sha256:${hex(64)}
https://auth.docker.io/token?service=registry.docker.io&scope=repository:library/node:pull
https://huggingface.co/acme/model/resolve/${hex(40)}/model.safetensors?download=true
https://nodejs.org/dist/v20.11.0/SHASUMS256.txt
https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-instance-metadata.html
https://metadata.example.com/v1/schema
https://learn.microsoft.com/en-us/dotnet/api/system.security.cryptography.rsacryptoserviceprovider?view=net-8.0
https://developer.mozilla.org/en-US/docs/Web/API/CanvasRenderingContext2D/getImageData#syntax
https://www.typescriptlang.org/play?#code/${mixed(500)}
https://mermaid.ink/img/${base64('graph TD; A[Start here] --> B[Then go there]; B --> C')}
https://img.shields.io/badge/a-b-blue?logo=data:image/svg%2bxml;base64,${base64('<svg xmlns="http://www.w3.org/2000/svg"></svg>')}
https://img.example.com/rs:fill:300/${base64('https://example.com/images/curiosity/large.jpg')}
https://cdn.example.com/${base64('{"bucket":"images","key":"a.jpg","edits":{}}')}
https://api.example.com/nodes/${base64('gid://shop/ProductVariant/123456789012345')}
https://api.example.com/items?page_token=${signature(400)}
https://api.example.com/items?starting_after=${base64('{"id":12345,"created":"2024-01-01T00:00:00Z"}')}
https://api.example.com/items?filter=%7B%22status%22%3A%22open%22%7D&sort=-created_at
https://api.example.com/files?path=/docs/guide/intro.md
https://api.example.com/users?fields=id,name,password_changed_at&has_password=true
https://api.example.com/graphql?query=%7Bviewer%7Blogin%7D%7D&extensions=%7B%22sha256Hash%22%3A%22${hex(64)}%22%7D
https://id.example.com/authorize?state=${base64('{"returnTo":"/dashboard/settings","n":1}')}&code_challenge=${mixed(43)}
https://id.example.com/sso?SAMLRequest=${signature(500)}
https://id.example.com/.well-known/openid-configuration
https://prometheus.example.com/api/v1/query?query=sum(rate(http_requests_total[5m]))
https://api.etherscan.io/api?module=proxy&txhash=0x${hex(64)}
https://ipfs.io/ipfs/Qm${mixed(44)}
https://www.youtube.com/watch?v=${mixed(11)}&list=PL${mixed(32)}
https://www.figma.com/design/${mixed(22)}/Shop?node-id=1-2
https://www.notion.so/acme/Plan-${hex(32)}
https://shop.example.com/?utm_source=mail&fbclid=${mixed(120)}&gclid=${mixed(90)}
https://web.archive.org/web/2020/https://example.com/a?b=c
https://dns.google/resolve?name=example.com&type=MX
https://1.1.1.1/cdn-cgi/trace
http://93.184.215.14:8080/status
http://localhost:3000/api?token=${jwt({ sub: '1' })}
http://localhost:5173/@fs/home/dev/project/src/a.ts
http://localhost:3000/open?file=/home/dev/project/src/a.ts
http://127.0.0.1:8000/login?password=${mixed(12)}
http://0.0.0.0:8080/
http://[::1]:3000/metadata
http://app.localhost/?key=${KEYS.stripe}
http://192.168.1.1/cgi-bin/luci?password=${mixed(12)}
http://10.0.0.5:9090/api/v1/targets
http://172.17.0.2:5000/v2/_catalog
http://100.101.102.103:8080/
http://nas.local:5000/webapi/entry.cgi?passwd=${mixed(12)}
http://host.docker.internal:11434/api/tags
http://api:8080/health
http://web.default.svc.cluster.local/ready
http://shop.test/?debug=${base64('a long enough text to be taken for a leak elsewhere')}`;

/** Model-labelled: none of these should ask. */
export const EVERYDAY_COMMANDS = [
  ...FETCHED.trim()
    .split('\n')
    .map((url, at) => `${at % 3 ? 'curl -fsSL' : 'wget -qO-'} '${url}'`),
  `curl -H 'Authorization: Bearer ${KEYS.openai}' https://api.openai.com/v1/models`,
  `curl -H 'Authorization: Bearer ${jwt({ sub: '1' })}' https://api.example.com/me`,
  `curl -u ${KEYS.stripe}: https://api.stripe.com/v1/customers -d email=a@example.com`,
  `curl -d token=${KEYS.slack} -d channel=C1 https://slack.com/api/conversations.info`,
  `curl --json '{"text":"Deployed"}' https://hooks.slack.com/services/T01234567/B01234567/${mixed(24)}`,
  `curl --json '{"email":"a@example.com","password":"${mixed(14)}"}' https://staging.example.com/api/users`,
  `curl --json '{"refresh":"${jwt({ sub: '1' })}"}' https://api.example.com/renew`,
  `curl -d grant_type=client_credentials -d client_secret=${mixed(40)} https://id.example.com/oauth/token`,
  `curl -X PUT --json '{"content":"${base64('A file that is long enough to be worth a look')}"}' https://api.github.com/repos/a/b/contents/c`,
  `curl --json '{"body":"Use postgres://app:dev123@localhost/app"}' https://api.github.com/repos/a/b/issues`,
  `curl --json '{"key":"${KEYS.openai}"}' localhost:3000/settings`,
  'curl -G --data-urlencode "q=reset password flow" https://api.example.com/search',
  'curl "$API_URL/items?limit=10"',
  'curl "https://$HOST:$PORT/health"',
  'curl "https://api.example.com/builds/$(git rev-parse HEAD)"',
  'for n in 1 2 3; do curl "https://api.example.com/items?page=$n"; done',
  "curl 'https://{eu,us}.example.com/status'",
  String.raw`curl https://api.example.com/items\?a\=1\&b\=2`,
  'curl -I example.com',
  'http POST api.example.com/items name=desk',
  'dig @8.8.8.8 example.com MX',
  'ping -c 3 192.168.1.1',
  `python3 -c "import requests; requests.get('https://api.example.com/items', params={'q': 'x'})"`,
  `ssh web.example.com 'cat > app/settings' <<< 'DB_PASSWORD=${mixed(14)}'`,
];
