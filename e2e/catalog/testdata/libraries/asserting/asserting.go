// Package asserting has a function that serves tests beside one that does not.
package asserting

import (
	"net/http"

	"github.com/stretchr/testify/assert"
)

type Suite struct{ check *assert.Assertions }

func (s Suite) Up(addr string) {
	_, err := http.Get(addr + "/healthz")
	s.check.NoError(err)
}

func Up(addr string) (*http.Response, error) {
	return http.Get(addr + "/healthz") // want "notimeout: "
}
