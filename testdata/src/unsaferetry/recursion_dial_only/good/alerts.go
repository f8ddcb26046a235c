// Package alerts posts again only when the connection was never made.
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
	resp, err := hc.PostForm("https://pager.example/incidents", url.Values{"text": {text}})
	if err == nil {
		return resp.Body.Close()
	}
	var ne *net.OpError
	if left > 0 && errors.As(err, &ne) && ne.Op == "dial" {
		time.Sleep(time.Second)
		return raise(hc, text, left-1)
	}
	return err
}
