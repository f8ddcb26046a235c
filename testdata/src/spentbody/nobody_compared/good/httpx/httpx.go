// Package httpx is part of a tree that is silent: a request with a body gets one attempt only.
package httpx

import (
	"context"
	"fmt"
	"net/http"
	"time"
)

type Doer struct{ hc *http.Client }

func New() *Doer { return &Doer{hc: &http.Client{Timeout: 10 * time.Second}} }

func (d *Doer) Do(req *http.Request) error {
	var err error
	replayable := req.Body == nil || req.Body == http.NoBody
	for n := range 3 {
		if err = finish(d.hc.Do(req)); err == nil || !replayable {
			return err
		}
		if werr := pause(req.Context(), time.Second<<n); werr != nil {
			return werr
		}
	}
	return err
}

func pause(ctx context.Context, d time.Duration) error {
	t := time.NewTimer(d)
	defer t.Stop()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-t.C:
		return nil
	}
}

func finish(resp *http.Response, err error) error {
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 300 {
		return fmt.Errorf("unexpected status %s", resp.Status)
	}
	return nil
}
