// Package ranges is silent: its client has a timeout.
package ranges

import (
	"net/http"
	"os"
	"sync"
	"time"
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
	return (&http.Client{Timeout: time.Minute}).Get(string(source))
}
