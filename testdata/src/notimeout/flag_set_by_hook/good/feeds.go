// Package feeds is silent: its client has a timeout.
package feeds

import (
	"net/http"
	"time"
)

type Hooks struct{ OnStale func() }

type Checker interface{ Check(hooks *Hooks) error }

func Refresh(checker Checker) (*http.Response, error) {
	stale := false
	if err := checker.Check(&Hooks{OnStale: func() { stale = true }}); err != nil || !stale {
		return nil, err
	}
	return (&http.Client{Timeout: time.Minute}).Get("https://feeds.example/all")
}
