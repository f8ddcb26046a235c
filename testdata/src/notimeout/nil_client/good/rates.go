// Package rates is silent: a call on a nil client would panic, so it is no evidence of a missing timeout.
package rates

import "net/http"

type source struct{ client *http.Client }

func Today() (*http.Response, error) {
	s := &source{}
	req, err := http.NewRequest("GET", "https://rates.example.com/today", nil)
	if err != nil {
		return nil, err
	}
	return s.client.Do(req)
}
