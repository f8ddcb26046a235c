// Package push is silent: its handler keeps each executor, with the breaker inside.
package push

import (
	"net/http"

	"github.com/failsafe-go/failsafe-go"
	"github.com/failsafe-go/failsafe-go/circuitbreaker"
)

type Gateways struct {
	byName map[string]failsafe.Executor[any]
}

func (g *Gateways) get(name string) failsafe.Executor[any] {
	executor, ok := g.byName[name]
	if !ok {
		executor = failsafe.With[any](circuitbreaker.NewWithDefaults[any]())
		g.byName[name] = executor
	}
	return executor
}

func (g *Gateways) Routes(notify func() error) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/push", func(w http.ResponseWriter, r *http.Request) {
		g.get(r.FormValue("gateway")).Run(notify)
	})
	return mux
}
