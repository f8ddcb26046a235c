// Package orders builds a client that its callers will use as it is.
package orders

import "net/http"

func Setup() *http.Client {
	hc := &http.Client{} // want `http\.Client has no timeout`
	return hc
}
