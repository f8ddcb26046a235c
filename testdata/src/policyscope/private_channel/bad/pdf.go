// Package pdf takes a slot of a channel that only this one call can see.
package pdf

import "net/http"

func Render(hc *http.Client, addr string) (*http.Response, error) {
	slots := make(chan struct{}, 4) // want `built anew for each call.*slots free`
	slots <- struct{}{}
	defer func() { <-slots }()
	return hc.Get(addr)
}
