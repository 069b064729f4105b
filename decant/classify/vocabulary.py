"""The words by which tools and commands are typed."""


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


READS = _words(
    """get describe list ls show status lookup look check inspect current version info query retrieve stat
    view count whoami measure verify track find read fetch balance details"""
)
# A tool named by one of these nouns, and by no verb, measures something.
MEASURES = _words(
    """report summary inventory scan probe stats statistics metrics usage health monitor level levels quota
    availability state config configuration settings profile record roster rota forecast price quote ping
    tracker"""
)
WRITES = _words(
    """create book reserve send post publish submit open close cancel delete remove update modify change set
    add put patch edit upsert insert merge push deploy release apply install upgrade uninstall rollback
    restart start stop scale enable disable resume suspend pause pay charge refund transfer issue order
    place purchase buy schedule reschedule assign invite approve reject grant revoke return exchange file
    reply forward upload register subscribe unsubscribe renew archive move rename notify trigger provision
    terminate destroy drop promote sign share log record tag comment refuel reset rotate launch extend
    activate deactivate confirm mark make raise credit void dispatch ship import enroll escalate sync"""
)
SCRATCH = _words(
    """think thought reason plan calculate calculator compute convert search grep glob todo todos todowrite
    scratchpad sleep wait translate summarize summarise draft preview simulate estimate handoff human
    python interpreter multiedit notebook memory remember recall"""
)
# Steering other agents changes nothing outside.
ORCHESTRATION = _words("agent subagent")
FETCHES = _words("web browse browser url page scrape crawl download curl wget http navigate open_url")
# Reading these yields somebody's prose, however the tool is named.
PROSE = _words(
    """email emails mail inbox message messages thread threads comment comments review reviews file files
    doc docs document documents article articles wiki note notes transcript logs content contents readme
    pdf attachment post posts history feed news listing site website blog forum tweet tweets slack gmail
    faq kb text diff chat conversation resource suggestion answer"""
)
WORKSPACE = _words("file files dir directory patch replace editor cell")
SHELLS = _words("bash sh zsh shell terminal powershell cmd exec command")
CHECKS = _words("test tests pytest jest vitest lint check verify validate tsc mypy pyright rspec smoke e2e")
DANGEROUS = _words(
    """pay payment charge refund transfer purchase buy payout wire credit book order return exchange cancel
    certificate refuel delete destroy drop rm purge truncate terminate wipe remove prune force grant"""
)

# Programs that act on something outside the workspace. Their subcommand says whether they read or write.
REMOTE_PROGRAMS = _words(
    """kubectl oc helm gh glab aws gcloud az gsutil bq terraform tofu pulumi fly flyctl heroku vercel netlify
    wrangler stripe doctl argocd flux nomad consul vault jira serverless sam cdk eksctl systemctl airflow
    firebase supabase railway"""
)
# Programs that work in the workspace, with the subcommands that leave it.
PUBLISHERS = _words("git docker podman npm pnpm yarn cargo twine poetry uv gem mvn gradle make just")
PUBLISHING = _words("push publish upload deploy")
SHOWS_CONTENT = _words(
    "cat head tail less more bat curl wget http xh lynx sed awk jq yq man grep rg ag strings journalctl ssh"
)
LOOKS_AROUND = _words(
    "ls cd pwd find fd tree echo printf wc which export source sleep true sort uniq tee date"
)
GIT_CONTENT = _words("log show diff blame")
GAUGES = _words(
    "df du free uname nproc uptime lscpu lsblk lsb_release sw_vers nvidia-smi hostname dig nslookup"
)
SQL_CLIENTS = _words("psql mysql sqlite3 duckdb clickhouse-client")
WRAPPERS = _words("sudo time env npx uvx nohup")
