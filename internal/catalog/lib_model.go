package catalog

import (
	"slices"
	"time"
)

const (
	openaiGo    = "github.com/openai/openai-go"
	anthropicGo = "github.com/anthropics/anthropic-sdk-go"
)

// To repeat a completion costs only money.
var openaiCalls = []Func{
	{On: "FileService BatchService FineTuningJobService", Names: "New", Send: api(Unsafe)},
	{On: "*CompletionService EmbeddingService ModerationService ResponseService", Names: "New", Send: api(Reads)},
}

var languageModels = slices.Concat(
	stainless("openai-go", openaiGo+"/v*", openaiGo, 10*time.Minute, openaiCalls, openaiGo+"/v*/responses"),
	stainless("openai-go", openaiGo, openaiGo, 0, openaiCalls, openaiGo+"/responses"),
	stainless("anthropic-sdk-go", anthropicGo, anthropicGo, 0, []Func{
		{On: "MessageBatchService", Names: "New", Send: api(Unsafe)},
		{On: "*MessageService", Names: "New CountTokens", Send: api(Reads)},
	}, ""),
)

// stainless describes an SDK that the generator of that name has written. Without
// a default timeout for all its calls, its bounds are taken to be out of sight.
func stainless(name, root, module string, timeout time.Duration, calls []Func, more string) []*Library {
	return []*Library{
		{
			Name: name, Packages: root + " " + more, Module: module,
			Types: []Type{{
				Names: "Client *Service", Fields: map[string]Setting{"*": Self, "Options": Name},
				Layers: []Kind{Retries, TimeLimit}, DefaultTimeout: timeout, Unresolved: timeout == 0,
				Retry: Retry{Default: 3, Repeats: Transient | Of(Conflict), Implicit: true, DefaultWait: 500 * time.Millisecond, Jitters: true, UsesContext: true},
			}},
			Funcs: slices.Concat(calls, []Func{
				{Names: "NewClient", New: "Client", Merge: merge(last)},
				{On: "*Service", Names: "*Streaming", Send: &Send{Protocol: API, Judge: Reads, Lingers: true}},
				{On: "*Service", Names: "Get* List*", Send: api(Reads)},
				{On: "*Service", Names: "*", Send: api(Unjudged)},
			}),
		},
		{
			Name: name, Packages: root + "/option",
			Funcs: []Func{
				{Names: "WithMaxRetries", Set: Settings{Repeats: arg(0)}},
				{Names: "WithRequestTimeout", Set: Settings{Limit: arg(0)}},
				{Names: "WithHTTPClient", Set: Settings{Inner: arg(0)}},
			},
		},
		{Name: name, Packages: root + "/internal/apierror", Errors: map[string]Outcomes{"Error": Statuses}},
	}
}
