package rule

import (
	"go/token"

	"golang.org/x/tools/go/analysis"
)

// A Finding is one fault, placed in a file of the package being analysed.
type Finding struct {
	Rule     string
	Pos, End token.Pos
	Message  string
	// Func is the declaration that holds the finding: "Client.Charge".
	Func string
	// Subject names the fault's far end by symbol. With the rule, the package
	// and Func, it identifies the fault across moved lines.
	Subject string
	// Chain is the evidence, from the outermost policy to the effect.
	Chain []Step
	// Fix cures the fault. It is nil where no cure is proven right.
	Fix *Fix
	// Ignored is the reason given by the directive that suppresses the finding.
	Ignored string
}

// A Step is one link in a chain of evidence.
type Step struct {
	// Pos is valid only for a step in the package being analysed.
	Pos token.Pos
	// Package and Func name the declaration that holds the step.
	Package, Func string
	Message       string
}

// A Fix is a set of edits to the file that holds its finding.
type Fix struct {
	Title string
	Edits []analysis.TextEdit
	// Choice marks a fix that decides something for the user, such as the
	// value of a timeout. It is listed for review and never applied on save.
	Choice bool
	// NeedsRuntime marks a fix that imports resilvet's runtime.
	NeedsRuntime bool
	// Alternative is a second cure, which only an editor offers.
	Alternative *Fix
}

// A Result is all that resilvet has to say about one package.
type Result struct {
	// Findings is sorted by position. It includes those that are Ignored.
	Findings []Finding
	// Retries and Calls are what the model sees, fault or not.
	Retries []Retry
	Calls   []Call
	// Limited lists the functions whose analysis reached a limit of the model.
	Limited []string
}

// A Retry is a place where an operation is run again because it failed.
type Retry struct {
	Pos  token.Pos
	Func string
	// Form is "loop", "recursion", or the library or helper that retries.
	Form string
	// Attempts counts the first try: 0 is unknown and -1 is endless.
	Attempts int
}

// A Call is an outbound call.
type Call struct {
	Pos, End token.Pos
	Func     string
	// Effect says what leaves the process: "POST /charges".
	Effect string
	// Stack lists the policies that the call passes through, outermost first.
	Stack []Policy
	// Repeat is "safe", "keyed", "unsafe" or "unknown".
	Repeat string
	// Deadline is a duration such as "10s", or "set", "none" or "unknown".
	Deadline string
	// Attempts is the worst-case number of calls: 0 is unknown and -1 is endless.
	Attempts int
	// Time is the worst-case duration such as "31s", or "unbounded" or "unknown".
	Time string
}

// Unresolved reports whether the model lacks what the rules need to judge the call.
func (c Call) Unresolved() bool { return c.Repeat == "unknown" || c.Deadline == "unknown" }

// A Policy is one layer of a call's stack.
type Policy struct {
	// Kind is "retry", "timeout", "breaker", "bulkhead", "limiter", "fallback" or "hedge".
	Kind string
	// Name says whose it is: "loop", "gobreaker".
	Name string
	// Package and Func name the declaration that applies the policy.
	Package, Func string
	// Attempts is set for a retry, as in [Retry].
	Attempts int
}
