package catalog

import "time"

var retrying = []Kind{Retries}

// The defaults of libraries that have several ways in.
var (
	avastDefaults       = Settings{Wait: dur(100 * time.Millisecond), Growth: num(2), Jitter: yes}
	exponentialDefaults = Settings{Wait: dur(500 * time.Millisecond), Growth: num(1.5), Jitter: num(0.5)}
	fifteenMinutes      = dur(15 * time.Minute)
)

var avastOptions = []Func{
	{Names: "Attempts", Set: Settings{Attempts: arg(0)}},
	{Names: "UntilSucceeded", Set: Settings{Attempts: num(0)}},
	{Names: "Delay", Set: Settings{Wait: arg(0)}},
	{Names: "DelayType", Set: Settings{Schedule: arg(0)}},
	{Names: "FixedDelay", Set: Settings{Jitter: no, Growth: num(1)}},
	{Names: "BackOffDelay", Set: Settings{Jitter: no}},
	{Names: "RandomDelay FullJitterBackoffDelay", Set: Settings{Jitter: yes}},
	{Names: "CombineDelay", Op: Append},
	{Names: "Context", Set: Settings{Context: arg(0)}},
	{Names: "RetryIf", Add: Settings{Tests: arg(0)}},
	{Names: "AttemptsForError", Add: Settings{Aborts: arg(1)}},
	{Names: "OnRetry", Add: Settings{Between: arg(0)}},
	{Names: "Unrecoverable", Op: MarkPermanent},
	{Names: "IsRecoverable", Op: Recoverable},
}

var avastErrors = map[string]Outcomes{"Error": Failures}

var cenkaltiFields = map[string]Setting{
	"InitialInterval": Wait, "Interval": Wait, "Multiplier": Growth,
	"RandomizationFactor": Jitter, "MaxElapsedTime": TimeCap,
}

var cenkaltiSchedules = []Func{
	{Names: "NewConstantBackOff", New: "ConstantBackOff", Set: Settings{Wait: arg(0)}},
	{Names: "NewTicker NewTickerWithTimer", Op: DelayTicker},
	{Names: "Permanent", Op: MarkPermanent},
	{On: "*BackOff*", Names: "NextBackOff", Op: NextDelay},
	{On: "*BackOff*", Names: "Reset", Op: ResetDelay},
}

func cenkaltiTypes(zero int) []Type {
	return []Type{
		{Names: "ExponentialBackOff ConstantBackOff ZeroBackOff retrier", Fields: cenkaltiFields, Layers: retrying, Retry: Retry{Default: Endless, Zero: zero, Repeats: Failures}},
		{Names: "StopBackOff", Layers: retrying, Retry: Retry{Default: 1}},
		{Names: "PermanentError", Mark: MarkPermanent},
	}
}

// cenkaltiByValue describes the versions that take a backoff value and no options.
var cenkaltiByValue = append([]Func{
	{Names: "Retry RetryWithData", From: arg(1), Run: arg(0)},
	{Names: "RetryNotify*", From: arg(1), Copy: true, Add: Settings{Between: arg(2)}, Run: arg(0)},
	{Names: "NewExponentialBackOff", New: "ExponentialBackOff", Defaults: with(exponentialDefaults, TimeCap, fifteenMinutes), Merge: merge(args)},
	{Names: "WithMaxRetries", From: arg(0), Copy: true, Set: Settings{Repeats: arg(1)}},
	{Names: "WithContext", From: arg(0), Copy: true, Set: Settings{Context: arg(1)}},
	{On: "ExponentialBackOff", Names: "GetElapsedTime", Op: Now},
	{Names: "WithInitialInterval", Set: Settings{Wait: arg(0)}},
	{Names: "WithMultiplier", Set: Settings{Growth: arg(0)}},
	{Names: "WithRandomizationFactor", Set: Settings{Jitter: arg(0)}},
	{Names: "WithMaxElapsedTime", Set: Settings{TimeCap: arg(0)}},
}, cenkaltiSchedules...)

var retriers = []*Library{
	{
		Name: "avast/retry-go", Packages: "github.com/avast/retry-go github.com/avast/retry-go/v3",
		Types: []Type{{Names: "retrier", Layers: retrying, Retry: Retry{Default: 10, Repeats: Failures, TestsUnmark: true}}},
		Funcs: append([]Func{{Names: "Do", New: "retrier", Defaults: avastDefaults, Merge: merge(last), Run: arg(0)}}, avastOptions...),
	},
	{
		Name: "avast/retry-go", Packages: "github.com/avast/retry-go/v4",
		Types:  []Type{{Names: "retrier", Layers: retrying, Retry: Retry{Default: 10, Zero: Endless, Repeats: Failures, TestsUnmark: true}}},
		Funcs:  append([]Func{{Names: "Do DoWithData", New: "retrier", Defaults: avastDefaults, Merge: merge(last), Run: arg(0)}}, avastOptions...),
		Errors: avastErrors,
	},
	{
		Name: "avast/retry-go", Packages: "github.com/avast/retry-go/v5",
		Types: []Type{{Names: "Retrier RetrierWithData", Layers: retrying, Retry: Retry{Default: 10, Zero: Endless, Repeats: Failures, TestsUnmark: true}}},
		Funcs: append([]Func{
			{Names: "New NewWithData", New: "Retrier", Defaults: avastDefaults, Merge: merge(last)},
			{On: "Retrier RetrierWithData", Names: "Do", Run: arg(0)},
			{Names: "MaxJitter", Set: Settings{Jitter: arg(0)}},
			{Names: "WithThrottle WithFixedTokenBucketThrottle", Set: Settings{TimeCap: unknown}}, // a budget ends it
		}, avastOptions...),
		Errors: avastErrors,
	},
	{
		Name: "cenkalti/backoff", Packages: "github.com/cenkalti/backoff github.com/cenkalti/backoff/v3",
		Types: cenkaltiTypes(Endless), Funcs: clone(cenkaltiByValue),
	},
	{
		Name: "cenkalti/backoff", Packages: "github.com/cenkalti/backoff/v4",
		Types: cenkaltiTypes(Unset), Funcs: clone(cenkaltiByValue),
	},
	{
		Name: "cenkalti/backoff", Packages: "github.com/cenkalti/backoff/v[5-7]",
		Types: cenkaltiTypes(Endless),
		Funcs: append([]Func{
			{
				Names: "Retry", New: "retrier", Defaults: with(exponentialDefaults, TimeCap, fifteenMinutes),
				Merge: merge(last), Set: Settings{Context: arg(0)}, Run: arg(1),
			},
			{Names: "NewExponentialBackOff", New: "ExponentialBackOff", Defaults: exponentialDefaults},
			{Names: "WithBackOff", Set: Settings{Schedule: arg(0)}},
			{Names: "WithMaxTries", Set: Settings{Attempts: arg(0)}},
			{Names: "WithMaxElapsedTime", Set: Settings{TimeCap: arg(0)}},
			{Names: "WithNotify", Add: Settings{Between: arg(0)}},
			{Names: "RetryAfter", Op: Postpone},
			{Names: "LastError", Op: Itself},
		}, cenkaltiSchedules...),
	},
	{
		Name: "sethvargo/go-retry", Packages: "github.com/sethvargo/go-retry",
		Types: []Type{{Names: "Backoff", Layers: retrying, Retry: Retry{Default: Endless, Repeats: Failures, Signal: MarkedError}}},
		Funcs: []Func{
			{Names: "Do DoValue", From: arg(1), Copy: true, Set: Settings{Context: arg(0)}, Run: arg(2)},
			{Names: "Constant Exponential Fibonacci", New: "Backoff", Set: Settings{Context: arg(0), Wait: arg(1)}, Run: arg(2)},
			{Names: "NewConstant", New: "Backoff", Set: Settings{Wait: arg(0)}},
			{Names: "NewExponential NewFibonacci", New: "Backoff", Set: Settings{Wait: arg(0), Growth: num(2)}},
			{Names: "WithMaxRetries", From: last, Copy: true, Set: Settings{Repeats: arg(0)}},
			{Names: "WithJitter WithJitterPercent WithFullJitter", From: last, Copy: true, Set: Settings{Jitter: yes}},
			{Names: "WithCappedDuration", From: last},
			{Names: "WithMaxDuration", From: last, Copy: true, Set: Settings{TimeCap: arg(0)}},
			{Names: "RetryableError", Op: MarkRetryable},
		},
	},
	{
		Name: "eapache/go-resiliency", Packages: "github.com/eapache/go-resiliency/retrier",
		Types: []Type{
			{Names: "Retrier", Layers: retrying, Retry: Retry{Default: 1, Negative: Endless, Repeats: Failures}},
			{Names: "BlacklistClassifier", Joins: Aborts},
			{Names: "DefaultClassifier", Joins: Hooks}, // which is to say, no test
		},
		Funcs: []Func{
			{Names: "New", New: "Retrier", Merge: merge(arg(0)), Add: Settings{Tests: arg(1)}},
			{Names: "ConstantBackoff", Set: Settings{Repeats: arg(0), Wait: arg(1)}},
			{Names: "ExponentialBackoff LimitedExponentialBackoff", Set: Settings{Repeats: arg(0), Wait: arg(1), Growth: num(2)}},
			{On: "Retrier", Names: "WithInfiniteRetry", Set: Settings{Repeats: num(-1)}},
			{On: "Retrier", Names: "SetJitter", Set: Settings{Jitter: arg(0)}},
			{On: "Retrier", Names: "Run", Run: arg(0)},
			{On: "Retrier", Names: "RunCtx RunFn", Copy: true, Set: Settings{Context: arg(0)}, Run: arg(1)},
		},
	},
	{
		Name: "k8s wait", Packages: "k8s.io/apimachinery/pkg/util/wait", Module: "k8s.io/apimachinery",
		Types: []Type{
			{
				Names: "Backoff", Fields: map[string]Setting{"Steps": Attempts, "Duration": Wait, "Factor": Growth, "Jitter": Jitter},
				Layers: retrying, Retry: Retry{Repeats: Failures, Signal: NotDone, CountsDown: true},
			},
			{Names: "poll", Layers: []Kind{TimeLimit, Retries}, Manner: Cancels, Retry: Retry{Default: Endless, Repeats: Failures, Signal: NotDone}},
		},
		Funcs: []Func{
			{Names: "ExponentialBackoff", From: arg(0), Run: arg(1)},
			{Names: "ExponentialBackoffWithContext", From: arg(1), Copy: true, Set: Settings{Context: arg(0)}, Run: arg(2)},
			{Names: "PollUntilContextTimeout", New: "poll", Set: Settings{Context: arg(0), Wait: arg(1), Limit: arg(2), TimeCap: arg(2)}, Run: last},
			{Names: "PollUntilContextCancel Poll*UntilWithContext Poll*InfiniteWithContext", New: "poll", Set: Settings{Context: arg(0), Wait: arg(1)}, Run: callback},
			{Names: "PollWithContext PollImmediateWithContext", New: "poll", Set: Settings{Context: arg(0), Wait: arg(1), TimeCap: arg(2)}, Run: last},
			{Names: "Poll PollImmediate", New: "poll", Set: Settings{Wait: arg(0), TimeCap: arg(1)}, Run: last},
			{Names: "PollUntil PollImmediateUntil", New: "poll", Set: Settings{Wait: arg(0), Context: unknown}, Run: arg(1)},
			{Names: "PollInfinite PollImmediateInfinite", New: "poll", Set: Settings{Wait: arg(0)}, Run: arg(1)},
			{Names: "Jitter", Op: Generate},
			{On: "Backoff", Names: "Step", Op: PeekDelay},
		},
	},
	{
		Name: "k8s retry", Packages: "k8s.io/client-go/util/retry",
		Types: []Type{{Names: "retrier", Layers: retrying, Retry: Retry{Repeats: Failures}}},
		Funcs: []Func{
			{Names: "OnError", New: "retrier", Merge: merge(arg(0)), Add: Settings{Tests: arg(1)}, Run: arg(2)},
			{Names: "RetryOnConflict", New: "retrier", Merge: merge(arg(0)), Set: Settings{Attempts: num(1)}, Run: arg(1)}, // compare-and-swap is no retry
		},
		Vars: map[string]Func{
			"DefaultRetry":   {New: "k8s.io/apimachinery/pkg/util/wait.Backoff", Set: Settings{Attempts: num(5), Wait: dur(10 * time.Millisecond), Jitter: num(0.1)}},
			"DefaultBackoff": {New: "k8s.io/apimachinery/pkg/util/wait.Backoff", Set: Settings{Attempts: num(4), Wait: dur(10 * time.Millisecond), Growth: num(5), Jitter: num(0.1)}},
		},
	},
	{
		Name: "jpillora/backoff", Packages: "github.com/jpillora/backoff",
		Types: []Type{{
			Names: "Backoff", Fields: map[string]Setting{"Min": Wait, "Jitter": Jitter},
			Retry: Retry{Default: Endless, DefaultWait: 100 * time.Millisecond},
		}},
		Funcs: []Func{
			{On: "Backoff", Names: "Duration ForAttempt", Op: PeekDelay},
			{On: "Backoff", Names: "Attempt", Returns: recv(Count)},
			{On: "Backoff", Names: "Reset", Op: ResetDelay},
		},
	},
	{
		Name: "dskit/backoff", Packages: "github.com/grafana/dskit/backoff",
		Types: []Type{{
			Names: "Backoff Config", Fields: map[string]Setting{"MinBackoff": Wait, "MaxRetries": Attempts},
			Retry: Retry{Default: Endless, Zero: Endless},
		}},
		Funcs: []Func{
			{Names: "New", New: "Backoff", Defaults: Settings{Jitter: yes, Growth: num(2)}, Merge: merge(arg(1)), Set: Settings{Context: arg(0)}},
			{On: "Backoff", Names: "Ongoing", Op: Ongoing},
			{On: "Backoff", Names: "Wait", Op: SleepDelay},
			{On: "Backoff", Names: "NextDelay", Op: PeekDelay},
			{On: "Backoff", Names: "NumRetries", Returns: recv(Count)},
			{On: "Backoff", Names: "Reset", Op: ResetDelay},
		},
	},
	{
		Name: "go-pkgz/repeater", Packages: "github.com/go-pkgz/repeater",
		Types: []Type{{Names: "Repeater", Layers: retrying, Retry: Retry{Repeats: Failures, UsesContext: true}}},
		Funcs: []Func{
			{Names: "NewDefault", New: "Repeater", Set: Settings{Attempts: arg(0), Wait: arg(1)}},
			{Names: "New", New: "Repeater", Merge: merge(arg(0))},
			{On: "Repeater", Names: "Do", Copy: true, Add: Settings{Aborts: last}, Run: arg(1)},
		},
	},
	{
		Name: "go-pkgz/repeater", Packages: "github.com/go-pkgz/repeater/strategy",
		Types: []Type{
			{Names: "FixedDelay", Fields: map[string]Setting{"Repeats": Attempts, "Delay": Wait}},
			{Names: "Backoff", Fields: map[string]Setting{"Repeats": Attempts, "Duration": Schedule, "Jitter": Jitter}},
		},
	},
	{
		Name: "gax", Packages: "github.com/googleapis/gax-go/v2", Module: "github.com/googleapis/gax-go",
		Types: []Type{
			{
				Names: "invocation", Layers: []Kind{TimeLimit, Retries}, Manner: Cancels,
				Retry: Retry{Default: 1, Negative: Endless, Repeats: Failures, Delegates: true, DefaultWait: time.Second, Jitters: true, UsesContext: true},
			},
			{Names: "Backoff", Fields: map[string]Setting{"Initial": Wait}, Retry: Retry{Default: Endless, DefaultWait: time.Second, Jitters: true}},
			{Names: "retryer"},
		},
		Funcs: []Func{
			{Names: "Invoke", New: "invocation", Merge: merge(last), Run: arg(1)},
			{Names: "WithRetry", Set: Settings{Attempts: num(-1), Schedule: arg(0)}},
			{Names: "WithTimeout", Set: Settings{Limit: arg(0)}},
			{Names: "OnCodes", New: "retryer", Merge: merge(arg(1)), Set: Settings{Jitter: yes, Codes: arg(0)}},
			{Names: "OnHTTPCodes", New: "retryer", Merge: merge(arg(0)), Set: Settings{Jitter: yes, Codes: arg(1)}},
			{Names: "OnErrorFunc", New: "retryer", Merge: merge(arg(0)), Set: Settings{Jitter: yes}, Add: Settings{Tests: arg(1)}},
			{Names: "Sleep", Op: Pause, Arg: arg(1)},
			{On: "Backoff", Names: "Pause", Op: PeekDelay},
		},
	},
}
