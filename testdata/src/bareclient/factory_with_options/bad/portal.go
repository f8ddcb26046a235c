// Package portal gives no option for a timeout.
package portal

import (
	"context"
	"net/http"

	"example.com/cases/bareclient/factory_with_options/web"
)

type Scraper struct{ client *http.Client }

func New(jar http.CookieJar) *Scraper {
	return &Scraper{web.New(web.WithJar(jar))} // want `http.Client has no timeout, so GET /parcels in Scraper.Page is bounded only if`
}

func (s *Scraper) Page(ctx context.Context) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://portal.example.com/parcels", nil)
	if err != nil {
		return nil, err
	}
	return s.client.Do(req)
}
