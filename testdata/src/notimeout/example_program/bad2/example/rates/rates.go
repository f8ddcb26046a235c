// Package rates lies in a folder named example, but is no program, and so may be imported.
package rates

import "net/http"

func Today() (*http.Response, error) {
	return http.Get("https://rates.example.com/today") // want `GET /today`
}
