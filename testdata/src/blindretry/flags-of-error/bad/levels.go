// Package levels tests the flag that every refusal has.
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
	for range 3 { // want `GET /levels is tried up to 3 times by the loop in`
		err = fetch()
		if f, ok := errors.AsType[*fault](err); err == nil || ok && f.flags&public == 0 {
			break
		}
		time.Sleep(time.Second)
	}
	return err
}
