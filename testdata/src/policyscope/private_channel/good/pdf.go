// Package pdf is silent: all calls share the channel.
package pdf

import "net/http"

var slots = make(chan struct{}, 4)

func Render(hc *http.Client, addr string) (*http.Response, error) {
	slots <- struct{}{}
	defer func() { <-slots }()
	return hc.Get(addr)
}
