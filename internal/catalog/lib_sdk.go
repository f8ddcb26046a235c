package catalog

import "time"

const (
	twilioGo = "github.com/twilio/twilio-go"
	sendgrid = "github.com/sendgrid/rest"
	goGithub = "github.com/google/go-github"
	goGitlab = "gitlab.com/gitlab-org/api/client-go"
)

// boundedAPI describes an operation whose client needs no looking into: it has
// a timeout by default, or is left without one on purpose.
func boundedAPI(judge Judge) *Send { return &Send{Protocol: API, Judge: judge, Client: unknown} }

var (
	sendgridMail = Settings{Method: text("POST"), URL: text("https://api.sendgrid.com/v3/mail/send"), Body: last, Buffered: yes}
	sendgridSend = &Send{Protocol: HTTP, Judge: ByHTTP, Client: variable(sendgrid + ".DefaultClient")}

	// The services of a client are taken for the client itself.
	githubFields = map[string]Setting{"*": Self, "BaseURL": Name, "UploadURL": Name, "UserAgent": Name}
)

var sdks = []*Library{
	{
		Name: "client-go", Packages: "k8s.io/client-go/kubernetes/typed/*/* k8s.io/client-go/dynamic", Module: "k8s.io/client-go",
		Funcs: []Func{
			{On: "EventInterface", Names: "Create", Send: boundedAPI(Safe)}, // the cluster records events at best effort
			{On: "*Interface", Names: "Create", Send: &Send{Protocol: API, Judge: ByObjectName, Statement: arg(1), Client: unknown}},
			{On: "*Interface", Names: "Get List", Send: boundedAPI(Reads)},
			{On: "*Interface", Names: "Update* Apply* Delete*", Send: boundedAPI(Safe)},
			{On: "*Interface", Names: "Patch", Send: boundedAPI(Unjudged)},
		},
	},
	{
		Name: "client-go", Packages: "k8s.io/apimachinery/pkg/api/errors",
		Funcs: []Func{
			{Names: "IsConflict IsAlreadyExists", Test: Of(Conflict)},
			{Names: "IsTooManyRequests", Test: Of(Status429)},
			{Names: "IsBadRequest", Test: Of(Status400)},
			{Names: "IsUnauthorized", Test: Of(Status401)},
			{Names: "IsForbidden", Test: Of(Status403)},
			{Names: "IsNotFound", Test: Of(Status404)},
			{Names: "IsInvalid", Test: Of(Status422)},
			{Names: "IsInternalError IsServerTimeout", Test: Of(Status500)},
			{Names: "IsServiceUnavailable", Test: Of(Status503)},
			{Names: "IsTimeout", Test: Of(Status504)},
		},
		Errors: map[string]Outcomes{"StatusError": Statuses, "APIStatus": Statuses},
	},
	{
		Name: "controller-runtime", Packages: "sigs.k8s.io/controller-runtime/pkg/client",
		Funcs: []Func{
			{On: "Reader", Names: "Get", Send: &Send{Protocol: API, Judge: Reads, Client: unknown, Into: arg(2)}},
			{On: "Reader", Names: "List", Send: &Send{Protocol: API, Judge: Reads, Client: unknown, Into: arg(1)}},
			{On: "Writer", Names: "Create", Send: &Send{Protocol: API, Judge: ByObjectName, Statement: arg(1), Client: unknown}},
			{On: "Writer SubResourceWriter", Names: "Update Apply Delete*", Send: boundedAPI(Safe)},
			{On: "Writer SubResourceWriter", Names: "Create Patch", Send: boundedAPI(Unjudged)},
		},
	},
	{
		Name: "twilio-go", Packages: twilioGo + "/rest/*/*", Module: twilioGo,
		Funcs: []Func{
			{On: "ApiService", Names: "CreateToken Create*Check Fetch* List* Page*", Send: boundedAPI(Reads)},
			{On: "ApiService", Names: "Create*", Send: boundedAPI(Unsafe)},
			{On: "ApiService", Names: "Update* Delete*", Send: boundedAPI(Unjudged)},
			{On: "*Params", Names: "SetIdempotencyKey", Set: Settings{Key: arg(0)}},
		},
	},
	{Name: "twilio-go", Packages: twilioGo + "/client", Errors: map[string]Outcomes{"TwilioRestError": Statuses}},
	{
		// A status is no error here, so the calls count as plain HTTP.
		Name: "sendgrid-go", Packages: "github.com/sendgrid/sendgrid-go", Module: "github.com/sendgrid/sendgrid-go",
		Funcs: []Func{
			{On: "Client", Names: "Send", New: HTTPRequest, Set: sendgridMail, Send: sendgridSend},
			{On: "Client", Names: "SendWithContext", New: HTTPRequest, Set: with(sendgridMail, Context, arg(0)), Send: sendgridSend},
		},
	},
	{
		Name: "sendgrid-go", Packages: sendgrid,
		Types: []Type{
			{Names: "Client", Fields: map[string]Setting{"HTTPClient": Inner}},
			{Names: "Response", Fields: map[string]Setting{"StatusCode": Status}},
		},
		Vars: map[string]Func{"DefaultClient": {New: "Client", Set: Settings{Inner: fresh(HTTPClient)}}},
	},
	{
		Name: "Google APIs", Packages: "google.golang.org/api/*/v*",
		Funcs: []Func{
			{On: "*Call", Names: "Context", Set: Settings{Context: arg(0)}},
			{On: "*GetCall *ListCall", Names: "Do", Send: api(Reads)},
			{On: "*MessagesSendCall", Names: "Do", Send: api(Unsafe)},
			{On: "*Call", Names: "Do", Send: api(Unjudged)},
		},
	},
	{
		Name: "Google APIs", Packages: "google.golang.org/api/option",
		Funcs: []Func{{Names: "WithGRPCDialOption", New: "google.golang.org/grpc.ClientConn", Merge: merge(arg(0))}, {Names: "WithHTTPClient", Op: Hand}},
	},
	{Name: "Google APIs", Packages: "google.golang.org/api/googleapi", Errors: map[string]Outcomes{"Error": Statuses}},
	{
		Name: "slack-go", Packages: "github.com/slack-go/slack", Module: "github.com/slack-go/slack",
		Types: []Type{{Names: "Client"}},
		Funcs: []Func{
			{Names: "New", New: "Client", Merge: merge(last)},
			{Names: "OptionHTTPClient", Set: Settings{Inner: arg(0)}},
			{Names: "PostWebhook PostWebhookContext", Send: &Send{Protocol: API, Judge: Unsafe, Client: variable(defaultClient)}},
			{Names: "PostWebhookCustomHTTP*", Send: &Send{Protocol: API, Judge: Unsafe, Client: arg(-2)}},
			{On: "Client", Names: "UploadFile*", Send: &Send{Protocol: API, Judge: Unsafe, Stream: arg(-1, "Reader")}},
			{On: "Client", Names: "PostMessage* PostEphemeral* SendMessage* ScheduleMessage*", Send: api(Unsafe)},
			{On: "Client", Names: "Get* List* Search* AuthTest*", Send: api(Reads)},
			{On: "Client", Names: "Add* Create* Delete* Invite* Join* Open* Publish* Remove* Set* Update*", Send: api(Unjudged)},
		},
		Errors: map[string]Outcomes{"RateLimitedError": Of(Status429), "StatusCodeError": Statuses &^ Of(Status429)},
	},
	{
		Name: "go-github", Packages: goGithub + "/github " + goGithub + "/v*/github", Module: goGithub,
		Types: []Type{{Names: "Client", Fields: githubFields, Layers: timingOut}, {Names: "Response", Fields: map[string]Setting{"Response": Self}}},
		Funcs: []Func{
			{Names: "NewClient NewEnterpriseClient", Last: "http.Client", New: "Client", Set: Settings{Inner: last}},
			{Names: "NewClient", New: "Client", Merge: merge(last)},
			{Names: "WithHTTPClient WithTransport", Set: Settings{Inner: arg(0)}},
			{Names: "WithTimeout", Set: Settings{Limit: arg(0)}},
			{On: "Client", Names: "WithAuthToken WithEnterpriseURLs", Copy: true},
			{On: "Client", Names: "Do BareDo", Send: boundedAPI(Unjudged)},
			// Most other things have a name, so that a second Create is refused.
			{On: "IssuesService GistsService", Names: "Create", Send: api(Unsafe)},
			{On: "*Service", Names: "CreateComment* CreateReview CreateCheckRun CreateDeployment CreateWorkflowDispatch* Dispatch", Send: api(Unsafe)},
			{On: "*Service", Names: "Get* List* Is* Compare* Download*", Send: api(Reads)},
			{On: "SearchService", Names: "*", Send: api(Reads)},
			{On: "*Service", Names: "*", Send: api(Unjudged)},
		},
		Errors: map[string]Outcomes{"RateLimitError": Of(Status429), "AbuseRateLimitError": Of(Status429), "ErrorResponse": Statuses, "AcceptedError": 0},
	},
	{
		Name: "the GitLab SDK", Packages: goGitlab + " " + goGitlab + "/v*", Module: goGitlab,
		Types: []Type{
			{
				Names: "Client *ServiceInterface", Fields: map[string]Setting{"*": Self, "UserAgent": Name}, Layers: retrying,
				Retry: Retry{Default: 6, Repeats: ServerErrors | Of(Status429, Refused), Implicit: true, DefaultWait: 700 * time.Millisecond, Jitters: true},
			},
			{Names: "Response", Fields: map[string]Setting{"Response": Self}},
		},
		Funcs: []Func{
			{Names: "NewClient NewBasicAuthClient NewJobClient NewOAuthClient NewAuthSourceClient", New: "Client", Merge: merge(last)},
			{Names: "WithoutRetries WithCustomRetry WithRequestRetry WithOnlyIdempotentRetries", Set: Settings{Off: yes}},
			{Names: "WithContext", Set: Settings{Context: arg(0)}},
			{Names: "WithRequestOptions WithInterceptor", Set: Settings{Inner: unknown}},
			{Names: "WithCustomRetryMax", Set: Settings{Repeats: arg(0)}},
			{Names: "WithHTTPClient", Set: Settings{Inner: arg(0)}},
			{On: "*ServiceInterface", Names: "Create*Note Create*Discussion CreateIssue CreatePipeline PostCommitComment", Send: api(Unsafe)},
			{On: "*ServiceInterface", Names: "Get* List* Compare* Download*", Send: api(Reads)},
			{On: "*ServiceInterface", Names: "*", Send: api(Unjudged)},
		},
		Errors: map[string]Outcomes{"ErrorResponse": Statuses &^ Of(Status404), "ErrNotFound": Of(Status404)},
	},
	{
		// The clients that go-swagger generates send through it, with a timeout by default.
		Name: "go-openapi", Packages: "github.com/go-openapi/runtime",
		Funcs: []Func{{On: "*Transport", Names: "Submit*", Send: boundedAPI(Unjudged)}},
	},
	{
		// The clients that OpenAPI Generator writes take their optional headers as these.
		Name: "antihax/optional", Packages: "github.com/antihax/optional",
		Funcs: []Func{{Names: "NewString", Op: Itself}, {On: "String", Names: "Value", Op: Itself}},
	},
	{
		Name: "githubv4", Packages: "github.com/shurcooL/githubv4",
		Types: []Type{{Names: "Client"}},
		Funcs: []Func{
			{Names: "NewClient NewEnterpriseClient", New: "Client", Set: Settings{Inner: last}},
			{On: "Client", Names: "Query", Send: &Send{Protocol: API, Judge: Reads, Decodes: true}},
			{On: "Client", Names: "Mutate", Send: &Send{Protocol: API, Judge: Unsafe, Decodes: true}},
		},
	},
}
