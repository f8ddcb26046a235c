// Package feeds fetches once a hook has set a flag.
package feeds

import (
	"net/http"
)

type Hooks struct{ OnStale func() }

type Checker interface{ Check(hooks *Hooks) error }

func Refresh(checker Checker) (*http.Response, error) {
	stale := false
	if err := checker.Check(&Hooks{OnStale: func() { stale = true }}); err != nil || !stale {
		return nil, err
	}
	return http.Get("https://feeds.example/all") // want `can wait for ever`
}
