// Package rates is silent: reflection may set the timeout.
package rates

import (
	"net/http"
	"reflect"
	"time"
)

type settings struct {
	Host    string
	Timeout time.Duration
}

func set(into any, field string, value int64) {
	reflect.ValueOf(into).Elem().FieldByName(field).SetInt(value)
}

func Today(limit int64) (*http.Response, error) {
	s := settings{Host: "rates.example.com"}
	set(&s, "Timeout", limit)
	hc := &http.Client{Timeout: s.Timeout}
	return hc.Get("https://" + s.Host + "/today")
}
