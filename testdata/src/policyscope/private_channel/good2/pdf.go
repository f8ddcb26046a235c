// Package pdf is silent: the channel bounds the goroutines of one call.
package pdf

import "net/http"

func Render(hc *http.Client, addrs []string) {
	slots := make(chan struct{}, 4)
	for _, addr := range addrs {
		slots <- struct{}{}
		go func() {
			defer func() { <-slots }()
			if resp, err := hc.Get(addr); err == nil {
				resp.Body.Close()
			}
		}()
	}
}
