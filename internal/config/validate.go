package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"
	"github.com/bmatcuk/doublestar/v4"
)

var (
	policies      = []string{"fallback", "timeout", "retry", "hedge", "breaker", "limiter", "bulkhead"}
	functionKinds = []string{"idempotent", "nonidempotent", "retry", "timeout", "breaker", "bulkhead", "limiter", "fallback"}
)

// forms holds the settings whose text has a fixed form. Text of another form
// would match nothing, and the team would never know.
var forms = map[string]struct {
	pattern *regexp.Regexp
	want    string
}{
	"name":            {regexp.MustCompile(`^[^\s()*]+\.[^\s()*./-]+$`), "import/path.Func or import/path.Type.Method"},
	"bounded-clients": {regexp.MustCompile(`^[^\s()*]+\.[^\s()*./-]+$`), "import/path.Variable"},
	"key-headers":     {regexp.MustCompile(`^[^\s:]+$`), "a header's name, such as X-Request-Key"},
	"keyed-hosts":     {regexp.MustCompile(`^[^\s/]+$`), "a host's name, such as api.example.com"},
	"telling-names":   {regexp.MustCompile(`^[^\s()*./-]+$`), "a function's bare name, such as Charge"},
}

// validate judges the value of a key, or one item of that value.
func (d *decoder) validate(key string, value any) error {
	switch value := value.(type) {
	case string:
		return d.validateText(key, value)
	case int:
		if value < 1 {
			return fmt.Errorf("%s must be at least 1", key)
		}
	case Function:
		return value.validate()
	}
	return nil
}

func (d *decoder) validateText(key, text string) error {
	switch key {
	case "checks":
		return ValidateCheck(text, d.rules)
	case "is":
		return oneOf("kind of function", text, functionKinds)
	case "policy-order":
		return oneOf("policy", text, policies)
	case "exclude":
		if text == "" || strings.HasPrefix(text, "!") || strings.HasPrefix(text, "../") || !doublestar.ValidatePattern(text) {
			return fmt.Errorf("exclude: %q is not a pattern for paths below this file, such as internal/legacy or **/*_mock.go", text)
		}
	case "fix-timeout":
		if timeout, err := time.ParseDuration(text); err != nil || timeout <= 0 {
			return fmt.Errorf("fix-timeout: %q is not a duration such as 30s", text)
		}
	}
	if form, ok := forms[key]; ok && !form.pattern.MatchString(text) {
		return fmt.Errorf("%s: expected %s, found %q", key, form.want, text)
	}
	return nil
}

func (f Function) validate() error {
	switch {
	case f.Name == "":
		return errors.New(`a function needs "name"`)
	case f.Is == "":
		return fmt.Errorf(`%s needs "is": one of %s`, f.Name, strings.Join(functionKinds, ", "))
	case f.Attempts != 0 && f.Is != "retry":
		return fmt.Errorf(`%s has "attempts" but is not a retry`, f.Name)
	case f.Key != "" && slices.Contains(policies, f.Is):
		return fmt.Errorf(`%s has a "key" but is a %s`, f.Name, f.Is)
	}
	return nil
}

// ValidateCheck judges one item of a list of checks.
func ValidateCheck(check string, rules []string) error {
	if name, ok := strings.CutPrefix(check, "-"); ok {
		return oneOf("rule", name, rules)
	}
	return oneOf("rule", check, append(slices.Clone(rules), "all", "default"))
}

func oneOf(what, name string, valid []string) error {
	if slices.Contains(valid, name) {
		return nil
	}
	return Unknown(what, name, valid)
}

// Unknown returns the error for a name that is not valid. It offers the nearest
// of the valid names, of which there must be one at least.
func Unknown(what, name string, valid []string) error {
	lower := strings.ToLower(name)
	nearest := slices.MinFunc(valid, func(a, b string) int {
		return levenshtein.ComputeDistance(lower, a) - levenshtein.ComputeDistance(lower, b)
	})
	return fmt.Errorf("unknown %s %q; did you mean %q?", what, name, nearest)
}
