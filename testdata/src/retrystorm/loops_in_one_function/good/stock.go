// Package stock is silent: it has only the inner retry.
package stock

import (
	"net/http"
	"time"
)

func Count(hc *http.Client) (resp *http.Response, err error) {
	for range 1 {
		for range 3 {
			if resp, err = hc.Get("https://stock.example.com/count"); err == nil {
				return resp, nil
			}
			time.Sleep(time.Second)
		}
	}
	return nil, err
}
