// Package config holds a team's settings. One schema serves .resilvet.yml and
// the settings of the golangci-lint plugin.
package config

// Config is a team's settings. The zero value is the default.
//
// Names are kept in lists and never in map keys, which golangci-lint
// lower-cases and splits at dots.
type Config struct {
	// Checks selects rules, in order: "default", "all", "RULE" or "-RULE".
	Checks []string `json:"checks,omitempty"`
	// Exclude lists the paths in which nothing is reported.
	Exclude []string `json:"exclude,omitempty"`
	// Tests makes test files evidence, and reports in them.
	Tests bool `json:"tests,omitempty"`

	// Functions declares what the team's own functions do.
	Functions []Function `json:"functions,omitempty"`
	// KeyHeaders names further headers that carry an idempotency key.
	KeyHeaders []string `json:"key-headers,omitempty"`
	// KeyedHosts names the hosts that honour idempotency keys.
	KeyedHosts []string `json:"keyed-hosts,omitempty"`
	// StrictKeys counts a key on an HTTP request only for KeyedHosts.
	StrictKeys bool `json:"strict-keys,omitempty"`
	// BoundedClients names package variables, such as net/http.DefaultClient,
	// that get their timeout in a package above their users.
	BoundedClients []string `json:"bounded-clients,omitempty"`
	// TellingNames replaces the names that stand in for an unseen effect.
	TellingNames []string `json:"telling-names,omitempty"`
	// PolicyOrder is the team's own order of policies, outermost first.
	PolicyOrder []string `json:"policy-order,omitempty"`
	// MaxAttempts is the number of calls that nested retries may multiply to.
	MaxAttempts int `json:"max-attempts,omitempty"`

	// FixTimeout is the timeout that fixes insert, such as "30s".
	FixTimeout string `json:"fix-timeout,omitempty"`
	// Runtime says that the module requires resilvet's runtime, for drivers
	// that cannot see go.mod.
	Runtime bool `json:"runtime,omitempty"`
}

// A Function declares what a function, method or interface method does.
type Function struct {
	// Name is "import/path.Func" or "import/path.Type.Method".
	Name string `json:"name"`
	// Is is "idempotent", "nonidempotent", or the policy that the function
	// applies to its callback: "retry", "timeout", "breaker", "bulkhead",
	// "limiter" or "fallback".
	Is string `json:"is"`
	// Key names the parameter or field that is the function's idempotency key.
	Key string `json:"key,omitempty"`
	// Attempts is the number of attempts that a retry makes, if it is fixed.
	Attempts int `json:"attempts,omitempty"`
}
