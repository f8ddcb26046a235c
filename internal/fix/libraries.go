package fix

import (
	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/fix/edit"
)

const (
	resilPackage = edit.RuntimeModule + "/resil"
	cenkalti     = "github.com/cenkalti/backoff github.com/cenkalti/backoff/v*"
	failsafe     = "github.com/failsafe-go/failsafe-go"
	resty        = "github.com/go-resty/resty/v2"
	failsafeName = "failsafe-go"
	grpcPackage  = "google.golang.org/grpc"
	grpcCodes    = "google.golang.org/grpc/codes"
	grpcStatus   = "google.golang.org/grpc/status"
)

// clientSpellings says how the clients of libraries get a timeout: by a method that chains, or in a field.
var clientSpellings = []struct{ packages, constructors, method, field string }{
	{packages: "github.com/go-resty/resty/v2 resty.dev/v3", constructors: "New", method: "SetTimeout"},
	{packages: "github.com/hashicorp/go-retryablehttp", constructors: "NewClient", field: "HTTPClient.Timeout"},
	{packages: "github.com/hashicorp/go-cleanhttp", constructors: "DefaultClient DefaultPooledClient", field: "Timeout"},
}

// contextTwins lists the methods that have a twin, such as PingContext, which takes a context first.
var contextTwins = struct{ packages, methods string }{
	"database/sql github.com/jmoiron/sqlx",
	"Ping Exec Query QueryRow Queryx QueryRowx Get Select NamedExec MustExec",
}

// A spelling is how a library is told one thing. It has one of three forms. In
// each, $lib and $time stand for packages, and $ctx for the context in scope.
type spelling struct {
	// option is added to the call, in place of one of its name or of one that it replaces.
	option, replaces string
	// wrap goes around the schedule, which %s stands for.
	wrap string
	// field is set to value in the schedule's literal.
	field, value string
}

// A retrier holds the spellings of a retry library.
type retrier struct {
	packages string
	// constructors take the options, if the call that retries does not.
	constructors string
	// permanent and retryable mark errors. The option overrule makes the library ignore the first.
	permanent, retryable, overrule string
	// count allows 3 attempts where none is set, and limit allows 10.
	count, limit, wait, jitter, cancel spelling
}

func avast(packages, constructors string) retrier {
	return retrier{
		packages: packages, constructors: constructors, permanent: "Unrecoverable", overrule: "RetryIf",
		limit:  spelling{option: "$lib.Attempts(10)", replaces: "UntilSucceeded"},
		wait:   spelling{option: "$lib.Delay(100*$time.Millisecond)"},
		jitter: spelling{option: "$lib.DelayType($lib.CombineDelay($lib.BackOffDelay, $lib.RandomDelay))"},
		cancel: spelling{option: "$lib.Context($ctx)"},
	}
}

var retriers = []retrier{
	avast("github.com/avast/retry-go github.com/avast/retry-go/v[34]", ""),
	avast("github.com/avast/retry-go/v5", "New NewWithData"),
	{
		packages: "github.com/cenkalti/backoff github.com/cenkalti/backoff/v[34]", permanent: "Permanent",
		limit: spelling{wrap: "$lib.WithMaxRetries(%s, 9)"}, cancel: spelling{wrap: "$lib.WithContext(%s, $ctx)"},
	},
	{packages: "github.com/cenkalti/backoff/v5", permanent: "Permanent", limit: spelling{option: "$lib.WithMaxTries(10)"}},
	{
		packages: "github.com/sethvargo/go-retry", retryable: "RetryableError",
		limit: spelling{wrap: "$lib.WithMaxRetries(9, %s)"}, jitter: spelling{wrap: "$lib.WithJitterPercent(50, %s)"},
	},
	{packages: "k8s.io/apimachinery/pkg/util/wait", count: spelling{field: "Steps", value: "3"}, jitter: spelling{field: "Jitter", value: "0.5"}},
	{
		packages: "github.com/grpc-ecosystem/go-grpc-middleware/v2/interceptors/retry github.com/grpc-ecosystem/go-grpc-middleware/retry",
		count:    spelling{option: "$lib.WithMax(3)"},
	},
}

// rejections names, by package, the error with which a breaker or bulkhead refuses a call.
var rejections = map[string]string{
	"github.com/sony/gobreaker":                "ErrOpenState",
	"github.com/sony/gobreaker/v2":             "ErrOpenState",
	"github.com/eapache/go-resiliency/breaker": "ErrBreakerOpen",
	"github.com/afex/hystrix-go/hystrix":       "ErrCircuitOpen",
	failsafe + "/circuitbreaker":               "ErrOpen",
	failsafe + "/bulkhead":                     "ErrFull",
}

var failsafePackages = map[catalog.Kind]string{
	catalog.Retries:     failsafe + "/retrypolicy",
	catalog.Circuit:     failsafe + "/circuitbreaker",
	catalog.Bulkhead:    failsafe + "/bulkhead",
	catalog.RateLimiter: failsafe + "/ratelimiter",
	catalog.Fallback:    failsafe + "/fallback",
}

// These APIs deduplicate on a key.
const (
	stripePackages = "github.com/stripe/stripe-go/v*"
	awsServices    = "github.com/aws/aws-sdk-go-v2/service/*"
)

// awsTokens are the fields of an input that make an AWS operation idempotent.
var awsTokens = []string{"ClientToken", "ClientRequestToken", "IdempotencyToken"}

// messageIDs names, by package, the option that gives a JetStream message its id.
var messageIDs = map[string]string{"github.com/nats-io/nats.go/jetstream": "WithMsgID", "github.com/nats-io/nats.go": "MsgId"}
