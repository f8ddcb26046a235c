// Package ranges fetches unless an error has been kept from its start.
package ranges

import (
	"net/http"
	"os"
	"sync"
)

var (
	once    sync.Once
	source  []byte
	loadErr error
)

func Fetch() (*http.Response, error) {
	once.Do(func() { source, loadErr = os.ReadFile("source") })
	if loadErr != nil {
		return nil, loadErr
	}
	return http.Get(string(source)) // want `can wait for ever`
}
