// Package feed reads one short answer through a client with no timeout.
package feed

import (
	"context"
	"io"
	"net/http"
)

type Reader struct{ hc *http.Client }

func NewReader() *Reader { return &Reader{hc: &http.Client{}} } // want `http\.Client.*GET /latest.*Reader\.Latest`

func (r *Reader) Latest(ctx context.Context, base string, emit func(string)) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, base+"/latest", nil)
	if err != nil {
		return err
	}
	req.Header.Set("Accept", "text/plain")
	resp, err := r.hc.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	b, err := io.ReadAll(resp.Body)
	emit(string(b))
	return err
}
