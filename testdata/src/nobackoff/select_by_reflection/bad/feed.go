// Package feed makes a timer between attempts, and never waits for it.
package feed

import (
	"net/http"
	"reflect"
	"time"
)

func Fetch(hc *http.Client, wake []reflect.SelectCase) (resp *http.Response, err error) {
	for range 5 { // want `GET /feed.*\b5\b.*no wait`
		if resp, err = hc.Get("https://news.example.com/feed"); err == nil {
			break
		}
		cases := append(wake, reflect.SelectCase{Dir: reflect.SelectRecv, Chan: reflect.ValueOf(time.After(time.Second))})
		println(len(cases))
	}
	return resp, err
}
