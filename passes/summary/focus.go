package summary

import (
	"github.com/resilvet/resilvet/passes/lower"
	"github.com/resilvet/resilvet/passes/sketch"
)

// Leading returns the package's functions from which one of the chosen can be
// reached: by a call, as a method of a value, or through a field or variable.
// No other function can add to what is found in the chosen ones.
func (p *Program) Leading(chosen func(*lower.Func) bool) map[*sketch.Func]bool {
	users := map[string][]string{}
	for key, body := range p.own {
		for _, use := range usesOf(body) {
			if p.own[use] != nil {
				users[use] = append(users[use], key)
			}
		}
	}
	var queue []string
	for _, fn := range p.Funcs {
		if fn.Reach != sketch.Inert && chosen(fn) {
			queue = append(queue, fn.Symbol)
		}
	}
	leading := map[*sketch.Func]bool{}
	for i := 0; i < len(queue); i++ {
		leading[p.own[queue[i]].Func] = true
		queue = append(queue, users[queue[i]]...)
		delete(users, queue[i])
	}
	return leading
}
