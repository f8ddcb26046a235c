// Package stock has one retry inside another in one function.
package stock

import (
	"net/http"
	"time"
)

func Count(hc *http.Client) (resp *http.Response, err error) {
	for range 2 {
		for range 3 { // want `2 × 3 = 6 times, because the loop in Count repeats the failures of the one inside it`
			if resp, err = hc.Get("https://stock.example.com/count"); err == nil {
				return resp, nil
			}
			time.Sleep(time.Second)
		}
	}
	return nil, err
}
