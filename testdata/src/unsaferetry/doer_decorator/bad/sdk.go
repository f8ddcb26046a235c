// Package promptsdk is an SDK for a prompt library.
//
// New puts a retrying Doer under every operation of the generated client, so a
// create that fails late is repeated and makes a second version.
//
// Review: https://github.com/langwatch/langwatch/pull/4998
package promptsdk

import (
	"net/http"
	"time"

	"example.com/cases/unsaferetry/doer_decorator/bad/openapi"
)

func New(server string) *openapi.Client {
	inner := &http.Client{Timeout: 20 * time.Second}
	return &openapi.Client{Server: server, Doer: patientDoer{inner: inner, extra: 2}} // want `POST /prompts.*\b3\b.*patientDoer\.Do`
}

type patientDoer struct {
	inner *http.Client
	extra int
}

func (d patientDoer) Do(req *http.Request) (*http.Response, error) {
	pause := 250 * time.Millisecond
	for left := d.extra; ; left-- {
		resp, err := d.inner.Do(req)
		if left == 0 || (err == nil && resp.StatusCode < http.StatusInternalServerError) {
			return resp, err
		}
		if err == nil {
			resp.Body.Close()
		}
		time.Sleep(pause)
		pause *= 2
		if req.GetBody != nil {
			if req.Body, err = req.GetBody(); err != nil {
				return nil, err
			}
		}
	}
}
