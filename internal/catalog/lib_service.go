package catalog

import "time"

const (
	awsSDK   = "github.com/aws/aws-sdk-go-v2"
	stripeGo = "github.com/stripe/stripe-go"
)

func api(judge Judge) *Send { return &Send{Protocol: API, Judge: judge} }

func awsOperation(judge Judge) *Send {
	return &Send{Protocol: API, Judge: judge, Statement: arg(1), Token: StoredToken}
}

// awsService describes the clients of services that make so many attempts by default.
func awsService(services string, attempts int, operations ...Func) *Library {
	return &Library{
		Name: "the AWS SDK", Packages: services, Module: awsSDK + " github.com/aws/smithy-go github.com/aws/aws-sdk-go",
		Types: []Type{{
			Names:  "Client Options",
			Fields: map[string]Setting{"RetryMaxAttempts": Attempts, "Retryer": Schedule, "HTTPClient": Inner},
			Layers: retrying,
			Retry:  Retry{Default: attempts, Zero: attempts, Repeats: Transient, Implicit: true, DefaultWait: time.Second, Jitters: true, UsesContext: true, Replays: true},
		}},
		Funcs: append(operations,
			Func{Names: "New NewFromConfig", New: "Client", Merge: merge(arg(0), last)},
			Func{On: "Client", Names: "Options", Op: Unlisted},
			Func{On: "Client", Names: "Get* List* Describe* Head* Query Scan BatchGet*", Send: awsOperation(Reads)},
			Func{On: "Client", Names: "Put* Delete* Set* Tag* Untag*", Send: awsOperation(Safe)},
			Func{On: "Client", Names: "*", Send: awsOperation(Unjudged)},
		),
	}
}

const stripeWrites = "Create New Confirm Capture Pay Refund* Reverse IncrementAuthorization SendInvoice AddLines"

var (
	stripeWrite  = &Send{Protocol: API, Judge: Unsafe, Statement: last, Token: DiscardedToken}
	stripeClient = Type{
		Names: "Client *Service", Layers: timingOut, DefaultTimeout: 80 * time.Second,
	}
)

var services = []*Library{
	awsService(awsSDK+"/service/dynamodb", 4,
		Func{On: "Client", Names: "UpdateItem TransactWriteItems", Send: awsOperation(ByDynamoUpdate)},
		Func{On: "Client", Names: "BatchWriteItem", Send: awsOperation(Safe)},
	),
	awsService(awsSDK+"/service/*", 3,
		Func{On: "Client", Names: "SendMessage SendMessageBatch Publish PublishBatch Send*Email PutRecord* PutEvents", Send: awsOperation(Unsafe)},
		Func{On: "Client", Names: "ReceiveMessage", Send: &Send{Protocol: API, Judge: Reads, Lingers: true}},
	),
	{
		Name: "the AWS SDK", Packages: awsSDK + "/aws",
		Types: []Type{
			{Names: "Config", Fields: map[string]Setting{"RetryMaxAttempts": Attempts, "Retryer": Schedule, "HTTPClient": Inner}},
			{Names: "NopRetryer", Retry: Retry{Default: 1}},
		},
		Funcs: []Func{{Names: "String Int* Bool", Op: PointerTo}},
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
			{Names: "NewStandard", New: "Standard", Merge: merge(last)},
			{Names: "AddWithMaxAttempts", New: "Standard", Set: Settings{Attempts: arg(1)}},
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
	{Name: "the AWS SDK", Packages: "github.com/aws/smithy-go", Errors: map[string]Outcomes{"APIError": Statuses}},
	{
		Name: "the Stripe SDK", Packages: stripeGo + "/v*", Module: stripeGo,
		Types: []Type{
			stripeClient,
			{Names: "*Params", Fields: map[string]Setting{"Params": Self, "IdempotencyKey": Key, "Context": Context}},
		},
		Funcs: []Func{
			{Names: "String Int64 Bool", Op: PointerTo},
			{Names: "NewIdempotencyKey", Op: Generate},
			{On: "Params", Names: "SetIdempotencyKey", Set: Settings{Key: arg(0)}},
			{On: "*Service", Names: "Retrieve* List* Search CreatePreview", Send: api(Reads)},
			{On: "*Service", Names: stripeWrites, Send: stripeWrite},
			{On: "*Service", Names: "*", Send: api(Unjudged)},
		},
		Errors: map[string]Outcomes{"Error": Statuses},
	},
	{
		Name: "the Stripe SDK", Packages: stripeGo + "/v*/* " + stripeGo + "/v*/*/*",
		Types: []Type{stripeClient},
		Funcs: []Func{
			{Names: stripeWrites, Last: "Params", Send: &Send{Protocol: API, Judge: Unsafe, Statement: last, Token: DiscardedToken, Client: fresh("Client")}},
			{Names: "Get List* Search", Last: "Params", Send: &Send{Protocol: API, Judge: Reads, Client: fresh("Client")}},
			{On: "Client", Names: stripeWrites, Send: stripeWrite},
			{On: "Client", Names: "Get List* Search", Send: api(Reads)},
		},
	},
}
