package catalog

import "time"

var breakers = []*Library{
	{
		Name: "gobreaker", Packages: "github.com/sony/gobreaker github.com/sony/gobreaker/v2",
		Types: []Type{{
			Names:  "CircuitBreaker TwoStepCircuitBreaker Settings",
			Fields: map[string]Setting{"ReadyToTrip": Trips, "MaxRequests": Probes, "Interval": Interval, "IsSuccessful": Classify},
			Layers: []Kind{Circuit}, Breaker: Breaker{OneProbeReopens: true},
		}},
		Funcs: []Func{
			{Names: "NewCircuitBreaker", New: "CircuitBreaker", Merge: merge(arg(0))},
			{Names: "NewTwoStepCircuitBreaker", New: "TwoStepCircuitBreaker", Merge: merge(arg(0))},
			{On: "CircuitBreaker DistributedCircuitBreaker", Names: "Execute", Run: arg(0)},
			{On: "TwoStepCircuitBreaker", Names: "Allow", Op: Take},
			{On: "*CircuitBreaker", Names: "State", Op: State},
		},
		Errors: map[string]Outcomes{"ErrOpenState": Of(Rejected), "ErrTooManyRequests": 0},
	},
	{
		Name: "eapache/go-resiliency", Packages: "github.com/eapache/go-resiliency/breaker",
		Types: []Type{{Names: "Breaker", Layers: []Kind{Circuit}, Breaker: Breaker{OneProbeReopens: true, NeedsThreshold: true}}},
		Funcs: []Func{
			{Names: "New", New: "Breaker", Set: Settings{Threshold: arg(0), Probes: arg(1)}},
			{On: "Breaker", Names: "Run Go", Run: arg(0)},
		},
		Errors: map[string]Outcomes{"ErrBreakerOpen": Of(Rejected)},
	},
	{
		Name: "eapache/go-resiliency", Packages: "github.com/eapache/go-resiliency/deadline",
		Types: []Type{{Names: "Deadline", Layers: []Kind{TimeLimit}, Manner: Abandons}},
		Funcs: []Func{
			{Names: "New", New: "Deadline", Set: Settings{Limit: arg(0)}},
			{On: "Deadline", Names: "Run", Run: arg(0)},
		},
		Errors: map[string]Outcomes{"ErrTimedOut": Of(Timeout)},
	},
	{
		Name: "eapache/go-resiliency", Packages: "github.com/eapache/go-resiliency/semaphore",
		Types: []Type{{Names: "Semaphore", Layers: []Kind{Bulkhead}}},
		Funcs: []Func{
			{Names: "New", New: "Semaphore"},
			{On: "Semaphore", Names: "Acquire", Op: Take},
			{On: "Semaphore", Names: "Release", Op: Release},
		},
		Errors: map[string]Outcomes{"ErrNoTickets": Of(Crowded)},
	},
	{
		Name: "hystrix", Packages: "github.com/afex/hystrix-go/hystrix",
		Types: []Type{{
			Names: "CommandConfig", Fields: map[string]Setting{"Timeout": Limit, "ErrorPercentThreshold": Percent},
			Layers: []Kind{Fallback, TimeLimit, Circuit, Bulkhead}, Named: true, Breaker: Breaker{CountsSlow: true},
			Manner: Abandons, DefaultTimeout: time.Second, Unit: time.Millisecond,
		}},
		Funcs: []Func{
			{Names: "Do Go", New: "CommandConfig", Set: Settings{Name: arg(0), Handler: arg(2)}, Run: arg(1)},
			{Names: "DoC GoC", New: "CommandConfig", Set: Settings{Context: arg(0), Name: arg(1), Handler: arg(3)}, Run: arg(2)},
			{Names: "ConfigureCommand", New: "CommandConfig", Merge: merge(arg(1)), Set: Settings{Name: arg(0)}, Op: Register},
			{Names: "Configure", Op: Register},
		},
		Errors: map[string]Outcomes{"ErrTimeout": Of(Timeout), "ErrCircuitOpen": Of(Rejected), "ErrMaxConcurrency": Of(Crowded), "CircuitError": Of(Timeout) | Rejections},
	},
	{
		Name: "x/time/rate", Packages: "golang.org/x/time/rate",
		Types: []Type{{Names: "Limiter", Layers: []Kind{RateLimiter}}},
		Funcs: []Func{
			{Names: "NewLimiter", New: "Limiter", Set: Settings{Rate: arg(0)}},
			{On: "Limiter", Names: "Wait WaitN Allow AllowN Reserve ReserveN", Op: Take},
		},
	},
	{
		Name: "uber-go/ratelimit", Packages: "go.uber.org/ratelimit",
		Types: []Type{{Names: "Limiter", Layers: []Kind{RateLimiter}}},
		Funcs: []Func{{Names: "New", New: "Limiter"}, {On: "Limiter", Names: "Take", Op: Take}},
	},
	{
		Name: "juju/ratelimit", Packages: "github.com/juju/ratelimit",
		Types: []Type{{Names: "Bucket", Layers: []Kind{RateLimiter}}},
		Funcs: []Func{{Names: "NewBucket*", New: "Bucket"}, {On: "Bucket", Names: "Wait WaitMaxDuration", Op: Take}},
	},
	{
		Name: "client-go", Packages: "k8s.io/client-go/util/flowcontrol",
		Types: []Type{{Names: "RateLimiter", Layers: []Kind{RateLimiter}}},
		Funcs: []Func{
			{Names: "NewTokenBucket*", New: "RateLimiter"},
			{On: "RateLimiter PassiveRateLimiter", Names: "Accept TryAccept Wait", Op: Take},
		},
	},
	{
		Name: "x/sync/semaphore", Packages: "golang.org/x/sync/semaphore",
		Types: []Type{{Names: "Weighted", Layers: []Kind{Bulkhead}}},
		Funcs: []Func{
			{Names: "NewWeighted", New: "Weighted", Set: Settings{Slots: arg(0)}},
			{On: "Weighted", Names: "Acquire TryAcquire", Op: Take},
			{On: "Weighted", Names: "Release", Op: Release},
		},
	},
}

const (
	failsafeGo          = "github.com/failsafe-go/failsafe-go"
	failsafeRetryPolicy = failsafeGo + "/retrypolicy.RetryPolicy"
)

// failsafePolicy describes a package that holds one policy and its builder.
func failsafePolicy(pkg string, t Type, errors map[string]Outcomes, funcs ...Func) *Library {
	return &Library{
		Name: "failsafe-go", Packages: failsafeGo + "/" + pkg, Types: []Type{t}, Errors: errors,
		Funcs: append(funcs, Func{On: "*Builder", Names: "Build", Copy: true, Builds: true}),
	}
}

var failsafe = []*Library{
	{
		Name: "failsafe-go", Packages: failsafeGo, Module: failsafeGo,
		Types: []Type{{Names: "Executor Execution"}},
		Funcs: []Func{
			{Names: "With WithAny NewExecutor", New: "Executor", Add: Settings{Policies: arg(0)}},
			{Names: "Run* Get*", New: "Executor", Add: Settings{Policies: last}, Run: arg(0)},
			{On: "Executor", Names: "Compose ComposeAny", Add: Settings{Policies: arg(0)}},
			{On: "Executor", Names: "WithContext", Copy: true, Set: Settings{Context: arg(0)}},
			{On: "Executor", Names: "Run* Get*", Run: arg(0)},
			{On: "Execution*", Names: "Context", Returns: recv(Context)},
			{On: "Execution*", Names: "Attempts Retries Executions", Op: AttemptNumber},
			{On: "Execution*", Names: "LastError", Returns: recv(Result)},
			{On: "FailurePolicyBuilder", Names: "HandleIf HandleErrors HandleErrorTypes", Add: Settings{Tests: arg(0)}},
			{On: "FailurePolicyBuilder", Names: "HandleResult", Set: Settings{Unwanted: arg(0)}},
			{On: "DelayablePolicyBuilder", Names: "WithDelay", Set: Settings{Wait: arg(0)}},
			{On: "DelayablePolicyBuilder", Names: "WithDelayFunc", Set: Settings{Schedule: arg(0)}},
			{On: "*PolicyBuilder", Names: "*", Returns: recv()},
		},
	},
	failsafePolicy("retrypolicy",
		Type{Names: "RetryPolicy", Layers: retrying, Retry: Retry{Default: 3, Negative: Endless, Repeats: Failures, Replays: true, UsesContext: true}},
		map[string]Outcomes{"ErrExceeded": Failures, "ExceededError": Failures},
		Func{Names: "NewWithDefaults NewBuilder WithDefaults Builder", New: "RetryPolicy"},
		Func{On: "*Builder", Names: "WithMaxRetries", Set: Settings{Repeats: arg(0)}},
		Func{On: "*Builder", Names: "WithMaxAttempts", Set: Settings{Attempts: arg(0), Uncapped: yes}},
		Func{On: "*Builder", Names: "WithMaxDuration", Set: Settings{TimeCap: arg(0)}},
		Func{On: "*Builder", Names: "WithBackoff WithBackoffFactor", Set: Settings{Wait: arg(0), Growth: num(2)}},
		Func{On: "*Builder", Names: "WithRandomDelay", Set: Settings{Wait: arg(0), Jitter: yes}},
		Func{On: "*Builder", Names: "WithJitter WithJitterFactor", Set: Settings{Jitter: arg(0)}},
		Func{On: "*Builder", Names: "AbortIf AbortOnErrors AbortOnErrorTypes", Add: Settings{Aborts: arg(0)}},
		Func{On: "*Builder", Names: "OnRetry OnRetryScheduled", Add: Settings{Between: arg(0)}},
	),
	failsafePolicy("timeout",
		Type{Names: "Timeout", Layers: []Kind{TimeLimit}, Manner: Cancels},
		map[string]Outcomes{"ErrExceeded": Of(Timeout)},
		Func{Names: "New NewBuilder With Builder", New: "Timeout", Set: Settings{Limit: arg(0)}},
	),
	failsafePolicy("circuitbreaker",
		Type{Names: "CircuitBreaker", Layers: []Kind{Circuit}, Breaker: Breaker{OneProbeReopens: true}},
		map[string]Outcomes{"ErrOpen": Of(Rejected)},
		Func{Names: "NewWithDefaults NewBuilder WithDefaults Builder", New: "CircuitBreaker"},
		Func{On: "*Builder", Names: "WithFailureThresholdRatio", Set: Settings{Threshold: arg(0), Window: arg(1)}},
		Func{On: "*Builder", Names: "WithSuccessThresholdRatio", Set: Settings{Probes: num(1)}},
		Func{On: "*Builder", Names: "WithSuccessThreshold", Set: Settings{Probes: arg(0)}},
		Func{On: "CircuitBreaker", Names: "TryAcquirePermit", Op: Take},
		Func{On: "CircuitBreaker", Names: "Record*", Op: Release},
		Func{On: "CircuitBreaker", Names: "State IsOpen", Op: State},
	),
	failsafePolicy("adaptivethrottler",
		Type{Names: "AdaptiveThrottler", Layers: []Kind{Circuit}},
		map[string]Outcomes{"ErrExceeded": Rejections},
		Func{Names: "NewWithDefaults NewBuilder", New: "AdaptiveThrottler"},
	),
	failsafePolicy("bulkhead",
		Type{Names: "Bulkhead", Layers: []Kind{Bulkhead}},
		map[string]Outcomes{"ErrFull": Of(Crowded)},
		Func{Names: "New NewBuilder With Builder", New: "Bulkhead"},
		Func{On: "Bulkhead", Names: "AcquirePermit* TryAcquirePermit", Op: Take},
		Func{On: "Bulkhead", Names: "ReleasePermit", Op: Release},
	),
	failsafePolicy("adaptivelimiter",
		Type{Names: "AdaptiveLimiter", Layers: []Kind{Bulkhead}},
		map[string]Outcomes{"ErrExceeded": Rejections},
		Func{Names: "NewWithDefaults NewBuilder", New: "AdaptiveLimiter"},
	),
	failsafePolicy("ratelimiter",
		Type{Names: "RateLimiter", Layers: []Kind{RateLimiter}},
		map[string]Outcomes{"ErrExceeded": 0},
		Func{Names: "NewSmooth* NewBursty* Smooth* Bursty*", New: "RateLimiter"},
		Func{On: "RateLimiter", Names: "AcquirePermit* TryAcquirePermit*", Op: Take},
	),
	failsafePolicy("fallback",
		Type{Names: "Fallback", Layers: []Kind{Fallback}},
		nil,
		Func{Names: "*WithResult", New: "Fallback", Set: Settings{Handler: yes}},
		Func{Names: "*WithFunc *WithError", New: "Fallback", Set: Settings{Handler: arg(0)}},
	),
	failsafePolicy("hedgepolicy",
		Type{Names: "HedgePolicy", Layers: []Kind{Hedge}, Retry: Retry{Default: 2, Repeats: Of(Timeout), Replays: true}},
		nil,
		Func{Names: "*WithDelay*", New: "HedgePolicy"},
		Func{On: "*Builder", Names: "WithMaxHedges", Set: Settings{Repeats: arg(0)}},
	),
	failsafePolicy("cachepolicy", Type{Names: "CachePolicy"}, nil, Func{Names: "New NewBuilder", New: "CachePolicy"}),
	{
		Name: "failsafe-go", Packages: failsafeGo + "/failsafehttp",
		Types: []Type{{Names: "roundTripper Request"}},
		Funcs: []Func{
			{Names: "NewRoundTripper NewRoundTripperWithExecutor", New: "roundTripper", Set: Settings{Inner: arg(0)}, Add: Settings{Policies: arg(1)}},
			{Names: "NewRequest NewRequestWithExecutor", New: "Request", Set: Settings{Request: arg(0), Inner: arg(1)}, Add: Settings{Policies: arg(2)}},
			{On: "Request", Names: "Do", From: recv(Request), Send: &Send{Protocol: HTTP, Judge: ByHTTP}},
			{Names: "NewRetryPolicyBuilder RetryPolicyBuilder", New: failsafeRetryPolicy, Set: Settings{Only: outcomes(Transient | Rejections | Of(Other))}},
		},
	},
	{
		Name: "failsafe-go", Packages: failsafeGo + "/failsafegrpc",
		Funcs: []Func{
			{Names: "NewUnaryClientInterceptor NewUnaryClientInterceptorWithExecutor", New: failsafeGo + ".Executor", Add: Settings{Policies: arg(0)}},
			{Names: "NewRetryPolicyBuilder RetryPolicyBuilder", New: failsafeRetryPolicy, Set: Settings{Only: outcomes(Of(Reset, Timeout, Status429))}},
		},
	},
}

const goKitModule = "github.com/go-kit/kit"

var goKit = []*Library{
	{Name: "go-kit", Packages: goKitModule + "/endpoint", Types: []Type{{Names: "Endpoint"}}, Funcs: []Func{{Names: "Chain", Op: Chain}}},
	{
		Name: "go-kit", Packages: goKitModule + "/sd/lb",
		Types: []Type{{Names: "retrier", Layers: []Kind{TimeLimit, Retries}, Manner: Cancels, Retry: Retry{Repeats: Failures, UsesContext: true}}},
		Funcs: []Func{
			{Names: "NewRoundRobin NewRandom", Op: Itself},
			{Names: "Retry", New: "retrier", Set: Settings{Attempts: arg(0), Limit: arg(1)}, Op: Decorate, Arg: arg(2)},
			{Names: "RetryWithCallback", New: "retrier", Set: Settings{Attempts: unknown, Limit: arg(0), Schedule: unknown}, Add: Settings{Tests: arg(2)}, Op: Decorate, Arg: arg(1)},
		},
	},
	{
		Name: "go-kit", Packages: goKitModule + "/circuitbreaker",
		Types: []Type{{Names: "breaker", Layers: []Kind{Circuit}}},
		Funcs: []Func{
			{Names: "Gobreaker HandyBreaker", From: arg(0), Op: Decorator},
			{Names: "Hystrix", New: "github.com/afex/hystrix-go/hystrix.CommandConfig", Set: Settings{Name: arg(0)}, Op: Decorator},
		},
	},
	{
		Name: "go-kit", Packages: goKitModule + "/ratelimit",
		Types:  []Type{{Names: "limiter", Layers: []Kind{RateLimiter}}},
		Funcs:  []Func{{Names: "NewErroringLimiter NewDelayingLimiter", From: arg(0), Op: Decorator}},
		Errors: map[string]Outcomes{"ErrLimited": 0},
	},
}
