// Package steps is silent: it holds the steps of the module's build, which a person runs.
package steps

import "net/http"

func LatestRelease() (*http.Response, error) {
	return http.Get("https://releases.example.com/latest")
}
