package catalog

import (
	"strings"
	"time"
)

const (
	awsSDK   = "github.com/aws/aws-sdk-go-v2"
	awsV1    = "github.com/aws/aws-sdk-go"
	stripeGo = "github.com/stripe/stripe-go"
)

func api(judge Judge) *Send { return &Send{Protocol: API, Judge: judge} }

const awsTokens = "ClientToken ClientRequestToken IdempotencyToken"

// IsPlainToken reports whether a field's tag says that the first AWS SDK does not fill that token in.
func IsPlainToken(field, tag string) bool {
	return Matches(awsTokens, field) && strings.Contains(tag, `type:"string"`) && !strings.Contains(tag, `idempotencyToken:"true"`)
}

// awsV1Operation describes an operation of the first version, which does not store the token that it makes.
func awsV1Operation(input Source) *Send {
	return &Send{Protocol: API, Statement: input, Token: DiscardedToken, TokenFields: awsTokens}
}

func awsOperation(judge Judge) *Send {
	return &Send{Protocol: API, Judge: judge, Statement: arg(1), Token: StoredToken, TokenFields: awsTokens}
}

// awsService describes the clients of services that make so many attempts by default.
func awsService(services string, attempts int, operations ...Func) *Library {
	return &Library{
		Name: "the AWS SDK", Packages: services, Module: awsSDK + " github.com/aws/smithy-go github.com/aws/aws-sdk-go",
		Types: []Type{{
			Names:  "Client Options",
			Fields: map[string]Setting{"RetryMaxAttempts": Attempts, "Retryer": Schedule, "HTTPClient": Inner, "BaseEndpoint": URL},
			Layers: retrying,
			Retry:  Retry{Default: attempts, Zero: attempts, Repeats: Transient, Implicit: true, Delegates: true, DefaultWait: time.Second, Jitters: true, UsesContext: true, Replays: true},
		}, {Names: "paginator"}},
		Funcs: append(operations,
			Func{Names: "New NewFromConfig", New: "Client", Merge: merge(arg(0), last)},
			Func{Names: "New*Paginator", New: "paginator", Set: Settings{Inner: arg(0), Params: arg(1)}},
			Func{On: "*Paginator", Names: "NextPage", Send: &Send{Protocol: API, Judge: Reads, Client: recv(Inner)}},
			Func{On: "Client", Names: "Options", Op: Unlisted},
			Func{On: "Client", Names: "Get* List* Describe* Head* Query Scan BatchGet*", Send: awsOperation(Reads)},
			Func{On: "Client", Names: "Put* Delete* Set* Tag* Untag*", Send: awsOperation(Safe)},
			Func{On: "Client", Names: "*", Send: awsOperation(Unjudged)},
		),
	}
}

// awsV1Service is awsService for the first version, whose HTTP client is not looked into.
func awsV1Service(services string, attempts int) *Library {
	return &Library{
		Name: "the AWS SDK", Packages: awsV1 + "/service/" + services + " " + awsV1 + "/service/" + services + "/*iface",
		Types: []Type{{
			Names: "client", Layers: retrying, Unresolved: true,
			Retry: Retry{Default: attempts, Negative: attempts, Repeats: Transient, Implicit: true, DefaultWait: 30 * time.Millisecond, Jitters: true, UsesContext: true, Replays: true},
		}},
		Funcs: []Func{
			{Names: "New", New: "client", Merge: merge(arg(0), last)},
			{
				On: "SQS* SNS* SES*", Send: api(Unsafe),
				Names: "SendMessage SendMessageBatch SendMessageWithContext SendMessageBatchWithContext Publish PublishWithContext Send*Email Send*EmailWithContext",
			},
			{On: "S3*", Names: "PutObject UploadPart", Send: &Send{Protocol: API, Judge: Safe, Stream: arg(0, "Body")}},
			{On: "S3*", Names: "PutObjectWithContext UploadPartWithContext", Send: &Send{Protocol: API, Judge: Safe, Stream: arg(1, "Body")}},
			{On: "*", Names: "*Request WaitUntil*", Op: Unlisted},
			{On: "*", Names: "*WithContext", Last: "request.Option", Send: awsV1Operation(arg(1))},
			{On: "*", Names: "Get* List* Describe* Put* Delete* Create* Update* Run* Start* Transact*", Last: "Input", Send: awsV1Operation(arg(0))},
		},
	}
}

const stripeWrites = "Confirm Capture Pay Refund* Reverse IncrementAuthorization SendInvoice AddLines"

var (
	stripeWrite = &Send{Protocol: API, Judge: Unsafe, Statement: last, Token: DiscardedToken}
	// A backend that is not given is a global one, whose retries are out of sight.
	stripeBackend = Type{Names: "Client", Layers: timingOut, DefaultTimeout: 80 * time.Second}
)

var services = []*Library{
	awsService(awsSDK+"/service/dynamodb", 4,
		Func{On: "Client", Names: "UpdateItem TransactWriteItems", Send: awsOperation(ByDynamoUpdate)},
		Func{On: "Client", Names: "BatchWriteItem", Send: awsOperation(Safe)},
		Func{On: "Client", Names: "TransactGetItems", Send: awsOperation(Reads)},
	),
	awsService(awsSDK+"/service/*", 3,
		Func{On: "Client", Names: "PutObject UploadPart", Send: &Send{Protocol: API, Judge: Safe, Stream: arg(1, "Body")}},
		Func{On: "Client", Names: "SendMessage SendMessageBatch Publish PublishBatch Send*Email PutRecord* PutEvents", Send: awsOperation(Unsafe)},
		Func{On: "Client", Names: "ReceiveMessage", Send: &Send{Protocol: API, Judge: Reads, Lingers: true}},
	),
	{
		Name: "the AWS SDK", Packages: awsSDK + "/aws",
		Types: []Type{
			{Names: "Config", Fields: map[string]Setting{"RetryMaxAttempts": Attempts, "Retryer": Schedule, "HTTPClient": Inner}},
			{Names: "NopRetryer", Retry: Retry{Default: 1}},
		},
		Funcs: []Func{{Names: "String Int Int32 Int64 Bool", Op: PointerTo}},
	},
	{
		Name: "the AWS SDK", Packages: awsSDK + "/config",
		Funcs: []Func{
			{Names: "LoadDefaultConfig", New: awsSDK + "/aws.Config", Merge: merge(last)},
			{Names: "WithRetryMaxAttempts", Set: Settings{Attempts: arg(0)}},
			{Names: "WithRetryer", Set: Settings{Schedule: arg(0)}},
			{Names: "WithHTTPClient", Set: Settings{Inner: arg(0)}},
		},
	},
	{
		Name: "the AWS SDK", Packages: awsSDK + "/aws/retry",
		Types: []Type{{Names: "Standard StandardOptions", Fields: map[string]Setting{"MaxAttempts": Attempts}}},
		Funcs: []Func{
			{Names: "NewStandard", New: "Standard", Merge: merge(last), Retries: true},
			{Names: "AddWithMaxAttempts", New: "Standard", Set: Settings{Attempts: arg(1)}, Retries: true},
		},
		Errors: map[string]Outcomes{"MaxAttemptsError": Transient},
	},
	{
		Name: "the AWS SDK", Packages: awsSDK + "/aws/transport/http",
		Types: []Type{{Names: "BuildableClient", Layers: timingOut}},
		Funcs: []Func{
			{Names: "NewBuildableClient", New: "BuildableClient"},
			{On: "BuildableClient", Names: "WithTimeout WithReadTimeout", Copy: true, Set: Settings{Limit: arg(0)}},
			{On: "BuildableClient", Names: "WithTransportOptions", Copy: true, Set: Settings{Inner: unknown}},
		},
		Errors: map[string]Outcomes{"ResponseError": Statuses},
	},
	awsV1Service("dynamodb", 11),
	awsV1Service("*", 4),
	{
		Name: "the AWS SDK", Packages: awsV1 + "/aws",
		Types: []Type{{Names: "Config", Fields: map[string]Setting{"MaxRetries": Repeats, "Retryer": Off}}},
		Funcs: []Func{
			{Names: "String Int Int64 Bool", Op: PointerTo},
			{Names: "NewConfig", New: "Config"},
			{On: "Config", Names: "WithHTTPClient", Op: Hand, Arg: arg(0)},
			{On: "Config", Names: "WithMaxRetries", Set: Settings{Repeats: arg(0)}},
		},
	},
	{
		Name: "the AWS SDK", Packages: awsV1 + "/aws/session",
		Funcs: []Func{{Names: "NewSession New", New: awsV1 + "/aws.Config", Merge: merge(last), Op: Hand}, {Names: "Must", Op: Itself}},
	},
	{Name: "the AWS SDK", Packages: "github.com/aws/smithy-go", Errors: map[string]Outcomes{"APIError": Statuses}},
	{Name: "the AWS SDK", Packages: "github.com/aws/smithy-go/transport/http", Errors: map[string]Outcomes{"ResponseError": Statuses}},
	{
		Name: "the Stripe SDK", Packages: stripeGo + " " + stripeGo + "/v[0-9]*", Module: stripeGo,
		Types: []Type{
			{
				Names: "Client *Service", Fields: map[string]Setting{"*": Self}, Layers: []Kind{Retries, TimeLimit}, DefaultTimeout: 80 * time.Second,
				Retry: Retry{Default: 3, Repeats: Network, Implicit: true, Delegates: true, DefaultWait: 500 * time.Millisecond, Jitters: true},
			},
			{Names: "Backends", Fields: map[string]Setting{"API": Schedule}},
			{Names: "BackendConfig", Fields: map[string]Setting{"MaxNetworkRetries": Repeats}},
			{Names: "*Params", Fields: map[string]Setting{"Params": Self, "IdempotencyKey": Key, "Context": Context}},
		},
		Funcs: []Func{
			{Names: "String Int64 Bool", Op: PointerTo},
			{Names: "NewIdempotencyKey", Op: GenerateKey},
			{Names: "NewClient", New: "Client", Merge: merge(last)},
			{Names: "WithBackends", Merge: merge(arg(0))},
			{Names: "NewBackendsWithConfig", New: "Backends", Set: Settings{Schedule: arg(0)}},
			{Names: "GetBackendWithConfig", Returns: arg(1)},
			{On: "*Params", Names: "SetIdempotencyKey", Set: Settings{Key: arg(0)}},
			{On: "*Params ParamsContainer", Names: "GetParams", Returns: recv()},
			{On: "*Service", Names: "Retrieve* List* Search CreatePreview", Send: api(Reads)},
			{On: "*Service", Names: "Create " + stripeWrites, Send: stripeWrite},
			{On: "*Service", Names: "*", Send: api(Unjudged)},
		},
		Errors: map[string]Outcomes{"Error": Statuses},
	},
	{
		Name: "the Stripe SDK", Packages: stripeGo + "/[^v]* " + stripeGo + "/*/* " + stripeGo + "/v*/*/*",
		Types: []Type{stripeBackend},
		Funcs: []Func{
			{Names: "New " + stripeWrites, Last: "Params", Send: &Send{Protocol: API, Judge: Unsafe, Statement: last, Token: DiscardedToken, Client: fresh("Client")}},
			{Names: "Get List* Search", Last: "Params", Send: &Send{Protocol: API, Judge: Reads, Client: fresh("Client")}},
			{Names: "Update Cancel", Last: "Params", Send: &Send{Protocol: API, Judge: Safe, Client: fresh("Client")}},
			{On: "Client", Names: "New " + stripeWrites, Send: stripeWrite},
			{On: "Client", Names: "Get List* Search", Send: api(Reads)},
			{On: "Client", Names: "Update Cancel", Send: api(Safe)},
		},
	},
}
