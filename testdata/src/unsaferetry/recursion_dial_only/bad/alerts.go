// Package alerts posts an alert again after a timeout.
package alerts

import (
	"errors"
	"net"
	"net/http"
	"net/url"
	"time"
)

func Raise(hc *http.Client, text string) error { return raise(hc, text, 3) }

func raise(hc *http.Client, text string, left int) error {
	resp, err := hc.PostForm("https://pager.example/incidents", url.Values{"text": {text}}) // want `POST /incidents.*\b4\b.*recursion`
	if err == nil {
		return resp.Body.Close()
	}
	var ne net.Error
	if left > 0 && errors.As(err, &ne) && ne.Timeout() {
		time.Sleep(time.Second)
		return raise(hc, text, left-1)
	}
	return err
}
