package rule

import (
	"net/http"
	"slices"
	"strings"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// Some retries serve a purpose for which the usual advice is wrong. This file recognises them.

// AwaitsReadiness reports whether a retry waits for a service to come up, which may answer anything until then.
func AwaitsReadiness(c *model.Call, l model.Layer) bool {
	if l.Form == model.Wrapper || c.IsInClient(l.Policy) {
		return false // a client repeats whatever it is given
	}
	if awaitsStatus(l) {
		return true
	}
	way := c.At.Chain()[Meeting(c.At, l.At.Frame).Depth:]
	return c.Safety != model.Unsafe && (c.Blank && c.Safety == model.Read && repeatsAnyStatus(c, l) || asksOnlyForStatus(c, l) || checksState(c, l) || safety.AwaitsReadiness(c.Effect) ||
		slices.ContainsFunc(way, func(at *model.Place) bool { return safety.AwaitsReadiness(at.Func.Decl()) }))
}

// awaitsStatus reports whether a function that is named for waiting goes round, with pauses, on
// chosen refusals and on no outage. To its author they say "not yet".
func awaitsStatus(l model.Layer) bool {
	return l.Repeat.Sure()&catalog.Transient == 0 && l.Repeat.Sure()&catalog.Permanent != catalog.Permanent && l.Repeat.Unwaited == 0 && catalog.Patience.In(l.At.Func.Decl())
}

// asksOnlyForStatus reports whether a function that is named for a check sends a GET, with pauses and
// for as long as it is let, and reads nothing of the answer.
func asksOnlyForStatus(c *model.Call, l model.Layer) bool {
	fn := c.Sent.PastForwarders().Func
	isAnswer := func(arg int32) bool {
		return arg >= 0 && (fn.Instrs[arg].Type.Name == catalog.HTTPResponse || fn.Instrs[arg].Type.Name == catalog.ReadCloser)
	}
	reads := func(in sketch.Instr) bool {
		return slices.ContainsFunc(in.Args, isAnswer) && in.Op != sketch.FieldAddr && in.Op != sketch.Load && in.Op != sketch.Binary && (in.Op != sketch.Invoke || in.Sig.Name != "Close")
	}
	return c.Method == http.MethodGet && l.Form == model.Loop && l.Repeat.Patient && l.Repeat.Unwaited == 0 && repeatsAnyStatus(c, l) &&
		catalog.Polling.In(l.At.Func.Decl()) && !slices.ContainsFunc(fn.Instrs, reads)
}

// checksState reports whether a loop reads, with pauses, through a function that is named for a check and
// returns one value and no error. The loop then sees how things stand, and no failure.
func checksState(c *model.Call, l model.Layer) bool {
	if l.Form != model.Loop || c.Safety != model.Read || l.Repeat.Unwaited != 0 {
		return false
	}
	for _, at := range c.At.Chain()[min(l.At.Depth, c.At.Depth)+1:] {
		if check := at.Func; check.Forwarded() == nil {
			return len(check.Sig.Results) == 1 && !check.Sig.Fails() && !check.IsLiteral() && catalog.Polling.Starts(check.Sig.Name)
		}
	}
	return false
}

// IsErrand reports whether a call fetches, through another package, the credential for a later call of its attempt.
func IsErrand(calls []*model.Call, c *model.Call, l model.Layer) bool {
	way := c.Sent.Chain()[min(l.At.Depth, c.Sent.Depth)+1:]
	if !slices.ContainsFunc(way, func(at *model.Place) bool { return catalog.Credential.In(at.Func.Sig.Name) }) {
		return false
	}
	return slices.ContainsFunc(calls[slices.Index(calls, c):], func(own *model.Call) bool {
		return own.Protocol == c.Protocol && own.Sent.Func.Package != c.Sent.Func.Package && own.IsUnder(l.Policy)
	})
}

// repeatsAnyStatus reports whether a retry does not choose among the answers that it repeats, as a wait does not.
func repeatsAnyStatus(c *model.Call, l model.Layer) bool {
	return catalog.Permanent&c.Protocol.Outcomes()&^l.Repeat.After == 0
}

// Reconnects reports whether a retry brings back, after a wait, the connection or stream that a service lives on.
func Reconnects(c *model.Call, l model.Layer) bool {
	switch {
	case l.Repeat.Unwaited&catalog.Of(catalog.Refused, catalog.Reset) != 0:
		return false
	case c.Lingers && (c.Protocol == catalog.GRPC || !l.At.Func.Sig.Fails() && l.Form == model.Loop && l.Repeat.Attempts <= 0):
		return true // a function that returns no error has no way to give up
	}
	return (c.Protocol == catalog.Dial || c.Lingers) && (l.Supervised || strings.Contains(strings.ToLower(l.At.Func.Decl()), "reconnect"))
}

// Persists reports whether a service's own loop keeps trying, with pauses, until it is told to stop.
// No caller waits for its answer, and someone may put the cause right meanwhile.
func Persists(c *model.Call, l model.Layer) bool {
	if !l.Repeat.Patient || l.Repeat.Unwaited != 0 || c.Deadline.Bound == model.Bounded && c.Deadline.Since < l.Start {
		return false
	}
	_, name := catalog.Split(Meeting(c.At, l.At.Frame).Func.Name())
	return catalog.Lifelong.In(name)
}

// FailsOver reports whether a helper tries one server after another in each
// attempt. The retry then sees that none would serve, and not what each said.
func FailsOver(c *model.Call, l model.Layer) bool {
	return c.Rerouted && c.Payload.Moved > l.Start+1 && c.Sent.Func != l.At.Func
}

// AwaitsWrite reports whether a retry reads until what its function has just created shows. It
// cannot tell one failure from another, or singles out the refusals that say "not yet".
func AwaitsWrite(calls []*model.Call, c *model.Call, l model.Layer) bool {
	refusals := l.Repeat.After & catalog.Permanent
	isNotYet := refusals != 0 && refusals&^catalog.Of(catalog.Status404, catalog.Status422) == 0
	if c.Protocol != catalog.GRPC || c.Safety != model.Read || !repeatsAnyStatus(c, l) && !isNotYet {
		return false
	}
	reader := Meeting(c.At, l.At.Frame)
	for reader.Func.IsLiteral() && reader.Made != nil {
		reader = reader.Made
	}
	return slices.ContainsFunc(calls[:slices.Index(calls, c)], func(write *model.Call) bool {
		return write.Protocol == c.Protocol && (write.Safety == model.Unsafe || isNotYet && write.Safety != model.Read) && write.At.IsIn(reader.Frame)
	})
}
