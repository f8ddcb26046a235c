// Package crawler keeps the configured timeout in a field that never reaches the
// HTTP client, so a page load can still wait for ever.
// https://github.com/headzoo/surf/pull/107
package crawler

import (
	"errors"
	"io"
	"net/http"
	"time"
)

type Browser struct {
	patience time.Duration
	client   *http.Client
}

func New() *Browser {
	b := &Browser{client: &http.Client{CheckRedirect: fewRedirects}} // want `http\.Client.*GET.*Browser\.Open`
	b.SetTimeout(20 * time.Second)
	return b
}

func (b *Browser) SetTimeout(d time.Duration) {
	b.patience = d
}

func (b *Browser) Timeout() time.Duration { return b.patience }

func (b *Browser) Open(page string) (string, error) {
	resp, err := b.client.Get(page)
	if err != nil {
		return "", err
	}
	defer resp.Body.Close()
	html, err := io.ReadAll(resp.Body)
	return string(html), err
}

func fewRedirects(_ *http.Request, via []*http.Request) error {
	if len(via) > 3 {
		return errors.New("too many redirects")
	}
	return nil
}
