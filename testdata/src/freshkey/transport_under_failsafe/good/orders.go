// Package orders stamps the key in a transport that lies above the retrying one.
package orders

import (
	"net/http"
	"strings"
	"time"

	"github.com/failsafe-go/failsafe-go/failsafehttp"
	"github.com/google/uuid"
)

type keyed struct{ next http.RoundTripper }

func (k keyed) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Idempotency-Key", uuid.NewString())
	return k.next.RoundTrip(r)
}

func Place(body string) error {
	policy := failsafehttp.NewRetryPolicyBuilder().WithDelay(time.Second).Build()
	hc := &http.Client{Timeout: time.Minute, Transport: keyed{failsafehttp.NewRoundTripper(http.DefaultTransport, policy)}}
	resp, err := hc.Post("https://shop.example/orders", "application/json", strings.NewReader(body))
	if err != nil {
		return err
	}
	return resp.Body.Close()
}
