package catalog

import (
	"regexp"
	"strings"
	"time"
)

// Commands, as go-redis spells them.
const (
	addingCommands   = "*Incr* *Decr* Append [LR]Push* LInsert* *Pop* LMove* Publish SPublish JSONArrAppend JSONArrInsert JSONStrAppend CFAdd TopKAdd TDigestAdd"
	readingCommands  = "*Get* Exists *Len *Range* *Members *IsMember *Card *Scan* *Score TTL Keys Ping"
	blockingCommands = "BLPop BRPop* BLMove* BLMPop BZ*"
)

// JudgeCommand returns the judge of a Redis command that is given by name, and whether it waits by design.
func JudgeCommand(name string) (judge Judge, lingers bool) {
	is := func(commands string) bool { return Matches(strings.ToLower(commands), strings.ToLower(name)) }
	switch {
	case is(blockingCommands + " XRead* *Subscribe"):
		return Safe, true
	case is(addingCommands):
		return Unsafe, false
	case is(readingCommands) && !is("*Rem* *Set* *Del* *Store"):
		return Reads, false
	}
	return Unjudged, false
}

var (
	scriptCall  = regexp.MustCompile(`redis\.p?call\(\s*['"](\w+)`)
	scriptGuard = regexp.MustCompile(`\b(if|and|or|while|assert)\b|(?i:['"](del|unlink|set)['"])`)
)

// JudgeScript returns the judge of a Lua script. One that adds to something is unsafe unless it makes a choice, which may be its guard, or starts a key afresh.
func JudgeScript(script string) Judge {
	for _, call := range scriptCall.FindAllStringSubmatch(script, -1) {
		if judge, _ := JudgeCommand(call[1]); judge == Unsafe && !scriptGuard.MatchString(script) {
			return Unsafe
		}
	}
	return Unjudged
}

var redisClients = []*Library{
	goRedis("github.com/redis/go-redis/v9 github.com/go-redis/redis/v8", 4, 5*time.Second, 1),
	goRedis("github.com/go-redis/redis/v7 github.com/go-redis/redis", 1, 3*time.Second, 0),
	{
		Name: "redigo", Packages: "github.com/gomodule/redigo/redis",
		Types: []Type{{Names: "Script"}},
		Funcs: []Func{
			{Names: "NewScript", New: "Script", Set: Settings{Body: arg(1)}},
			{On: "Script", Names: "Do DoContext", Send: boundedStore(ByScript, recv(Body))},
			{Names: "Dial DialContext DialURL*", Send: sqlDial},
			{On: "Conn*", Names: "Do DoContext DoWithTimeout", Send: boundedStore(ByCommand, firstString)},
			{Names: "DoContext DoWithTimeout", Send: boundedStore(ByCommand, firstString)},
		},
	},
}

const redisCommands = "cmdable statefulCmdable *Cmdable Client ClusterClient Ring"

// goRedis describes the versions that have these defaults, and that give a script its client as that argument.
func goRedis(packages string, attempts int, timeout time.Duration, scripter int) *Library {
	return &Library{
		Name: "go-redis", Packages: packages, Module: "github.com/redis/go-redis github.com/go-redis/redis",
		Types: []Type{
			{Names: "ClusterOptions", Fields: map[string]Setting{"MaxRedirects": Repeats, "ReadTimeout": Limit}},
			{
				Names:  "Client ClusterClient Ring *Options cmdable *Cmdable",
				Fields: map[string]Setting{"MaxRetries": Repeats, "ReadTimeout": Limit, "cmdable": Self, "baseClient": Self},
				Layers: []Kind{Retries, TimeLimit}, DefaultTimeout: timeout,
				Retry: Retry{Default: attempts, Zero: attempts, Repeats: Network, Implicit: true, DefaultWait: 10 * time.Millisecond, Jitters: true, UsesContext: true},
			},
			{Names: "Pipeliner", Queued: true},
			{Names: "Script"},
		},
		Funcs: []Func{
			{Names: "NewClient NewFailoverClient NewUniversalClient NewClusterClient NewFailoverClusterClient NewRing", New: "Client", Merge: merge(arg(0))},
			{Names: "ParseURL", New: "Options", Op: ParseRepeats, Arg: arg(0), Option: "max_retries"},
			{On: "UniversalOptions", Names: "Simple Cluster Failover", Copy: true},
			{On: redisCommands, Names: "Pipeline TxPipeline", New: "Pipeliner", Set: Settings{Inner: recv()}},
			{On: redisCommands + " Tx", Names: "Pipelined TxPipelined", New: "Pipeliner", Set: Settings{Inner: recv()}, Send: &Send{Protocol: Store, Judge: Safe, Commits: true, Body: callback}},
			{On: "Pipeliner Pipeline", Names: "Exec", Send: &Send{Protocol: Store, Judge: Safe, Commits: true}},
			{On: redisCommands, Names: "Close Options With* PoolStats Conn Watch *Subscribe", Op: Unlisted},
			{On: redisCommands, Names: blockingCommands, Send: &Send{Protocol: Store, Judge: Safe, Lingers: true}},
			{On: redisCommands, Names: "XRead*", Send: &Send{Protocol: Store, Judge: Reads, Lingers: true}},
			{On: redisCommands, Names: addingCommands, Send: store(Unsafe, Source{})},
			{On: redisCommands, Names: "Del Unlink", Send: store(Clears, Source{})},
			{On: redisCommands, Names: "XAdd", Send: store(ByEntryID, last)},
			{Names: "NewScript", New: "Script", Set: Settings{Body: arg(0)}},
			{On: "Script", Names: "Run Eval EvalSha", Send: &Send{Protocol: Store, Judge: ByScript, Statement: recv(Body), Client: arg(scripter)}},
			{On: "Script", Names: "Load Exists", Send: &Send{Protocol: Store, Judge: Safe, Client: arg(scripter)}},
			{On: redisCommands, Names: "Eval", Send: store(ByScript, firstString)},
			{On: redisCommands, Names: "LRem LTrim ZRemRangeByRank BitField TSAdd Eval* FCall*", Send: store(Unjudged, Source{})},
			{On: redisCommands + " UniversalClient", Names: "Do", Send: store(ByCommand, last)},
			{On: redisCommands, Names: readingCommands, Send: store(Reads, Source{})},
			{On: redisCommands, Names: "*", Send: store(Safe, Source{})},
			{On: "PubSub", Names: "Receive*", Send: &Send{Protocol: Store, Judge: Reads, Lingers: true}},
		},
		Errors: map[string]Outcomes{"TxFailedErr": Of(Conflict), "ErrPoolTimeout": Of(Refused), "ErrPoolExhausted": Of(Refused)},
	}
}
