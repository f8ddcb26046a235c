package rule

import (
	"slices"

	"github.com/resilvet/resilvet/internal/catalog"
	"github.com/resilvet/resilvet/internal/safety"
	"github.com/resilvet/resilvet/passes/model"
)

// AwaitsReadiness reports whether a retry waits for a service to come up, which may answer anything until then.
func AwaitsReadiness(c *model.Call, l model.Layer) bool {
	if l.Form == model.Wrapper {
		return false // a client repeats whatever it is given
	}
	way := c.At.Chain()[Meeting(c.At, l.At.Frame).Depth:]
	return c.Safety != model.Unsafe && (c.Blank && c.Safety == model.Read && RepeatsAnyStatus(c, l) || safety.AwaitsReadiness(c.Effect) ||
		slices.ContainsFunc(way, func(at *model.Place) bool { return safety.AwaitsReadiness(at.Func.Decl()) }))
}

// RepeatsAnyStatus reports whether a retry does not choose among the answers that it repeats, as a wait does not.
func RepeatsAnyStatus(c *model.Call, l model.Layer) bool {
	return catalog.Permanent&c.Protocol.Outcomes()&^l.Repeat.After == 0
}
