// Package touch is silent: a table turns each status into the error that stops it.
package touch

import (
	"errors"
	"net/http"
	"time"
)

var ErrRejected = errors.New("rejected")
var byStatus = map[int]error{400: ErrRejected, 401: ErrRejected, 403: ErrRejected, 404: ErrRejected, 422: ErrRejected}

func touch(hc *http.Client, u string) error {
	resp, err := hc.Get(u)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if e, ok := byStatus[resp.StatusCode]; ok {
		return e
	}
	if resp.StatusCode != 200 {
		return errors.New(resp.Status)
	}
	return nil
}

func Touch(hc *http.Client, u string) (err error) {
	for range 3 {
		if err = touch(hc, u); err == nil || errors.Is(err, ErrRejected) {
			return
		}
		time.Sleep(time.Second)
	}
	return
}
