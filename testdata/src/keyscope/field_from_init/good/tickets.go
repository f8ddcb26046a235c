// Package tickets is silent: another method renews the key for each sale.
package tickets

import (
	"net/http"
	"strings"

	"github.com/google/uuid"
)

type Office struct {
	hc    *http.Client
	stamp string
}

func (o *Office) Init(hc *http.Client) {
	o.hc = hc
	o.stamp = uuid.NewString()
}

func (o *Office) NextSale() { o.stamp = uuid.NewString() }

func (o *Office) Issue(seat string) (*http.Response, error) {
	req, err := http.NewRequest(http.MethodPost, "https://rail.example.com/tickets", strings.NewReader(seat))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Idempotency-Key", o.stamp)
	return o.hc.Do(req)
}
