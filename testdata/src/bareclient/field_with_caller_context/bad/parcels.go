// Package parcels gives its client no timeout, so a call is bounded only if the
// caller thinks of a deadline. Constructed.
package parcels

import (
	"context"
	"encoding/json"
	"net/http"
)

type Tracker struct {
	base string
	hc   *http.Client
}

func NewTracker(base string) *Tracker {
	return &Tracker{base: base, hc: &http.Client{}} // want `http\.Client.*GET /parcels/….*Tracker\.Stage`
}

func (t *Tracker) Stage(ctx context.Context, parcel string) (stage string, err error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, t.base+"/parcels/"+parcel, nil)
	if err != nil {
		return "", err
	}
	resp, err := t.hc.Do(req)
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&stage)
	return stage, err
}
