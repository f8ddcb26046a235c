// Package orders is silent: the key is made once for each order.
package orders

import (
	"net/http"
	"strings"
	"sync"

	"github.com/google/uuid"
)

func Place(hc *http.Client, order string) (*http.Response, error) {
	key := sync.OnceValue(uuid.NewString)
	req, err := http.NewRequest(http.MethodPost, "https://shop.example.com/orders", strings.NewReader(order))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Idempotency-Key", key())
	return hc.Do(req)
}
