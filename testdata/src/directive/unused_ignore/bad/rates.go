// Package shop has ignores that suppress nothing.
package shop

import (
	"net/http"
	"time"
)

var client = &http.Client{Timeout: time.Second}

func Mended() (*http.Response, error) {
	//resilvet:ignore notimeout a person watches it // want `directive: .*notimeout suppresses nothing`
	return client.Get("https://rates.example.com/today")
}

func OtherRule() (*http.Response, error) {
	//resilvet:ignore freshkey a person watches it // want `directive: .*freshkey suppresses nothing`
	return http.Get("https://rates.example.com/today") // want `notimeout: GET /today`
}

func OneOfTwo() (*http.Response, error) {
	//resilvet:ignore notimeout,nobackoff a person watches it // want `directive: .*nobackoff suppresses nothing`
	return http.Get("https://rates.example.com/today")
}

func NoCall(a, b int) int {
	return a + b //resilvet:ignore unsaferetry it only adds // want `directive: .*unsaferetry suppresses nothing`
}

//resilvet:ignore notimeout nothing follows // want `directive: .*notimeout suppresses nothing`
