package catalog

import "time"

const (
	defaultClient = "net/http.DefaultClient"

	// DefaultTransport is the variable that a client with no transport sends through.
	DefaultTransport = "net/http.DefaultTransport"
	// ClientKey is the variable under which a context carries an HTTP client.
	ClientKey = "golang.org/x/oauth2.HTTPClient"
)

var (
	sendHTTP          = &Send{Protocol: HTTP, Judge: ByHTTP}
	sendThroughSecond = &Send{Protocol: HTTP, Judge: ByHTTP, Client: arg(1)}
	timingOut         = []Kind{TimeLimit}
)

// shorthands describes Get, Head, Post and PostForm, as methods of a client or as functions that use one.
func shorthands(on string, client Source, buffered Source) []Func {
	send := &Send{Protocol: HTTP, Judge: ByHTTP, Client: client}
	return []Func{
		{On: on, Names: "Get Head", New: HTTPRequest, Set: Settings{Method: verb, URL: arg(0)}, Send: send},
		{On: on, Names: "Post PostForm", New: HTTPRequest, Set: Settings{Method: verb, URL: arg(0), Body: last, GetBody: unknown, Buffered: buffered}, Send: send},
	}
}

func funcs(groups ...[]Func) (all []Func) {
	for _, group := range groups {
		all = append(all, group...)
	}
	return all
}

var httpClients = []*Library{
	{
		Name: "net/http", Packages: "net/http",
		Types: []Type{
			{Names: "Client", Fields: map[string]Setting{"Timeout": Limit, "Transport": Inner}, Layers: timingOut, Bare: true},
			{Names: "Transport", Fields: map[string]Setting{"ResponseHeaderTimeout": HeaderLimit, "DialContext": Dialer, "DialTLSContext": Dialer, "Dial": Dialer}},
			{Names: "Request", Fields: map[string]Setting{"Method": Method, "URL": URL, "Header": Header, "Body": Body, "GetBody": GetBody}},
			{Names: "Response", Fields: map[string]Setting{"StatusCode": Status, "Request": Request}},
		},
		Vars: map[string]Func{"DefaultClient": {New: "Client"}, "DefaultTransport": {New: "Transport"}, "NoBody": {Returns: no}},
		Funcs: funcs(shorthands("", variable(defaultClient), no), shorthands("Client", recv(), no), []Func{
			{Names: "NewRequest", New: "Request", Set: Settings{Method: arg(0), URL: arg(1), Body: arg(2), GetBody: unknown}},
			{Names: "NewRequestWithContext", New: "Request", Set: Settings{Context: arg(0), Method: arg(1), URL: arg(2), Body: arg(3), GetBody: unknown}},
			{On: "Client RoundTripper Transport", Names: "Do RoundTrip", From: arg(0), Send: sendHTTP},
			{On: "Request", Names: "WithContext", Copy: true, Set: Settings{Context: arg(0)}},
			{On: "Request", Names: "Clone", Copy: true, Set: Settings{Context: arg(0)}, Op: CopyHeader},
			{On: "Request", Names: "Context", Op: RequestContext},
			{On: "Transport Header", Names: "Clone", Copy: true},
			{On: "Header", Names: "Set Add", Op: MapSet},
			{On: "Header", Names: "Get", Op: MapGet},
		}),
	},
	{
		Name: "ctxhttp", Packages: "golang.org/x/net/context/ctxhttp",
		Funcs: []Func{
			{Names: "Do", From: arg(2), Copy: true, Set: Settings{Context: arg(0)}, Send: sendThroughSecond},
			{Names: "Get Head", New: HTTPRequest, Set: Settings{Context: arg(0), Method: verb, URL: arg(2)}, Send: sendThroughSecond},
			{Names: "Post PostForm", New: HTTPRequest, Set: Settings{Context: arg(0), Method: verb, URL: arg(2), Body: last, GetBody: unknown}, Send: sendThroughSecond},
		},
	},
	{
		Name: "cleanhttp", Packages: "github.com/hashicorp/go-cleanhttp",
		Funcs: []Func{
			{Names: "DefaultClient DefaultPooledClient", New: HTTPClient},
			{Names: "DefaultTransport DefaultPooledTransport", New: HTTPTransport},
		},
	},
	{
		Name: "OpenTelemetry", Packages: "go.opentelemetry.io/contrib/instrumentation/net/http/otelhttp",
		Types: []Type{{Names: "transport"}},
		Funcs: []Func{
			{Names: "NewTransport", New: "transport", Set: Settings{Inner: arg(0)}},
			{Names: "NewHandler", Op: Itself},
			{Names: "NewMiddleware", Op: PlainMiddleware},
		},
	},
	{
		Name: "oauth2", Packages: "golang.org/x/oauth2 golang.org/x/oauth2/clientcredentials",
		Types: []Type{{Names: "Transport", Fields: map[string]Setting{"Base": Inner}}},
		Funcs: []Func{
			{Names: "NewClient", New: HTTPClient, Op: ClientOfContext, Arg: arg(0)},
			{On: "Config", Names: "Client", New: HTTPClient, Op: ClientOfContext, Arg: arg(0)},
			{On: "Config", Names: "Exchange PasswordCredentialsToken DeviceAuth Token", Send: &Send{Protocol: API, Judge: Safe, Client: carried}},
			{On: "Config", Names: "TokenSource", Op: Hand, Arg: carried, Returns: unknown},
			{On: "TokenSource", Names: "Token", Send: boundedAPI(Safe)},
		},
		Errors: map[string]Outcomes{"RetrieveError": Statuses},
	},
	{
		Name: "go-retryablehttp", Packages: "github.com/hashicorp/go-retryablehttp",
		Types: []Type{
			{
				Names: "Client",
				Fields: map[string]Setting{
					"RetryMax": Repeats, "RetryWaitMin": Wait, "RetryWaitMax": WaitCap, "CheckRetry": Tests, "Backoff": Schedule,
					"HTTPClient": Inner, "PrepareRetry": Between, "RequestLogHook": Hooks, "ErrorHandler": Handler,
				},
				Layers: retrying, Retry: Retry{Repeats: Transient | Of(Other), Replays: true, UsesContext: true, FailsWhenSpent: true},
			},
			{Names: "RoundTripper", Fields: map[string]Setting{"Client": Inner}},
			{Names: "Request", Fields: map[string]Setting{"Request": Self}},
		},
		Vars: map[string]Func{"defaultClient": {New: "Client", Defaults: retryablehttpDefaults}},
		Funcs: funcs(shorthands("", variable("github.com/hashicorp/go-retryablehttp.defaultClient"), yes), shorthands("Client", recv(), yes), []Func{
			{Names: "NewClient", New: "Client", Defaults: retryablehttpDefaults},
			{Names: "NewRequest", New: HTTPRequest, Set: Settings{Method: arg(0), URL: arg(1), Body: arg(2), Buffered: yes}},
			{Names: "NewRequestWithContext", New: HTTPRequest, Set: Settings{Context: arg(0), Method: arg(1), URL: arg(2), Body: arg(3), Buffered: yes}},
			{Names: "FromRequest", From: arg(0)},
			{Names: "DefaultRetryPolicy ErrorPropagatedRetryPolicy", Test: Transient | Of(Other)},
			{Names: "DefaultBackoff", Set: Settings{Jitter: no}},
			{Names: "LinearJitterBackoff RateLimitLinearJitterBackoff", Set: Settings{Jitter: yes}},
			{On: "Request", Names: "WithContext", Copy: true, Set: Settings{Context: arg(0)}},
			{On: "Client RoundTripper", Names: "Do RoundTrip", From: arg(0), Send: sendHTTP},
			{On: "Client", Names: "StandardClient", New: HTTPClient, Set: Settings{Inner: recv()}},
		}),
	},
	{
		Name: "resty", Packages: "github.com/go-resty/resty/v2",
		Types: append(restyTypes(Retry{}), Type{Names: "retrier", Layers: retrying, Retry: Retry{Default: 4, Repeats: Failures, DefaultWait: 100 * time.Millisecond, Jitters: true}}),
		Funcs: funcs([]Func{
			{On: "Client Request", Names: "AddRetryCondition", Add: Settings{Tests: arg(0)}},
			{On: "Client", Names: "AddRetryAfterErrorCondition", Add: Settings{Tests: outcomes(Statuses)}},
			{On: "Client", Names: "OnBeforeRequest SetPreRequestHook", Add: Settings{Hooks: arg(0)}},
			{On: "Client", Names: "OnAfterResponse", Add: Settings{Checks: arg(0)}},
			{On: "Client", Names: "SetRetryAfter", Set: Settings{Wait: unknown}},
			{On: "Client", Names: "AddRetryHook", Add: Settings{Between: arg(0)}},
			{On: "Client", Names: "SetTimeout", From: recv(Inner), Set: Settings{Limit: arg(0)}, Returns: recv()},
			{On: "Client", Names: "GetClient", Returns: recv(Inner)},
			{On: "Client", Names: "Transport", Returns: recv(Inner, Inner)},
			{On: "Request", Names: "SetContentLength", Set: Settings{Buffered: arg(0)}},
			{On: "Request", Names: "SetFileReader SetMultipartField", Set: Settings{Body: last, Files: yes}},
			{On: "Client", Names: "SetRetryResetReaders", Set: Settings{Files: arg(0)}},
			{Names: "Backoff", New: "retrier", Merge: merge(last), Run: arg(0)},
			{Names: "Retries", Set: Settings{Repeats: arg(0)}},
			{Names: "RetryConditions", Add: Settings{Tests: arg(0)}},
		}, restyFuncs),
	},
	{
		Name: "resty", Packages: "resty.dev/v3",
		Types: append(restyTypes(Retry{Methods: "GET HEAD PUT DELETE OPTIONS TRACE QUERY", Replays: true, TestsAdd: true}),
			Type{Names: "Hedging", Layers: []Kind{Hedge}, Retry: Retry{Default: 3, Repeats: Of(Timeout), Methods: "GET HEAD OPTIONS TRACE", Replays: true}},
			Type{Names: "CircuitBreaker", Layers: []Kind{Circuit}, Breaker: Breaker{Counts5xx: true}},
		),
		Errors: map[string]Outcomes{"ErrCircuitBreakerOpen": Of(Rejected)},
		Funcs: funcs([]Func{
			{On: "Client", Names: "AddResponseMiddleware", Add: Settings{Checks: arg(0)}},
			{On: "Client Request", Names: "AddRetryConditions", Add: Settings{Tests: arg(0)}},
			{On: "Client Request", Names: "SetRetryAllowNonIdempotent", Set: Settings{AnyMethod: arg(0)}},
			{On: "Request", Names: "SetRetryConditions", Set: Settings{Tests: arg(0)}},
			{On: "Client Request", Names: "SetRetryDefaultConditions", Set: Settings{Only: outcomes(0)}},
			{On: "Client Request", Names: "SetRetryDelayStrategy", Set: Settings{Schedule: arg(0)}},
			{Names: "RetryConstantDelayStrategy", Set: Settings{Wait: arg(0), Jitter: no}},
			{On: "Client Request", Names: "AddRetryHooks", Add: Settings{Between: arg(0)}},
			{On: "Request", Names: "WithContext", Copy: true, Set: Settings{Context: arg(0)}},
			{On: "Client", Names: "SetContext", Set: Settings{Inner: unknown}},
			{On: "Client", Names: "SetHedging", Set: Settings{Repeats: no}, Add: Settings{Policies: arg(0)}},
			{Names: "NewHedging", New: "Hedging"},
			{On: "Hedging", Names: "SetMaxRequest", Set: Settings{Attempts: arg(0)}},
			{On: "Hedging", Names: "SetNonReadOnlyAllowed", Set: Settings{AnyMethod: arg(0)}},
			{On: "Client", Names: "SetCircuitBreaker", Add: Settings{Policies: arg(0)}},
			{Names: "NewCircuitBreaker*", New: "CircuitBreaker"},
			{On: "Client", Names: "AddRequestMiddleware", Add: Settings{Hooks: arg(0)}},
			{On: "Client", Names: "Client", Returns: recv(Inner)},
			{Names: "RetryConditionStatus5XX", Test: ServerErrors},
			{Names: "RetryConditionStatusTooManyRequests", Test: Of(Status429)},
			{Names: "RetryConditionStatusZero", Test: Network},
		}, restyFuncs),
	},
	{
		Name: "fasthttp", Packages: "github.com/valyala/fasthttp", Module: "github.com/valyala/fasthttp",
		Types: []Type{
			{
				Names:  "Client HostClient",
				Fields: map[string]Setting{"ReadTimeout": Limit, "MaxIdemponentCallAttempts": Attempts, "Dial": Dialer},
				Layers: []Kind{Retries, TimeLimit}, Bare: true,
				Retry: Retry{Default: 5, Zero: 5, Negative: 5, Repeats: Of(Reset), Implicit: true, Methods: "GET HEAD PUT", Replays: true},
			},
			{Names: "Request", Fields: map[string]Setting{"Header": Header}},
			{Names: "Response", Fields: map[string]Setting{"Header": Self}},
		},
		Vars: map[string]Func{"defaultClient": {New: "Client"}},
		Funcs: funcs(fasthttpCalls("", variable("github.com/valyala/fasthttp.defaultClient")), fasthttpCalls("Client HostClient", recv()), []Func{
			{Names: "AcquireRequest", New: "Request", Set: Settings{Method: text("GET")}},
			{Names: "AcquireResponse", New: "Response"},
			{Names: "ReleaseRequest ReleaseResponse", Op: Inert},
			{On: "Request", Names: "SetRequestURI SetRequestURIBytes SetURI", Set: Settings{URL: arg(0)}},
			{On: "Request", Names: "SetBody SetBodyString SetBodyRaw", Set: Settings{Body: arg(0), Buffered: yes}},
			{On: "Request", Names: "SetBodyStream", Set: Settings{Body: arg(0)}},
			{On: "Request", Names: "SetTimeout", Set: Settings{Limit: arg(0)}},
			{On: "RequestHeader", Names: "SetMethod SetMethodBytes", Set: Settings{Method: arg(0)}},
			{On: "RequestHeader", Names: "Set Add SetBytesV", Op: MapSet},
			{On: "Response ResponseHeader", Names: "StatusCode", Returns: recv(Status)},
		}),
		Errors: map[string]Outcomes{
			"ErrTimeout": Of(Timeout), "ErrConnectionClosed": Of(Reset),
			"ErrNoFreeConns": Of(Refused), "ErrDialTimeout": Of(Refused), "ErrTLSHandshakeTimeout": Of(Refused),
		},
	},
}

// fasthttpCalls describes the ways to send, as methods of a client or as functions that use one.
func fasthttpCalls(on string, client Source) []Func {
	do := &Send{Protocol: HTTP, Judge: ByHTTP, Client: client, Into: arg(1)}
	get := &Send{Protocol: HTTP, Judge: ByHTTP, Client: client}
	return []Func{
		{On: on, Names: "Do DoRedirects", From: arg(0), Send: do},
		{On: on, Names: "DoTimeout", From: arg(0), Copy: true, Set: Settings{Limit: arg(2)}, Send: do},
		{On: on, Names: "DoDeadline", From: arg(0), Copy: true, Set: Settings{Limit: unknown}, Send: do},
		{On: on, Names: "Get", New: "Request", Set: Settings{Method: verb, URL: arg(1)}, Send: get},
		{On: on, Names: "GetTimeout GetDeadline", New: "Request", Set: Settings{Method: verb, URL: arg(1), Limit: unknown}, Send: get},
		{On: on, Names: "Post", New: "Request", Set: Settings{Method: verb, URL: arg(1), Params: arg(2)}, Send: get},
	}
}

var retryablehttpDefaults = Settings{Repeats: num(4), Wait: dur(time.Second), Growth: num(2), Inner: fresh(HTTPClient)}

func restyTypes(retry Retry) []Type {
	retry.Default, retry.Repeats, retry.UsesContext = 1, Network|Of(Other), true
	return []Type{
		{
			Names: "Client", Layers: []Kind{Retries, TimeLimit}, Retry: retry, AlwaysReplies: true,
			Fields: map[string]Setting{"RetryCount": Repeats, "RetryWaitTime": Wait, "RetryConditions": Tests, "Header": Header, "BaseURL": URL},
		},
		{Names: "Request", Fields: map[string]Setting{"Method": Method, "URL": URL, "Header": Header, "Body": Body, "RawRequest": Self}},
		{Names: "Response", Fields: map[string]Setting{"Request": Request, "RawResponse": Self}},
	}
}

var (
	restyDefaults = Settings{Wait: dur(100 * time.Millisecond), Growth: num(2), Jitter: yes}
	restySend     = &Send{Protocol: HTTP, Judge: ByHTTP, Client: recv(Inner)}
)

var restyFuncs = []Func{
	{Names: "New NewWithLocalAddr", New: "Client", Defaults: with(restyDefaults, Inner, fresh(HTTPClient))},
	{Names: "NewWithClient", New: "Client", Defaults: restyDefaults, Set: Settings{Inner: arg(0)}},
	{On: "Client", Names: "R NewRequest", New: "Request", Set: Settings{Inner: recv()}},
	{On: "Client", Names: "Clone", Copy: true},
	{On: "Client", Names: "SetBaseURL SetHostURL", Set: Settings{URL: arg(0)}},
	{On: "Client", Names: "SetTransport", From: recv(Inner), Set: Settings{Inner: arg(0)}, Returns: recv()},
	{On: "Client", Names: "SetRateLimiter", Add: Settings{Policies: arg(0)}},
	{On: "Client Request", Names: "SetTimeout", Set: Settings{Limit: arg(0)}},
	{On: "Client Request", Names: "SetRetryCount", Set: Settings{Repeats: arg(0)}},
	{On: "Client Request", Names: "SetRetryWaitTime", Set: Settings{Wait: arg(0)}},
	{On: "Client Request", Names: "SetHeader SetHeaderVerbatim", Op: MapSet, Arg: recv(Header), Returns: recv()},
	{On: "Client Request", Names: "SetHeaders", Op: MapSetAll, Arg: recv(Header), Returns: recv()},
	{On: "Request", Names: "SetContext", Set: Settings{Context: arg(0)}},
	{On: "Request", Names: "Context", Op: RequestContext},
	{On: "Request", Names: "SetBody", Set: Settings{Body: arg(0)}},
	{On: "Request", Names: "SetResult SetError SetResultError", Add: Settings{Result: arg(0)}},
	{On: "Request", Names: "SetQuery* SetForm* SetPathParam* SetMultipart* SetFile*", Add: Settings{Params: args}},
	{On: "Request", Names: "Get Head Post Put Patch Delete Options", Set: Settings{Method: verb, URL: arg(0)}, Send: restySend},
	{On: "Request", Names: "Execute", Set: Settings{Method: arg(0), URL: arg(1)}, Send: restySend},
	{On: "Request", Names: "Send", Send: restySend},
	{On: "Response", Names: "StatusCode", Returns: recv(Status)},
	{On: "Response", Names: "IsError IsStatusFailure", Op: IsErrorStatus},
	{On: "Response", Names: "IsSuccess IsStatusSuccess", Op: IsSuccessStatus},
}
