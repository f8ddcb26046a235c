package rule

import (
	"github.com/resilvet/resilvet/passes/model"
	"github.com/resilvet/resilvet/passes/sketch"
)

// Callers remembers the ways by which places are reached. An exported function merely counts
// as called, so a rule may prefer what the package shows of its callers. The zero value is empty.
type Callers struct{ ways map[passage]bool }

// A passage is a function that is called on the way to a site.
type passage struct {
	through *sketch.Func
	site    model.Site
}

// Add notes the way to a place.
func (c *Callers) Add(at *model.Place) {
	if c.ways == nil {
		c.ways = map[passage]bool{}
	}
	for _, step := range at.Chain()[1:] {
		c.ways[passage{step.Func, at.Site()}] = true
	}
}

// Show reports whether some way leads to a place from a caller of its outermost function.
func (c *Callers) Show(at *model.Place) bool {
	return c.ways[passage{at.Chain()[0].Func, at.Site()}]
}
