// Package feed is fine: the client serves only a stream of server-sent events.
package feed

import (
	"bufio"
	"context"
	"net/http"
)

type Reader struct{ hc *http.Client }

func NewReader() *Reader { return &Reader{hc: &http.Client{}} }

func (r *Reader) Follow(ctx context.Context, base string, emit func(string)) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, base+"/events", nil)
	if err != nil {
		return err
	}
	req.Header.Set("Accept", "text/event-stream")
	resp, err := r.hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	sc := bufio.NewScanner(resp.Body)
	for sc.Scan() {
		emit(sc.Text())
	}
	return sc.Err()
}
