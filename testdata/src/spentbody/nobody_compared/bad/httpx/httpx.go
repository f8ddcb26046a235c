// Package httpx is part of a tree that is reported: the shared client sends the same request again, and its caller gives it a body.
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
	for n := range 3 {
		if err = finish(d.hc.Do(req)); err == nil { // want `d\.hc\.Do is tried up to 3 times by the loop in Doer\.Do with the same request, whose body the first attempt uses up`
			return nil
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
