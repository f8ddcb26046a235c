// Package rates asks again at once unless the reply's own code is in the 200s.
package rates

import (
	"encoding/json"
	"errors"
	"net/http"
)

type envelope struct {
	Code int
	Rate float64
}

func Euro(hc *http.Client) (float64, error) {
	for range 4 { // want `GET /eur.*\b4\b.*Euro`
		resp, err := hc.Get("https://rates.example.com/eur")
		if err != nil {
			continue
		}
		var reply envelope
		err = json.NewDecoder(resp.Body).Decode(&reply)
		resp.Body.Close()
		if err == nil && reply.Code/100 == 2 {
			return reply.Rate, nil
		}
	}
	return 0, errors.New("no rate")
}
