// Package portal is silent: one of its options sets a timeout.
package portal

import (
	"context"
	"net/http"
	"time"

	"example.com/cases/bareclient/factory_with_options/web"
)

type Scraper struct{ client *http.Client }

func New(jar http.CookieJar) *Scraper {
	return &Scraper{web.New(web.WithJar(jar), web.WithLimit(time.Second))}
}

func (s *Scraper) Page(ctx context.Context) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://portal.example.com/parcels", nil)
	if err != nil {
		return nil, err
	}
	return s.client.Do(req)
}
