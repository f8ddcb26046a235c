package asserting

import (
	"net/http"

	testing "github.com/mitchellh/go-testing-interface"
)

// AwaitUp takes a test's handle, though not the standard library's.
func AwaitUp(t testing.T, addr string) {
	if _, err := http.Get(addr + "/healthz"); err != nil {
		t.Fatal(err)
	}
}
