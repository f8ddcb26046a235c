// Package backup gives each attempt its own section reader.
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

func Upload(hc *http.Client, dst string, f *os.File, size int64) (*http.Response, error) {
	return thrice(func() (*http.Response, error) {
		req, err := http.NewRequest(http.MethodPut, dst, io.NewSectionReader(f, 0, size))
		if err != nil {
			return nil, err
		}
		return hc.Do(req)
	})
}
