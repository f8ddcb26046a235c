// Package matching is silent: nothing but tests imports Gomega.
package matching

import (
	"net/http"

	"github.com/onsi/gomega"
)

func ExpectUp(addr string) {
	_, err := http.Get(addr + "/healthz")
	gomega.Expect(err).NotTo(gomega.HaveOccurred())
}
