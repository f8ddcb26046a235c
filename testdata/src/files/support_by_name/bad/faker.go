// Package faker makes up data for its users, and is no test support.
package faker

import "net/http"

func Names() (*http.Response, error) {
	return http.Get("https://data.example.com/names") // want `notimeout: GET /names`
}
