// Package feed is silent: reflect.Select waits for the timer.
package feed

import (
	"net/http"
	"reflect"
	"time"
)

func Fetch(hc *http.Client, wake []reflect.SelectCase) (resp *http.Response, err error) {
	for range 5 {
		if resp, err = hc.Get("https://news.example.com/feed"); err == nil {
			break
		}
		cases := append(wake, reflect.SelectCase{Dir: reflect.SelectRecv, Chan: reflect.ValueOf(time.After(time.Second))})
		reflect.Select(cases)
	}
	return resp, err
}
