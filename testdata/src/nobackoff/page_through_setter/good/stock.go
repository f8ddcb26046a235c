// Package stock is silent: a builder's link, whose result is dropped, moves the query on.
package stock

import (
	"encoding/json"
	"net/http"
)

type Query interface {
	Page(n int) Query
	Encode() string
}

func Items(hc *http.Client, q Query) []string {
	for n := 1; n <= 5; n++ {
		q.Page(n)
		if items, err := list(hc, q); err == nil {
			return items
		}
	}
	return nil
}

func list(hc *http.Client, q Query) (items []string, err error) {
	resp, err := hc.Get("https://stock.example.com/items?" + q.Encode())
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	err = json.NewDecoder(resp.Body).Decode(&items)
	return items, err
}
