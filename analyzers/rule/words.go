package rule

import (
	"fmt"
	"path"
	"strings"
	"time"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/passes/model"
)

// Name returns what a message calls a policy: "the loop in Client.do", "retry.Do", "the gobreaker breaker".
func Name(policy *model.Policy) string {
	switch spelled := policy.At.Instr().Key; {
	case policy.Form == model.Loop:
		return "the loop in " + policy.At.Func.Name()
	case policy.Form == model.Recursion:
		return "the recursion of " + policy.At.Func.Name()
	case policy.Library == "":
		return "the semaphore in " + policy.At.Func.Name()
	case policy.Form == model.Callback && policy.Kind == catalog.Retries && policy.Listed == nil && strings.Contains(spelled, "."):
		return spelled
	}
	return fmt.Sprintf("the %s %s", strings.TrimPrefix(policy.Library, "the "), policy.Kind)
}

// Attempts returns "up to 3 attempts" and the like.
func Attempts(n int) string {
	switch n {
	case catalog.Unset:
		return "several attempts"
	case catalog.Endless:
		return "any number of attempts"
	}
	return fmt.Sprintf("up to %d attempts", n)
}

// Tried returns "is tried up to 3 times by the loop in Pay" and the like.
func Tried(l model.Layer) string {
	if l.Repeat.Attempts > 0 {
		return fmt.Sprintf("is tried up to %d times by %s", l.Repeat.Attempts, Name(l.Policy))
	}
	return "is retried by " + Name(l.Policy)
}

// Effect returns a call's effect for use in the middle of a sentence.
func Effect(c *model.Call) string {
	name, _, _ := strings.Cut(c.Effect, ", which")
	return name
}

// After returns the most telling of a call's failures: "a timeout".
func After(c *model.Call, failures catalog.Outcomes) string {
	isUntimed := c.Deadline.Bound == model.Unbounded && (c.Bound == model.Unbounded || c.Protocol == catalog.GRPC)
	if others := failures & catalog.Transient &^ catalog.Of(catalog.Timeout); others != 0 && isUntimed {
		failures = others // with no deadline, it does not time out
	}
	return c.Protocol.Describe(failures.First())
}

// Duration formats nanoseconds, which may be more than a time.Duration holds.
func Duration(ns float64) string {
	const day, year = 24 * float64(time.Hour), 365.25 * 24 * float64(time.Hour)
	switch {
	case ns >= 2*year:
		return fmt.Sprintf("%.0f years", ns/year)
	case ns >= 2*day:
		return fmt.Sprintf("%.0f days", ns/day)
	}
	text := time.Duration(ns).String()
	for _, unit := range []string{"m0s", "h0m"} {
		if strings.HasSuffix(text, unit) {
			text = text[:len(text)-2]
		}
	}
	return text
}

// KeyName returns what a message calls a key.
func KeyName(key *model.Key) string {
	if key.Name == "" {
		return "idempotency key"
	}
	return "key " + key.Name
}

// FuncName names the function that holds a place, with its package: "store.Client.Get".
func FuncName(at *model.Place) string { return path.Base(at.Func.Package) + "." + at.Func.Name() }

// Elsewhere says where a place is, if that is in another package.
func (p *Pass) Elsewhere(at *model.Place) string {
	if p.Owns(at) {
		return ""
	}
	return " in " + FuncName(at)
}
