// Package orders makes its key once for the process.
package orders

import (
	"net/http"
	"strings"
	"sync"

	"github.com/google/uuid"
)

var key = sync.OnceValue(uuid.NewString)

func Place(hc *http.Client, order string) (*http.Response, error) {
	req, err := http.NewRequest(http.MethodPost, "https://shop.example.com/orders", strings.NewReader(order))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Idempotency-Key", key())
	return hc.Do(req) // want `POST /orders.*Idempotency-Key`
}
