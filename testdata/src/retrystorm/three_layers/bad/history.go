// Package history serves workflow state.
//
// The handler, the engine and the store each retry the same database failure,
// for 3 × 3 × 3 = 27 queries.
//
// Report: https://github.com/temporalio/temporal/issues/2306
package history

import (
	"context"
	"io"
	"net/http"

	"example.com/cases/retrystorm/three_layers/bad/again"
	"example.com/cases/retrystorm/three_layers/bad/persistence"
)

type Engine struct{ Store *persistence.Store }

func (e *Engine) Load(ctx context.Context, id string) (state string, err error) {
	err = again.Do(ctx, again.Default, func() error {
		state, err = e.Store.State(ctx, id) // want `SELECT.*\b3 × 3 = 9\b.*Engine\.Load.*Store\.State`
		return err
	})
	return state, err
}

type Handler struct{ Engine *Engine }

func (h *Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var state string
	err := again.Do(r.Context(), again.Default, func() (err error) {
		state, err = h.Engine.Load(r.Context(), r.PathValue("id")) // want `SELECT.*\b3 × 3 × 3 = 27\b.*Handler\.ServeHTTP.*Engine\.Load.*Store\.State`
		return err
	})
	if err != nil {
		http.Error(w, "unavailable", http.StatusServiceUnavailable)
		return
	}
	io.WriteString(w, state)
}
