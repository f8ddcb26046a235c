// Package backup uploads from a file that the first attempt has read.
package backup

import (
	"io"
	"net/http"
	"os"
	"time"
)

func thrice[T any](f func() (T, error)) (v T, err error) {
	for range 3 {
		if v, err = f(); err == nil {
			return v, nil
		}
		time.Sleep(time.Second)
	}
	return v, err
}

func Upload(hc *http.Client, dst string, f *os.File) (*http.Response, error) {
	return thrice(func() (*http.Response, error) {
		req, err := http.NewRequest(http.MethodPut, dst, io.NopCloser(f))
		if err != nil {
			return nil, err
		}
		return hc.Do(req) // want `PUT.*\b3\b.*thrice.*reader`
	})
}
