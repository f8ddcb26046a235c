// Package levels is silent: only a 5xx has the flag that it tests.
package levels

import (
	"errors"
	"net/http"
	"time"
)

const (
	temporary = 1 << iota
	public
)

type fault struct{ flags int }

func (*fault) Error() string { return "refused" }

var client = &http.Client{Timeout: time.Second}

func fetch() error {
	resp, err := client.Get("https://stock.example.com/levels")
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode == http.StatusOK {
		return nil
	}
	f := &fault{flags: public}
	if resp.StatusCode >= 500 {
		f.flags |= temporary
	}
	return f
}

func Refresh() (err error) {
	for range 3 {
		err = fetch()
		if f, ok := errors.AsType[*fault](err); err == nil || ok && f.flags&temporary == 0 {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
