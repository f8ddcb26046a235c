// Package timeouts has files whose imports and names are in a fix's way.
package timeouts

import "net/http" // the only import

var plain = new(http.Client)

func Plain(url string) (*http.Response, error) { return plain.Head(url) }

func Shadowed(url, time string) (*http.Response, error) { return http.Get(url + time) }

func Again(url string) (*http.Response, error) { return http.Head(url) }
