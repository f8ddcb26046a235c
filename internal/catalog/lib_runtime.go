package catalog

import "time"

const (
	runtimeModule = "github.com/resilvet/resilvet/runtime"
	resilStack    = runtimeModule + "/resil.Stack"
	// StatusError is the type of the error that [CheckStatus] makes.
	StatusError = runtimeModule + "/resil.StatusError"
)

// What a stack's Config switches on.
const (
	withRetry    Setting = "·withretry"
	withBreaker  Setting = "·withbreaker"
	withLimiter  Setting = "·withlimiter"
	withBulkhead Setting = "·withbulkhead"
)

var resilvetRuntime = []*Library{
	{
		Name: "resil", Packages: runtimeModule + "/resil", Module: runtimeModule,
		Types: []Type{
			{
				Names:  "Stack",
				Layers: []Kind{Fallback, TimeLimit, Retries, Circuit, RateLimiter, Bulkhead},
				Needs:  map[Kind]Setting{TimeLimit: Limit, Retries: withRetry, Circuit: withBreaker, RateLimiter: withLimiter, Bulkhead: withBulkhead},
				Manner: Cancels, Breaker: Breaker{CountsSlow: true},
				Retry: Retry{
					Default: 3, Zero: 3, DefaultWait: 100 * time.Millisecond, Jitters: true, SteadyMode: 2,
					Repeats: Transient, Signal: KnownError, UsesContext: true,
					Methods: "GET HEAD OPTIONS TRACE PUT DELETE", Replays: true,
				},
			},
			{Names: "Config", Fields: map[string]Setting{
				"Timeout": Limit, "AttemptTimeout": EachLimit,
				"Retry": withRetry, "Breaker": withBreaker, "Limiter": withLimiter, "Bulkhead": withBulkhead,
			}},
			{Names: "Retry", Fields: map[string]Setting{"Attempts": Attempts, "Delay": Wait, "Jitter": JitterMode}},
			{Names: "StatusError", Fields: map[string]Setting{"Code": Status}},
		},
		Funcs: []Func{
			{Names: "New", New: "Stack", Merge: merge(arg(0), arg(0, withRetry))},
			{On: "Stack", Names: "WithoutRetry", Copy: true, Set: Settings{withRetry: no}},
			{Names: "Do Run", From: arg(1), Run: arg(2)},
			{Names: "DoOr", From: arg(1), Copy: true, Set: Settings{Handler: arg(3)}, Run: arg(2)},
			{Names: "Wrap", From: arg(0), Op: Decorate, Arg: arg(1)},
			{Names: "WrapOr", From: arg(0), Copy: true, Set: Settings{Handler: arg(2)}, Op: Decorate, Arg: arg(1)},
			{Names: "Wait", Set: Settings{Jitter: yes}, Op: Pause, Arg: dur(100 * time.Millisecond)},
			{Names: "Sleep", Op: Pause, Arg: arg(1)},
			{Names: "Jitter", Op: Generate},
			{Names: "IsTransient", Op: IsKnownTransient},
			{Names: "IsTransientStatus", Test: ServerErrors | Of(Status429)},
			{Names: "IsOutcomeUnknown", Test: Unknown | Of(Canceled, Other)},
			{Names: "IsOutcomeUnknownStatus", Test: ServerErrors},
			{Names: "Transient", Op: MarkRetryable},
			{Names: "Permanent", Op: MarkPermanent},
			{Names: "Refused", Op: WrapError},
		},
		Errors: map[string]Outcomes{"ErrOpen": Of(Rejected), "ErrFull": Of(Crowded), "ErrLimited": 0},
	},
	{
		Name: "resil", Packages: runtimeModule + "/idempotency",
		Funcs: []Func{
			{Names: "NewKey", Op: GenerateKey},
			{Names: "WithKey", Op: WithKey},
			{Names: "Key", Op: ContextKey},
			{Names: "Do", From: arg(1), Copy: true, Set: Settings{Key: arg(2)}, Run: arg(3)},
			{Names: "WrapUnknown NoEffect", Op: WrapError},
			{On: "Store", Names: "Once", Send: &Send{Protocol: Store, Judge: Safe, Client: unknown}},
		},
		Errors: map[string]Outcomes{"OutcomeUnknownError": Unknown | Of(Canceled, Other)},
	},
	{
		Name: "resil", Packages: runtimeModule + "/resilhttp",
		Types: []Type{
			{Names: "transport", Layers: timingOut, DefaultTimeout: 30 * time.Second},
			{Names: "Config", Fields: map[string]Setting{"Stack": Outermost, "Base": Inner, "KeyedHosts": SendsKey}},
		},
		Vars: map[string]Func{"defaultStack": {New: resilStack, Set: Settings{withRetry: yes}}},
		Funcs: []Func{
			{Names: "NewClient NewTransport", New: "transport", Defaults: Settings{Outermost: variable(runtimeModule + "/resilhttp.defaultStack")}, Merge: merge(arg(0))},
			{Names: "CheckStatus", Op: CheckStatus},
			{Names: "Deadline", Op: DeadlineMiddleware},
		},
	},
}
