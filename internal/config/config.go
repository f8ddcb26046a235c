// Package config holds a team's settings. One schema serves .resilvet.yml and
// the settings of the golangci-lint plugin.
package config

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"path"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// version is the newest format of settings that this release reads.
const version = 1

// Config is a team's settings. The zero value is the default.
//
// Names are kept in lists and never in map keys, which golangci-lint
// lower-cases and splits at dots.
type Config struct {
	// File is the file that the settings came from, if there is one.
	File string `json:"-"`
	// Dir is the absolute folder that Exclude and Baseline are relative to.
	Dir string `json:"-"`

	// Version is the format of the settings. Left out, it is 1.
	Version int `json:"version,omitempty"`
	// Checks selects rules, in order: "default", "all", "RULE" or "-RULE".
	Checks []string `json:"checks,omitempty"`
	// Exclude lists the paths in which nothing is reported.
	Exclude []string `json:"exclude,omitempty"`
	// Tests makes test files evidence, and reports in them.
	Tests bool `json:"tests,omitempty"`
	// Baseline names the file of accepted findings. See [Config.BaselinePath].
	Baseline string `json:"baseline,omitempty"`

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

// Excluded reports whether nothing is to be reported in the file at the given
// absolute path.
//
// As in .gitignore, a pattern that matches a folder matches all that it holds,
// and one with no slash before its end matches at any depth.
func (c *Config) Excluded(file string) bool {
	if len(c.Exclude) == 0 {
		return false
	}
	rel, ok := c.relative(file)
	if !ok {
		return false
	}
	for _, pattern := range c.Exclude {
		if !strings.Contains(strings.TrimSuffix(pattern, "/"), "/") && pattern != "." && pattern != "./" {
			pattern = "**/" + pattern
		}
		// "dir/..." is how Go programmers write "dir/**".
		pattern = path.Join(".", strings.TrimSuffix(pattern, "/..."))
		if doublestar.MatchUnvalidated(pattern, rel) || doublestar.MatchUnvalidated(path.Join(pattern, "**"), rel) {
			return true
		}
	}
	return false
}

// relative returns the path of a file below Dir, with slashes.
func (c *Config) relative(file string) (string, bool) {
	rel, err := filepath.Rel(c.Dir, file)
	if err != nil || !filepath.IsLocal(rel) {
		// The two may reach one folder by different links.
		dir, _ := filepath.EvalSymlinks(c.Dir)
		parent, _ := filepath.EvalSymlinks(filepath.Dir(file))
		rel, err = filepath.Rel(dir, filepath.Join(parent, filepath.Base(file)))
	}
	return filepath.ToSlash(rel), err == nil && filepath.IsLocal(rel)
}

// BaselinePath returns the path of the baseline file, or "" if none is set.
func (c *Config) BaselinePath() string {
	if c.Baseline == "" || filepath.IsAbs(c.Baseline) {
		return c.Baseline
	}
	return filepath.Join(c.Dir, filepath.FromSlash(c.Baseline))
}

// Digest identifies the settings, for cache keys. It leaves out File and Dir,
// so that checkouts share results: apply [Config.Excluded] after the cache.
func (c *Config) Digest() string {
	data, _ := json.Marshal(c) // strings, numbers and lists always encode
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
