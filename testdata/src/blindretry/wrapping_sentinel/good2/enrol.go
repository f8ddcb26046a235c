// Package enrol is silent, although one of its errors is made to wrap itself.
package enrol

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

var client = &http.Client{Timeout: 5 * time.Second}

var (
	errRejected = errors.New("rejected")
	errBadToken = fmt.Errorf("%w: bad token", errRejected)
)

func init() { errRejected = fmt.Errorf("enrol: %w", errRejected) }

func enrol() error {
	resp, err := client.Get("https://cloud.example.com/enrolment")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode >= 400 && resp.StatusCode < 500 {
		return errBadToken
	}
	return nil
}

func Bind() (err error) {
	for range 5 {
		if err = enrol(); err == nil || errors.Is(err, errRejected) {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
